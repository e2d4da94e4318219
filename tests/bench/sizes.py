"""Worlds that can be made at any size, for seeing how a cost grows."""

_KINDS = ("lamp", "rope", "flask", "blade", "cloak", "book", "stone", "whistle", "biscuit", "map")
_LOOKS = ("red", "old", "thin", "salt", "iron", "fine", "odd", "wet", "bone", "glass")
_MAKERS = ("Abbey", "Border", "Coast", "Delta", "Estate", "Fen", "Garrison", "Harbour")

HOARDER_LINES = (
    "look",
    "drop red Abbey lamp",
    "take red Abbey lamp",
    "wait 1 minute",
    "go to Loft",
    "look at old Abbey rope",
    "go to Yard",
    "talk to Miller",
)


def hoard(kinds):
    """The player carries so many kinds of item. One in ten is a weapon, one is worn and one is eaten."""
    names = [f"{look} {maker} {kind}" for maker in _MAKERS for look in _LOOKS for kind in _KINDS][:kinds]
    extras = {
        "blade": {"slots": ["Hand"], "damage": "1d6"},
        "cloak": {"slots": ["Back"], "bonuses": [{"skill": "Climb", "amount": 1}]},
        "biscuit": {"uses": 1, "effects": [{"stat": "Luck", "amount": 1, "timing": "used"}]},
    }
    return {
        "title": "The Hoard",
        "dice": {"system": "2d6", "stop_for_rolls": False, "skills": ["Climb"]},
        "stats": [{"name": "Luck", "start": 3, "min": 0}],
        "slots": ["Hand", "Back"],
        "items": [
            {"name": name, "description": f"An ordinary {name}.", **extras.get(name.split()[-1], {})}
            for name in names
        ],
        "player_items": names,
        "entities": [{"name": "Miller", "home": "Yard"}],
        "locations": [
            {"name": "Yard", "description": "Mud and chaff.", "exits": ["Loft"]},
            {"name": "Loft", "description": "Sacks to the rafters."},
        ],
    }


def road(places):
    """Places in a row, with the ending at the far end."""
    locations = [{"name": f"Mile {at}", "exits": [f"Mile {at + 1}"]} for at in range(1, places)]
    last = {"name": f"Mile {places}", "actions": [{"name": "Ring the bell", "effects": [{"end": "Home"}]}]}
    return {"title": "The Road", "locations": [*locations, last], "endings": [{"name": "Home"}]}


def quest(places):
    """A road with a turning at every third place. The key to its end is down the turning halfway along."""
    miles = places * 3 // 4
    world = road(miles)
    turnings = [{"name": f"Lane {number}"} for number in range(places - miles)]
    for place, turning in zip(world["locations"][::3], turnings, strict=False):
        place.setdefault("exits", []).append(turning["name"])
    turnings[len(turnings) // 2]["items"] = ["Key"]
    world["locations"][-1]["gate"] = {"item": "Key"}
    return world | {"items": [{"name": "Key"}], "locations": world["locations"] + turnings}

"""An escape: a locked room, parts to gather from the dark in any order, and a race to choose what to save."""

from typing import Final

from lanternfall.authoring.drafting import barriers, sources, trappings
from lanternfall.authoring.drafting.barriers import been
from lanternfall.authoring.drafting.skeleton import Errand, Finale, Person, Piece, Site, Skeleton
from lanternfall.authoring.drafting.slots import Phase
from lanternfall.authoring.drafting.sources import held

PLOT: Final = (
    "The player is trapped in a dark and failing place. They break out of one room and mend a way out. Then, "
    "with minutes left, they can save somebody else only by giving up the one thing that they came for."
)

_TURNS = (
    "the other captive caused all this", "the place was sealed to keep something in", "it was no accident",
    "the other captive is not the enemy that they seem", "this has all happened here before",
)  # fmt: skip
_MINUTES_LEFT = 40
_WINGS = (("Storeroom", "Fuse"), ("Boiler Room", "Drive Belt"), ("Archive", "Valve"), ("Cistern", "Handle"))


def lay_out(sk: Skeleton) -> None:
    trappings.story(
        sk,
        "An Escape",
        "You are locked in, and the water is rising.",
        f"why the player is trapped, what is coming, and how it turns out that {sk.chance.pick(_TURNS)}. "
        "The other captive knows it all",
        "leave with the precious thing that they came for, or give it up to free the other captive",
    )
    sk.world["clock"] = {"start": "9 pm", "travel": "2 minutes", "action": "2 minutes"}
    cell = sk.place("where the player is shut in", "Cell", "room")
    passage = sk.place("what lies just outside", "Passage", "corridor", cell)
    middle = sk.place("the heart of the place", "Pump Hall", "hall", passage)
    nook = sk.place("where a scavenger has made a home", "Nook", "room", passage, middle)
    trap = sk.place(
        "where the other captive is held fast", "Lower Cells", "cave", sk.chance.pick((passage, nook))
    )
    way_out = sk.place("where the only way out is", "Lift Shaft", "corridor", middle)
    common = [passage, middle, nook, trap]
    captive = sk.lead = sk.person("the other captive, who cannot get free alone", trap)
    role = "the creature, machine or force that the idea is about, which is bringing the disaster"
    shows = "It shows what is coming, and one oddity that the secret explains."
    trappings.sight(sk, middle, role, "great pump", shows, "It is losing its fight with the water.")
    sk.scene(Phase.PUZZLES, "What is at stake.")
    treasure = sk.thing("treasure", "the precious thing that the player came for", "Gold Ingot", "ingot")
    sk.also_called(treasure)
    sk.add("player_items", treasure.name)

    barriers.bar(
        sk,
        sk.chance.pick((barriers.blocked, barriers.locked)),
        sk.link(cell, passage),
        [cell],
        sources.hidden,
    )
    sk.chapter(f"Get out of the {cell}", "Nobody is coming for you.", been(passage))
    trappings.shop(sk, "a scavenger who trades, and has their own reason not to leave", nook)

    sk.scene(Phase.PUZZLES, f"The way out is at {way_out}, and does not work.")
    shows = f"It lacks {2 + sk.scale} parts."
    machine = sk.feature(way_out, "way_out", "the means of escape", "lift", shows, shows)
    wings = [
        sk.place(
            "a side part, with a purpose of its own", plain, "room", sk.chance.deal((passage, middle, trap))
        )
        for plain, _ in _WINGS[: 2 + sk.scale]
    ]
    sk.step(f"Look for a way out at the {way_out}.", been(way_out), Errand(way_out))
    sk.chapter("Find a way out", "This place will not last.", been(way_out))
    _light(sk, wings[1:], common)
    fitted = [_mend(sk, machine, way_out, captive, common, wing, at) for at, wing in enumerate(wings)]
    with sk.aside(Phase.PUZZLES, f"{machine} has all its parts."):
        mended = sk.prose("way_out_after", f"{machine}, now that it works", "It is whole, and ready.", 16)
    machine.data["variants"] = {"when": [*fitted], "text": mended}
    sk.chapter(f"Get the {machine} working", f"{captive} at the {trap} knows what it needs.", [*fitted])
    _leave(sk, way_out, machine, fitted, captive, treasure)
    _countdown(sk, machine, way_out)
    others = " and ".join(person.name for person in sk.people if person is not captive)
    for ending in sk.world["endings"]:
        sk.amend(ending["text"], f"Say too what becomes of {others}, in the same danger")
    plain = f"You have the {treasure}, but the door has shut behind you, and somewhere water is running."
    trappings.opening(sk, f"They have {treasure}, and are shut in.", plain)


def _light(sk: Skeleton, wings: list[Site], common: list[Site]) -> None:
    sk.scene(Phase.PUZZLES, f"It is pitch dark at {' and '.join(map(str, wings))}.")
    lamp = sk.thing(
        "light", "something to carry that can be lit", "Lantern", "lantern", "It has plenty of oil."
    )
    lamp.data.update(light=True, state="unlit")
    for wing in wings:
        unseen = sk.prose("darkness", f"{wing}, by sound and touch alone", "It is too dark to see.", 20)
        wing.data.update(dark=True, variants={"when": {"dark": True}, "text": unseen})
    sk.chance.pick((sources.boxed, sources.sold, sources.coaxed))(sk, lamp, common)
    sk.step(f"Light the {lamp}.", {**held(lamp), "state": "lit"}, Errand(common[0], "light", [lamp.name]))


def _countdown(sk: Skeleton, machine: Piece, way_out: Site) -> None:
    """It starts only with the last objective, so that exploring costs nothing."""
    last = sk.world["objectives"][-1]
    last["deadline"] = f"{_MINUTES_LEFT} minutes"
    sk.scene(Phase.PUZZLES, f"{machine} works, and that brings on the disaster.")
    ask = f"It comes to life, and it is plain that only {_MINUTES_LEFT} minutes are left"
    plain = f"The {machine} hums, and something gives way below. You have {_MINUTES_LEFT} minutes."
    opening = next(rule for rule in sk.world["rules"] if rule["name"] == last["name"])
    opening["text"] = sk.prose("countdown", ask, plain, 40)
    late = sk.ending("time has run out.", "Too Late", "The water reaches the roof.")
    sk.world["endings"][-1]["when"] = {"objective": last["name"], "status": "failed"}
    sk.finales.append(Finale(late, sk.chapters[-1][-1], [Errand(way_out, "wait")]))


def _mend(
    sk: Skeleton, machine: Piece, way_out: Site, captive: Person, common: list[Site], wing: Site, at: int
) -> str:
    flag = sk.flag("part fitted")
    sk.scene(Phase.PUZZLES, f"{machine} lacks a part, which is at {wing}.")
    part = sk.thing(
        "part", f"a part that {machine} needs", _WINGS[at][1], "cog", f"It belongs to the {machine}."
    )
    sk.topic(
        captive,
        part.name,
        "",
        f"{machine} needs it, and it is at {wing}. They touch on the secret, and refuse nothing.",
        f"“The {machine} will not go without the {part}. Try the {wing}.”",
        when=f"not {flag}",
        mentions=[wing.name],
    )
    fit = sk.action(
        way_out,
        f"Fit the {part} to the {machine}",
        "Say nothing of the other parts, which may go in before or after it.",
        f"The {part} slides home.",
        25,
        when=held(part),
        phrases=[f"Use the {part} on the {machine}"],
        effects=[{"take": part.name}, {"set": flag}],
    )
    link = next(link for link in sk.links if link.far is wing)
    with sk.until(flag):
        if at:
            barrier = sk.chance.deal((barriers.worked_from_afar, barriers.blocked, barriers.watched))
            barriers.bar(sk, barrier, link, common)
        (sk.chance.deal((sources.out_of_reach, sources.hidden)) if at else sources.guarded)(sk, part, [wing])
        sk.step(
            f"Fit the {part} to the {machine} at the {way_out}.", flag, Errand(way_out, "act", [fit["name"]])
        )
    return flag


def _leave(
    sk: Skeleton, way_out: Site, machine: Piece, fitted: list[str], captive: Person, treasure: Piece
) -> None:
    sk.scene(Phase.PUZZLES, f"{captive} can be freed only by giving up {treasure}, for good.")
    captive.cues.append(f"that they know what {machine} needs")
    captive.looks = "It shows what holds them fast."
    ask = f"Read on each arrival at {captive.home}: {captive} is held fast, and by what"
    stuck = sk.prose("held_fast", ask, f"{captive} is pinned behind a fallen gate.", 20)
    seen = {"trigger": "enter", "when": "not captive freed", "repeat": True, "text": stuck}
    captive.home.add("events", {"name": captive.name, **seen})
    plea = sk.topic(
        captive,
        "how they could be freed",
        "getting free",
        f"The whole secret, and how {treasure} could free them but would be lost.",
        f"“Only that {treasure} would hold this gate up, and there it would stay.”",
        when="not captive freed",
        mentions=[treasure.name],
        words=80,
    )
    free = sk.action(
        captive,
        f"Give up the {treasure} to free {captive}",
        f"{captive} will follow the player now.",
        f"The {treasure} is gone for good, and {captive} crawls free.",
        when=[held(treasure), *fitted],
        phrases=[f"Give the {treasure} to {captive}", f"Free {captive}"],
        effects=[{"take": treasure.name}, {"set": "captive freed"}, {"join": captive.name}],
    )
    free_now = sk.prose(
        "freed_looks", f"What the player sees of {captive}, once free", f"{captive} is free.", 16
    )
    thanks = sk.prose("freed_says", f"What {captive} says then", f"“Let us go,” says {captive}.", 16)
    captive.data["variants"] = {"when": "captive freed", "text": free_now}
    captive.add("greetings", {"when": "captive freed", "text": thanks})
    since = f"{machine} works, while they are still held fast"
    sk.greet_after(captive, [*fitted], since, f"“It is working, then,” says {captive}.")
    plain = f"The {machine} shudders, and moves."
    alone = sk.action(
        way_out, f"Escape, and leave {captive} behind", "", plain, 30, when=[*fitted, "not captive freed"]
    )
    both = sk.action(way_out, f"Escape with {captive}", "", plain, 30, when="captive freed")
    rich = sk.ending(
        f"the player escapes with {treasure}, and leaves {captive}.",
        "Out Alone",
        f"You have the {treasure} and the open sky. You try not to think of {captive}.",
        plea["text"],
        alone["text"],
    )
    poor = sk.ending(
        f"the player escapes with {captive}, and without {treasure}.",
        "Out Together",
        f"You come out with nothing but {captive}, who is laughing.",
        free["text"],
        both["text"],
    )
    sk.last_choice(
        "Decide what to leave behind",
        f"You can take the {treasure} out, or {captive}, but not both.",
        f"Escape from the {way_out}. To take {captive} too, give up the {treasure} at the {captive.home}.",
        (alone, rich, [Errand(way_out, "act", [alone["name"]])]),
        (both, poor, [Errand(captive.home, "act", [free["name"]]), Errand(way_out, "act", [both["name"]])]),
    )

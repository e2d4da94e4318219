"""Ways to shut a way. Each puts what opens it among places on the near side, and adds the steps."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from lanternfall.authoring.drafting import sources
from lanternfall.authoring.drafting.skeleton import Errand, MapLink, Site, Skeleton, Test, unless
from lanternfall.authoring.drafting.slots import Phase
from lanternfall.authoring.drafting.sources import Source, fetched, held

Barrier: TypeAlias = Callable[[Skeleton, MapLink, Sequence[Site], Source], None]

_LOCKS = (("oak door", "Iron Key"), ("barred gate", "Brass Key"), ("steel hatch", "Silver Key"))
_OBSTACLES = (
    ("jammed shutter", "Crowbar", "crowbar"), ("rockfall", "Shovel", "shovel"),
    ("wall of thorns", "Hatchet", "hatchet"), ("sheer drop", "Rope", "rope"),
)  # fmt: skip
_CONTROLS = (("winch", "Crank"), ("lever", "Cog"), ("sluice wheel", "Spanner"))
_BAITS = (("Smoked Sausage", "sausage"), ("Tin Whistle", "whistle"), ("Hand Bell", "bell"))


def shut(
    sk: Skeleton, link: MapLink, when: object, tells: str, plain: str, mentions: Sequence[str] = ()
) -> None:
    ask = f"What stops the player who tries to go on to {link.far}. {tells}"
    link.onward.update(when=when, locked_text=sk.prose("way_shut", ask, plain, 40, mentions=mentions))


def been(place: Site) -> Test:
    return {"visited": place.name}


def go_on(sk: Skeleton, link: MapLink) -> None:
    sk.step(f"The way is open from the {link.near} to the {link.far}.", been(link.far), Errand(link.far))


def locked(sk: Skeleton, link: MapLink, places: Sequence[Site], source: Source) -> None:
    door_name, key_name = sk.chance.deal(_LOCKS)
    sk.scene(Phase.PUZZLES, f"The way from {link.near} to {link.far} is locked.")
    shows = "It suggests what would open it, in words that stay true once it is open."
    door = sk.feature(link.near, "door", "what bars that way", door_name, shows, "It has a large keyhole.")
    key = sk.thing("key", f"what opens {door}", key_name, "key", f"It is cut for the {door}.")
    shut(sk, link, held(key), f"It is {door}, which needs {key}.", f"The {door} needs the {key}.", [key.name])
    sk.action(
        link.near,
        f"Use the {key} on the {door}",
        "It opens.",
        f"The {key} opens the {door}.",
        18,
        when=held(key),
        phrases=[f"Unlock the {door}", f"Open the {door}"],
        suggested=False,
    )
    ask = f"The player has just come through {door} for the first time, thanks to {key}"
    through = sk.prose("come_through", ask, f"The {key} has got you past the {door}.", 16)
    # An exit's own text would be read on every crossing. This is read once, and never after another way in.
    only_way = [unless(been(one.near)) for one in sk.links if one.far is link.far and one is not link]
    link.far.add(
        "events", {"name": key.name, "trigger": "enter", "when": [held(key), *only_way], "text": through}
    )
    source(sk, key, places)
    sk.point(link.onward["locked_text"], key)


def blocked(sk: Skeleton, link: MapLink, places: Sequence[Site], source: Source) -> None:
    plain, tool_name, icon = sk.chance.deal(_OBSTACLES)
    flag = sk.flag("way cleared")
    sk.scene(Phase.PUZZLES, f"The way from {link.near} to {link.far} is impassable without a tool.")
    shows = "It suggests the sort of tool that is needed."
    block = sk.feature(
        link.near,
        "obstacle",
        "what is in the way, by a name that still fits once it is cleared",
        plain,
        shows,
        "The right tool would do it.",
    )
    tool = sk.thing("tool", f"a tool that gets past {block}", tool_name, icon, "It is worn, but sound.")
    shut(
        sk,
        link,
        flag,
        f"It is {block}. {shows}",
        f"The {block} is in the way. You need a tool.",
        [block.name],
    )
    clear = sk.action(
        link.near,
        f"Use the {tool} on the {block}",
        f"The way to {link.far} is open.",
        f"It is slow work, but the way to the {link.far} is open.",
        35,
        when=[held(tool), f"not {flag}"],
        effects={"set": flag},
    )
    after = sk.prose("obstacle_after", f"{block}, afterwards", "It is no longer in the way.", 12)
    block.data["variants"] = {"when": flag, "text": after}
    with fetched(sk, tool, source, places, lead=link.onward["locked_text"], until=flag):
        hint = f"Use the {tool} on the {block} at the {link.near}."
        sk.step(hint, flag, Errand(link.near, "act", [clear["name"]]))


def worked_from_afar(sk: Skeleton, link: MapLink, places: Sequence[Site], source: Source) -> None:
    place, flag = sk.spot(sk.beside(link.near, places)), sk.flag("works mended")
    plain, part_name = sk.chance.deal(_CONTROLS)
    sk.scene(Phase.PUZZLES, f"The way from {link.near} to {link.far} is opened from {place}.")
    shows = "It suggests what it works, and shows that a part is missing."
    control = sk.feature(place, "control", "what opens that way", plain, shows, "A part of it is missing.")
    part = sk.thing(
        "part", f"the part that {control} lacks", part_name, "cog", f"It belongs to the {control}."
    )
    tells = f"Something about it points to {place}."
    shut(sk, link, flag, tells, f"The way is shut. A chain runs off towards the {place}.", [place.name])
    work = sk.action(
        place,
        f"Fit the {part} to the {control}",
        f"The way from {link.near} to {link.far} opens.",
        f"It fits. Far off, the way to the {link.far} grinds open.",
        35,
        when=held(part),
        phrases=[f"Use the {part} on the {control}"],
        effects=[{"take": part.name}, {"set": flag}],
        mentions=[link.far.name],
    )
    after = sk.prose("control_after", f"{control}, afterwards", "It has done its work.", 12)
    control.data["variants"] = {"when": flag, "text": after}
    with fetched(sk, part, source, places, lead=control.data["description"], until=flag):
        hint = f"Fit the {part} to the {control} at the {place}."
        sk.step(hint, flag, Errand(place, "act", [work["name"]]))


def watched(sk: Skeleton, link: MapLink, places: Sequence[Site], source: Source) -> None:
    flag = sk.flag("guard gone")
    sk.scene(
        Phase.PUZZLES, f"A foe at {link.near} bars the way to {link.far}. It can be fought or lured off."
    )
    foe = sk.foe(f"bars the way to the {link.far}", link.near, "neutral")
    bait = sk.thing("lure", f"something that would lure {foe} away", *sk.chance.deal(_BAITS))
    tells = f"It is {foe}, whose weakness for something like {bait} shows."
    shut(sk, link, flag, tells, f"The {foe} bars the way. Fight, or find a lure.", [foe.name])
    lure = sk.action(
        foe,
        f"Lure the {foe} away with the {bait}",
        f"{foe} leaves for good.",
        f"The {foe} goes after the {bait}, and does not come back.",
        35,
        when=[held(bait), f"not {flag}"],
        phrases=[f"Give the {bait} to the {foe}"],
        effects=[{"take": bait.name}, {"set": flag}, {"dismiss": foe.name}],
    )
    link.near.add(
        "events", {"name": foe.name, "trigger": "defeat", "entity": foe.name, "effects": {"set": flag}}
    )
    with fetched(sk, bait, source, places, lead=link.onward["locked_text"], until=flag):
        hint = f"Lure the {foe} at the {link.near} away with the {bait}, or fight."
        sk.step(hint, flag, Errand(link.near, "act", [lure["name"]]))


def kept(sk: Skeleton, link: MapLink, places: Sequence[Site], source: Source) -> None:
    flag = sk.flag("password given")
    keeper = sk.person(
        f"the keeper of the way to the {link.far}, with a reason to let few through", link.near
    )
    sk.scene(Phase.PUZZLES, f"{keeper} lets nobody go on to {link.far} without a password.")
    word = sk.name("password", "The password, which means something to them", "heron", "password")
    sk.passwords.append(word)
    note = sk.thing(
        "note",
        "something with the password on it",
        "Torn Note",
        "scroll",
        f"It says: “Tell {keeper}: {word}.”",
        f"It spells out {word}, and shows that it is for {keeper}.",
    )
    keeper.cues.append("that they want a password, which they do not say")
    tells = f"It is {keeper}, who wants a password."
    shut(sk, link, flag, tells, f"{keeper} steps in front of you. “The password?”", [keeper.name])
    say = sk.action(
        keeper,
        f"Give {keeper} the password",
        f"{keeper} stands aside, and says what the word means to them.",
        f"{keeper} nods, and stands aside.",
        when=f"not {flag}",
        effects={"set": flag},
    )
    sk.greet_after(keeper, flag, "the password has been given", f"{keeper} waves you on.")
    sk.guessed(say, word, "Do not give it away.", f"“Well?” says {keeper}.")
    with fetched(sk, note, source, places, lead=link.onward["locked_text"], until=flag):
        hint = f"Look at the {note}, and give {keeper} at the {link.near} the password."
        sk.step(hint, flag, Errand(link.near, "act", [say["name"]]))


def bar(
    sk: Skeleton, barrier: Barrier, link: MapLink, places: Sequence[Site], source: Source = sources.simply
) -> None:
    """Shut a way, and add the steps as far as passing it."""
    with sk.until(been(link.far)):
        barrier(sk, link, places, source)
        go_on(sk, link)

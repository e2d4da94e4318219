"""Ways to come by a thing. Each puts it somewhere among places that can be reached, and adds the steps."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from lanternfall.authoring.drafting.skeleton import Errand, Person, Piece, Site, Skeleton, Test, unless
from lanternfall.authoring.drafting.slots import Phase
from lanternfall.authoring.drafting.talks import talk_down, win_over
from lanternfall.authoring.drafting.variety import REASONS_TO_WITHHOLD

Source: TypeAlias = Callable[[Skeleton, Piece, Sequence[Site]], None]

_HIDING_PLACES = ("loose flagstone", "old barrel", "heap of sacks", "hollow beam", "cold hearth", "woodpile")
_GIFTS = (
    ("Locket", "locket"),
    ("Pocket Watch", "watch"),
    ("Flute", "flute"),
    ("Old Photograph", "photograph"),
)
_BOXES = (("Sea Chest", "Tiny Key"), ("Strongbox", "Rusty Key"), ("Cabinet", "Bone Key"))
_REACHES = (
    ("high ledge", "Long Pole", "staff"), ("deep drain", "Fishing Line", "rope"),
    ("narrow crack", "Tongs", "tongs"),
)  # fmt: skip


def held(thing: Piece) -> dict[str, str]:
    return {"has": thing.name}


@contextmanager
def fetched(
    sk: Skeleton, thing: Piece, source: Source, places: Sequence[Site], *, lead: str, until: Test
) -> Iterator[None]:
    """Put a thing somewhere, with a hint of where in the passage `lead`. The block is its use."""
    with sk.until(until):
        source(sk, thing, places)
        sk.point(lead, thing)
        yield


def lying(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    place = sk.spot(places)
    place.add("items", thing.name)
    sk.locate(thing, f"lying at {place}")
    sk.step(f"Take the {thing} from the {place}.", held(thing), Errand(place, "take", [thing.name]))


def hidden(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    """A search goes by words, so that a place has one hiding place at most."""
    free = [one for one in places if one not in sk.hiding_places]
    if not free:
        lying(sk, thing, places)
        return
    place = sk.spot(free)
    sk.locate(thing, f"hidden at {place}")
    sk.scene(Phase.PUZZLES, f"{thing} lies hidden at {place}, until the player searches the right spot.")
    spot = sk.hiding_places[place] = sk.feature(
        place,
        "hiding_place",
        f"somewhere that {thing} would fit, and would have a reason to be",
        sk.chance.deal(_HIDING_PLACES),
        "It is plainly a place to put things, in words that stay true once it has been emptied.",
        "It would repay a search.",
    )
    clue = sk.prose(
        "clue",
        f"One sentence shown at {place}: a small sign of {thing} at {spot}, without naming {thing}",
        f"The {spot} has been disturbed lately.",
        20,
        mentions=[spot.name],
    )
    place.add(
        "items", {"item": thing.name, "concealment": "undiscovered", "placement": spot.name, "clue": clue}
    )
    sk.step(
        f"Search the {spot} at the {place}, and take what you find.",
        held(thing),
        Errand(place, "search", [spot.name]),
        Errand(place, "take", [thing.name]),
    )


def on_sale(sk: Skeleton, seller: Person, thing: Piece) -> None:
    seller.add("wares", {"item": thing.name, "price": sk.wage - sk.flavour.deal((0, 1, 2))})
    sk.locate(thing, f"for sale at {seller.home}")
    with sk.aside(Phase.PUZZLES, f"{seller} has {thing} for sale."):
        says = "How it came to be in stock."
        sk.topic(seller, thing.name, "", says, f"“Somebody left the {thing} to pay a bill.”", words=35)
        if "actions" not in seller.data:
            _offer_work(sk, seller)


def _offer_work(sk: Skeleton, seller: Person) -> None:
    seller.cues.append("that there is paid work for anybody who is short")
    sk.action(
        seller,
        f"Do an odd job for {seller}",
        f"It is a small chore that can be done again, and {seller} pays the player.",
        f"You fetch and carry for a while, and {seller} pays you.",
        25,
        when={"not": {"money": sk.wage}},
        phrases=[f"Help {seller}", f"Work for {seller}"],
        minutes=15,
        effects={"earn": sk.wage},
    )


def sold(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    """The shopkeeper always has paid work for somebody who is short, so no spending is fatal."""
    seller = sk.shopkeeper
    if seller is None or not sk.must_buy:
        hidden(sk, thing, places)
        return
    on_sale(sk, seller, thing)
    sk.step(
        f"Buy the {thing} from {seller} at the {seller.home}, who has work if you are short of money.",
        held(thing),
        Errand(seller.home, "buy", [thing.name]),
    )


def simply(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    """A way that needs nothing else first."""
    sk.chance.deal((lying, hidden, sold))(sk, thing, places)


def mislaid(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    """For something of somebody's own, which no shop would have."""
    sk.chance.deal((lying, hidden))(sk, thing, places)


def traded(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    place, flag = sk.spot(places), sk.flag("favour done")
    owner = sk.person("a bystander who has lost something, and found something else", place)
    sk.locate(thing, f"in the hands of {owner}")
    sk.scene(Phase.PUZZLES, f"{owner} has {thing}, and will swap it for something that they have lost.")
    gift = sk.thing("gift", f"what {owner} has lost", *sk.chance.deal(_GIFTS))
    owner.cues.append(f"that they have lost {gift}")
    plea = sk.topic(
        owner,
        gift.name,
        "",
        f"Why it matters to them, and that they would give {thing} for it.",
        f"“Bring me the {gift}, and you can have the {thing}.”",
        when=f"not {flag}",
        mentions=[thing.name],
    )
    swap = sk.action(
        owner,
        f"Give the {gift} to {owner}",
        f"{owner} hands over {thing}, and says where they found it.",
        f"{owner} thanks you, and hands over the {thing}.",
        when=held(gift),
        effects=[{"take": gift.name}, {"give": thing.name}, {"set": flag}, {"regard": owner.name}],
    )
    sk.greet_after(owner, flag, f"they have {gift} back", f"“Thank you again,” says {owner}.")
    nearby = sk.beside(place, [*places, *sk.open_places])
    with fetched(sk, gift, mislaid, nearby, lead=plea["text"], until=flag):
        sk.step(f"Bring the {gift} to {owner} at the {place}.", flag, Errand(place, "act", [swap["name"]]))


def coaxed(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    place = sk.spot(places)
    role = f"a local who holds on to something, because {sk.flavour.deal(REASONS_TO_WITHHOLD)}"
    owner = sk.person(role, place, "a wary local")
    sk.locate(thing, f"in the hands of {owner}")
    sk.scene(Phase.PUZZLES, f"{owner} has {thing}, and has to be talked round.")
    owner.cues.append(f"that they know about {thing}")
    right, deeds = win_over(
        sk,
        owner,
        f"Ask {owner} for the {thing}",
        f"not {(flag := sk.flag('talked round'))}",
        f"{owner} says how they came by {thing} and why they kept it, and hands it over.",
        f"“I was keeping it for a friend,” says {owner}, and hands over the {thing}.",
        [{"give": thing.name}, {"set": flag}],
    )
    sk.greet_after(owner, flag, f"they have handed over {thing}", f"“Look after it,” says {owner}.")
    sk.step(f"Ask {owner} at the {place} for the {thing}, and then: {right['name']}.", flag, *deeds)


def boxed(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    place = sk.spot(places)
    box_name, key_name = sk.chance.deal(_BOXES)
    sk.locate(thing, f"locked away at {place}")
    sk.scene(Phase.PUZZLES, f"{thing} is locked inside something at {place}.")
    box = sk.thing(
        "box", "a container that is too heavy to move", box_name, "chest", "It has a small keyhole."
    )
    key = sk.thing("key", f"what unlocks {box}", key_name, "key", f"It is cut for the {box}.")
    shut = sk.prose("box_shut", f"{box} will not open without {key}", f"It needs the {key}.", 28)
    del box.data["bound"]
    box.data.update(holds="in", fixed=True, key=key.name, locked_text=shut)
    place.add("items", {"item": box.name, "contents": [thing.name]})
    with fetched(sk, key, hidden, sk.beside(place, places), lead=shut, until=held(thing)):
        hint = f"Open the {box} at the {place}, and take the {thing}."
        sk.step(hint, None, Errand(place, "open", [box.name]), Errand(place, "take", [thing.name]))


def out_of_reach(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    place, flag = sk.spot(places), sk.flag("fished out")
    plain, tool_name, icon = sk.chance.deal(_REACHES)
    sk.locate(thing, f"out of reach at {place}")
    sk.scene(Phase.PUZZLES, f"{thing} can be seen at {place}, but not got at without a tool.")
    spot = sk.feature(
        place,
        "snag",
        f"where {thing} has ended up by accident, out of reach",
        plain,
        f"It shows {thing}, and hints at what would get it.",
        f"The {thing} is there, out of reach. You need a tool.",
    )
    after = sk.prose("snag_after", f"{spot}, once {thing} is gone", "There is nothing there now.", 12)
    spot.data["variants"] = {"when": flag, "text": after}
    tool = sk.thing("tool", f"a tool that gets {thing} from {spot}", tool_name, icon, "It has a long reach.")
    fetch = sk.action(
        place,
        f"Get the {thing} with the {tool}",
        "",
        f"After a try or two, you have the {thing}.",
        30,
        when=held(tool),
        phrases=[f"Use the {tool} on the {spot}"],
        once=True,
        effects=[{"give": thing.name}, {"set": flag}],
    )
    nearby = sk.beside(place, [*places, *sk.open_places])
    with fetched(sk, tool, simply, nearby, lead=spot.data["description"], until=flag):
        sk.step(f"Use the {tool} on the {spot} at the {place}.", flag, Errand(place, "act", [fetch["name"]]))


def guarded(sk: Skeleton, thing: Piece, places: Sequence[Site]) -> None:
    place = sk.spot(places)
    sk.locate(thing, f"guarded at {place}")
    sk.scene(Phase.PUZZLES, f"A foe at {place} has {thing}. It can be calmed, fought or robbed.")
    foe = sk.foe(f"keeps hold of the {thing}", place, "neutral")
    foe.add("items", thing.name)
    calm = talk_down(
        sk,
        foe,
        [unless(held(thing))],
        f"It leaves {thing} lying there.",
        f"It leaves the {thing} behind.",
        [{"move": thing.name, "who": foe.name, "to": place.name}],
    )
    sk.step(
        f"Calm the {foe} at the {place}, or beat it, and take the {thing}.",
        held(thing),
        Errand(place, "act", [calm["name"]]),
        Errand(place, "take", [thing.name]),
    )

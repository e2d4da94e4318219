"""What every shape has: its story, its rules, its shop, and the words for its places and people."""

from typing import Final, NamedTuple

from lanternfall.authoring.drafting.layout import COMPASS, lay_out
from lanternfall.authoring.drafting.skeleton import Data, Person, Piece, Site, Skeleton
from lanternfall.authoring.drafting.slots import Phase

_ACCENTS: Final = {
    "amber": "#c9772b", "red": "#b8453a", "rose": "#b0489a", "violet": "#7757b8", "blue": "#3d6fb5",
    "teal": "#23857f", "green": "#4f8a3c", "slate": "#5f7185",
}  # fmt: skip
_ORNAMENTS = ("old sign", "bench", "weathered carving", "lamp post", "row of hooks", "puddle")
_VIEWS = (
    "Its light, sound and smell", "The life that always goes on there", "Its shape, and what it is made of",
    "What long use has done to it", "What strikes a newcomer first", "How it feels to stand there",
)  # fmt: skip
_HEALTH = 12
_MAP_SPACING = 130


class Twist(NamedTuple):
    """A twist, and the other way to end that it opens. The texts have `{thing}` and `{person}` to fill."""

    twist: str
    choice: str
    does: str
    title: str
    plea: str
    """This and `ending` are plain words, for a template."""
    ending: str


def story(sk: Skeleton, title: str, summary: str, truth: str, choice: str) -> None:
    """The first call. Every later one is told the hero, the tone, the truth and the choice."""
    # Left to itself, a model has the same few numbers in every story. Told them in every call, it has these.
    numbers = ", ".join(str(least + sk.chance.below(least + 3)) for least in (2, 7, 17, 50))
    sk.scene(
        Phase.STORY,
        "Plan the story. Keep to the idea, and make it particular. "
        f"Do not yet name anybody whom the player will meet. If it needs numbers, draw on {numbers}.",
    )
    sk.prose("hero", "Who the player is, and why this falls to them", "You are a stranger here.", 35)
    ask = "What all know: the setting's name, when it happened, and the name of any animal or absent person"
    sk.prose("setting", ask, "It happened here, last night.", 30)
    secret = sk.prose("truth", f"The secret behind it all, and why it matters only now: {truth}", summary, 80)
    sk.prose("parts", "Who each of its people is, in a few words each", "They are local people.", 60)
    ask = (
        f"The last choice: {choice}. Give each side a reason and a price, and say why there is no middle way"
    )
    dilemma = sk.prose("choice", ask, "At the end there is a choice to make.", 65)
    ask = "The setting, tone and voice, for a narrator who must not learn the secret"
    sk.world.update(
        title=sk.name("title", "The title, which gives nothing away", title, "title"),
        summary=sk.prose("summary", "A blurb for the cover, which gives nothing away", summary, 35),
        accent=sk.choice("colour", "The colour of the cover", sk.chance.pick(list(_ACCENTS)), _ACCENTS),
        intro="",
        narrator=sk.prose("tone", ask, "Write plainly, in the second person and the present tense.", 40),
        author_notes=f"{secret}\n\n{dilemma}",
    )
    _rules(sk, sk.name("money", "What money is called here, in the plural", "Coins", "term"))


def _rules(sk: Skeleton, money: str) -> None:
    health, might, agility, wits = map(sk.ability, ("Health", "Might", "Agility", "Wits"))
    fixed = {"start": 1, "locks": ["raise", "lower"]}
    with sk.aside(Phase.PLACES, "A defeat, which may be anywhere."):
        ask = "The player has lost a fight, and comes round a little later, recovered"
        beaten = sk.prose("beaten", ask, "Everything goes dark. You come round, sore but whole.", 25)
    sk.world.update(
        clock={},
        dice={"system": "2d6", "search": wits, "sneak": agility},
        combat={
            "health": health,
            "attack": might,
            "defend": agility,
            "flee": agility,
            "damage": "1d3+1",
            "defeat": {
                "text": beaten,
                "effects": [{"wait": "20 minutes"}, {"change": health, "to": _HEALTH}],
            },
        },
        currencies=[{"name": money, "stat": money}],
        stats=[
            {"name": health, "start": _HEALTH, "min": 0, "max": _HEALTH},
            *({"name": ability, **fixed} for ability in (might, agility, wits, sk.ability("Charm"))),
            {"name": money, "start": sk.chance.pick((7, 9, 12, 15, 20)), "min": 0},
        ],
        locations=[],
        entities=[],
        items=[],
    )
    if not sk.english:
        sk.world["inventory"] = {"title": sk.term("Inventory", "what a character carries")}


def opening(sk: Skeleton, tells: str, plain: str) -> None:
    sk.scene(Phase.ENDINGS, "The opening of the game.")
    ask = f"The first passage, at {sk.places[0]}. It says who the player is, and keeps the secret. {tells}"
    sk.world["intro"] = sk.prose("intro", ask, plain, 100)


def sight(sk: Skeleton, place: Site, role: str, plain: str, shows: str, looks: str) -> Piece:
    """A part of the story that the player can go and see. It may be alive. `role` has no gaps."""
    sk.sights.append(f"{role} ({sk.roles[place.name]})")
    sk.scene(Phase.PUZZLES, f"At {place}, the story itself can be seen.")
    seen = sk.feature(place, "sight", role, plain, shows, looks)
    label = sk.label(
        "button", f"Something harmless that a player would want to do with {seen}", f"Touch the {seen}"
    )
    text = sk.prose("outcome", "What happens then. It changes nothing", f"The {seen} is none the worse.", 30)
    place.add("actions", {"name": label, "text": text})
    return seen


def opinion(sk: Skeleton, person: Person, subject: Piece, says: str, plain: str, **fields: object) -> None:
    """A short topic on something that they bring up, since a player will ask."""
    with sk.aside(Phase.PEOPLE, f"{person} can be asked about {subject}."):
        sk.topic(person, subject.name, "", says, plain, words=35, **fields)


def shop(sk: Skeleton, role: str, place: Site) -> Person:
    """From here on, things that the plot needs may be for sale."""
    seller = sk.shopkeeper = sk.person(role, place)
    place.uses += 1
    seller.cues.append("that they have things to sell")
    sk.scene(Phase.PUZZLES, f"{seller} sells things at {place}.")
    remedy = sk.thing("remedy", "something that restores health", "Tonic", "potion")
    remedy.data.update(uses=1, effects={"stat": sk.ability("Health"), "amount": 6, "timing": "used"}, value=3)
    charm = sk.thing("aid", "an everyday thing that would also help in a scuffle", "Stout Stick", "club")
    charm.data.update(bonuses={sk.ability("Might"): 2}, value=5)
    for ware in (remedy, charm):
        del ware.data["bound"]
        seller.add("wares", ware.name)
    seller.data["buys_at"] = 50
    return seller


def dress(sk: Skeleton) -> Data:
    """Describe the places and people, now that what is in them is known, and give the world's data."""
    for place in sk.places:
        _describe_place(sk, place)
    untold = list(sk.hiding_places)[::-1]
    for person in sk.people:
        _describe_person(sk, person, untold)
    _draw_map(sk)
    sk.world["locations"] = [place.data for place in sk.places]
    return {key: value for key, value in sk.world.items() if value != {}}


def _describe_place(sk: Skeleton, place: Site) -> None:
    sk.scene(Phase.PLACES, f"The place {place}.")
    if not place.cues:
        shows = "It tells a little of this place's past, or of the story."
        plain = sk.chance.deal(_ORNAMENTS)
        sk.feature(place, "detail", "a thing worth a look", plain, shows, "It has been here a long time.")
    ask = (
        f"{sk.chance.deal(_VIEWS)}, working in {' and '.join(place.cues)} by name. "
        "It is read on every visit, so leave out the characters, loose objects, directions, events, and "
        "whether anything is shut, blocked, broken or full."
    )
    plain = f"{place.plain} You notice the {' and the '.join(place.cues)}."
    place.data["description"] = sk.prose("place_looks", ask, plain, 50, mentions=place.cues)


def _describe_person(sk: Skeleton, person: Person, untold: list[Site]) -> None:
    """`untold` are the places whose hiding places nobody gossips about yet."""
    sk.scene(Phase.PEOPLE, f"The character {person}, at {person.home}.")
    ask = f"What the player sees of them, which keeps their secrets. {person.looks}".strip()
    person.data["description"] = sk.prose("person_looks", ask, person.plain, 30)
    brings_up = f" It brings up {' and '.join(person.cues)}." if person.cues else ""
    words = 25 + 12 * len(person.cues)
    greeting = sk.prose(
        "greeting", f"How they greet the player, at any meeting.{brings_up}", f"{person} nods to you.", words
    )
    person.add("greetings", greeting)
    ask = "What they say about anything that they know nothing of"
    person.data["shrug"] = sk.prose("shrug", ask, f"{person} cannot help you there.", 14)
    if len(person.data.get("topics", ())) > 2:
        return
    for topic in person.data.get("topics", ()):
        sk.recall(topic["text"], f"what {person} says of {topic['name']}")
    says = "It shows what they care about, and throws a sidelight on the story without giving it away."
    plain, mentions = f"“It is a living,” says {person}.", []
    if place := next((one for one in untold if one is not person.home), None):
        untold.remove(place)
        spot = sk.hiding_places[place]
        says += f" It passes on a rumour about {spot} at {place}, which they need not have seen."
        plain, mentions = f"“Somebody has been at the {spot} at the {place},” says {person}.", [place.name]
    sk.topic(person, "their own life or work", "life here", says, plain, mentions=mentions)


def _draw_map(sk: Skeleton) -> None:
    names = [place.name for place in sk.places]
    cells = lay_out(names, [(link.near.name, link.far.name) for link in sk.links], sk.chance)
    for near, far, onward, back in sk.links:
        for start, end, fields in ((near, far, onward), (far, near, back)):
            (x, y), (to_x, to_y) = cells[start.name], cells[end.name]
            direction = sk.term(COMPASS[to_x - x, to_y - y], "the point of the compass")
            start.add("exits", {"to": end.name, "direction": direction, **fields})
    for place in sk.places:
        x, y = cells[place.name]
        place.data["position"] = {"x": x * _MAP_SPACING, "y": y * _MAP_SPACING}

"""What shapes and puzzles build with: places, people, things, and the steps that lead to an ending.

A skeleton can be finished because it is built in the order in which it is played. A step is added only after
those that it needs, whatever it needs is `bound` to its finder, and no failure costs more than time. Each
step has a hint that is given until the step is done, so the first hint that applies can always be followed.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from lanternfall.authoring.drafting import variety
from lanternfall.authoring.drafting.layout import Chance
from lanternfall.authoring.drafting.slots import GAP, Phase, SlotList
from lanternfall.world.scenery import Scenery

Data: TypeAlias = dict[str, Any]
Test: TypeAlias = str | Data
Verb: TypeAlias = Literal[
    "go", "act", "look", "search", "take", "buy", "attack", "equip", "light", "open", "wait"
]

_PLAIN_PEOPLE = (
    "Ada", "Bram", "Cora", "Dov", "Edda", "Finch", "Greta", "Hale", "Isolde", "Jory", "Kit", "Lorne", "Mina",
    "Noll", "Orla", "Pike", "Quill", "Rhea",
)  # fmt: skip

_FLAVOUR = 0x5BD1E995
_CLOSES = (
    "told as one scene, minutes later", "as it looks a year later", "through what is now said of the player",
    "through one small side effect", "ending on somebody's spoken words",
)  # fmt: skip


def unless(test: Test) -> Test:
    return f"not {test}" if isinstance(test, str) else {"not": test}


@dataclass(eq=False)
class Piece:
    """In an f-string it is the gap for its name."""

    data: Data
    cues: list[str] = field(default_factory=list)
    """What the description of a place, or the greeting of a person, has to bring up."""

    @property
    def name(self) -> str:
        return str(self.data["name"])

    def __str__(self) -> str:
        return self.name

    def add(self, listing: str, entry: object) -> None:
        self.data.setdefault(listing, []).append(entry)


@dataclass(eq=False)
class Site(Piece):
    plain: str = ""
    uses: int = 0
    """How many puzzles have a part here."""


@dataclass(eq=False)
class Person(Piece):
    plain: str = ""
    home: Site = field(kw_only=True)
    role: str = field(kw_only=True)
    looks: str = ""
    """What their description has to show."""


class Errand(NamedTuple):
    """Go somewhere, and do there whatever names all these."""

    place: Site
    verb: Verb = "go"
    names: Sequence[str] = ()


@dataclass
class PlotStep:
    hint: str
    deeds: Sequence[Errand]
    done: list[Test]
    """Any one of these means that it is no longer needed."""


class Finale(NamedTuple):
    """The way to an ending: follow the hints as far as a step, and then do this instead."""

    ending: str
    step: PlotStep
    deeds: Sequence[Errand]


class MapLink(NamedTuple):
    near: Site
    far: Site
    onward: Data
    back: Data


class Skeleton(SlotList):
    def __init__(self, seed: int, scale: int, *, english: bool) -> None:
        super().__init__()
        self.chance = Chance(seed)
        self.flavour = Chance(seed ^ _FLAVOUR)
        """For prices, manners and the like, so that a longer list of those moves nothing on the map."""
        self.wage = self.flavour.pick((4, 5, 7, 8, 9))
        """What an odd job pays. Nothing that the plot needs costs more."""
        self.must_buy = bool(self.flavour.below(2))
        """Whether a puzzle may have its answer in the shop."""
        self.approaches = self.flavour.pick(variety.APPROACHES)
        self.scale = scale
        """0, 1 or 2, for the three sizes."""
        self.english = english
        self.world: Data = {}
        self.places: list[Site] = []
        self.open_places: list[Site] = []
        """Those that can be walked to all through the game, where a puzzle may leave its smaller parts."""
        self.links: list[MapLink] = []
        self.people: list[Person] = []
        self.chapters: list[list[PlotStep]] = []
        """The steps of each objective."""
        self.finales: list[Finale] = []
        self.roles: dict[str, str] = {}
        """The part that each place, person and thing plays, by the gap of its name."""
        self.facts: list[str] = []
        """What every call is told, once it has been written."""
        self.sights: list[str] = []
        """What there is to find of the story, for the call that plans it."""
        self.whereabouts: dict[str, str] = {}
        """Where each thing is, by the gap of its name."""
        self.passwords: list[str] = []
        self.hiding_places: dict[Site, Piece] = {}
        self.shopkeeper: Person | None = None
        self.lead: Person | None = None
        """The part that an imported character plays."""
        self._steps: list[PlotStep] = []
        self._terms: dict[str, str] = {}

    def add(self, listing: str, entry: object) -> None:
        self.world.setdefault(listing, []).append(entry)

    def flag(self, words: str) -> str:
        return self.numbered(words, " ")

    def term(self, plain: str, meaning: str) -> str:
        """A word of the rules, which needs a model only in another language."""
        if plain not in self._terms:
            with self.aside(Phase.TERMS):
                ask = "" if self.english else f"The word for “{plain}”, {meaning}"
                self._terms[plain] = self.name(f"word_{plain.lower()}", ask, plain, "term")
        return self._terms[plain]

    def ability(self, plain: str) -> str:
        return self.term(plain, "on a character sheet")

    def place(self, role: str, plain: str, scenery: Scenery, *beside: Site, secret: str = "") -> Site:
        """`role` finishes the sentence "This is…". `secret` does too, for the model alone."""
        joined = f" It adjoins {' and '.join(map(str, beside))}." if beside else ""
        self.scene(Phase.MAP, f"A place: {secret or role}.{joined}")
        name = self.name("place", "Its name", plain)
        self.prose("place_is", "What it is, as a note to yourself", f"The {name}.", 14, about=name)
        backdrop = self.choice("backdrop", "Its picture", scenery, {one: one for one in get_args(Scenery)})
        place = Site({"name": name, "description": "", "scenery": backdrop}, plain=f"This is {role}.")
        self.places.append(place)
        self.roles[name] = secret or role
        for other in beside:
            self.link(other, place)
        return place

    def link(self, near: Site, far: Site) -> MapLink:
        """The way between two places, which is made if there is none."""
        known = next((link for link in self.links if (link.near, link.far) == (near, far)), None)
        if known is None:
            self.links.append(known := MapLink(near, far, {}, {}))
        return known

    def beside(self, place: Site, places: Sequence[Site]) -> list[Site]:
        """Those that adjoin it, or else itself: what belongs to a place is not found far from it."""
        ends = [end for link in self.links if place in link[:2] for end in link[:2]]
        return [one for one in places if one in ends and one is not place] or [place]

    def spot(self, places: Sequence[Site]) -> Site:
        """The place with least in it so far, so that none is left empty."""
        place = min(self.chance.shuffled(places), key=lambda place: place.uses)
        place.uses += 1
        return place

    def person(self, role: str, home: Site, plain: str = "") -> Person:
        """`plain` describes them where their role would give something away."""
        with self.aside(Phase.CAST, f"A character, found at {home}: {role}."):
            first, last = (self.flavour.deal(variety.INITIALS) for _ in range(2))
            ask = f"Their name. If you invent it, its initials are, or sound like, {first} or {first} {last}"
            name = self.name("person", ask, self.chance.deal(_PLAIN_PEOPLE))
            alias = self.name("called", f"A common noun that a stranger would call {name} by", "", "alias")
            talk = self.flavour.deal(variety.MANNERS) if self.flavour.below(3) else "plainly, with no quirk"
            ask = f"Who {name} is, what they want and why, as a note to yourself. Note that they talk {talk}"
            note = self.prose("person_is", ask, f"{name} is {role}.", 35, about=name)
        data: Data = {"name": name, "aliases": [alias], "home": home.name, "author_notes": note}
        # What they do for the plot, they do at home.
        data["plans"] = [{"aim": "recruit", "allowed": False}]
        person = Person(data, plain=f"{name} is {plain or role}.", home=home, role=role)
        self.people.append(person)
        self.roles[name] = f"{role}, at {home}"
        self.add("entities", data)
        return person

    def greet_after(self, person: Person, when: Test | list[Test], since: str, plain: str) -> None:
        """For when what their first greeting brings up is over. Of several, the earliest is tried first."""
        with self.aside(Phase.PEOPLE, f"{person}, once {since}."):
            text = self.prose("greeting_after", "How they greet the player from then on, anywhere", plain, 16)
        person.add("greetings", {"when": when, "text": text})

    def foe(self, role: str, home: Site | None, attitude: str) -> Piece:
        ask = f"A kind of creature, machine or hireling that {role}, and belongs in this story"
        name = self.name("foe", ask, self._plain_foe(), "feature")
        looks = self.prose(
            "foe_looks",
            f"What the player sees of {name}, and why it does that",
            f"It {role}.",
            25,
            about=name,
        )
        falls = self.prose("foe_beaten", f"How {name} gives up, when beaten", f"The {name} gives up.", 20)
        self.roles[name] = f"a foe that {role}"
        health = 5 + self.scale
        data: Data = {
            "name": name,
            "role": "creature",
            "description": looks,
            "home": home.name if home else "",
            "attitude": attitude,
            "stats": [{"stat": self.ability("Health"), "value": health, "max": health}],
            "fighter": {"defence": 7, "damage": "1d3", "defeat_text": falls},
        }
        self.add("entities", data)
        return Piece(data)

    def _plain_foe(self) -> str:
        return self.chance.deal(("Watchdog", "Sentry", "Ruffian", "Wild Boar", "Prowler", "Bandit"))

    def thing(self, stem: str, role: str, plain: str, icon: str, looks: str = "", shows: str = "") -> Piece:
        """Something that the plot needs. `shows` is what its description has to bring out."""
        name = self.name(stem, f"The name of {role}", plain)
        drawn = self.name(f"{stem}_icon", f"What kind of object {name} is", icon, "icon")
        ask = f"What the player sees on looking at {name}, wherever it is. {shows}".strip()
        spelt = [gap for gap in (f"<{key}>" for key in GAP.findall(looks)) if gap in self.passwords]
        text = self.prose(f"{stem}_looks", ask, looks or f"It is {role}.", 30, about=name, mentions=spelt)
        self.roles[name] = role
        data = {"name": name, "description": text, "icon": drawn, "secret": True, "bound": True}
        self.add("items", data)
        return Piece(data)

    def also_called(self, thing: Piece) -> None:
        """For what the story is about, which may have a name of its own: Old Agathe is "the bell"."""
        ask = f"The everyday noun for what {thing} is"
        thing.data["aliases"] = [self.name("called", ask, "", "alias")]

    def locate(self, thing: Piece, where: str) -> None:
        """Have a thing be named in the knowledge of where it is, and show its reason for being there."""
        self.amend(thing.name, f"It is found {where}, and should have a reason to be")
        self.amend(thing.data["description"], "One detail shows how it came to be where it was found")
        self.roles[thing.name] += f", found {where}"
        self.whereabouts[thing.name] = where

    def point(self, passage: str, thing: Piece) -> None:
        """Have an earlier passage give the player a lead to a thing that has since been put somewhere."""
        if where := self.whereabouts.get(thing.name):
            self.amend(
                passage, f"It only hints, with no sign or advertisement, that what is needed is {where}"
            )

    def feature(self, place: Site, stem: str, role: str, plain: str, shows: str, looks: str) -> Piece:
        name = self.name(stem, f"Something that stays at {place}: {role}", plain, "feature", place.name)
        text = self.prose(
            f"{stem}_looks", f"What the player sees on looking at {name}. {shows}", looks, 35, about=name
        )
        self.roles[name] = f"to be seen at {place}"
        place.add("features", data := {"name": name, "description": text})
        place.cues.append(name)
        return Piece(data)

    def topic(self, person: Person, subject: str, plain: str, says: str, reply: str, **fields: Any) -> Data:
        """`subject` is a gap if the topic is a thing that has a name already."""
        if not (subject.startswith("<") and subject.count("<") == 1 and subject.endswith(">")):
            subject = self.name("topic", f"To ask {person} about: {subject}", plain, "topic", person.name)
        elif self.english and any(item["name"] == subject for item in self.world["items"]):
            subject = f"the {subject}"
        early = "" if "when" in fields else ", which may be at their first meeting"
        ask = f"What {person} says when asked about {subject}{early}. {says}"
        text = self.prose("answer", ask, reply, fields.pop("words", 55), mentions=fields.pop("mentions", ()))
        person.add("topics", data := {"name": subject, "text": text, **fields})
        return data

    def action(self, owner: Piece, does: str, tells: str, plain: str, words: int = 45, **fields: Any) -> Data:
        """`does` is also its plain label, and can be typed whatever the model's label and language."""
        label = self.label("button", does, does)
        ask = f"What happens when the player does that. {tells}".strip()
        text = self.prose("outcome", ask, plain, words, mentions=fields.pop("mentions", ()))
        phrases = [does, *fields.pop("phrases", ())]
        owner.add("actions", data := {"name": label, "phrases": phrases, "text": text, **fields})
        return data

    def guessed(self, action: Data, answer: str, asks: str, plain: str) -> None:
        """Have an action take an answer, which the player has to type."""
        question = self.prose("question", f"How the player is asked for it. {asks}", plain, 18)
        wrong = self.prose("wrong", "What happens at a wrong guess", "That is not it.", 18)
        action.update(answer=answer, question=question, wrong={"text": wrong})

    def step(self, hint: str, done: Test | None, *deeds: Errand) -> PlotStep:
        """The hint is also what the model is asked to put in its own words."""
        with self.aside(Phase.HINTS):
            needed = " ".join(name for deed in deeds[:1] for name in (deed.place.name, *deed.names))
            where = [gap[0] for gap in GAP.finditer(needed) if gap[0] in hint]
            text = self.prose("hint", hint, hint, 30, mentions=where)
        self._steps.append(step := PlotStep(text, deeds, [done] if done else []))
        return step

    @contextmanager
    def until(self, test: Test) -> Iterator[None]:
        """The steps added meanwhile serve only this, so they are not needed once it holds."""
        first = len(self._steps)
        yield
        for step in self._steps[first:]:
            step.done += [] if test in step.done else [test]

    def chapter(self, goal: str, why: str, done: Test | list[Test] | None) -> Data:
        """Make an objective of the steps since the last one. It opens when that one is complete."""
        with self.aside(Phase.HINTS):
            name = self.label("goal", f"A goal: {goal}", goal)
            ask = f"Under that goal, giving nothing away: {why}"
            objective: Data = {"name": name, "description": self.prose("goal_why", ask, why, 25)}
        if self.chapters:
            after = {"objective": self.world["objectives"][-1]["name"]}
            self.add("rules", {"name": name, "when": after, "effects": {"open": name}})
        else:
            objective["starts_open"] = True
        if done:
            objective["complete_when"] = done
        # The last has no condition, so that there is a hint for as long as the objective is open.
        *earlier, last = self._steps
        objective["hints"] = [{"text": one.hint, "when": list(map(unless, one.done))} for one in earlier]
        objective["hints"].append(last.hint)
        self.add("objectives", objective)
        self.chapters.append(self._steps)
        self._steps = []
        return objective

    def ending(self, tells: str, name: str, plain: str, *after: str) -> str:
        """`after` are the passages that lead up to it."""
        with self.aside(Phase.ENDINGS, f"An ending: {tells}"):
            for passage in after:
                self.recall(passage, f"and read before the ending in which {tells.removesuffix('.')}")
            name, close = self.name("ending", "Its title", name, "title"), self.chance.deal(_CLOSES)
            ask = f"The closing passage. Leave out the deed, and tell what comes of it, {close}"
            self.add("endings", {"name": name, "text": self.prose("ending_text", ask, plain, 90)})
        return name

    def last_choice(self, goal: str, why: str, hint: str, *ways: tuple[Data, str, Sequence[Errand]]) -> None:
        """The last objective. Each way is the action that ends the story, its ending, and the deeds."""
        step = self.step(hint, None)
        objective = self.chapter(goal, why, None)
        for action, ending, deeds in ways:
            action["effects"] = [*action.get("effects", ()), {"complete": objective["name"]}, {"end": ending}]
            self.finales.append(Finale(ending, step, deeds))

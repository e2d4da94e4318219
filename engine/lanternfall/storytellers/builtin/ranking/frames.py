"""Makes plain lines for the standard verbs out of a part's verb and whatever it mentions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from lanternfall.storytellers.builtin import going
from lanternfall.storytellers.builtin.amounts import duration, leading_number
from lanternfall.storytellers.builtin.belongings import is_plural
from lanternfall.storytellers.builtin.lexicon import (
    ARTICLES,
    DIRECTIONS,
    EVERYTHING,
    EXCEPTING,
    PREPOSITIONS,
    SELF,
    THIS_PLACE,
    WAYS,
    word_set,
)
from lanternfall.storytellers.builtin.ranking.doings import Doing
from lanternfall.storytellers.builtin.ranking.evidence import Evidence
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness
from lanternfall.storytellers.builtin.ranking.mentions import NounMention, spoken
from lanternfall.storytellers.builtin.ranking.parts import Mood
from lanternfall.storytellers.builtin.ranking.thesaurus import HANDLING, SPEAKING
from lanternfall.storytellers.builtin.scenery_ways import way_of
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit, Kinds
from lanternfall.storytellers.builtin.verbs import SENSES
from lanternfall.storytellers.builtin.words import Words, content, cut, split, words_of
from lanternfall.views.player.nouns import Noun

_BY_RANK: Final = (5.5, 4.9, 4.6)
_HIDING: Final = word_set("under underneath beneath below behind inside in into through among within")
_NO_PORTIONS: Final = word_set("photo photograph picture copy note look side top back end edge front lid")
"""Any other "a something of" a thing, such as a sip or a strip, is that thing."""
_POCKETED: Final = re.compile(
    r"\b(in|into|inside|to) (my|our) (\w+ )?(pockets?|bag|pack|backpack|rucksack|satchel|inventory|pouch"
    r"|belt|purse)"
    r"|\bwith (me|us)\b|\bunder my arm|\bover my shoulder$"
)
_WORN: Final = re.compile(
    r"\b(on|onto|over|around|round|about|to) (myself|me|(my|our) (\w+ )?(head|neck|shoulders?|back|feet"
    r"|hands?"
    r"|fingers?|wrist|waist|face|arm|chest|shirt|lapel|eyes|nose"
    r"|body))\b|\b(from|of) (its|my|the) (sheath|scabbard|holster)|at the ready|\bin (both|one) hands?"
)
_GROUND: Final = word_set("ground floor down here behind")
_SECRETS: Final = word_set("hidden hiding secret secrets clues clue traps concealed useful anything evidence")
_GLANCING: Final = word_set("look peer peek peep glance")
_VISITING: Final = word_set("check explore investigate try see visit find search take use hit follow")
_NO_BLOWS: Final = SPEAKING | word_set("drop equip unequip look show think gesture take clean")
_CONVEYANCES: Final = word_set("lift elevator escalator ladder stairs steps")
_MOVING: Final = word_set("jump swim dance ride squeeze move push turn catch put")
_SURROUNDINGS: Final = THIS_PLACE | word_set("around round here view sights bearings everything what where")


@dataclass(frozen=True)
class Frame:
    score: float
    line: Words
    plain: bool = True
    idle: bool = False


def frames(evidence: Evidence) -> Iterator[Frame]:
    for doing in evidence.doings:
        framer = _Framer(evidence, doing)
        for rank, sense in enumerate(framer.senses()):
            worth = _BY_RANK[min(rank, 2)] - 3 * (1 - doing.weight) - 0.01 * rank
            for line in _BY_SENSE.get(sense, _Framer.other)(framer, sense):
                yield Frame(worth, line, plain=sense != "buy" or framer.means_to_buy, idle=framer.idle)
                framer.idle = False
        yield from framer.guesses()


def _is_direct(lead: Words) -> bool:
    """Whether these words between a verb and a noun leave the noun its object."""
    start = next((at for at, word in enumerate(lead) if word not in PREPOSITIONS), len(lead))
    if not _HIDING.isdisjoint(lead[:start]) or "with" in lead[:start]:
        return False
    links = PREPOSITIONS.intersection(lead[start:])
    return not links or (links == {"of"} and _NO_PORTIONS.isdisjoint(lead))


class _Framer:
    def __init__(self, evidence: Evidence, doing: Doing) -> None:
        self._evidence, self._doing, self._scope = evidence, doing, evidence.scope
        self._words, self._rest = evidence.words, evidence.rest(doing)
        self._mentions = [one for one in evidence.mentions if one.start not in doing.at]
        self._text = " ".join(self._words)
        self.idle = False

    @property
    def means_to_buy(self) -> bool:
        return "buy" in self._doing.senses[:1] or self._evidence.part.polite

    def senses(self) -> list[str]:
        """The verb's senses, after any that the rest of the words point to."""
        senses, first = list(self._doing.senses), "".join(self._doing.senses[:1])
        if first in ("think", "gesture", "fool"):
            return [one for one in senses if one in ("go", "take", "sneak", "consume")]
        moves = not {"put", "take", "cover", "throw", "tie", "sneak", "pull", "push", "drop"}.isdisjoint(
            senses
        )
        gear = any(noun.equippable for one in self._mentions for noun in one.nouns)
        if (
            gear
            and _WORN.search(self._text)
            and first not in ("look", "attack", "touch")
            and (first != "unequip" or "over" in self._words)
        ):
            senses.insert(0, "equip")
        elif (
            gear and self._words[-1] in ("on", "off", "out") and (not senses or first in HANDLING)
        ):  # "Gloves on".
            senses = ["unequip" if self._words[-1] == "off" else "equip"]
        elif (
            not senses
            and self._words[-1] in ("on", "off")
            and any(noun.light for one in self._mentions for noun in one.nouns)
        ):
            senses = ["light" if self._words[-1] == "on" else "douse"]
        if (
            self._words[0] in ("take", "have")
            and not {"a", "an", "some"}.isdisjoint(self._words[1:2])
            and self._find(("held",))
        ):
            senses.append("consume")
        if _POCKETED.search(self._text) and (moves or not senses) and senses[:1] != ["equip"]:
            senses = ["take"]
        if "take" in senses or (self._evidence.part.mood is Mood.NAME and self._evidence.part.polite):
            senses.insert(senses.index("take") + 1 if senses else 0, "buy")
        if self._doing.phrase[0] in ("take", "use", "ride", "catch") and not _CONVEYANCES.isdisjoint(
            self._rest
        ):
            senses += ["go"]
        is_way = self._places() or self._heading(compass_only=True)
        if self._doing.phrase[0] in _VISITING and is_way and not self._find(IN_SIGHT[:-2]):
            senses.insert(0, "go")
        return list(dict.fromkeys(senses))

    def _link(self, mention: NounMention) -> str:
        """The preposition that leads to it."""
        before = [one.end for one in self._mentions if one.end <= mention.start]
        between = self._words[max(before, default=0) : mention.start]
        links = [word for word in between if word in PREPOSITIONS]
        return next((word for word in reversed(links) if word != "of"), "") if links else ""

    def _find(self, kinds: Kinds) -> list[NounMention]:
        found = [one for one in self._mentions if one.of(kinds)]
        return [one for one in found if not one.pronoun] or found

    def _name(self, mention: NounMention, kinds: Kinds) -> Words:
        """Its name or, where it may be several things, the words as typed, so that the grammar asks which."""
        nouns = mention.of(kinds)
        return spoken(self._scope, nouns[0]) if len(nouns) == 1 or mention.pronoun else self._typed(mention)

    def _typed(self, mention: NounMention) -> Words:
        return self._words[mention.start : mention.end]

    def _lead(self, mention: NounMention) -> Words:
        """The words between the verb, or the last thing named, and this."""
        start = max((one.end for one in self._mentions if one.end <= mention.start), default=0)
        return tuple(self._words[at] for at in range(start, mention.start) if at not in self._doing.at)

    def _objects(self, kinds: Kinds) -> Words:
        """The things that the verb is done to, as a list with their numbers."""
        if "or" in self._rest or not (EXCEPTING - {"not"}).isdisjoint(self._rest) or "but not" in self._text:
            return ()
        listed: list[Words] = []
        for mention in self._mentions:
            lead = self._lead(mention)
            is_first = not any(one.end <= mention.start and not one.of(PEOPLE) for one in self._mentions)
            is_next = lead[:1] in (("and",), (",",)) if listed else is_first
            if (
                is_next
                and mention.of(kinds)
                and _is_direct(lead)
                and self._words[mention.start] not in ("his", "her")
            ):
                listed.append(self._counted(mention, lead, kinds))
        if not listed and not content(self._rest):  # "Take and light the lamp".
            others = (one.of(kinds) for one in self._evidence.context_mentions)
            listed = [spoken(self._scope, nouns[0]) for nouns in others if nouns][:1]
        if not listed and EVERYTHING.intersection(self._rest[:1]) and not self._mentions:
            is_every = self._rest[0] == "everything" or not self._evidence.unknown_object(self._doing)[1:]
            listed = [("all",)] * is_every
        return tuple(word for name in listed for word in ("and", *name))[1:]

    def _counted(self, mention: NounMention, lead: Words, kinds: Kinds) -> Words:
        name, noun = self._name(mention, kinds), mention.of(kinds)[0]
        bare = name[1:] if name[0] == "the" else name
        for at, word in enumerate(lead):
            if word not in ARTICLES and (
                (rest := leading_number(lead[at:]))[0] is not None or word[0] == "-"
            ):
                return (*lead[at : max(at + 1, len(lead) - len(rest[1]))], *bare)
        is_all = not EVERYTHING.isdisjoint(lead) or (
            not mention.pronoun and is_plural(self._typed(mention), noun)
        )
        is_all |= self._typed(mention) == ("them",)
        return (
            ("all", *bare)
            if is_all and noun.quantity > 1 and noun.kind != "ware" and "one" not in lead
            else name
        )

    def _person(self, link: Words = ()) -> Words:
        found = self._find(PEOPLE)
        listener = self._evidence.listener
        name = self._name(found[-1], PEOPLE) if found else spoken(self._scope, listener) if listener else ()
        return (*link, *name) if name else ()

    def _places(self) -> list[NounMention]:
        return [one for one in self._find(("exit", "place")) if self._link(one) not in ("from", "past")]

    def take(self, sense: str) -> Iterator[Words]:
        kinds: dict[str, Kinds] = {
            "take": ("lying", "carried"), "steal": ("carried", "lying", "ware"), "buy": ("ware",),
            "equip": ("held", "lying"), "consume": ("held", "lying"), "light": ("held", "lying", "feature"),
            "douse": ("held", "lying", "feature"),
        }  # fmt: skip
        verb = "use" if sense == "consume" else sense
        things = self._objects(kinds.get(sense, ("held",)))
        nouns = [noun for one in self._mentions for noun in one.nouns]
        if (
            sense == "equip"
            and any(noun.usable for noun in nouns)
            and not any(noun.equippable for noun in nouns)
        ):
            verb = "use"  # "Slap on a plaster".
        elif (
            sense == "equip"
            and (self._doing.senses[:1] != ("equip",) or self._words[0] not in ("wear", "wield", "equip"))
            and not any(noun.equippable for noun in nouns)
        ):
            return
        if (
            not things
            and sense == "consume"
            and (held := self._find(("held",)))
            and self._link(held[0]) == "from"
        ):
            things = self._name(held[0], ("held",))
        if things and (
            sense != "consume" or any(noun.usable for one in self._mentions for noun in one.nouns)
        ):
            yield (verb, *things, *(self._person(("to",)) if sense == "sell" else ()))
        elif sense == "steal" and self._find(PEOPLE):
            yield ("steal", *self._person(("from",)))

    def give(self, sense: str) -> Iterator[Words]:
        things = self._objects(("held",))
        if things and (self._person() or self._doing.senses[:1] == (sense,)) and not self._find(("feature",)):
            yield (sense, *things, *self._person(("to",)))

    def drop(self, sense: str) -> Iterator[Words]:
        elsewhere = [one for one in self._mentions[1:] if self._link(one) in (*_HIDING, "to", "at", "down")]
        if not elsewhere:
            yield from self.take(sense)

    def put(self, _: str) -> Iterator[Words]:
        things = self._objects(("held", "lying"))
        where = [
            one
            for one in self._find(("feature", "lying", "held"))
            if self._link(one) not in ("", "for", "with")
        ]
        if things and where and (link := self._link(where[0])):
            yield ("put", *things, "in" if link in _HIDING else "on", *self._name(where[0], IN_SIGHT))
        elif things and not _GROUND.isdisjoint(self._rest):
            yield ("drop", *things)

    def use(self, sense: str) -> Iterator[Words]:
        held = self._find(("held", "lying"))
        means = [one for one in held if self._link(one) in ("with", "using")]
        thing = self._name(means[0], ("held", "lying")) if means else self._objects(("held", "lying"))
        targets = [
            one for one in self._find(("feature", "person", "exit")) if self._link(one) and one not in held
        ]
        if thing:
            yield (
                "use",
                *thing,
                *(("on", *self._name(targets[0], IN_SIGHT)) if targets and sense == "use" else ()),
            )

    def look(self, sense: str) -> Iterator[Words]:
        seen = self._find(IN_SIGHT) or self._described()
        seen = [one for one in seen if not self._is_means(one)] or self._last_named()
        is_search = (
            not _SECRETS.isdisjoint(self._rest)
            or self._words[-1] in _HIDING
            or (self._words[0] == "check" and "for" in self._rest[1:] and bool(self._find(("feature",))))
            or (seen and self._link(seen[0]) in _HIDING - {"in", "through"})
        )
        is_search = is_search and not (
            seen and self._doing.phrase[0] in ("study", "examine", "read") and not self._link(seen[0])
        )
        if (
            sense in ("look", "touch")
            and is_search
            and self._doing.phrase[-1] not in ("around", "round", "about")
        ):
            yield from self.search(sense)
        elif seen:
            self.idle = sense not in ("look", "read")
            yield (
                ("look",)
                if seen[0].of(IN_SIGHT)[0].kind == "here"
                else ("look", "at", *self._name(seen[0], IN_SIGHT))
            )
        elif sense == "look" and not SELF.isdisjoint(self._rest[:2]) and "around" not in self._words:
            yield ("look", "at", "myself")
        elif sense == self._doing.senses[0] == "look" and (
            not content(self._rest) or not _SURROUNDINGS.isdisjoint(self._words)
        ):
            yield from [("look",)] * (not going.direction(self._rest))

    def _is_means(self, mention: NounMention) -> bool:
        link = self._link(mention)
        return link in ("with", "using") or (
            link == "through" and mention.start > 2 and bool(mention.of(("held",)))
        )

    def _last_named(self) -> list[NounMention]:
        """What an earlier part names, for one that says only "and have a look" or "and peer beneath"."""
        evidence = self._evidence
        if content(self._rest) or not _SURROUNDINGS.isdisjoint(self._words) or self._words == ("look",):
            return []
        things = [noun for one in evidence.context_mentions for noun in one.of(("feature", "lying"))]
        return [
            NounMention(len(self._words), len(self._words), {one: 0.8})
            for one in things
            if one.name == evidence.memory.latest
        ][:1]

    def _described(self) -> list[NounMention]:
        """The one thing whose description has a word of the part: "the drawers", of a desk."""
        around, things = self._evidence.around, self._scope.of("feature", "lying")[:40]
        for at in range(len(self._words) - 1, 0, -1):
            word = content(self._words[at : at + 1])
            found = [noun for noun in things if best_likeness(word, around.description(noun))]
            if len(found) == 1 and len(word[0]) > 3:
                return [NounMention(at, at + 1, {found[0]: 0.6})]
        return []

    def search(self, _: str) -> Iterator[Words]:
        kinds: Kinds = ("feature", "lying", "held", "person")
        found = list(self._find(kinds) or self._described() or self._last_named())
        found = [one for one in found if self._link(one) != "for" and not self._is_means(one)]
        found = [one for one in found if self._link(one) in _HIDING] or found
        sought = self._doing.phrase[-1] in ("for", "find", "seek", "locate")
        if found and not (sought and not self._link(found[0])):
            link = self._link(found[0])
            view = self._evidence.around.view
            if self._doing.phrase == ("go", "through") and any(way_of(view, one) for one in found[0].nouns):
                yield ("go", "through", *self._name(found[0], kinds))
                return
            verb = (
                "look"
                if link == "at" or (link in ("in", "into", "through") and self._words[0] in _GLANCING)
                else "search"
            )
            yield (verb, *((link,) if link in _HIDING else ()), *self._name(found[0], kinds))
            return
        if any(self._link(one) == "for" for one in self._find(("held",))):
            return  # "I fumble for my torch".
        place = cut(self._rest, "for")[0] if not sought else ()
        start = next((at for at, word in enumerate(place) if word in _HIDING | {"the"}), len(place))
        if not _SURROUNDINGS.isdisjoint(content(place)) or not place[start:] or self._find(("here",)):
            self.idle = bool(self._evidence.unknown_object(self._doing)) and _SECRETS.isdisjoint(self._rest)
            yield ("search",)
        else:
            self.idle = self._doing.senses[0] not in ("search", "look")
            yield ("search", *(word for word in self._doing.phrase[1:] if word in _HIDING), *place[start:])

    def go(self, sense: str) -> Iterator[Words]:
        if sense == "leave" and self._objects(("held",)):
            return
        verb = ("sneak",) if sense == "sneak" else ("flee",) if sense == "flee" else ("go",)
        places = self._places()
        places = [
            one for one in places if self._link(one) in ("to", "into", "towards", "toward", "for")
        ] or places
        near = [
            one for one in self._find(("feature", "lying", *PEOPLE)) if one not in places and not one.pronoun
        ]
        heading = self._heading(compass_only=bool(near) and (WAYS | _CONVEYANCES).isdisjoint(self._words))
        if places and not (
            near and max(places[0].nouns.values()) < max(near[0].nouns.values()) and not heading
        ):
            yield (*verb, "to", *self._name(places[0], ("exit", "place")))
        elif heading:
            yield (*verb, heading)
        elif sense == "flee" or (
            sense == "sneak" and self._doing.senses[0] == sense and not self._objects(("held",))
        ):
            self.idle = sense == "flee" and not self._scope.vocabulary.fighting
            yield (*verb, *self._person(("past",) if "past" in self._words else ("from",)))
        elif sense in ("climb", "descend") and self._is_scenery(near):
            yield ("go", "down" if sense == "descend" else "up")
        elif seen := self._where_last_seen():
            yield ("go", "to", *spoken(self._scope, seen))
        elif near and sense == "go" and self._link(near[0]) in ("to", "towards", "toward", "over"):
            self.idle = True
            yield ("look", "at", *self._name(near[0], IN_SIGHT))
        elif self._moves_a_thing():
            return
        elif sense == "return" or "back" in self._words:
            yield from [("go", "back")] * (not content(cut(self._rest, "to")[1]) or "where" in self._rest)
        elif sense == "leave" or {"out", "outside"}.intersection(self._words):
            yield from [("leave",)] * (not self._evidence.unknown_object(self._doing) or "here" in self._rest)
        elif sense in ("go", "enter", "climb", "descend") and (not near or not WAYS.isdisjoint(self._rest)):
            self.idle = not content(self._rest) and sense == "enter"
            ways = tuple(word for word in self._rest if word in WAYS or not going.without_ways((word,)))
            yield (SENSES[sense].partition(",")[0], *(ways[:1] if sense != "go" and ways else self._rest))

    def _moves_a_thing(self) -> bool:
        """ "Get the power back" and "pop the cape back" take the player nowhere."""
        is_got = self._words[0] == "get" and bool(self._evidence.unknown_object(self._doing))
        is_direct = "back" in self._words[2:] and self._words[1] in ARTICLES | {"it", "them"}
        return is_direct and (is_got or bool(self._objects(("held",))))

    def _is_scenery(self, near: list[NounMention]) -> bool:
        """Whether what is climbed is only a part of the place's description, as a mast or a rope may be."""
        here = self._evidence.around.description(self._scope.of("here")[0])
        return not near and bool(best_likeness(content(self._rest), here))

    def _heading(self, *, compass_only: bool) -> str:
        own = {
            going.direction(words_of(way.direction)) or way.direction.lower()
            for way in self._scope.of("exit")
        }
        pairs = [DIRECTIONS.get("".join(self._words[at : at + 2]), "") for at in range(len(self._words) - 1)]
        found = [
            *(one for one in pairs if len(one) > 5),
            *(DIRECTIONS.get(word, word) for word in self._words),
        ]
        found = [one for one in found if one in own or (one in DIRECTIONS and len(one) > 3 and one != "down")]
        is_elsewhere = bool(content(cut(self._rest, "to", "into", "towards")[1]))
        plain = [one for one in found if one not in ("up", "down", "in", "out")]
        return "".join((plain or ([] if compass_only or is_elsewhere else found))[:1])

    def _where_last_seen(self) -> Noun | None:
        view = self._evidence.around.view
        for word in content(self._rest):
            if (found := self._scope.pick((word,), view.absent_people)).fit >= Fit.HEAD:
                where = next(row["where"] for row in view.people if row["id"] == found.nouns[0].handle)
                return next((one for one in self._scope.of("exit", "place") if one.name == where), None)
        return None

    def attack(self, sense: str) -> Iterator[Words]:
        weapons = [noun for one in self._find(("held",)) for noun in one.of(("held",)) if noun.weapon]
        means = ("with", *spoken(self._scope, weapons[0])) if weapons else ()
        people = [one for one in self._find(("person",)) if not one.pronoun or one.of(("person",))[0].hostile]
        if self._scope.vocabulary.fighting:
            foes = [one for one in people if one.of(("person",))[0].hostile]
            if foes or not (people or self._find(("feature", "exit"))):
                yield ("attack", *(self._name(foes[0], ("person",)) if foes else ()), *means)
        elif people and self._doing.senses[0] == sense:
            yield ("attack", *self._name(people[0], ("person",)), *means)

    def talk(self, _: str) -> Iterator[Words]:
        self.idle = True
        if self._find(PEOPLE) or not content(self._rest):
            yield ("talk", *self._person(("to",)))

    def wait(self, sense: str) -> Iterator[Words]:
        timed = cut(self._words, "until", "till", "til")[1]
        if timed:
            yield (sense, "until", *timed)
        elif minutes := duration(self._rest)[0]:
            yield (sense, "for", str(minutes), "minutes")
        elif not (
            self._evidence.unknown_object(self._doing)
            or self._objects(IN_SIGHT)
            or self._scope.vocabulary.fighting
        ):
            self.idle = bool(self._mentions) or sense == "wait" or self._doing.senses[0] != sense
            yield (sense,)

    def other(self, sense: str) -> Iterator[Words]:
        """Any sense that the grammar has a word for, with that word and the proper names of things."""
        if sense not in SENSES or sense in ("ask", "tell", "say", "roll", "pass", "make"):
            return
        if sense == "trade" and self._find(("feature", "lying", "held")):
            return
        if sense != self._doing.senses[0] and (
            sense not in ("open", "close") or "force" in self._doing.senses
        ):
            return  # A side sense would make a plan of "follow him", or a payment of a bribe.
        words, at = list(split(SENSES[sense].partition(",")[0])), 0
        while at < len(self._words):
            mention = next((one for one in self._mentions if one.start == at and one.of(IN_SIGHT)), None)
            if mention:
                words = words[:-1] if words[-1] in ARTICLES else words
                words += self._name(mention, IN_SIGHT)
            elif at not in self._doing.at:
                words.append(self._words[at])
            at = mention.end if mention else at + 1
        yield tuple(words)

    def guesses(self) -> Iterator[Frame]:
        """What the nouns alone suggest, whatever the verb."""
        sense, is_name = "".join(self._doing.senses[:1]), self._evidence.part.mood is Mood.NAME
        aimed = [one for one in self._places() if self._link(one) in ("to", "into", "towards", "toward")]
        heading = self._heading(compass_only=bool(self._mentions))
        moving = not sense or sense in _MOVING
        weapons = [one for one in self._find(("held",)) if one.of(("held",))[0].weapon]
        is_blow = weapons and (self._find(("person",)) or sense in HANDLING) and sense not in _NO_BLOWS
        if is_blow and self._scope.vocabulary.fighting:
            yield from (Frame(5.0, line) for line in self.attack("attack"))
        elif moving and (aimed or (is_name and self._places()) or (heading and not self._mentions)):
            yield from (Frame(4.5, line) for line in self.go("go"))
        elif is_name and "back" in self._words[:1] and not self._mentions:
            yield Frame(4.0, ("go", "back"))


_BY_SENSE: Final[dict[str, Callable[[_Framer, str], Iterator[Words]]]] = {
    sense: frame
    for frame, senses in {
        _Framer.take: "take steal buy sell equip unequip consume light douse",
        _Framer.give: "give show",
        _Framer.drop: "drop",
        _Framer.put: "put",
        _Framer.use: "use heal play",
        _Framer.look: "look read smell listen touch scan",
        _Framer.search: "search",
        _Framer.go: "go enter leave return climb descend sneak flee",
        _Framer.attack: "attack",
        _Framer.talk: "talk greet",
        _Framer.wait: "wait rest sleep",
    }.items()
    for sense in senses.split()
}

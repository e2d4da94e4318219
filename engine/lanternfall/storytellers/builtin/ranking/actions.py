"""Ranks the author's actions, and whatever the other commands declare, against one part of a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Final

from lanternfall.journey.commands import Act
from lanternfall.storytellers.builtin.authored import is_offered
from lanternfall.storytellers.builtin.lexicon import (
    EVERYDAY,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    SELF,
    SMALL,
    VAGUE,
    word_set,
)
from lanternfall.storytellers.builtin.ranking import doings as verbs
from lanternfall.storytellers.builtin.ranking.doings import Doing, affinity, are_reversed, doings
from lanternfall.storytellers.builtin.ranking.evidence import WORTH_DOING, Candidate, Evidence
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness, likeness
from lanternfall.storytellers.builtin.ranking.mentions import NAMED, NounMention
from lanternfall.storytellers.builtin.ranking.parts import Mood, is_adverb
from lanternfall.storytellers.builtin.ranking.thesaurus import HANDLING, NEEDING_AN_OBJECT, SPEAKING
from lanternfall.storytellers.builtin.ranking.turns_of_phrase import SPEECH_ACTS
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import STOP, Words, as_typed, content, cut, split, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_ASIDE: Final = re.compile(r"\s[(\[].*")
_HELPING: Final = word_set("have get help ask tell go do make use let persuade agree offer give take play")
"""A label that starts with one of these may have its real verb later: "Help her mop the floor"."""
_UNSAID: Final = SELF | PRONOUNS | word_set("you i we how why what who where when will that if not do did")
_HANDS_OFF: Final = word_set(
    "look search think fool gesture go smell listen attack break sell drop wait pretend"
)
_CONTRARY: Final = word_set("think fool gesture attack break sell drop count")
_COMMON: Final = NEEDING_AN_OBJECT | word_set("get hand offer pass speak chat x l examine grab check see")
_FROM_CONTEXT: Final = 0.75
_SAID: Final = 0.82
"""For telling or asking, which any speech is."""
_TOLD: Final = 0.81
"""For a verb that is only in the action's text."""
_MOST_PHRASES: Final = 24


@dataclass(frozen=True)
class _Parse:
    """One way to take a phrase apart."""

    verb: Doing
    objects: tuple[Words, ...]


@lru_cache(maxsize=1_024)
def _readings(text: str) -> tuple[_Parse, ...]:
    written = words_of(_ASIDE.sub("", text))
    words = trimmed(written) or written
    found = list(doings(words))
    for at in range(1, len(words)) if words and words[0] in _HELPING else ():
        later = doings(words[at:])[0]
        if (
            later.senses not in ((), ("think",))
            and words[at] not in SMALL
            and (words[at - 1] != "the" or words[0] == "use")
        ):
            found.append(
                Doing(later.phrase, later.senses, frozenset({0, *(at + one for one in later.at)}), 0.95)
            )
    return tuple(_Parse(verb, _objects(words, verb)) for verb in found)


def _objects(words: Words, verb: Doing) -> tuple[Words, ...]:
    objects: list[Words] = [()]
    for at, word in enumerate(words):
        if at in verb.at or word in SMALL or word in _UNSAID or is_adverb(word):
            objects.append(())
        else:
            objects[-1] += (word,)
    return tuple(filter(None, objects))


def ranked(evidence: Evidence, phrasings: list[Phrasing], *, spoken: bool = False) -> Iterator[Candidate]:
    """With `spoken`, the part is what is said to somebody, in which any word may be the verb."""
    for phrasing in phrasings:
        if phrasing.topic or (phrasing.reply and (spoken or not verbs.is_verb(words_of(phrasing.label)))):
            continue
        if not spoken and _is_its_undoing(evidence, phrasing):
            continue
        fits = [
            fit
            for text in dict.fromkeys((phrasing.label, *phrasing.phrases[:_MOST_PHRASES]))
            for fit in _ActionWeigher(evidence, phrasing, text, spoken=spoken).fits()
            if _is_strong_enough(fit, phrasing)
        ]
        if fits:
            fit = max(fits, key=lambda one: one.score)
            target = next((noun for one in evidence.mentions for noun in _targets(phrasing, one)), None)
            label = f"{phrasing.label} {phrasing.aimed} {target.called}" if target else phrasing.label
            yield Candidate(
                fit.score - 0.2 * (not phrasing.available),
                split(label),
                label,
                [Act(action=phrasing.key, target=target.handle if target else "")],
                fit.nouns,
                authored=True,
                offered=is_offered(phrasing),
                plain=fit.is_plain or (fit.applies_tool and fit.verb >= 0.35),
                literal=fit.is_plain and fit.verb == verbs.SAME,
                idle=fit.verb < 0.75,
            )


def _is_its_undoing(evidence: Evidence, phrasing: Phrasing) -> bool:
    """ "Close the safe" is not "Open the safe", however like it is to that action's "turn the dials"."""
    typed, texts = evidence.doings[0], (phrasing.label, *phrasing.phrases[:_MOST_PHRASES])
    if not any(are_reversed(typed, one.verb) for one in _readings(phrasing.label)[:1]):
        return False
    return not any(affinity(typed, one.verb) >= verbs.SYNONYM for text in texts for one in _readings(text))


def _targets(phrasing: Phrasing, mention: NounMention) -> list[Noun]:
    return [noun for noun in mention.nouns if any(noun.handle == one.handle for one, _ in phrasing.targets)]


@dataclass(frozen=True)
class _Object:
    """One of a phrase's objects, what it is the name of, and how surely the part names it."""

    words: Words
    nouns: list[Noun]
    match: float

    @property
    def is_person(self) -> bool:
        return bool(self.nouns) and all(noun.kind == "person" for noun in self.nouns)


def _by_nouns_alone(sense: str, objects: list[_Object], *, several: bool) -> float:
    """What a verb that is nothing like the action's is worth, when the nouns leave little doubt."""
    is_unseen = not any(one.nouns or is_proper(one.words) for one in objects if one.match)
    if is_unseen and sense in ("search", "look"):
        return 0.5  # "Look for prints" can mean nothing else.
    if (several and sense not in _HANDS_OFF) or (is_unseen and sense not in _CONTRARY):
        return 0.35
    return verbs.FAINT if sense in HANDLING or sense in ("listen", "smell", "throw") else 0.0


@dataclass(frozen=True)
class _Weighing:
    score: float
    verb: float
    named: float
    """How surely its best object is named."""
    whole: bool
    """Whether every object is named or goes without saying."""
    several: bool
    nouns: list[Noun]
    applies_tool: bool
    """Whether it names both what the action takes and what that is for."""

    @property
    def is_plain(self) -> bool:
        return (self.verb >= 0.8 and self.named >= 0.8) or (self.verb >= 0.55 and self.whole and self.several)


def _is_strong_enough(fit: _Weighing, phrasing: Phrasing) -> bool:
    if not phrasing.suggested:
        return fit.verb >= 0.8 and fit.whole and fit.named >= 0.8
    if not phrasing.available:
        return fit.verb >= 0.55 and fit.score >= 4.2
    return fit.score >= WORTH_DOING


class _ActionWeigher:
    """One part of a line against one phrase."""

    def __init__(self, evidence: Evidence, phrasing: Phrasing, text: str, *, spoken: bool) -> None:
        self._evidence, self._phrasing, self._text, self._spoken = evidence, phrasing, text, spoken
        self._scope, self._around = evidence.scope, evidence.around
        self._words, self._owner = words_of(text), self._scope.by_handle(phrasing.about)
        self._is_a_persons = self._owner is not None and self._owner.kind == "person"

    def fits(self) -> Iterator[_Weighing]:
        readings = _readings(self._text)
        if not readings or not self._may_be_meant(readings[0].verb):
            return
        for reading in readings:
            for typed in self._typed_verbs(reading.verb):
                if fit := self._fit(typed, reading):
                    yield fit

    def _may_be_meant(self, written: Doing) -> bool:
        evidence = self._evidence
        if evidence.sense == "bribe" and "bribe" not in written.senses[:1]:
            return False  # A bribe is a plan of the player's own, and not the author's toll.
        if not self._spoken:
            if are_reversed(evidence.doings[0], written) and not self._told_affinity(evidence.doings[0]):
                return False
            if evidence.sense in SPEAKING or not NEGATIONS.isdisjoint(self._words):
                return NEGATIONS.isdisjoint(self._words) == NEGATIONS.isdisjoint(evidence.words)
            return True
        if (
            self._is_a_persons
            and self._owner
            and evidence.listener
            and evidence.listener.name != self._owner.name
        ):
            return False
        denies = not NEGATIONS.isdisjoint(evidence.words)
        if denies and written.senses[:1] not in (("refuse",), ("soothe",), ("tell",), ("say",), ("ask",)):
            return not NEGATIONS.isdisjoint(self._words)
        return True

    def _typed_verbs(self, written: Doing) -> Iterator[Doing]:
        """The part's own verb, and any later word that is much like the written one."""
        evidence = self._evidence
        yield from evidence.doings
        if self._spoken:
            said = " ".join(evidence.part.whole)
            acts = (sense for sense, pattern in SPEECH_ACTS.items() if pattern.search(said))
            yield from (Doing((sense,), (sense,), frozenset(), 0.99) for sense in acts)
        if not self._spoken and evidence.sense in _HANDS_OFF - {"go", "gesture"}:
            return
        asks = not self._spoken or _is_request(evidence) or not SPEAKING.isdisjoint(written.senses[:1])
        places = set(range(len(evidence.words))) - evidence.doings[0].at
        for at in sorted(places) if asks else ():
            word, before = evidence.words[at], "".join(evidence.words[:at][-1:])
            later = doings(evidence.words[at:])[0]
            is_verb_like = not before or before in ("to", "you", "please", "can", "i") or word.endswith("ing")
            is_same = likeness(word, written.phrase[0]) == 1 and word not in SMALL | _UNSAID
            if is_same or (later.senses and (is_verb_like or (self._spoken and before not in SMALL))):
                weight = 0.95 if is_verb_like else 0.8
                phrase = (written.phrase[0], *later.phrase[1:]) if is_same else later.phrase
                if not are_reversed(later, written):
                    yield Doing(phrase, later.senses, frozenset(at + one for one in later.at), weight)

    @cached_property
    def _told(self) -> Words:
        return self._around.text(self._phrasing.key)

    def _told_affinity(self, typed: Doing) -> float:
        """An action's text often has another verb for it: "You heave, and the slab grinds away"."""
        words = cut(self._told, STOP)[0]
        starts = (
            [at + 1 for at, word in enumerate(words) if word in ("you", "and")] if "you" in words[:1] else []
        )
        told = [doings(words[at:])[0] for at in starts if words[at:] and words[at] not in SMALL]
        if typed.senses[:1] and typed.senses[0] in (_HANDS_OFF | {"take"}) - {"listen", "smell"}:
            return _TOLD * any(typed.phrase == one.phrase and typed.senses[0] != "look" for one in told)
        return _TOLD * any(affinity(typed, one) >= 0.85 for one in told)

    def _verb(self, typed: Doing, reading: _Parse) -> float:
        evidence, written = self._evidence, reading.verb
        sense, wanted = "".join(typed.senses[:1]), "".join(written.senses[:1])
        if (
            self._spoken
            and not typed.at - {0}
            and (not typed.senses or sense in ("ask", "tell", "say", "talk", "greet"))
            and typed.weight == 1
        ):
            return max(self._by_speaking(wanted), affinity(typed, written) if typed.senses else 0)
        if typed not in evidence.doings:
            return found if (found := affinity(typed, written)) >= 0.7 else 0.0
        if sense == "go" and wanted != "go" and {"to", "towards", "toward"}.intersection(evidence.words):
            return 0.0  # Walking up to a thing does nothing to it.
        found = max(affinity(typed, written), self._told_affinity(typed))
        if self._is_its_own_object(typed) and any(
            likeness(typed.phrase[0], part[-1]) == 1 and not is_proper(part) for part in reading.objects
        ):
            return max(found, 0.8)  # "Swing", for "Have a go on the swing".
        return found

    def _is_its_own_object(self, typed: Doing) -> bool:
        is_alone = len(self._evidence.words) == 1
        return (
            bool(typed.at)
            and self._phrasing.suggested
            and (is_alone or NEEDING_AN_OBJECT.isdisjoint(typed.senses[:1]))
        )

    def _by_speaking(self, wanted: str) -> float:
        """Words can do what is done by speaking, and can ask for what somebody else would do."""
        if wanted not in ("buy", "sell") and not {"buy", "sell"}.isdisjoint(self._evidence.words):
            return 0.0
        if wanted in SPEAKING:
            return _SAID if wanted in ("tell", "say", "ask", "talk", "call", "sing") else 0.5
        return (
            0.45 if _is_request(self._evidence) and (self._is_a_persons or wanted in ("buy", "pay")) else 0.0
        )

    def _match(self, part: Words, rest: Words, mentions: list[NounMention]) -> float:
        nouns = self._evidence.finder.named_in(part)
        by_name = max((one.nouns.get(noun, 0.0) for one in mentions for noun in nouns), default=0.0)
        words = self._evidence.words
        named = (one for one in mentions if nouns and not one.pronoun and max(one.nouns.values()) == NAMED)
        taken = {word for one in named for word in words[one.start : one.end]}
        # The name of one thing is no word for another.
        rest = tuple(word for word in rest if word not in taken)
        others = tuple(word for word in part[:-1] if word not in VAGUE)
        return max(by_name, best_likeness(rest, part[-1:]), 0.75 * best_likeness(rest, others))

    @cached_property
    def _related(self) -> dict[Noun, float]:
        """Nouns that are part of the action, though its phrase may not name them."""
        related = dict.fromkeys(self._evidence.finder.named_in(self._told), 0.6)
        heads = tuple(part[-1] for part in _readings(self._text)[0].objects)
        for noun in (noun for one in self._evidence.mentions for noun in one.of(("feature", "lying"))):
            if best_likeness(heads, content(self._around.description(noun))) == 1:
                related[noun] = 0.75
            elif best_likeness(tuple(filter(_is_telling, self._told)), self._around.description(noun)) == 1:
                related.setdefault(noun, 0.6)
        tools = (self._scope.by_handle(handle) for handle in (*self._phrasing.tools, self._phrasing.about))
        purse = (
            noun for noun in self._scope.of("held") if self._is_tool(noun, _readings(self._text)[0].verb)
        )
        return related | {noun: 0.8 for noun in (*tools, *purse) if noun}

    def _is_tool(self, noun: Noun, written: Doing) -> bool:
        pays = not {"pay", "buy"}.isdisjoint(written.senses) and self._scope.is_money(noun)
        return pays or noun.handle in self._phrasing.tools

    def _known(self, objects: list[_Object]) -> Words:
        """The action's text, and how its objects are described."""
        described = (
            word for one in objects for noun in one.nouns[:1] for word in self._around.description(noun)
        )
        return (*self._told, *described)

    def _hinted(self, rest: Words, objects: list[_Object], mentions: list[NounMention]) -> float:
        """How far the words name the action by what goes with it."""
        by_noun = (
            sure * self._related.get(noun, 0.0)
            for one in mentions
            for noun, sure in one.nouns.items()
            if noun.kind != "person"
        )
        known = tuple(filter(_is_telling, content(self._known(objects))))
        return max(0.0, *by_noun, 0.6 * best_likeness(tuple(filter(_is_telling, rest)), known))

    def _objects(
        self, typed: Doing, reading: _Parse, rest: Words, mentions: list[NounMention]
    ) -> list[_Object]:
        own = typed.phrase[:1] if self._is_its_own_object(typed) else ()
        objects = []
        for part in reading.objects:
            nouns = self._evidence.finder.named_in(part)
            words = (*rest, *own) if not nouns or best_likeness(own, part) == 1 else rest
            objects.append(_Object(part, nouns, self._match(part, words, mentions)))
        return objects

    def _fit(self, typed: Doing, reading: _Parse) -> _Weighing | None:
        evidence, verb = self._evidence, self._verb(typed, reading)
        rest = tuple(word for word in content(evidence.rest(typed)) if word not in _UNSAID)
        rest += tuple(word for word in map("".join, pairwise(rest)) if word in self._words)
        mentions = [one for one in evidence.mentions if one.start not in typed.at]
        objects = self._objects(typed, reading, rest, mentions)
        things = [one for one in objects if not one.is_person]
        direct = max((one.match for one in things or objects), default=0.0)
        named = max(direct, self._hinted(rest, things, mentions))
        unknown = () if self._spoken else evidence.unknown_object(typed)
        is_unknown = bool(unknown) and not best_likeness(unknown, (*self._words, *self._known(things)))
        if is_unknown and not direct and as_typed(unknown[:1]).istitle():
            return None  # It is somebody's name.
        if not (direct or self._spoken) and self._is_anothers(evidence.unknown_object(evidence.doings[0])):
            return None
        strays = self._strays(mentions, objects)
        if verb == verbs.SAME and not direct and self._is_named_elsewhere(things):
            strays = [one for one in strays if PREPOSITIONS.isdisjoint(evidence.words[: one.start])]
        if verb >= 0.9 and "from" in evidence.words:  # "Coax her out from under the tank".
            strays = [
                one for one in strays if one.start < evidence.words.index("from") or not one.of(("feature",))
            ]
        if self._is_ruled_out(verb, objects, strays, is_unknown=is_unknown and not direct):
            return None
        if not (named or strays or is_unknown) and (verb >= 0.5 or self._spoken):
            context = tuple(word for word in content(evidence.context) if word not in _UNSAID)
            found = (self._match(one.words, context, evidence.context_mentions) for one in things)
            named = _FROM_CONTEXT * max(found, default=0)
        is_specific = not self._spoken and typed.phrase[0] not in _COMMON and verb >= 0.85 and not is_unknown
        is_specific &= verb == verbs.SAME or SPEAKING.isdisjoint(typed.senses[:1])
        if not named and is_specific and any(one.is_person and one.match for one in objects):
            named = 0.8  # "Feed the parrot" need not say with what.
        has_tool = any(self._is_tool(noun, reading.verb) for one in mentions for noun in one.nouns)
        several = sum(one.match >= 0.75 for one in objects) + (has_tool and not things and direct > 0) > 1
        several |= (
            direct >= 0.75 and sum(not self._related.keys().isdisjoint(one.nouns) for one in mentions) > 1
        )
        if not verb and direct and not self._spoken and typed is evidence.doings[0]:
            verb = _by_nouns_alone("".join(typed.senses[:1]), objects, several=several)
        if self._phrasing.aimed and direct == 1 and evidence.sense in ("attack", "throw", "use", "cast"):
            verb = max(verb, 0.9)  # "Blast the wolf with a firebolt" is the spell, and no plain blow.
        covered = [1.0 if one.is_person else one.match for one in objects]
        is_personal = bool(objects) and not things
        if not (score := self._score(typed, verb, named, covered, unknown=is_unknown, people=is_personal)):
            return None
        score += 0.1 * min(4, sum(bool(best_likeness((word,), (*self._words, *self._told))) for word in rest))
        score += 0.3 * bool(
            best_likeness(tuple(filter(_is_telling, evidence.context)), (*self._words, *self._told))
        )
        score += 0.5 * (self._spoken and not typed.at and bool(typed.senses))  # What is said does just this.
        nouns = [noun for one in objects for noun in one.nouns[:1]] + ([self._owner] if self._owner else [])
        named = named if things or is_unknown else 1.0
        score -= 0.3 * (is_unknown and not direct and any(one.nouns for one in things))
        return _Weighing(
            score + 0.3 * several - 0.4 * len(strays),
            verb,
            named,
            all(covered),
            several,
            nouns,
            has_tool and direct >= 0.8,
        )

    def _is_anothers(self, words: Words) -> bool:
        """ "Tidy the togas" is not "Mop the floor", where there is "Fold the togas"."""
        others = (one for one in self._scope.vocabulary.phrasings if is_offered(one) and not one.topic)
        labels = (words_of(one.label) for one in others if one.key != self._phrasing.key)
        return not best_likeness(words, (*self._words, *self._told)) and any(
            best_likeness(words, content(label[1:])) == 1 for label in labels
        )

    def _is_named_elsewhere(self, objects: list[_Object]) -> bool:
        """In "grab a vine and swing over the ravine", the ravine does not stand in for the vine."""
        named = {noun for one in self._evidence.context_mentions for noun in one.nouns}
        return any(not named.isdisjoint(one.nouns) for one in objects)

    def _is_ruled_out(
        self, verb: float, objects: list[_Object], strays: list[NounMention], *, is_unknown: bool
    ) -> bool:
        """Whether the part is about something other than the action's own things."""
        missing = [one for one in objects if one.nouns and not one.match]
        if is_unknown and (missing or (not objects and self._is_a_persons)):
            return True
        if any(one.is_person for one in missing) and any(one.of(("person",)) for one in strays):
            return True
        if (
            verb < 0.75
            and not self._spoken
            and missing
            and missing[0] is objects[0]
            and not missing[0].is_person
        ):
            return self._words[0] != "use" and any(
                one.match for one in objects
            )  # "Open the trough" is not to pour anything into it.
        goal = self._evidence.unknown_goal
        if goal and missing and missing[-1] is objects[-1] and objects[1:]:
            return not best_likeness(goal, (*self._words, *self._known(objects)))
        if not strays:
            return False
        first, evidence = strays[0], self._evidence
        is_direct = first is evidence.mentions[0] and PREPOSITIONS.isdisjoint(evidence.words[: first.start])
        # "Swing the axe at the tree" may be to fell it.
        is_means = (
            first.of(("held", "person"))
            and evidence.mentions[1:]
            and not strays[1:]
            and evidence.sense != "buy"
        )
        is_wrong_tool = bool(self._phrasing.tools) and any(one.of(("held",)) for one in strays)
        is_whole = bool(objects) and all(one.match or one.is_person for one in objects)
        return (
            (is_direct and not self._spoken and not is_means) or is_wrong_tool or not is_whole or verb < 0.55
        )

    def _score(
        self, typed: Doing, verb: float, named: float, covered: list[float], *, unknown: bool, people: bool
    ) -> float:
        sense = "".join(typed.senses[:1])
        if not verb:
            return 0.0
        if named:
            if people and verb < 0.75 and (sense in SPEAKING or self._spoken):
                return 0.0  # One way of talking somebody round is not another.
            if people and verb < 0.55 and typed.senses:
                return 0.0  # There is a great deal that can be done to a person.
            mean = sum(covered) / len(covered) if covered else named
            return 3 * verb + 2.25 * named + 0.75 * mean - 1.3 * (unknown and not all(covered))
        is_common = sense in NEEDING_AN_OBJECT and typed.phrase[1:] != ("up",) and len(typed.at) < 3
        is_common |= not (sense or typed.at)
        if (
            verb < 0.75
            or (verb in (_TOLD, _SAID) and typed in self._evidence.doings)
            or (is_common and (covered or unknown or verb < verbs.SAME))
        ):
            return 0.0
        if unknown or any(one.of(("held", "lying")) for one in self._evidence.named[:1]):
            return 3 * verb + (0.2 if sense in HANDLING else 0.4)
        if verb == verbs.SAME and not leading_verb(typed.phrase):
            return 5.6  # The author's own verb comes before the standard one that it is a word for.
        return 3 * verb + (1.2 if covered and not people else 2.2)

    def _strays(self, mentions: list[NounMention], objects: list[_Object]) -> list[NounMention]:
        """What is named that has nothing to do with the action. Means and whereabouts are let pass."""
        words, own = (
            self._evidence.words,
            {noun for one in objects for noun in one.nouns} | self._related.keys(),
        )
        written = (
            *self._words,
            *(word for text in self._phrasing.phrases for word in words_of(text)),
        )
        written = tuple(word for word in written if not self._evidence.finder.named_in((word,)))
        strays = []
        for one in (one for one in mentions if not _targets(self._phrasing, one)):
            link = next((word for word in reversed(words[: one.start]) if word in PREPOSITIONS), "")
            is_beside = link in ("with", "using", "by", "near", "beside") and not self._phrasing.tools
            is_beside |= link == "for" and not one.of(("ware",))
            is_listener = bool(one.of(("person",))) and (self._spoken or link in ("to", "for", "at", "with"))
            is_sure = max(one.nouns.values()) >= 0.8 and not one.pronoun and not one.of(("here", "place"))
            is_own = not own.isdisjoint(one.nouns) or best_likeness(words[one.start : one.end], written)
            if is_sure and not (
                is_own or is_beside or (is_listener and not any(n.kind == "person" for n in own))
            ):
                strays.append(one)
        return strays


def is_proper(written: Words) -> bool:
    """Whether an author's words are a name. To mention somebody is not to do anything to them."""
    return as_typed(written).istitle()


def _is_telling(word: str) -> bool:
    return len(word) > 3 and word not in EVERYDAY and word not in VAGUE and word not in SMALL | _UNSAID


def _is_request(evidence: Evidence) -> bool:
    """Whether what is said asks for something to be done, and not only to be told."""
    part, words = evidence.part, evidence.part.whole
    if part.mood is Mood.DOING:
        return evidence.sense not in SPEAKING or not {"to", "for", "if", "whether"}.isdisjoint(words)
    if part.mood is Mood.QUESTION and {"you", "u", "i", "we"}.isdisjoint(words[:3]):
        return False
    asks = not {"please", "can", "could", "will", "would", "need", "want", "like", "let", "may"}.isdisjoint(
        words
    )
    return asks or (part.mood is Mood.SPEECH and verbs.is_verb(words))

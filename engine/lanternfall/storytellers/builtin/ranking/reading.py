"""Reads a whole line by ranking, and decides for each part whether to act, to ask or to let it pass."""

from dataclasses import dataclass, replace
from typing import Final

from lanternfall.journey import commands as do
from lanternfall.storytellers.builtin import going
from lanternfall.storytellers.builtin.advice import offering
from lanternfall.storytellers.builtin.clause import Option, Unclear
from lanternfall.storytellers.builtin.lexicon import SMALL, word_set
from lanternfall.storytellers.builtin.parser_memory import ParserMemory
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.ranking import strangers
from lanternfall.storytellers.builtin.ranking.background import Background
from lanternfall.storytellers.builtin.ranking.candidates import candidates, typed
from lanternfall.storytellers.builtin.ranking.doings import is_verb
from lanternfall.storytellers.builtin.ranking.evidence import WORTH_DOING, Candidate, Evidence
from lanternfall.storytellers.builtin.ranking.mentions import MentionFinder
from lanternfall.storytellers.builtin.ranking.outcome import RankedReading, deeds
from lanternfall.storytellers.builtin.ranking.parts import Cutter, LinePart, Mood
from lanternfall.storytellers.builtin.ranking.risk import Risk, risk_of
from lanternfall.storytellers.builtin.ranking.turns_of_phrase import AWAY, DESCRIBING, PAUSING, SPEECH_ACTS
from lanternfall.storytellers.builtin.scope import IN_SIGHT
from lanternfall.storytellers.builtin.words import QUOTE, split
from lanternfall.views.player.nouns import Noun

_CLOSE: Final = 0.25
_MOST_PARTS: Final = 12
_MOST_CHOICES: Final = 4
_FIRM: Final = word_set("take drop give buy sell go enter attack equip unequip use consume open")
"""Senses in which a missing object is a failure, and no figure of speech."""
_HARMLESS: Final = word_set("touch pet")
_NEAR_IN_VERB: Final = 4.6
"""No action scores as much without a verb that is at least related to the one typed."""
_LEADING_UP: Final = word_set("take put go enter gesture equip show sit")
_FIGURES: Final = word_set("a an my our one it some")
_HELD_BACK: Final = {
    Mood.DENIED: "You think better of it, and hold back.",
    Mood.SUPPOSED: "You wonder, and do nothing yet.",
}


@dataclass
class _Ranking:
    evidence: Evidence
    found: list[Candidate]

    @property
    def score(self) -> float:
        return self.found[0].score if self.found else 0.0


def read(view: ParserView, text: str, memory: ParserMemory) -> RankedReading:
    """The memory is left with what the line mentioned."""
    return _LineRanker(view, text, memory).read()


class _LineRanker:
    def __init__(self, view: ParserView, text: str, memory: ParserMemory) -> None:
        self._start, self._memory, self._reading = view, memory, RankedReading()
        self._look_from(view)
        self._line = Cutter(view.scope, text, self._finder).line()
        self._parts = self._line.parts[:_MOST_PARTS]
        words = " ".join(split(text))
        self._is_away = bool(AWAY.search(words)) and QUOTE not in words
        self._may_be_away = bool(PAUSING.search(words))
        self._kept: list[_Ranking] = []
        """Readings that count only if nothing better is done."""
        self._failure: Unclear | None = None
        self._has_spoken = self._ends_in_failure = False

    def _look_from(self, view: ParserView) -> None:
        self._around = Background(view)
        self._finder = MentionFinder(self._around)

    def read(self) -> RankedReading:
        reading = self._reading
        if self._is_away:
            reading.problem, reading.held_back = Unclear("The story will wait for you.", final=True), True
            return reading
        for part in self._parts:
            if part.mood is Mood.DOING:
                self._do(part)
            elif part.mood in (Mood.NAME, Mood.AIM):
                self._consider(part)
            else:
                self._note(self._evidence(part))
            if reading.problem:
                break
        else:
            self._conclude()
        reading.has_asides = len(self._parts) > 1 or self._line.greets or bool(self._line.called)
        reading.has_asides |= any(part.own for part in self._parts)
        return reading

    def _evidence(self, part: LinePart) -> Evidence:
        others = [one for one in self._parts if one is not part and one.mood not in _HELD_BACK]
        return Evidence(
            self._around, self._finder, self._memory.model_copy(), part, others, self._listener(part)
        )

    def _listener(self, part: LinePart) -> Noun | None:
        """Whoever the part is said to, if it is plainly said to somebody."""
        people = [noun for noun in self._around.scope.of("person") if not noun.hostile]
        called = self._finder.mentions(self._line.called)
        if named := [noun for one in called for noun in (one.of(("person",)) or one.of(("feature",)))[:1]]:
            return named[0]
        is_said = self._line.greets or self._line.called or part.mood is Mood.SPEECH
        if not (is_said or (part.mood is not Mood.DOING and {"you", "your", "u"}.intersection(part.whole))):
            return None
        people = [noun for noun in people if noun.name == self._memory.person] or people
        return people[0] if len(people) == 1 else None

    def _note(self, evidence: Evidence) -> None:
        """So that a pronoun later in the line stands for what this part names."""
        self._memory.note([noun for one in evidence.named for noun in one.of(IN_SIGHT)[:1]][::-1])

    def _ranked(self, part: LinePart) -> _Ranking:
        evidence = self._evidence(part)
        found = candidates(evidence)
        is_deed = part.mood is Mood.DOING and bool(part.own or evidence.sense)
        if self._may_be_away and not is_deed and not self._around.scope.of("person"):
            found = [one for one in found if one.plain or not one.authored]
        self._note(evidence)
        return _Ranking(evidence, found)

    def _consider(self, part: LinePart) -> None:
        ranking = self._ranked(part)
        is_heading = ranking.score > 6 and part.mood is Mood.NAME and len(part.words) == 1
        if is_heading and not ranking.found[0].idle:
            self._settle(ranking)
        elif not (part.mood is Mood.AIM and ranking.found and _is_answer(ranking.found[0])):
            self._kept.append(ranking)

    def _do(self, part: LinePart) -> None:
        ranking = self._ranked(part)
        if ranking.score < WORTH_DOING:
            self._fail(ranking)
        elif self._can_wait(ranking):
            self._kept.append(ranking)
        else:
            self._settle(ranking)

    def _can_wait(self, ranking: _Ranking) -> bool:
        """Whether the part may be only a way of leading up to another, or of rounding one off."""
        top, evidence = ranking.found[0], ranking.evidence
        later = self._parts[self._parts.index(evidence.part) + 1 :]
        to_come = [self._evidence(part) for part in later if part.mood in (Mood.DOING, Mood.AIM)]
        last = top.meaning[-1] if isinstance(top.meaning, list) and top.meaning else None
        if to_come and _is_manner(evidence) and not (top.authored and top.literal):
            return True
        if isinstance(last, do.Buy) and not top.plain:
            return bool(to_come)
        if top.idle and top.authored and top.score >= 4:
            follows = bool(deeds(self._reading.commands)) and not evidence.named
            return follows or any(
                not one.named or evidence.sense in ("use", "take", "go", "sit") for one in to_come
            )
        if isinstance(last, do.Travel) and evidence.sense in ("leave", "open") and not evidence.named[1:]:
            return any(one.sense in ("go", "enter") and one.part.mood is Mood.DOING for one in to_come)
        if isinstance(last, do.Wait):
            return last.manner == "wait" and last.minutes == do.Wait().minutes and len(self._parts) > 1
        is_means = isinstance(last, do.Use | do.Equip) and evidence.sense == "use"
        is_glance = isinstance(last, do.Look) and any(one.part.joiner == "to" for one in to_come[:1])
        return top.idle or is_glance or (is_means and any(one.part.joiner == "to" for one in to_come[:1]))

    def _fail(self, ranking: _Ranking) -> None:
        """A part that comes to nothing is passed over as colour, unless it is a plain command that failed."""
        evidence = ranking.evidence
        problem = typed(evidence, evidence.memory.with_names(evidence.words, evidence.scope), 0).meaning
        if not isinstance(problem, Unclear):
            return
        doing, rest = evidence.doings[0], evidence.rest(evidence.doings[0])
        is_firm = evidence.sense in _FIRM and bool(rest) and rest[0] not in _FIGURES and not evidence.mentions
        is_way = rest[:1] in (("to",), ("into",)) or bool(going.direction(rest))
        is_missing = is_way if evidence.sense == "go" else bool(evidence.unknown_object(doing))
        is_harmless = problem.reply.startswith(("You decide", "You are already"))
        is_next = evidence.part.joiner == "then" and evidence.sense not in ("gesture", "think")
        if ((is_firm and is_missing) or is_next) and not is_harmless and not evidence.part.own:
            self._reading.problem = problem
        elif evidence.mentions and evidence.sense not in _LEADING_UP:
            self._failure = self._failure or problem
            self._ends_in_failure = evidence.part is self._parts[-1] and not evidence.part.own

    def _conclude(self) -> None:
        """Reads what was asked or said, and then falls back on what was kept."""
        reading = self._reading
        spoken = (Mood.QUESTION, Mood.SPEECH, Mood.REMARK)
        said = [self._ranked(part) for part in self._parts if part.mood in spoken]
        held = [part for part in self._parts if part.mood in _HELD_BACK]
        said += filter(None, map(self._despite, held))
        if reading.commands or reading.replies:
            meant = [one for one in said if one.score >= 4.2 and self._adds(one)]
            if not deeds(reading.commands):  # "I look the lever over and give it a go".
                kept = (one for one in self._kept if one.score >= 4 and one.evidence.part.mood is Mood.DOING)
                meant += [one for one in kept if one.found[0].authored]
            if meant:
                self._settle(max(meant, key=lambda one: one.score))
            elif self._ends_in_failure:
                reading.problem = self._failure
            return
        pool = [one for one in (*self._kept, *said) if one.score >= WORTH_DOING]
        if held:
            pool = [
                one for one in pool if not one.found[0].idle and one.evidence.part.mood is not Mood.REMARK
            ]
        if pool:
            best = max(
                reversed(pool), key=lambda one: one.score - 0.5 * (one.evidence.part.mood is Mood.REMARK)
            )
            reading.idle = best.found[0].idle and not best.found[0].authored
            self._settle(best)
        elif held:
            reading.problem, reading.held_back = Unclear(_HELD_BACK[held[0].mood], final=True), True
        elif (
            self._parts
            and all(part.mood is Mood.REMARK for part in self._parts)
            and (is_verb(self._parts[0].whole) or self._parts[0].whole[0] in DESCRIBING)
        ):
            # The grammar takes "ringing the bell is risky" for a command.
            reading.problem, reading.held_back = Unclear(_HELD_BACK[Mood.SUPPOSED], final=True), True
        else:
            reading.problem = self._failure
            reading.skips_manner = bool(self._parts[1:]) and _is_manner(self._evidence(self._parts[0]))

    def _despite(self, part: LinePart) -> _Ranking | None:
        """A denial may still ask something, as "I don't know where to go" does, or be said to somebody."""
        ranking = self._ranked(replace(part, mood=Mood.REMARK, words=part.whole))
        asks = not {"know", "remember", "recall", "sure", "understand", "suppose"}.isdisjoint(part.words[:3])
        asks |= bool(SPEECH_ACTS["soothe"].match(" ".join(part.words)))
        may_speak = ranking.evidence.listener or asks or self._around.view.in_conversation
        ranking.found = [one for one in ranking.found if (may_speak and one.authored) or _is_answer(one)]
        if ranking.found:
            ranking.evidence.part = replace(ranking.evidence.part, mood=Mood.QUESTION, tentative=True)
        return ranking if ranking.found else None

    def _adds(self, ranking: _Ranking) -> bool:
        """Whether something that was said or asked counts besides what was done."""
        top, evidence = ranking.found[0], ranking.evidence
        if isinstance(top.meaning, str):
            return evidence.part.mood is Mood.QUESTION
        is_said = evidence.part.joiner == QUOTE or (
            evidence.listener and evidence.part.mood is not Mood.REMARK
        )
        return bool(is_said) and top.authored and not top.idle and not self._has_spoken

    def _settle(self, ranking: _Ranking) -> None:
        top, reading = ranking.found[0], self._reading
        if isinstance(top.meaning, Unclear):
            reading.problem = None if top.authored and reading.commands else top.meaning
        elif isinstance(top.meaning, str):
            reading.replies += [] if top.meaning in reading.replies else [top.meaning]
        elif self._repeats(top.meaning, ranking.evidence.part):
            return
        elif nobody := strangers.refusal(ranking.evidence, top, self._line.called):
            reading.problem = nobody
        elif question := self._question(ranking, top.meaning):
            reading.problem, reading.is_in_doubt = question, True
        else:
            reading.commands += top.meaning
            reading.labels.append(top.label)
            self._has_spoken |= top.authored and ranking.evidence.sense in ("ask", "tell", "say", "talk")
            self._memory.note(top.nouns)
            if len(self._parts) > 1:
                self._look_from(self._start.after(reading.commands))

    def _repeats(self, commands: list[do.Command], part: LinePart) -> bool:
        """ "Kneel and pray" is one prayer."""
        return part.joiner != "then" and self._reading.commands[-len(commands) :] == commands

    def _question(self, ranking: _Ranking, commands: list[do.Command]) -> Unclear | None:
        top, part = ranking.found[0], ranking.evidence.part
        rivals = [
            one
            for one in ranking.found[1:]
            if top.score - one.score < _CLOSE
            and one.authored
            and one.offered
            and isinstance(one.meaning, list)
        ]
        if rivals and top.offered and not top.literal:
            return _choice("", [top, *rivals])
        if top.authored and top.offered and not top.plain and _is_weak(top, ranking.evidence):
            return _choice("", [top])
        risk = risk_of(self._around.view.game, commands)
        is_order = part.polite and isinstance(commands[-1], do.Act | do.Buy | do.Use)
        # No likeness is enough for an ending: "tell her it was me" is very like "Tell her who did it".
        is_meant = risk < Risk.ENDING and top.plain and (is_order or not part.tentative)
        if risk and not is_meant:
            buying = isinstance(commands[-1], do.Buy) and top.nouns
            return _choice(f"You would have to buy {top.nouns[0].called}." if buying else "", [top])
        return None


def _is_manner(evidence: Evidence) -> bool:
    """ "I stop", "I step back" and "I go back a few paces" only say how the next thing is done."""
    if evidence.mentions:
        return False
    is_gesture = "gesture" in evidence.doings[0].senses and (
        evidence.sense == "gesture" or not evidence.words[1:]
    )
    return is_gesture or (evidence.words[-1] in ("step", "steps", "pace", "paces") and "a" in evidence.words)


def _is_answer(candidate: Candidate) -> bool:
    return isinstance(candidate.meaning, str) or candidate.meaning == [do.Hint()]


def _is_weak(action: Candidate, evidence: Evidence) -> bool:
    """Whether it won by a noun alone, in words that mean no harm or have not the shape of an order."""
    part = evidence.part
    if evidence.sense in _HARMLESS:
        return action.score < _NEAR_IN_VERB and "for" not in part.words
    if part.mood is Mood.NAME:
        return not part.polite and len(part.words) == 1
    if part.mood is not Mood.DOING or evidence.sense or part.own:
        return False
    return SMALL.isdisjoint(part.words[1:3]) and not any(one.pronoun for one in evidence.mentions)


def _choice(lead: str, choices: list[Candidate]) -> Unclear:
    choices = choices[:_MOST_CHOICES]
    question = offering(lead, [one.label for one in choices])
    question.options = [Option(one.label, one.line) for one in choices]
    return question

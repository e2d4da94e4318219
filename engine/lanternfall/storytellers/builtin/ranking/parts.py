"""Cuts a line into parts, and says how each is meant: as something done, asked, remarked or denied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Final

from lanternfall.storytellers.builtin import going
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.lexicon import (
    ARTICLES,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    SMALL,
    VAGUE,
    word_set,
)
from lanternfall.storytellers.builtin.ranking import turns_of_phrase as turns
from lanternfall.storytellers.builtin.ranking.doings import doings, is_verb
from lanternfall.storytellers.builtin.ranking.mentions import MentionFinder
from lanternfall.storytellers.builtin.ranking.slips import mended
from lanternfall.storytellers.builtin.scope import Scope, among
from lanternfall.storytellers.builtin.words import COMMA, QUOTE, STOP, Word, Words, bare, cut, prepared, split

_PAUSE: Final = re.compile(r"\s[-–—]+\s|[–—()*]|--|:(?=\s)|\.{2,}")
_THERE_THERE: Final = re.compile(r"\bthere, there\b", re.IGNORECASE)
_DROPPED_G: Final = re.compile(r"(?<=\w\w)in['’](?!\w)")
_ASKED: Final = re.compile(r"[\s!.\"]*\?")
_INTENT: Final = re.compile(turns.INTENT.pattern.replace("VERB", r"(?!(?:the|a|an|my|his|her)\b)"))
_SAYING: Final = word_set("ask tell say")
_STATES: Final = word_set(
    "like love have had see saw hear heard found notice feel got was were already am are"
)
"""After a bare "I", these say how things are."""
_RELATIVE: Final = word_set("what where who if that which whether how")
_MEANT: Final = re.compile(r"'(d|ll)$|^(ill|id)$", re.IGNORECASE)


class Mood(Enum):
    DOING = auto()
    AIM = auto()
    """What something is done for: "to look under it"."""
    NAME = auto()
    """No sentence at all: "the lever", "back to the inn"."""
    QUESTION = auto()
    REMARK = auto()
    SPEECH = auto()
    """In quotation marks, or a request to somebody."""
    ASIDE = auto()
    DENIED = auto()
    SUPPOSED = auto()


@dataclass(frozen=True)
class LinePart:
    mood: Mood
    words: Words
    """From its verb on, if it has one."""
    whole: Words
    joiner: str = ""
    own: bool = False
    """Whether its subject is the player."""
    tentative: bool = False
    """Whether it was put as a question: "can I ring it?"."""
    polite: bool = False
    """Whether it is how one orders in a shop: "I'll have", "could I get"."""


@dataclass(frozen=True)
class CutLine:
    parts: list[LinePart]
    called: Words
    """Whoever is spoken to by name."""
    greets: bool


@dataclass(frozen=True)
class _Stretch:
    joiner: str
    words: Words


def length(pattern: re.Pattern[str], words: Words) -> int:
    """How many of the words, from the first, the pattern takes."""
    found = pattern.match(" ".join(words))
    return found[0].count(" ") + 1 if found else 0


def is_adverb(word: str) -> bool:
    return word in turns.ADVERBS or (len(word) > 4 and word.endswith("ly") and word not in turns.NO_ADVERBS)


class Cutter:
    def __init__(self, scope: Scope, text: str, finder: MentionFinder) -> None:
        self._scope, self._finder, self._is_somebody = scope, finder, finder.is_somebody
        self._text = prepared(_THERE_THERE.sub("there there", _PAUSE.sub(", ", _DROPPED_G.sub("ing", text))))
        self._called: Words = ()
        self._greets = False

    def line(self) -> CutLine:
        chunks, parts = self._joined(list(self._chunks(split(self._text)))), list[LinePart]()
        for chunk, following in zip(chunks, [*chunks[1:], None], strict=False):
            if length(turns.RETRACTING, chunk.words) and parts:
                parts = [replace(one, mood=Mood.DENIED) if one.mood is Mood.DOING else one for one in parts]
            elif part := self._part(chunk, following):
                parts.append(self._in_context(part, parts, following))
        return CutLine(_with_one_main(parts), self._called, self._greets)

    def _chunks(self, words: Words) -> Iterator[_Stretch]:
        joiner, current, at = STOP, list[str](), 0
        while at < len(words):
            word, skip = words[at], 1
            if word == QUOTE:
                end = words.index(QUOTE, at + 1) if QUOTE in words[at + 1 :] else len(words)
                quote, at = bare(words[at + 1 : end]), end + 1
                if (core := self._core(tuple(current))) and is_verb(core) and not self._is_speech(core):
                    current += quote
                    continue
                yield from (_Stretch(joiner, tuple(current)), _Stretch(QUOTE, quote))
                joiner, current = COMMA, []
                continue
            new, skip = self._break(tuple(current), words[at:])
            if new:
                if current:
                    yield _Stretch(joiner, tuple(current))
                # Of several joining words, the one that says most counts.
                joiner = joiner if not current and new in (COMMA, "and") else new
                current = list(words[at : at + 1]) if not skip else []
            else:
                current.append(word)
            at += max(skip, 1)
        yield _Stretch(joiner, tuple(current))

    def _break(self, before: Words, words: Words) -> tuple[str, int]:
        """The kind of break that comes here, if any, and how many words it takes."""
        word = words[0]
        if word in (STOP, COMMA, "then") or (word == "and" and before[-1:] not in (("try",), ("go",))):
            return str(word), 1
        core = self._core(before)
        if self._is_speech(core) or (core[:1] and (core[0] in turns.QUESTIONING or core[0] == "wonder")):
            return "", 1
        doing = is_verb(core)
        if taken := doing and length(turns.AIMING, words[:5]):
            return "to", taken
        if (taken := length(turns.EXPLAINING, words[:4])) and self._explains(before, core, word):
            return "when" if word in ("when", "once") else "because", taken
        if (
            word in ("but", "so")
            and (core or not before)
            and words[1:2]
            and (word == "but" or words[1] not in VAGUE)
        ):
            return str(word), 1
        if word == "to" and doing and self._is_aim(core, words[1:]):
            return "to", 1
        is_subject = word in ("i", "lets") or (word == "let" and words[1:2] != ("go",))
        is_subject &= not length(turns.POLITE, (*before[-1:], word))
        is_lead_in = not doing or (core == before and core[0].endswith("ing"))
        is_subject |= bool(length(turns.POLITE, words[:3])) and not self._is_somebody(core)
        if is_subject and core and is_lead_in and not length(turns.DENYING, core) and words[1:]:
            return ("", 1) if "if" in before or core[-1] in turns.QUESTIONING - {"anything"} else (COMMA, 0)
        return "", 1

    @staticmethod
    def _explains(before: Words, core: Words, word: str) -> bool:
        if not core:
            return not before and word not in ("if", "like", "without", "cause")
        if len(core) in doings((*core, word))[0].at:
            return False  # "Run after it", "act like a cloud".
        if word == "like":
            return len(core) > 1 and core[-1] not in ("i", "would", "look", "looks", "not")
        return not (word == "if" and core[-1] in ("see", "check", "sure", "know")) and not (
            word == "until" and doings(core)[0].senses[:1] in (("wait",), ("rest",), ("sleep",))
        )

    def _is_aim(self, core: Words, rest: Words) -> bool:
        """ "To open it" is, and "to shop" or "to sleep" may not be."""
        if core[-1] in turns.UNDONE_AIMS:
            return False
        rest = tuple(word for word in rest if not is_adverb(word))
        if (
            not is_verb(rest)
            or length(turns.DENYING, (*core, "to"))
            or length(_INTENT, (*core[-1:], "to", *rest[:1])) > 1
        ):
            return False
        if (
            len(core) in doings((*core, "to", *rest[:2]))[0].at
            and len(doings((*core, "to", *rest[:2]))[0].at) > 2
        ):
            return False
        return not among(rest[0], self._scope.noun_words) or not SMALL.isdisjoint(rest[1:2])

    def _joined(self, chunks: list[_Stretch]) -> list[_Stretch]:
        """With the items of a list put back together."""
        joined: list[_Stretch] = []
        for chunk in (one for one in chunks if one.words):
            last = joined[-1] if joined and joined[-1].joiner != QUOTE else None
            if last and chunk.joiner in ("and", COMMA, "but") and self._runs_on(last, chunk):
                link = () if chunk.words[0] in PREPOSITIONS else (chunk.joiner,)
                joined[-1] = _Stretch(last.joiner, (*last.words, *link, *chunk.words))
            else:
                joined.append(chunk)
        return joined

    def _runs_on(self, last: _Stretch, chunk: _Stretch) -> bool:
        core, words = self._core(chunk.words), chunk.words
        if not core or not is_verb(self._core(last.words)) or length(turns.INTERJECTION, last.words):
            return False
        if len(core) < len(words) or core[0] in turns.QUESTIONING | turns.SUBJECTS | NEGATIONS:
            return False
        named = next((word for word in words if word not in ARTICLES and word not in VAGUE), "")
        is_thing = among(named, self._scope.noun_words) and turns.BEING.isdisjoint(words)
        if is_verb(core) and not (is_thing and (len(core) == 1 or core[1] not in SMALL)):
            return False
        if chunk.joiner == "and":
            return not going.is_heading(self._scope, words) and (is_thing or ARTICLES.isdisjoint(words[1:2]))
        return (is_thing and not self._is_somebody(words)) or words[0] in PREPOSITIONS - {
            "out",
            "up",
            "down",
            "in",
        }

    def _core(self, words: Words) -> Words:
        return self._opened(words)[0]

    def _opened(self, words: Words) -> tuple[Words, Words]:
        """The words from the verb on, and the subject and helping verbs that came before it."""
        lead: list[str] = []
        while words:
            front = words[:7]
            if taken := length(turns.POLITE, front) or length(turns.SUBJECT, front) or length(_INTENT, front):
                if front[0] in turns.QUESTIONING and not lead and taken == 1:
                    break  # "Will it open?"
                lead += words[:taken]
            elif not (taken := length(turns.FILLER, front) or (is_adverb(words[0]) and len(words) > 1)):
                break
            words = words[taken:]
        return words, tuple(lead)

    @staticmethod
    def _is_speech(core: Words) -> bool:
        return bool(core) and not _SAYING.isdisjoint(doings(core)[0].senses[:1]) and core[0] != "think"

    def _without_address(self, words: Words, *, alone: bool) -> Words:
        """Takes off a greeting, and the name of whoever is greeted or called."""
        while taken := length(turns.FILLER, words[:7]):
            words = words[taken:]
        if taken := length(turns.GREETING, words[:7]):
            self._greets, words = True, words[taken:]
        for end in range(min(len(words), 4), 0, -1):
            name, rest = words[:end], words[end:]
            asks = (
                rest[:1]
                and rest[0] in turns.QUESTIONING | {"do", "please", "i"}
                and rest[0] not in turns.BEING
            )
            if (taken or asks or (not rest and not alone)) and self._is_somebody(name):
                self._called = name
                return rest
        return words

    def _part(self, chunk: _Stretch, following: _Stretch | None) -> LinePart | None:
        if chunk.joiner == QUOTE:
            return LinePart(Mood.SPEECH, chunk.words, chunk.words, QUOTE)
        if following and self._is_interjection(chunk, following):
            self._greets |= chunk.words == ("here",)  # It is said to somebody.
            return None
        alone = following is None and chunk.joiner == STOP
        whole = self._without_address(chunk.words, alone=alone)
        core, lead = self._opened(whole)
        if not core:
            return None
        if trying := turns.TRYING.fullmatch(" ".join(core)):
            core = split(f"use {trying['thing']}{trying['target'] and ' on'}{trying['target']}")
        if (spelt := mended(self._scope, core)) != core:
            whole, core = (*whole[: -len(core)], *spelt), spelt
        last = chunk.words[-1]
        asked = isinstance(last, Word) and bool(_ASKED.match(self._text, last.at + len(last.typed)))
        polite = bool(length(turns.POLITE, lead)) or any(_MEANT.search(_typed(word)) for word in lead)
        polite |= "please" in self._text.lower() or not {"will", "would"}.isdisjoint(lead)
        mood = self._mood(chunk.joiner, whole, core, lead, asked=asked, polite=polite)
        if mood in (Mood.DOING, Mood.AIM, Mood.NAME):
            core = (
                tuple(word for word in core if not is_adverb(word) or among(word, self._scope.noun_words))
                or core
            )
        tentative = asked or bool(length(turns.POLITE, lead))
        return LinePart(mood, core, whole, chunk.joiner, bool(lead), tentative, polite)

    def _is_interjection(self, chunk: _Stretch, following: _Stretch) -> bool:
        """ "Look. Take lamp" is two commands, and "look, I want the lamp" is one."""
        if following.joiner not in (COMMA, STOP, "but") or not length(turns.INTERJECTION, chunk.words):
            return False
        words = following.words
        is_curt = following.joiner == STOP and self._core(words) == words and is_verb(words)
        return not (is_curt and chunk.words[0] in ("wait", "look", "listen"))

    def _mood(
        self, joiner: str, whole: Words, core: Words, lead: Words, *, asked: bool, polite: bool
    ) -> Mood:
        if joiner in ("because", "when"):
            return Mood.ASIDE
        if turns.SUPPOSING.search(" ".join(whole)) and not (
            self._is_speech(core) and whole[0] not in ("say", "remind")
        ):
            return Mood.SUPPOSED
        if length(turns.REQUEST, whole):
            return Mood.SPEECH
        if length(turns.DENYING, core[1:] if core[0] in ("do", "did", "am", "are") else core):
            return Mood.DENIED
        is_question = core[0] in turns.QUESTIONING or (core[0] == "do" and asked and not lead)
        is_negative = not NEGATIONS.isdisjoint(cut(core, *_RELATIVE, "but")[0])
        if is_negative and not (is_question or self._is_speech(core) or core[0] in turns.SUBJECTS):
            return Mood.DENIED
        if joiner == "to":
            return Mood.AIM
        is_inverted = core[0] in ("do", "have") and core[1:2] in (
            ("i",),
            ("we",),
            ("you",),
            ("they",),
            ("u",),
        )
        if (is_question and not lead) or is_inverted or core[0] in ("wonder", "wondering"):
            return Mood.QUESTION
        mood = self._own_mood(core, lead, polite=polite) if lead else self._bare_mood(core)
        is_elided = mood is Mood.DOING and not lead and core[0] in ("heard", "seen", "got", "know")
        return Mood.QUESTION if asked and (mood is not Mood.DOING or is_elided) else mood

    @staticmethod
    def _own_mood(core: Words, lead: Words, *, polite: bool) -> Mood:
        verb = doings(core)[0]
        is_state = _typed(lead[-1]).lower() in ("i'm", "im", "we're") and not core[0].endswith("ing")
        if is_state and core[0] not in ("off", "out", "outta"):
            return Mood.REMARK
        if (
            core[0] in _STATES
            and len(verb.at) == 1
            and len(lead) == 1
            and not polite
            and lead[0] in ("i", "we")
        ):
            return Mood.REMARK if core[0] != "feel" or not SMALL.intersection(core[1:2]) else Mood.DOING
        if verb.senses[:1] == ("think",):
            return Mood.DOING if polite and core[0] == "love" else Mood.REMARK
        return Mood.NAME if core[0] in SMALL and not verb.senses else Mood.DOING

    def _bare_mood(self, core: Words) -> Mood:
        verb = doings(core)[0]
        is_said = core[1:2] and core[1] in turns.BEING and core[0] not in ("see", "check", "look")
        is_said = is_said or (
            core[0].endswith("ing") and not turns.BEING.isdisjoint(cut(core, *_RELATIVE)[0])
        )
        is_said = is_said or (
            _typed(core[0]).endswith("'s") and core[-1].endswith("ing")
        )  # "Phone's ringing".
        if core[0] in turns.SUBJECTS | turns.DESCRIBING or is_said or verb.senses[:1] == ("think",):
            return Mood.REMARK
        if verb.senses and not (core[0] in ("down", "back") and not self._scope.find(core[1:], ("held",))):
            return Mood.DOING
        if not turns.BEING.isdisjoint(core):
            return Mood.REMARK
        if core[0] in SMALL | VAGUE or among(core[0], self._scope.noun_words) or going.direction(core[:1]):
            return Mood.NAME
        if leading_number(core)[0] is not None or (len(core) < 3 and self._finder.mentions(core[:1])):
            return Mood.NAME
        return Mood.DOING if len(core) < 3 or not (SMALL | PRONOUNS).isdisjoint(core[1:3]) else Mood.REMARK

    def _in_context(self, part: LinePart, earlier: list[LinePart], following: _Stretch | None) -> LinePart:
        """A denial or a supposition covers what is joined to it, and "I would, but" is no deed."""
        last = earlier[-1] if earlier else None
        if part.mood not in (Mood.DOING, Mood.AIM, Mood.NAME):
            return part
        if last and last.mood is Mood.DENIED and part.joiner in ("and", "to") and not part.own:
            is_over = (
                last.words[0] in ("ignore", "forget", "avoid", "leave", "resist") and part.joiner == "and"
            )
            return part if is_over else replace(part, mood=Mood.DENIED)
        if last and last.mood is Mood.SUPPOSED and part.joiner not in (STOP, "but", "so"):
            is_open = last.whole[0] in ("if", "suppose", "what", "imagine") or part.joiner != COMMA
            return replace(part, mood=Mood.SUPPOSED) if is_open else part
        if last and last.mood in (Mood.ASIDE, Mood.REMARK, Mood.QUESTION) and part.joiner == "to":
            return replace(part, mood=Mood.ASIDE)
        would = {"would", "could", "might"}.intersection(part.whole[:3]) or _typed(part.whole[0]).endswith(
            "'d"
        )
        if would and following and (following.joiner == "but" or _is_unreal(following)):
            return replace(part, mood=Mood.SUPPOSED)
        is_put_off = following and following.joiner == "when"
        return replace(part, mood=Mood.SUPPOSED) if is_put_off and part.polite else part


def _is_unreal(stretch: _Stretch) -> bool:
    """ "If I had one", "if it were cheaper"."""
    return stretch.joiner == "because" and not {"had", "were", "was", "could"}.isdisjoint(stretch.words[:4])


def _with_one_main(parts: list[LinePart]) -> list[LinePart]:
    """ "Ringing the bell" is a deed by itself, and only the background to another."""

    def is_background(part: LinePart) -> bool:
        return (
            part.mood is Mood.DOING
            and not part.own
            and part.words[0].endswith("ing")
            and (doings(part.words)[0].phrase[0] != part.words[0] or not is_verb(part.words))
        )

    if all(is_background(part) or part.mood is not Mood.DOING for part in parts):
        return parts
    return [
        replace(part, mood=Mood.AIM) if is_background(part) and part.joiner not in ("and", "then") else part
        for part in parts
    ]


def _typed(word: str) -> str:
    return word.typed if isinstance(word, Word) else word

"""Decides what one clause means. An author's actions come before the standard verbs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from lanternfall.journey.commands import Act, Look, Talk
from lanternfall.story.builtin import (
    authored,
    belongings,
    character,
    going,
    looking,
    questions,
    talking,
    trade,
)
from lanternfall.story.builtin.advice import advised, ideas, not_understood, offering
from lanternfall.story.builtin.authored import Grade, Match
from lanternfall.story.builtin.clause import Clause, Meaning, Unclear
from lanternfall.story.builtin.lexicon import MANNERS, NEGATIONS, NO, YES, word_set
from lanternfall.story.builtin.scope import ANYTHING, IN_SIGHT, PEOPLE, Fit, Scope
from lanternfall.story.builtin.sentences import trimmed
from lanternfall.story.builtin.stage import Stage
from lanternfall.story.builtin.verbs import Verb, leading_verb, mistyped_verb
from lanternfall.story.builtin.words import COMMA, QUOTE, Words, bare, content, cut, roots, words_of
from lanternfall.views.nouns import Noun

_READERS: Final[dict[str, Callable[[Clause], Meaning]]] = {
    "look": looking.look, "read": looking.read, "search": looking.search,
    "listen": looking.sense, "smell": looking.sense, "touch": looking.sense,
    "open": looking.open_up, "force": looking.open_up, "move": looking.open_up,
    "douse": looking.douse, "enable": looking.switch,
    "go": going.go, "enter": going.go, "climb": going.go, "descend": going.go, "return": going.go_back,
    "leave": belongings.leave, "sneak": going.sneak, "flee": going.flee,
    "wait": going.wait, "rest": going.wait, "sleep": going.wait,
    "take": belongings.take, "drop": belongings.drop, "put": belongings.put, "steal": belongings.steal,
    "equip": belongings.equip, "unequip": belongings.unequip,
    "use": belongings.use, "consume": belongings.use, "light": belongings.use,
    "give": trade.give, "buy": trade.buy, "sell": trade.sell, "pay": trade.pay, "trade": trade.browse,
    "talk": talking.talk, "greet": talking.talk, "ask": talking.talk, "tell": talking.talk,
    "say": talking.say, "show": talking.show, "thank": talking.courtesy, "part": talking.courtesy,
    "attack": character.attack, "roll": character.roll, "pass": character.pass_turn,
}  # fmt: skip
"""A sense that is missing here means something only where an author has written an action for it."""

_WHOLE_IN_THEMSELVES: Final = word_set("take drop go buy sell equip unequip give attack")
"""Senses that half a phrase does not override: "take the lamp" is not "Take the lamp to Mara"."""
_STOPGAPS: Final = word_set("read touch listen smell open force move")
"""Senses that only fall back on looking or searching, so that any action which fits is better."""
_ASKING: Final = word_set(
    "what whats who whos where wheres why when how which is do does did have has can are"
)
_WARES = re.compile(
    r"(?:what .*(?:sell|selling|sale|buy|stock)|(?:show .*|list |see .*)?(?:wares|prices|goods))"
)
_LONGEST_COMMAND: Final = 40


@dataclass
class Reading:
    meaning: Meaning
    guessed: bool = False
    mentioned: list[Noun] = field(default_factory=list)


def starts_clause(scope: Scope, words: Words) -> bool:
    """Whether these words, after "and" or a comma, are a new command and not more of a list."""
    if going.is_heading(scope, words) or words[0] in NEGATIONS:
        return True
    if scope.find(words, ANYTHING).fit >= Fit.PART and not {"the", "it"}.intersection(words[1:2]):
        return False
    if leading_verb(words) or not authored.first_words(scope).isdisjoint(roots(words[0])):
        return True
    return words[0] in ("inventory", "inv", "hint") or (len(words) > 1 and words[1] in ("the", "it", "my"))


def read(stage: Stage, typed: Words, listener: str) -> Reading:
    """Raises `Unclear` if the clause comes to nothing."""
    scope = stage.scope
    words = _without_manners(scope, trimmed(typed)) or typed
    if not bare(words):
        raise Unclear(f"You pause to consider. {ideas(stage)}")
    short = len(words) <= _LONGEST_COMMAND
    found = authored.matches(scope, words) if short else []
    if bare(typed) != bare(words) and short:
        found = [one for one in authored.matches(scope, typed) if one.grade == Grade.WORD_FOR_WORD] or found
    grade = found[0].grade if found else None
    try:
        if grade is not None and grade >= Grade.FULL:
            reading = _act(scope, found)
        else:
            reading = _standard_or(found, stage, typed, words, listener)
    except Unclear as problem:
        raise (advised(stage, words, problem) if short and not _negated(words) else problem) from None
    reading.guessed |= not MANNERS.isdisjoint(typed) and grade != Grade.WORD_FOR_WORD
    return reading


def _without_manners(scope: Scope, words: Words) -> Words:
    return words if QUOTE in words else tuple(w for w in words if w not in MANNERS or w in scope.noun_words)


def _negated(words: Words) -> bool:
    return QUOTE not in words[:2] and not NEGATIONS.isdisjoint(words[:2]) and words[0] != "say"


def _standard_or(found: list[Match], stage: Stage, typed: Words, words: Words, listener: str) -> Reading:
    """The standard reading, unless an action that fits in part has the better claim."""
    for asked in (typed, words):
        if (answer := questions.answer(stage, asked)) is not None:
            return Reading(answer)
    if _negated(words):
        raise Unclear("You think better of it, and hold back.")
    verb = leading_verb(words)
    if found and found[0].grade == Grade.PARTIAL and not (verb and verb.sense in _WHOLE_IN_THEMSELVES):
        return _act(stage.scope, found)
    doubtful = bool(found) and found[0].grade == Grade.DOUBTFUL
    labels = [one.phrasing.label for one in found]
    try:
        reading = _standard(stage, words, listener)
    except Unclear as problem:
        if not found or problem.options:
            raise
        if doubtful:
            raise offering("", labels, problem.unfinished) from None
        return _act(stage.scope, found)
    if doubtful and any(isinstance(command, Talk) and command.about for command in reading.meaning):
        raise offering("", labels)
    return (
        _act(stage.scope, found) if found and not doubtful and verb and verb.sense in _STOPGAPS else reading
    )


def _act(scope: Scope, found: list[Match]) -> Reading:
    offered = list({one.phrasing.label: one for one in found if authored.is_offered(one.phrasing)}.values())
    if len(offered) > 1:
        raise offering("", [one.phrasing.label for one in offered])
    match = (offered or found)[0]
    subject = [
        scope.by_handle(match.phrasing.about),
        *scope.find(words_of(match.phrasing.label)[1:], ANYTHING).nouns,
    ]
    return Reading([Act(action=match.phrasing.key)], not match.exact, [noun for noun in subject if noun])


def _standard(stage: Stage, words: Words, listener: str) -> Reading:
    scope = stage.scope
    verb, guessed = _verb(scope, words)
    if len(words) > _LONGEST_COMMAND and verb.sense not in ("say", "ask", "tell"):
        raise not_understood(stage, words)
    if verb.sense not in ("say", "ask", "tell", "talk", "greet"):
        verb = Verb(verb.phrase, verb.senses, tuple(word for word in verb.rest if word != QUOTE))
    clause = Clause(words, verb, stage, listener, guessed)
    if verb.sense == "":
        meaning = _without_verb(stage, clause)
    elif verb.sense == "use" and character.names_skill(clause):
        meaning = character.roll(clause)
    else:
        meaning = _READERS.get(verb.sense, looking.fiddle)(clause)
    return Reading(meaning, clause.guessed, clause.mentioned)


def _verb(scope: Scope, words: Words) -> tuple[Verb, bool]:
    """The clause's verb, stated or implied, and whether it is a guess."""
    if going.is_heading(scope, words) and words != ("back",):
        return Verb(("go",), ("go",), words), False
    if _WARES.fullmatch(" ".join(bare(words))):
        return Verb(("trade",), ("trade",), ()), False
    verb = leading_verb(words)
    is_name = scope.find(words, ANYTHING).fit >= Fit.ALIAS and (verb is None or len(words) > 1)
    if verb and not is_name:
        return _other_sense(scope, verb), False
    addressed = COMMA in words and scope.find(cut(words, COMMA)[0], PEOPLE).fit >= Fit.HEAD
    if QUOTE in words or addressed:
        return Verb(("say",), ("say",), words), True
    if not is_name and scope.find(words, ANYTHING).fit < Fit.HEAD and words[0] not in _ASKING:
        verb = mistyped_verb(words)
    return (verb if verb and not is_name else Verb((), (), words)), True


def _other_sense(scope: Scope, verb: Verb) -> Verb:
    """Some verbs are told apart only by what follows them."""
    first, rest = verb.phrase[0], verb.rest
    if verb.phrase == ("return",) and scope.find(cut(rest, "to")[0], ("held",)):
        return Verb(verb.phrase, ("give",), rest)
    if verb.phrase in (("pass",), ("hand", "over")) and not rest:
        return Verb(verb.phrase, ("pass",), rest)
    if first == "move" and (not rest or going.is_heading(scope, rest) or rest[0] in ("on", "back", "into")):
        return Verb(verb.phrase, ("go",), rest)
    if verb.sense == "pass" and first == "hand" and not scope.find(rest, ("member",)):
        return Verb(verb.phrase, ("give",), ("to", *rest))
    return verb


def _without_verb(stage: Stage, clause: Clause) -> Meaning:
    """A name alone, a question, or a remark."""
    scope, words = clause.scope, clause.words
    if words[0] in _ASKING:
        return _question(stage, clause)
    found = scope.find(words, (*ANYTHING, "skill"))
    if found.fit >= Fit.PART:
        kind = found.nouns[0].kind
        if kind in ("exit", "place"):
            return going.go(clause)
        if kind == "skill":
            return character.roll(clause)
    talking_to = [noun for noun in scope.of("person") if noun.name == clause.listener]
    if talking_to and found.fit < Fit.HEAD and (topic := talking.topic(clause, words, talking_to[0])):
        return [Act(action=topic.key)]
    if found.fit >= Fit.PART:
        return looking.look(clause)
    if talking_to and (words in YES or words in NO):
        return [Talk(to=talking_to[0].handle)]
    if words in YES or words in NO or not content(words):
        raise Unclear(f"You pause to consider. {ideas(stage)}")
    if character.names_skill(clause):
        return character.roll(clause)
    raise not_understood(stage, words)


def _question(stage: Stage, clause: Clause) -> Meaning:
    """ "What is the bell?" looks at it, and "where is the mill?" asks whoever might know."""
    scope, words = clause.scope, clause.words
    subject = tuple(
        word for word in words if word not in _ASKING and word not in ("much", "cost", "costs", "say")
    )
    if words[0] not in ("where", "wheres", "why") and scope.find(subject, IN_SIGHT).fit >= Fit.HEAD:
        return [Look(target=clause.noun(subject, IN_SIGHT).handle)]
    if topic := talking.topic(clause, words, None):
        return [Act(action=topic.key)]
    if words[0].startswith("where") or "get" in words:
        named = cut(subject, "to")[1] or subject
        if (noun := clause.maybe(named, ANYTHING)) is not None:
            return _whereabouts(noun)
    if scope.of("person") and ("you" in words or "your" in words or clause.listener):
        return talking.say(clause)
    raise Unclear(f"You wonder, but no answer comes. {ideas(stage)}")


def _whereabouts(noun: Noun) -> str:
    if noun.kind in ("exit", "place"):
        heading = f" ({noun.direction})" if noun.direction else ""
        return f"You know the way to {noun.called}{heading}. Type *go to {noun.name}* to set off."
    return (
        f"You are carrying {noun.called}." if noun.kind == "held" else f"You can see {noun.called} from here."
    )

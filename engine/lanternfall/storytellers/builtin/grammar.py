"""Decides what one clause means. An author's actions come before the standard verbs."""

import re
from dataclasses import dataclass, field
from typing import Final

from lanternfall.journey.commands import Act, Hint, Open, Plan, Talk, Unlock
from lanternfall.storytellers.builtin import (
    authored,
    bargaining,
    belongings,
    character,
    company,
    containers,
    fragments,
    going,
    handing,
    looking,
    plans,
    questions,
    quests,
    talking,
    targeting,
    trade,
)
from lanternfall.storytellers.builtin.advice import advised, at_a_loss, not_understood, offering
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.authored import Grade, Match
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Unclear
from lanternfall.storytellers.builtin.lexicon import ASKING, MANNERS, NEGATIONS, phrase_list, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import ANYTHING, PEOPLE, PLACES, THINGS, Fit, Scope
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import INTRANSITIVE, Verb, leading_verb, mistyped_verb
from lanternfall.storytellers.builtin.words import (
    COMMA,
    QUOTE,
    Words,
    bare,
    content,
    cut,
    roots,
    starts_with,
    words_of,
)
from lanternfall.views.player.nouns import Noun

_READERS: Final = {
    sense: reader
    for module in (belongings, character, company, going, looking, talking, trade)
    for reader, senses in module.READERS.items()
    for sense in senses.split()
}
"""A sense that is missing here means something only where an author has written an action for it."""

_WHOLE_IN_THEMSELVES: Final = word_set("take drop go buy sell equip unequip give attack")
"""Senses that half a phrase does not override: "take the lamp" is not "Take the lamp to Mara"."""
_STOPGAPS: Final = word_set("read touch listen smell open force move dig apologise defend heal haggle")
"""Senses that only fall back on looking or searching, so that any action which fits is better."""
_OFTEN_NOUNS: Final = word_set("charm trick hurt hinder snare wrest push")
"""Alone, "charm" or "wrench" is the thing of that name, if there is one."""
_ERRANDS: Final = word_set("take look talk ask tell buy search")
_OFF: Final = word_set("out off away back over through down up next")
_UNSEEN: Final = word_set("past by behind unseen unnoticed undetected without while before")
"""To slip off to a place is only to go there, unless the words say who is not to see."""
_SHOP: Final = word_set(
    "stall shop shelves shelf counter cart stock goods wares rack stuff things items "
    "selection menu sale what store market"
)
_WITHIN: Final = word_set("under underneath beneath behind inside in")
_WARES = re.compile(
    r"(?:what .*(?:sell|selling|sale|buy|stock)|(?:show .*|list |see .*)?(?:wares|prices|goods))"
)
_STOCK = re.compile(r"what (?:have|do) you (?:got|have)(?: there| today)?")
_BID = re.compile(
    r"(?:what|how much) (?:will|would|can|could|do) (?:you (?:give|pay|offer)(?: me)?|i get) for "
)
_REASSURING: Final = phrase_list("be, worry, cry, panic, lie, tell, hurt, believe, understand, know, care")
"""After "don't" or "won't", these are said to somebody, and hold nothing back."""
_REQUESTS: Final = phrase_list(
    "can you, could you, will you, would you, can i have, could i have, may i have, "
    "can i borrow, could i borrow, may i borrow"
)
_PROBING = re.compile(
    r"((see|check|look|find out) )?(whats?|((if|whether) )?(there|is there))( is)?"
    r"( anything| something)?( hidden)? (?=(in|inside|under|underneath|beneath|behind) )"
)
"""The start of "see what is behind the chest"."""
_LONGEST_COMMAND: Final = 40


@dataclass
class ParsedClause:
    meaning: Meaning
    guessed: bool = False
    mentioned: list[Noun] = field(default_factory=list)


def starts_clause(scope: Scope, words: Words) -> bool:
    """Whether these words, after "and" or a comma, are a new command and not more of a list."""
    if going.is_heading(scope, words) or words[0] in NEGATIONS:
        return True
    if scope.find(words, ANYTHING).fit >= Fit.PART and not {"the", "it"}.intersection(words[1:2]):
        return False
    own = authored.first_words(scope)
    if leading_verb(words) or not own.isdisjoint(roots(words[0], own)):
        return True
    return words[0] in ("inventory", "inv", "hint") or (len(words) > 1 and words[1] in ("the", "it", "my"))


def is_remark(scope: Scope, words: Words) -> bool:
    """Whether the words are said to somebody, as "You cannot have walked here" is."""
    return words[0] in ("you", "your") and bool(scope.of("person")) and not leading_verb(trimmed(words))


def read(view: ParserView, typed: Words, listener: str) -> ParsedClause:
    """Raises `Unclear` if the clause comes to nothing."""
    scope = view.scope
    words = _without_manners(scope, trimmed(typed)) or typed
    if not bare(words):
        raise at_a_loss(view)
    short = len(words) <= _LONGEST_COMMAND
    aiming = Clause(words, Verb((), (), words), view, listener)
    if short and (aimed := targeting.read(aiming)):
        return ParsedClause(aimed, aiming.guessed, aiming.mentioned)
    found = authored.matches(scope, words) if short else []
    if bare(typed) != bare(words) and short:
        found = [one for one in authored.matches(scope, typed) if one.grade == Grade.WORD_FOR_WORD] or found
    if not found and (heading := going.blind_heading(scope, words)):  # An action can stand in for an exit.
        found = [one for one in authored.matches(scope, ("go", heading)) if one.grade >= Grade.FULL]
    found = plans.without_tolls(view, words, found)
    grade = found[0].grade if found else None
    try:
        if grade is not None and grade >= Grade.FULL:
            reading = _act(scope, found)
        else:
            reading = _standard_or(found, view, typed, words, listener)
    except Unclear as problem:
        if short and not problem.options and _is_spent(view, words):
            raise at_a_loss(view, "You have done that already.") from None
        if problem.options or not (starts_with(typed, _REQUESTS) and scope.of("person")):
            raise (advised(view, words, problem) if short and not _negated(words) else problem) from None
        reading = _standard(view, ("say", *typed), listener)
        reading.guessed = True
    reading.guessed |= not MANNERS.isdisjoint(typed) and grade != Grade.WORD_FOR_WORD
    return reading


def _is_spent(view: ParserView, words: Words) -> bool:
    return any(match.grade >= Grade.FULL for match in authored.matches(view.spent, words))


def _without_manners(scope: Scope, words: Words) -> Words:
    return words if QUOTE in words else tuple(w for w in words if w not in MANNERS or w in scope.noun_words)


def _negated(words: Words) -> bool:
    if words[0] in ("refuse", "without", "avoid", "stop") and len(words) > 1:
        return words[1] == "to" or words[1].endswith("ing")
    spoken = QUOTE in words[:2] or words[0] in ("say", "why")
    return not spoken and not NEGATIONS.isdisjoint(words[:2])


def _standard_or(
    found: list[Match], view: ParserView, typed: Words, words: Words, listener: str
) -> ParsedClause:
    """The standard reading, unless an action that fits in part has the better claim."""
    if words == ("help",) and not {"i", "ill", "we"}.isdisjoint(typed) and view.scope.of("person"):
        # "I'll help" is an offer.
        return _standard(view, ("say", *typed), listener)
    for asked in (typed, words):
        if (answer := questions.answer(view, asked)) is not None:
            advice = (
                talking.advice_of(Clause(words, Verb((), (), words), view, listener))
                if answer == [Hint()]
                else None
            )
            return ParsedClause(advice or answer, guessed=advice is not None)
    clause = Clause(words, leading_verb(words) or Verb((), (), words), view, listener)
    if meaning := quests.read(clause) or company.read(clause):
        return ParsedClause(meaning, clause.guessed, clause.mentioned)
    if is_remark(view.scope, typed):
        words = ("say", *typed)
    if _negated(words) and words[1:2] in _REASSURING and talking.can_hear(view.scope):
        words = ("say", *typed)
    if _negated(words):
        raise Unclear("You think better of it, and hold back.")
    verb = leading_verb(words)
    if found and found[0].grade == Grade.PARTIAL and not (verb and verb.sense in _WHOLE_IN_THEMSELVES):
        return _act(view.scope, found)
    doubtful = bool(found) and found[0].grade == Grade.DOUBTFUL
    labels = [one.phrasing.label for one in found]
    try:
        reading = _standard(view, words, listener)
    except Unclear as problem:
        if not found or problem.options:
            raise
        if doubtful:
            raise offering("", labels, problem.unfinished) from None
        return _act(view.scope, found)
    if doubtful and any(isinstance(command, Talk) and command.about for command in reading.meaning):
        raise offering("", labels)
    is_plan = any(isinstance(command, Plan) for command in reading.meaning)
    handles = any(isinstance(command, Open | Unlock) for command in reading.meaning)
    is_stopgap = is_plan or verb is None or (verb.sense in _STOPGAPS and not handles)
    return _act(view.scope, found) if found and not doubtful and is_stopgap else reading


def _act(scope: Scope, found: list[Match]) -> ParsedClause:
    offered = list({one.phrasing.label: one for one in found if authored.is_offered(one.phrasing)}.values())
    if len(offered) > 1:
        raise offering("", [one.phrasing.label for one in offered])
    match = (offered or found)[0]
    named = scope.find(content(words_of(match.phrasing.label)[1:]), (*THINGS, "feature"))
    subjects = [scope.by_handle(match.phrasing.about), *named.nouns[:1]]
    return ParsedClause(
        [Act(action=match.phrasing.key)], not match.exact, [noun for noun in subjects if noun]
    )


def _standard(view: ParserView, words: Words, listener: str) -> ParsedClause:
    scope = view.scope
    verb, guessed = _verb(scope, words)
    if len(words) > _LONGEST_COMMAND and verb.sense not in ("say", "ask", "tell"):
        raise not_understood(view, words)
    if verb.sense not in ("say", "ask", "tell", "talk", "greet"):
        verb = Verb(verb.phrase, verb.senses, tuple(word for word in verb.rest if word != QUOTE))
    clause = Clause(words, verb, view, listener, guessed)
    reader = _READERS.get(verb.sense, looking.fiddle) if verb.sense else fragments.read
    if verb.phrase in (("use",), ("check",), ("try",)) and character.names_skill(clause):
        reader = character.roll
    try:
        meaning = (
            containers.read(clause) or (reader is not character.roll and plans.read(clause)) or reader(clause)
        )
        meaning = handing.as_actions(clause, bargaining.held_to_its_price(clause, meaning))
    except Unclear as problem:
        problem.mentioned = clause.mentioned
        raise
    return ParsedClause(meaning, clause.guessed, clause.mentioned)


def _verb(scope: Scope, words: Words) -> tuple[Verb, bool]:
    """The clause's verb, stated or implied, and whether it is a guess."""
    if going.is_heading(scope, words) and words != ("back",):
        return Verb(("go",), ("go",), words), False
    text = " ".join(bare(words))
    if _WARES.fullmatch(text) or (_STOCK.fullmatch(text) and scope.of("ware")):
        return Verb(("trade",), ("trade",), ()), False
    if bid := _BID.match(text):
        return Verb(("sell",), ("appraise",), bare(words)[bid[0].count(" ") :]), True
    if probing := _PROBING.match(" ".join(words)):
        return Verb(("look",), ("search",), words[probing[0].count(" ") :]), True
    verb = leading_verb(words)
    is_name = scope.find(words, ANYTHING).fit >= Fit.ALIAS and (
        verb is None or len(words) > 1 or verb.sense in _OFTEN_NOUNS
    )
    if verb and not is_name:
        return _other_sense(scope, verb), False
    addressed = COMMA in words and scope.find(cut(words, COMMA)[0], PEOPLE).fit >= Fit.HEAD
    if QUOTE in words or addressed:
        return Verb(("say",), ("say",), words), True
    if not is_name and scope.find(words, ANYTHING).fit < Fit.HEAD and words[0] not in ASKING:
        verb = mistyped_verb(words)
    return (verb if verb and not is_name else Verb((), (), words)), True


def _other_sense(scope: Scope, verb: Verb) -> Verb:
    """Some verbs are told apart only by what follows them."""
    first, rest = verb.phrase[0], verb.rest
    if (
        verb.phrase in (("go",), ("come",))
        and not scope.find(rest, PLACES)
        and not going.is_heading(scope, rest)
    ):
        errand = leading_verb(rest)  # "Go get the lamp", "go swimming".
        if (
            errand
            and errand.sense in _ERRANDS
            and not scope.find(errand.rest, (*PEOPLE, *THINGS, "feature"))
            and scope.find(errand.rest, PLACES)
        ):
            return Verb(("go",), ("go",), ("to", *content(errand.rest)))
        if errand and (errand.sense in INTRANSITIVE or (errand.rest and errand.sense in _ERRANDS)):
            return errand
    if other := _by_its_object(scope, verb):
        return other
    if verb.phrase == ("explore",) and not rest:
        return Verb(verb.phrase, ("look",), rest)
    if verb.phrase[0] == "keep" or verb.phrase in (("press", "on"), ("move", "along"), ("carry", "on")):
        return Verb(("go",), ("go",), rest or ("onwards",))
    if first in ("want", "like") and scope.find(leading_number(rest)[1], ("ware",)):
        return Verb(verb.phrase, ("buy",), rest)
    if verb.phrase == ("return",) and scope.find(cut(rest, "to")[0], ("held",)):
        return Verb(verb.phrase, ("give",), rest)
    if verb.phrase in (("pass",), ("hand", "over")) and not rest:
        return Verb(verb.phrase, ("pass",), rest)
    if first == "move" and (not rest or going.is_heading(scope, rest) or rest[0] in ("on", "back", "into")):
        return Verb(verb.phrase, ("go",), rest)
    if verb.sense == "swim" and scope.find(rest, ("exit",)).fit >= Fit.HEAD:
        return Verb(verb.phrase, ("go",), rest)
    if verb.sense == "pass" and first == "hand" and not scope.find(rest, ("member",)):
        return Verb(verb.phrase, ("give",), ("to", *rest))
    return verb


def _by_its_object(scope: Scope, verb: Verb) -> Verb | None:
    rest = verb.rest
    if verb.phrase == ("slip",) and _OFF.intersection(rest[:1]) and _UNSEEN.isdisjoint(rest):
        return Verb(verb.phrase, ("go",), rest) if scope.find(cut(rest, "to", "into")[1], PLACES) else verb
    if verb.phrase == ("browse",) and content(rest) and _SHOP.isdisjoint(rest):
        return verb if scope.find(rest, ("ware", "here", *PEOPLE)) else Verb(verb.phrase, ("read",), rest)
    if (
        verb.sense == "look"
        and (verb.phrase[1:] or rest[:1] != ("in",))
        and _WITHIN.intersection(rest[:1])
        and scope.find(rest, ("feature",))
    ):
        return Verb(("look", rest[0]), ("search",), rest[1:])  # "Take a look under the bed".
    if (
        verb.phrase == ("trade",)
        and scope.find(cut(rest, "for")[0], ("held",))
        and scope.find(cut(rest, "for")[1], ("currency",))
    ):
        return Verb(verb.phrase, ("sell",), cut(rest, "for")[0])
    return None

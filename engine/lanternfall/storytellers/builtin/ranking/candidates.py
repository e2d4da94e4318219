"""Gathers every reading of one part of a line, the best first."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Final

from lanternfall.journey import commands as do
from lanternfall.storytellers.builtin import grammar
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.lexicon import ARTICLES, PREPOSITIONS, SELF
from lanternfall.storytellers.builtin.ranking import actions, associations, enquiries, topics
from lanternfall.storytellers.builtin.ranking.doings import is_verb
from lanternfall.storytellers.builtin.ranking.evidence import Candidate, Evidence
from lanternfall.storytellers.builtin.ranking.frames import frames
from lanternfall.storytellers.builtin.ranking.mentions import NAMED, NounMention, spoken
from lanternfall.storytellers.builtin.ranking.parts import LinePart, Mood, length
from lanternfall.storytellers.builtin.ranking.thesaurus import SPEAKING
from lanternfall.storytellers.builtin.ranking.turns_of_phrase import DESCRIBING, REQUEST, SPEECH_ACTS
from lanternfall.storytellers.builtin.scope import Fit
from lanternfall.storytellers.builtin.verbs import leading_verb, mistyped_verb
from lanternfall.storytellers.builtin.words import COMMA, Words, quoted
from lanternfall.views.player.nouns import Phrasing
from lanternfall.views.wording.grammar import capital

_GIFT: Final = re.compile(
    r"\b(for you|(would you like|do you want) (some|a|an|my|this)|(?<!i )(take|have) (the|this|these|my|it)"
    r"|here you (go|are)|(brought|got|found) you|^here (is "
    r"|are )?(your|my|a|some|the))\b"
)
_ORDER: Final = re.compile(
    r"\b((i|we)( would| will)? (like|love|take|have|want|need|buy)|(can|could|may) i (have|get|buy)|(sell"
    r"|give|get|bring|pour) me|please)\b"
)
_SALE: Final = re.compile(r"^((would|will|could|can|do) you )?((like|want|care) to |wanna )?buy (?!me )")
_SUMS: Final = re.compile(r"\b(for|with) (\d|(a|an|one|two|three|four|five|six|ten|twenty) )|^(offer|bribe) ")
_GROUND: Final = frozenset({"down", "ground", "floor", "back", "here"})
_DEALING: Final = ("buy", "sell", "pay", "bribe", "give", "haggle")
_SEEKING: Final = ("look", "listen", "search", "take", "read", "")
_SIMPLE: Final = (do.Drop, do.Use, do.Equip, do.Look, do.Take, do.Wait, do.Sneak, do.Travel)
_ANSWER: Final = 5.0
"""For a question about the game: above a topic that it only touches on, and below one that it names."""


def candidates(evidence: Evidence) -> list[Candidate]:
    mood = evidence.part.mood
    found = [*_answers(evidence)]
    if mood in (Mood.DOING, Mood.AIM, Mood.NAME):
        found += _deeds(evidence)
    if mood is Mood.DOING and evidence.words[0] == "help" and (task := _helped_with(evidence)):
        found += (one for one in _as_if(evidence, task) if one.authored and one.score >= 4)
    if mood in (Mood.DOING, Mood.NAME):
        found += _by_its_tool(evidence)
    is_addressed = (
        evidence.listener is not None or evidence.around.view.in_conversation
    ) and mood is not Mood.AIM
    if (
        mood in (Mood.QUESTION, Mood.REMARK, Mood.SPEECH)
        or evidence.sense in SPEAKING | {"help"}
        or ("about" in evidence.words and any(one.of(("person",)) for one in evidence.mentions[:1]))
        or is_addressed
    ):
        found += _speech(evidence)
    elif evidence.sense in _SEEKING and all(one.of(("person",)) for one in evidence.named):
        # "I must see the Vizier", to one who can be asked about him.
        found += [
            replace(one, score=3.8, idle=True) for one in topics.ranked(evidence) if one.plain and one.offered
        ]
    for one in found if any(one.authored for one in found) else ():
        if one.idle and isinstance(one.meaning, list) and isinstance(one.meaning[-1], do.Search):
            one.score = min(one.score, 3.1)  # Moving a thing is a search only if nothing can be done with it.
    best: dict[str, Candidate] = {}
    for one in sorted(found, key=lambda one: -one.score):
        kept = best.setdefault(repr(one.meaning), one)
        kept.plain, kept.literal = kept.plain or one.plain, kept.literal or one.literal
        kept.idle &= one.idle
    return list(best.values())


def typed(evidence: Evidence, line: Words, score: float) -> Candidate:
    """The line as the grammar reads it. One that it cannot read has no score, unless it only asks which."""
    try:
        reading = grammar.read(evidence.around.view, line, evidence.memory.person)
    except Unclear as problem:
        asks_which = len(problem.options) > 1 and problem.reply.startswith(("Which", "Who"))
        return Candidate(min(score, 4.5) if asks_which else 0.0, line, "", problem, problem.mentioned)
    first = reading.meaning[0] if len(reading.meaning) == 1 else None
    phrasings = evidence.scope.vocabulary.phrasings
    action = next((one for one in phrasings if isinstance(first, do.Act) and one.key == first.action), None)
    label = action.label if action else capital(quoted(line))
    found = Candidate(score, line, label, reading.meaning, reading.mentioned, authored=action is not None)
    found.literal = not reading.guessed
    return found


def _deeds(evidence: Evidence) -> Iterator[Candidate]:
    yield (as_typed := _as_typed(evidence))
    spans = sum(one.end - one.start for one in evidence.named)
    if evidence.part.mood is not Mood.NAME or spans < len(
        [word for word in evidence.words if word not in ARTICLES]
    ):
        is_plan = isinstance(as_typed.meaning, list) and any(
            isinstance(one, do.Plan) for one in as_typed.meaning
        )
        for action in actions.ranked(evidence, evidence.scope.vocabulary.phrasings):
            is_talk = is_plan and evidence.sense in SPEAKING | {"win"} and not action.plain
            yield replace(action, score=min(action.score, 3.5)) if is_talk else action
        yield from associations.actions(evidence)
    for spent in actions.ranked(evidence, evidence.around.view.spent.vocabulary.phrasings):
        if not spent.idle:
            yield replace(spent, meaning=Unclear("You have done that already."), offered=False)
    lines = chain(frames(evidence), associations.commands(evidence))
    for frame in lines if _may_be_reworded(evidence, as_typed) else ():
        found = typed(evidence, frame.line, frame.score)
        limit, idle = _limit(evidence, found)
        found.score = min(found.score, limit, 3.9 if frame.idle else limit)
        yield replace(found, plain=frame.plain, literal=False, idle=idle or frame.idle)
    moves = [Phrasing(line, line, (), "", False, True, False) for line in evidence.around.declared_lines]
    for declared in actions.ranked(evidence, moves):
        yield replace(
            typed(evidence, declared.line, min(declared.score, 5.4)), plain=declared.plain, literal=False
        )


def _helped_with(evidence: Evidence) -> Words:
    """To help somebody do a thing is to do it."""
    helped = next((one for one in evidence.mentions if one.of(("person",))), None)
    task = evidence.words[helped.end :] if helped else ()
    return task if is_verb(task) else ()


def _by_its_tool(evidence: Evidence) -> Iterator[Candidate]:
    """A thing in hand may be its own verb: "bandage my leg", "sandbag the dyke"."""
    verb, rest = evidence.words[:1], evidence.words[1:]
    tool = evidence.scope.find(verb, ("held",))
    if tool.fit < Fit.HEAD or tool.guessed or not rest or rest[0] not in ARTICLES | SELF | {"up"}:
        return
    is_own = not (SELF | {"my"}).isdisjoint(rest[:2])
    for found in _as_if(evidence, ("use", *verb) if is_own else ("use", *verb, "on", *rest)):
        if isinstance(found.meaning, list) and (found.authored or (is_own and not found.idle)):
            yield replace(found, score=min(found.score, 4.8), plain=found.plain or not found.idle)


def _may_be_reworded(evidence: Evidence, as_typed: Candidate) -> bool:
    """Not if the grammar knew every word that matters, and never where a sum or a price might be lost."""
    if evidence.sense == "help":
        return False
    if _SUMS.search(" ".join(evidence.words)) and evidence.sense in _DEALING:
        return leading_verb(evidence.words) is None
    is_known = all(max(one.nouns.values()) == NAMED for one in evidence.named)
    return not (is_known and as_typed.score >= 4.1 and not as_typed.idle and not as_typed.partial)


def _as_typed(evidence: Evidence) -> Candidate:
    is_offer = evidence.part.own and evidence.words == ("help",)
    words = evidence.part.whole if is_offer else evidence.words
    found = typed(evidence, evidence.memory.with_names(words, evidence.scope), 6.5)
    if (
        isinstance(doubt := found.meaning, Unclear)
        and len(doubt.options) == 1
        and doubt.reply.startswith("Did")
    ):
        return replace(typed(evidence, doubt.options[0].words, 3.7), literal=False, idle=True)
    limit, found.idle = _limit(evidence, found)
    is_idiom = len(evidence.doings[0].at) > 1 and evidence.sense in ("gesture", "think", "fool")
    # "Sink" is a verb, and no slip for "slink".
    is_idiom |= bool(evidence.sense) and not leading_verb(words) and _is_taken_for_another(evidence)
    is_dangling = evidence.words[-1] in ("under", "underneath", "beneath", "behind", "inside")
    is_dangling |= len(evidence.words) == 1 and evidence.sense == "look" and bool(evidence.context_mentions)
    if (is_dangling or not found.literal) and isinstance(found.meaning, list):
        unread = [one for one in evidence.named if one.nouns.keys().isdisjoint(found.nouns)]
        known = leading_verb(evidence.words)
        is_phrasal = known is not None and len(evidence.doings[0].at) > len(known.phrase)
        found.partial = is_phrasal or bool(unread and isinstance(found.meaning[-1], _SIMPLE))
        found.partial |= isinstance(found.meaning[-1], do.Take | do.Give | do.Drop | do.Look)
        limit = min(limit, 5.3 - 0.7 * (found.partial and not found.authored))
    found.score = 0.0 if is_idiom and not found.authored else min(found.score, limit)
    found.plain = found.literal = True
    return found


def _is_taken_for_another(evidence: Evidence) -> bool:
    slip = mistyped_verb(evidence.words)
    return slip is not None and slip.sense not in evidence.doings[0].senses


def _limit(evidence: Evidence, found: Candidate) -> tuple[float, bool]:
    """The most that a reading is worth, and whether it is only what the grammar falls back on."""
    senses, last = {sense for one in evidence.doings for sense in one.senses}, found.meaning
    if isinstance(last, str):
        verb = leading_verb(found.line)
        return (3.5, True) if verb and verb.sense in ("thank", "part", "apologise") else (5.5, False)
    command = last[-1] if isinstance(last, list) and last else None
    is_several = isinstance(last, list) and len(last) > 1
    if isinstance(command, do.Look):
        is_bare = evidence.part.mood is Mood.NAME and not PREPOSITIONS.isdisjoint(evidence.words)
        return (5.3, False) if senses & {"look", "read"} else (3.0 if is_bare else 3.5, True)
    if isinstance(command, do.Search):
        is_meant = senses & {"search", "look"} and not command.where.startswith("for ")
        return (5.4, False) if is_meant else (3.6, True)
    if isinstance(command, do.Talk):
        return (3.5, True) if command.about else (3.9, True)
    if isinstance(command, do.Plan | do.Check | do.Sneak | do.Wait):
        is_exact = found.literal and not evidence.named and not isinstance(command, do.Plan)
        return (5.5 if is_exact else 4.1 + 1.1 * is_several), False
    if isinstance(command, do.Give | do.Pay | do.Drop | do.Use):
        if isinstance(command, do.Drop) and evidence.sense == "put" and _GROUND.isdisjoint(evidence.words):
            return 3.0, True  # "Fit the filter" does not say to drop it.
        is_put_down = isinstance(command, do.Drop) and len(evidence.named) < 2
        return (4.4 if _is_wanted(evidence) and not is_put_down else 5.5), False
    return 6.5, False


def _is_wanted(evidence: Evidence) -> bool:
    """Whether an action here needs a thing that is named, or names it along with something else that is."""
    tools = {tool for one in evidence.scope.vocabulary.phrasings if one.available for tool in one.tools}
    return len(evidence.named) > 1 or any(
        noun.handle in tools for one in evidence.named for noun in one.nouns
    )


def _answers(evidence: Evidence) -> Iterator[Candidate]:
    if evidence.part.joiner == '"' or (answer := enquiries.answer(evidence)) is None:
        return
    is_own = not {"i", "my", "me", "we", "our"}.isdisjoint(evidence.part.whole) and not evidence.listener
    is_deed = evidence.part.mood is Mood.DOING
    score = 6.6 if is_deed else 6.3 if is_own else 4.2 if evidence.listener else _ANSWER
    if isinstance(answer, str):
        yield Candidate(
            4.0 if answer.startswith(enquiries.ONLY_THE_GOAL) else score, evidence.words, "", answer
        )
    else:
        found = typed(evidence, answer, score)
        is_look = isinstance(found.meaning, list) and answer[1:2] in (("at",), ("in",))
        yield replace(found, score=min(found.score, _ANSWER) if is_look else found.score, plain=True)


def _speech(evidence: Evidence) -> Iterator[Candidate]:
    scope, part = evidence.scope, evidence.part
    if not evidence.listener and evidence.sense in SPEAKING:
        named = [
            one.of(("person",)) for one in evidence.mentions[:1] if "about" not in evidence.words[: one.start]
        ]
        evidence = replace(evidence, listener=named[0][0] if named and len(named[0]) == 1 else None)
    is_deed = part.mood is Mood.DOING and evidence.sense not in ("ask", "tell", "say", "talk", "greet")
    is_stranger = evidence.sense in ("talk", "greet", "accuse") and not evidence.listener
    for topic in topics.ranked(evidence) if not is_stranger or "about" in part.words else ():
        yield replace(topic, score=min(topic.score, 4.4)) if is_deed and part.own else topic
    yield from _said_as_typed(evidence)
    if not is_stranger and (part.mood is not Mood.QUESTION or scope.of("person") or evidence.listener):
        said = actions.ranked(evidence, scope.vocabulary.phrasings, spoken=True)
        yield from (one for one in said if part.mood is not Mood.REMARK or _is_heard(evidence, one))
    yield from associations.remarks(evidence)
    text = " ".join(part.whole)
    held, wares = ([one for one in evidence.named if one.of((kind,))] for kind in ("held", "ware"))
    if held and _GIFT.search(text) and scope.of("person") and not (is_deed and part.own):
        thing = _with_its_number(part.words, held[0])
        gifts = list(_as_if(evidence, ("give", *thing)))
        shown = [one for one in _as_if(evidence, ("show", *thing)) if one.authored and one.plain]
        yield from gifts if not shown or any(one.authored and one.plain for one in gifts) else shown
    if held and _SALE.search(text) and any(one.trades for one in scope.of("person")):
        yield from _as_if(evidence, ("sell", *spoken(scope, held[0].of(("held",))[0])))
    is_order = _ORDER.search(text) or (evidence.sense == "ask" and "for" in part.words)
    is_order = is_order or (part.mood is Mood.NAME and evidence.listener is not None)
    if wares and is_order and "how" not in part.words:
        yield from _as_if(evidence, ("order", *_with_its_number(part.words, wares[0])))
    if (asked := length(REQUEST, part.whole)) and part.whole[asked:]:
        wish = tuple(word for word in part.whole[asked:] if word != "please")
        if not scope.of("person"):
            yield from _as_if(evidence, wish, tentative=True)
        else:
            name = (*spoken(scope, evidence.listener), COMMA) if evidence.listener else ()
            order = typed(evidence, (*name, *wish), 5.0)
            if isinstance(order.meaning, list) and isinstance(order.meaning[-1], do.Instruct | do.Plan):
                yield order
    if evidence.listener and evidence.listener.kind == "person" and not is_deed:
        yield replace(typed(evidence, ("talk", "to", *spoken(scope, evidence.listener)), 3.45), idle=True)


def _is_heard(evidence: Evidence, action: Candidate) -> bool:
    """Whether a remark could do this. It takes somebody to hear it, and an action that concerns them."""
    if evidence.part.words[0] in DESCRIBING and not evidence.listener and len(evidence.words) < 4:
        return False
    if evidence.listener or evidence.around.view.in_conversation:
        return True
    is_speech = any(pattern.search(" ".join(evidence.part.whole)) for pattern in SPEECH_ACTS.values())
    return bool(evidence.scope.of("person")) and (
        is_speech or any(noun.kind == "person" for noun in action.nouns)
    )


def _said_as_typed(evidence: Evidence) -> Iterator[Candidate]:
    """The topic that the grammar finds in a question, or the action that has a remark as a phrase."""
    part = evidence.part
    if part.mood not in (Mood.QUESTION, Mood.REMARK) or is_verb(part.words) or is_verb(part.whole):
        return
    found = typed(evidence, part.whole, 5.3)
    is_topic = any(one.topic and one.label == found.label for one in evidence.scope.vocabulary.phrasings)
    if found.authored and is_topic == (part.mood is Mood.QUESTION):
        yield replace(found, score=5.3 if is_topic else 6.0, plain=True, literal=True)


def _with_its_number(words: Words, mention: NounMention) -> Words:
    """The words from a thing's name on, or from the number before it."""
    is_counted = leading_number(words[: mention.start][-1:])[0] is not None
    return tuple(word for word in words[mention.start - is_counted :] if word not in ("is", "are", "please"))


def _as_if(evidence: Evidence, words: Words, *, tentative: bool = False) -> Iterator[Candidate]:
    """What the words would come to as a deed of the player's."""
    part = LinePart(Mood.DOING, words, words, own=True, tentative=tentative, polite=True)
    for found in _deeds(replace(evidence, part=part)):
        yield replace(found, score=min(found.score, 5.9), literal=False)

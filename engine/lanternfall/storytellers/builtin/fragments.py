"""Reads clauses that start with no verb: a name alone, a question, or a remark."""

from dataclasses import replace
from typing import Final

from lanternfall.journey.commands import Act, Look, Talk
from lanternfall.storytellers.builtin import character, going, looking, recalling, talking, trade
from lanternfall.storytellers.builtin.advice import at_a_loss, not_understood
from lanternfall.storytellers.builtin.clause import Clause, Meaning
from lanternfall.storytellers.builtin.lexicon import ASKING, NO, YES, word_set
from lanternfall.storytellers.builtin.scope import ANYTHING, IN_SIGHT, PEOPLE, Fit
from lanternfall.storytellers.builtin.verbs import Verb
from lanternfall.storytellers.builtin.words import Words, content, cut
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital

_REMARKS: Final = word_set("there theres it its that thats this he she they my we need not no yes am very")
"""First words of something that is said, and not done."""


def read(clause: Clause) -> Meaning:
    view, scope, words = clause.view, clause.scope, clause.words
    if words[0] in ASKING:
        return _question(clause)
    found = scope.find(words, ANYTHING)
    if found.fit >= Fit.PART and found.nouns[0].kind in ("exit", "place"):
        return going.go(clause)
    talking_to = [noun for noun in scope.of("person") if noun.name == clause.listener]
    if talking_to and found.fit < Fit.HEAD and (topic := talking.topic(clause, words, talking_to[0])):
        return [Act(action=topic.key)]
    if found.fit >= Fit.PART:
        return looking.look(clause)
    if talking_to and (words in YES or words in NO):
        return [Talk(to=talking_to[0].handle)]
    if words in YES or words in NO or not content(words):
        raise at_a_loss(view)
    if character.names_skill(clause):
        return character.roll(clause)
    if talking.can_hear(scope) and (
        talking.is_small_talk(words) or (len(words) > 1 and words[0] in _REMARKS)
    ):
        return talking.say(clause)
    raise not_understood(view, words)


def _question(clause: Clause) -> Meaning:
    """ "What is the bell?" looks at it, and "where is the mill?" asks whoever might know."""
    scope, words = clause.scope, clause.words
    if recalled := recalling.subject_of(words):
        return recalling.answer(clause, recalled)
    subject = tuple(
        word for word in words if word not in ASKING and word not in ("much", "cost", "costs", "price", "say")
    )
    if {"much", "cost", "price"}.intersection(words) and scope.find(subject, ("ware",)):
        return trade.browse(replace(clause, verb=Verb((), (), subject), mentioned=clause.mentioned))
    if {"much", "worth", "value"}.intersection(words) and scope.find(_unpriced(subject), ("held",)):
        return trade.appraise(
            replace(clause, verb=Verb((), (), _unpriced(subject)), mentioned=clause.mentioned)
        )
    if words[0] not in ("where", "wheres", "why") and scope.find(subject, IN_SIGHT).fit >= Fit.HEAD:
        return [Look(target=clause.noun(subject, IN_SIGHT).handle)]
    if topic := talking.topic(clause, words, None):
        return [Act(action=topic.key)]
    if words[0].startswith("where") or "get" in words:
        named = cut(subject, "to")[1] or subject
        here = scope.find(named, ANYTHING)
        is_here = any(noun.kind in PEOPLE for noun in here.nouns)
        if not is_here and (seen := clause.last_seen(named, max(here.fit, Fit.HEAD))):
            return seen
        if (noun := clause.maybe(named, ANYTHING)) is not None:
            return _whereabouts(noun)
    if words[0] in ("who", "whos") and clause.last_seen(subject):
        return recalling.answer(clause, subject)
    if words[0] in ("what", "whats") and (hint := clause.clue(subject)):
        raise hint
    if scope.of("person") and (
        "you" in words or "your" in words or (clause.listener and talking.can_hear(scope))
    ):
        return talking.say(clause)
    if talking.can_hear(scope) and talking.is_small_talk(words):
        return talking.say(clause)
    raise at_a_loss(clause.view, "You wonder, but no answer comes.")


def _unpriced(words: Words) -> Words:
    return tuple(word for word in words if word not in ("worth", "value"))


def _whereabouts(noun: Noun) -> str:
    if noun.kind in ("exit", "place"):
        heading = f" ({noun.direction})" if noun.direction else ""
        return f"You know the way to {noun.called}{heading}. Type *go to {noun.called}* to set off."
    if noun.kind == "here" or noun.companion:
        return f"{capital(noun.called)} is here with you." if noun.companion else f"You are at {noun.called}."
    return (
        f"You are carrying {noun.called}." if noun.kind == "held" else f"You can see {noun.called} from here."
    )

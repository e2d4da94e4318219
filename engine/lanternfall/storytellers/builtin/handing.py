"""Lets a gift be the author's action that takes it: one thing, a list, or "give him everything"."""

from lanternfall.journey.commands import Act, Command, Give
from lanternfall.storytellers.builtin import authored
from lanternfall.storytellers.builtin.authored import Grade
from lanternfall.storytellers.builtin.clause import Clause, Meaning
from lanternfall.storytellers.builtin.lexicon import EVERYTHING
from lanternfall.storytellers.builtin.scope import Scope
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import words_of
from lanternfall.views.player.nouns import Phrasing


def as_actions(clause: Clause, meaning: Meaning) -> Meaning:
    """Of "everything", whoever has a use for some of it is given only that."""
    gifts = [one for one in meaning if isinstance(one, Give)]
    if not gifts or len(gifts) < len(meaning):
        return meaning
    taking = [_action_for(clause.scope, gift) for gift in gifts]
    if not any(taking):
        return meaning
    clause.guessed = True
    ready = [one if one and one.available else None for one in taking]
    if not EVERYTHING.isdisjoint(clause.rest):
        keys = [one.key for one in ready if one] or [one.key for one in taking if one][:1]
        return [Act(action=key) for key in dict.fromkeys(keys)]
    commands: list[Command] = []
    for gift, action in zip(gifts, taking, strict=True):
        command = Act(action=action.key) if action else gift
        commands += [] if command in commands else [command]
    return commands


def _action_for(scope: Scope, gift: Give) -> Phrasing | None:
    thing, person = scope.by_handle(gift.item), scope.by_handle(gift.to)
    if not thing or not person:
        return None
    found = authored.matches(scope, ("give", *words_of(thing.name), "to", *words_of(person.name)))
    if found and found[0].grade >= Grade.FULL:
        return found[0].phrasing
    for action in filter(authored.is_offered, scope.vocabulary.phrasings):
        verb = leading_verb(words_of(action.label))
        parts_with = verb is not None and not {"give", "pay", "bribe"}.isdisjoint(verb.senses)
        if parts_with and action.about == person.handle and thing.handle in action.tools:
            return action
    return None

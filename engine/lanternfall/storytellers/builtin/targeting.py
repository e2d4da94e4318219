"""Reads an authored action that is aimed at somebody: "cast firebolt at the rat", "heal Odile"."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lanternfall.journey.commands import Act, Command
from lanternfall.storytellers.builtin import authored
from lanternfall.storytellers.builtin.authored import Grade
from lanternfall.storytellers.builtin.clause import Clause, Unclear
from lanternfall.storytellers.builtin.lexicon import ARTICLES, FOES, PREPOSITIONS, SELF, word_set
from lanternfall.storytellers.builtin.scope import PEOPLE, Fit, Scope
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, bare, content, cut, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_TOWARDS: Final = word_set("at on against onto upon to toward towards into over for")
_AT: Final = word_set("at on against onto upon toward towards")
_LONGEST_NAME: Final = 6


def read(clause: Clause) -> list[Command] | None:
    """None if the clause is about no such action. Raises `Unclear` if it leaves in doubt who is meant."""
    aimed = [one for one in clause.scope.vocabulary.phrasings if one.aimed]
    if not aimed:
        return None
    known, words = clause.scope.vocabulary, bare(clause.words)
    fallen = [noun for one in aimed for noun, _ in one.targets if not clause.scope.by_handle(noun.handle)]
    scope = Scope(replace(known, nouns=[*known.nouns, *fallen], phrasings=aimed))
    for start, end in _spans(words):
        name = words[start:end]
        if _is_somebody(scope, name) and (action := _action(scope, _without(words, start, end), clause)):
            return _aimed_at(clause, action, name)
    is_a_thing = len(words) == 1 and scope.find(words, ("held", "lying"))
    if not is_a_thing and (action := _action(scope, words, clause)):
        return _aimed_at(clause, action, ())
    for at, word in enumerate(words):
        if word in _TOWARDS and (action := _action(scope, words[:at], clause)):
            # Whatever follows is the target, even a door: the spell must not go to somebody else.
            clause.guessed = True
            try:
                return _aimed_at(clause, action, content(cut(words[at + 1 :], *PREPOSITIONS)[0]))
            except Unclear as problem:
                problem.conclusive = word in _AT and not problem.options
                raise
    return None


def _spans(words: Words) -> Iterator[tuple[int, int]]:
    """Where a name might stand, the longest first."""
    for size in range(min(_LONGEST_NAME, len(words) - 1), 0, -1):
        for start in range(len(words) - size, -1, -1):
            if words[start] not in _TOWARDS | ARTICLES:
                yield start, start + size


def _unnumbered(name: Words) -> Words:
    return name[:-1] if len(name) > 1 and name[-1].isdecimal() else name


def _is_somebody(scope: Scope, name: Words) -> bool:
    if len(name) == 1 and name[0] in SELF | FOES:
        return True
    found = scope.find(_unnumbered(name), PEOPLE)
    return found.fit >= Fit.HEAD and (not found.guessed or len(name) == 1)


def _without(words: Words, start: int, end: int) -> Words:
    while start and words[start - 1] in ARTICLES:
        start -= 1
    return words[: start - (start > 0 and words[start - 1] in _TOWARDS)] + words[end:]


def _action(scope: Scope, words: Words, clause: Clause) -> Phrasing | None:
    """By one of its phrases, or by the thing alone: "firebolt", "use firebolt", "hit … with a firebolt"."""
    found = [one for one in authored.matches(scope, words) if one.grade >= Grade.FULL]
    if len(found) == 1:
        clause.guessed |= not found[0].exact
        return found[0].phrasing
    verb = leading_verb(words)
    is_means = verb is not None and not {"attack", "use", "throw"}.isdisjoint(verb.senses)
    named = [content(words), *([content(verb.rest)] if verb and is_means else [])]
    alike = [
        one
        for one in scope.vocabulary.phrasings
        if any((thing := content(words_of(text)[1:])) and thing in named for text in one.phrases)
    ]
    clause.guessed |= len(alike) == 1
    return alike[0] if len(alike) == 1 else None


def _aimed_at(clause: Clause, action: Phrasing, name: Words) -> list[Command]:
    scope = clause.scope
    if len(name) == 1 and name[0] in SELF:
        return [Act(action=action.key, target="me")]
    likely = [noun for noun, _ in action.targets]
    if not name or (name[0] in FOES and not scope.find(name, PEOPLE)):
        return _unnamed(clause, action, likely, name)
    plain = _unnumbered(name)
    person = clause.settle(plain, scope.pick(plain, likely)) or clause.person(plain)
    if plain == name:
        return [Act(action=action.key, target=person.handle)]
    for noun, number in action.targets:
        if (noun.name, number) == (person.name, name[-1]):
            return [Act(action=action.key, target=noun.handle)]
    problem = Unclear(f"There is no {person.name} {name[-1]} to aim that at.")
    problem.conclusive = True
    raise problem


def _unnamed(clause: Clause, action: Phrasing, likely: list[Noun], vague: Words) -> list[Command]:
    """With nobody to choose between, the rules pick the one, or say why there is none."""
    different = list({noun.name: noun for noun in reversed(likely)}.values())[::-1]
    if len(different) > 1:
        raise clause.which(vague, different, joiner=() if vague else (action.aimed,))
    clause.mentioned += different
    return [Act(action=action.key)]

"""Reads an authored action that is aimed at somebody: "cast firebolt at the rat", "heal Odile"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from lanternfall.journey.commands import Act, Command
from lanternfall.storytellers.builtin import authored, namesakes
from lanternfall.storytellers.builtin.advice import offering
from lanternfall.storytellers.builtin.authored import Grade
from lanternfall.storytellers.builtin.clause import Clause, Option, Unclear
from lanternfall.storytellers.builtin.lexicon import ARTICLES, FOES, PREPOSITIONS, SELF, word_set
from lanternfall.storytellers.builtin.scope import PEOPLE, Fit, Scope, among, naming
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, bare, content, cut, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_TOWARDS: Final = word_set("at on against onto upon to toward towards into over for")
_AT: Final = word_set("at on against onto upon toward towards")
_TELLING_APART: Final = namesakes.MARKS | word_set("other next remaining")
_WHICHEVER: Final = FOES | {"one"}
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
        if _is_somebody(scope, words[start:end]):
            first = start - (start > 1 and words[start - 1] in _TELLING_APART)
            if action := _action(scope, _without(words, first, end), clause):
                return _aimed_at(clause, action, words[first:end])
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
    # "Spark the big brown rat on the left": the action's name, and then somebody, however described.
    action, rest = opening(scope, words)
    name = content(cut(rest, *PREPOSITIONS)[0])
    if not (action and name and (name[-1] in _WHICHEVER or _is_somebody(scope, _unnumbered(name)[-1:]))):
        return None
    if any(
        one.grade >= Grade.FULL and not one.phrasing.aimed for one in authored.matches(clause.scope, words)
    ):
        return None
    clause.guessed = True
    return _aimed_at(clause, action, name)


def opening(scope: Scope, words: Words) -> tuple[Phrasing | None, Words]:
    """The aimed action with whose name the words begin, and the words after that."""
    fitting = [
        (action, words[len(name) :])
        for action in scope.vocabulary.phrasings
        if action.aimed
        for text in action.phrases
        for name in (words_of(text), _thing(text))
        if name and words[: len(name)] == name
    ]
    return min(fitting, key=lambda one: len(one[1]), default=(None, words))


def in_doubt(action: Phrasing, targets: Sequence[tuple[Noun, str]]) -> Unclear:
    """Asks whom the action is for. Namesakes go by their numbers."""
    names = [f"{noun.name} {number}" if number else noun.called for noun, number in targets]
    labels = [f"{action.label} {action.aimed} {name}" for name in names] or [action.label]
    question = offering("", labels)
    question.options = [
        Option(name, words_of(label)) for name, label in zip(names or labels, labels, strict=True)
    ]
    question.conclusive = True
    return question


def _thing(phrase: str) -> Words:
    """ "Firebolt" for "Cast Firebolt". A bare "attack" is never "Sneak Attack"."""
    thing = content(words_of(phrase)[1:])
    return () if thing == ("attack",) else thing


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
        if any((thing := _thing(text)) and thing in named for text in one.phrases)
    ]
    clause.guessed |= len(alike) == 1
    return alike[0] if len(alike) == 1 else None


def _aimed_at(clause: Clause, action: Phrasing, name: Words) -> list[Command]:
    scope = clause.scope
    if len(name) == 1 and name[0] in SELF:
        return [Act(action=action.key, target="me")]
    likely = [noun for noun, _ in action.targets]
    if name and name[-1] in _WHICHEVER and not scope.find(name, PEOPLE) and name[:-1] and likely:
        return _one_of(clause, action, action.targets, name[:-1])
    if not name or (name[0] in _WHICHEVER and not scope.find(name, PEOPLE)):
        return _unnamed(clause, action, likely, name)
    plain = _unnumbered(name)
    person = clause.settle(plain, scope.pick(plain, likely)) or clause.person(plain)
    if plain == name:
        alike = [one for one in action.targets if one[0].name == person.name]
        own = naming(person.name, person.aliases).words
        described = tuple(word for word in name[:-1] if not among(word, own))
        if described and alike[1:]:
            return _one_of(clause, action, alike, described)
        return [Act(action=action.key, target=person.handle)]
    for noun, number in action.targets:
        if (noun.name, number) == (person.name, name[-1]):
            return [Act(action=action.key, target=noun.handle)]
    problem = Unclear(f"There is no {person.name} {name[-1]} to aim that at.")
    problem.conclusive = True
    raise problem


def _one_of(
    clause: Clause, action: Phrasing, targets: Sequence[tuple[Noun, str]], described: Words
) -> list[Command]:
    """Whoever "the second" or "the wounded" must be. If the words do not settle it, the player is asked."""
    fitting = namesakes.told_apart(clause.view, targets, described[-1]) or targets
    if fitting[1:]:
        raise in_doubt(action, fitting)
    clause.guessed = True
    clause.mentioned.append(fitting[0][0])
    return [Act(action=action.key, target=fitting[0][0].handle)]


def _unnamed(clause: Clause, action: Phrasing, likely: list[Noun], vague: Words) -> list[Command]:
    """With nobody to choose between, the rules pick the one, or say why there is none."""
    different = list({noun.name: noun for noun in reversed(likely)}.values())[::-1]
    if len(different) > 1:
        raise clause.which(vague, different, joiner=() if vague else (action.aimed,))
    clause.mentioned += different
    return [Act(action=action.key)]

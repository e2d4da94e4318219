"""The last resorts: what the nouns of a part suggest when its verb says nothing that fits.

They are worth so little that any real reading beats them, and they never reach an action that has no button.
"""

from collections.abc import Iterator
from typing import Final

from lanternfall.journey.commands import Act
from lanternfall.storytellers.builtin.authored import is_offered
from lanternfall.storytellers.builtin.lexicon import (
    EVERYDAY,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    VAGUE,
    word_set,
)
from lanternfall.storytellers.builtin.ranking.actions import is_proper
from lanternfall.storytellers.builtin.ranking.doings import are_reversed, doings, senses_of
from lanternfall.storytellers.builtin.ranking.evidence import WORTH_DOING, Candidate, Evidence
from lanternfall.storytellers.builtin.ranking.frames import Frame
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness
from lanternfall.storytellers.builtin.ranking.mentions import NAMED, spoken
from lanternfall.storytellers.builtin.ranking.parts import Mood
from lanternfall.storytellers.builtin.ranking.thesaurus import HANDLING, NEEDING_AN_OBJECT, SPEAKING
from lanternfall.storytellers.builtin.scope import naming
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, content, split, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_OPEN_ENDED: Final = HANDLING | {"", "use", "take", "enter", "throw", "heal", "help", "attack"}
_VACANT: Final = EVERYDAY | VAGUE | PRONOUNS | word_set("you not all one get has had but now too")
_IDLE: Final = SPEAKING | word_set("think fool gesture look pretend count")
_GATHERING: Final = word_set("pull cut move catch free fill dig")
_UNWARLIKE: Final = SPEAKING | word_set(
    "think fool gesture look search take drop give go consume heal defend"
)


def actions(evidence: Evidence) -> Iterator[Candidate]:
    """Actions whose label, text or things the part has words in common with."""
    sense = evidence.sense
    if sense in _IDLE:
        return
    is_open = sense in _OPEN_ENDED and not (sense in ("take", "attack") and _is_aimed(evidence))
    # A verb with a plain meaning of its own keeps it for whatever is here.
    named = (one for one in evidence.named if one.of(("person",)) or not is_open)
    taken = {word for one in named for word in evidence.words[one.start : one.end]}
    typed = tuple(word for word in _telling(evidence.words) if word not in taken)
    for phrasing in _on_offer(evidence):
        label = words_of(phrasing.label)
        around = _telling(_around(evidence, phrasing)) if is_open else ()
        common = tuple(word for at, word in enumerate(label) if not at or not is_proper((word,)))
        shared = sum(
            max(best_likeness((word,), _telling(common)), best_likeness((word,), around) / 2)
            for word in typed
        )
        if shared >= (0.5 if is_open else 1) and not _points_elsewhere(evidence, label, around):
            yield _candidate(phrasing, WORTH_DOING + 0.3 * min(shared, 2) - 0.15)


def remarks(evidence: Evidence) -> Iterator[Candidate]:
    """What can be done with the listener, if what is said to them has its very word: "I am a technician"."""
    listener, part = evidence.listener, evidence.part
    if not listener or part.mood is Mood.QUESTION or not NEGATIONS.isdisjoint(part.whole):
        return
    typed = tuple(word for word in _telling(part.words) if word not in naming(listener.name).words)
    for phrasing in _on_offer(evidence):
        if (
            phrasing.about == listener.handle
            and best_likeness(typed, _telling(words_of(phrasing.label))) == 1
        ):
            yield _candidate(phrasing, 3.6)


def _on_offer(evidence: Evidence) -> Iterator[Phrasing]:
    for one in evidence.scope.vocabulary.phrasings:
        if is_offered(one) and not (one.topic or one.reply) and NEGATIONS.isdisjoint(words_of(one.label)):
            yield one


def _candidate(action: Phrasing, score: float) -> Candidate:
    return Candidate(
        score, split(action.label), action.label, [Act(action=action.key)], authored=True, idle=True
    )


def _is_aimed(evidence: Evidence) -> bool:
    """Whether taking or hitting is simply done to one thing that is here."""
    verb = evidence.doings[0]
    is_simple = len(verb.at) == 1 or verb.phrase[-1] == "up"
    return is_simple and len(evidence.mentions) == 1 and not evidence.unknown_object(verb)


def _telling(words: Words) -> Words:
    return tuple(
        word
        for word in content(words)
        if len(word) > 2 and word not in _VACANT and NEEDING_AN_OBJECT.isdisjoint(_verb_only(word))
    )


def _verb_only(word: str) -> Words:
    return senses_of(word)[:1] if leading_verb((word,)) else ()


def _around(evidence: Evidence, phrasing: Phrasing) -> Words:
    things = [noun for noun in evidence.finder.named_in(words_of(phrasing.label)) if noun.kind == "feature"]
    things += filter(None, [evidence.scope.by_handle(phrasing.about)])
    described = (word for noun in things for word in evidence.around.description(noun))
    return (*evidence.around.text(phrasing.key), *described)


def _points_elsewhere(evidence: Evidence, label: Words, around: Words) -> bool:
    """Whether the part reverses the action, names a thing outside it, or names only where it is done."""
    if not label or are_reversed(evidence.doings[0], doings(label)[0]):
        return True
    own = evidence.finder.named_in(label)
    if own and evidence.unknown_goal and not best_likeness(evidence.unknown_goal, (*label, *around)):
        return True
    things = [
        one
        for one in evidence.named
        if max(one.nouns.values()) == NAMED
        and not one.of(("person", "here"))
        and not (one.of(("held",)) and not PREPOSITIONS.isdisjoint(evidence.words[: one.start]))
    ]
    for one in things:
        if one.nouns.keys().isdisjoint(own) and not best_likeness(
            evidence.words[one.start : one.end], around
        ):
            is_unseen = not own and best_likeness(evidence.words[one.start : one.end], label)
            return not is_unseen
    first = next((noun for noun in own if noun.kind != "person"), None)
    named = {noun.name for one in evidence.mentions for noun in one.nouns}
    return (
        bool(things)
        and first is not None
        and first.name not in named
        and not named.isdisjoint(n.name for n in own)
    )


def commands(evidence: Evidence) -> Iterator[Frame]:
    """The one plain thing to do with what the part names."""
    if evidence.part.mood is Mood.NAME:
        return
    sense, scope = evidence.sense, evidence.scope
    named = [
        noun
        for one in evidence.named
        for noun in one.of(("person", "exit", "lying", "ware", "feature", "held"))[:1]
    ]
    if scope.vocabulary.fighting and sense not in _UNWARLIKE and all(noun.hostile for noun in named):
        if named or evidence.unknown_object(evidence.doings[0]):
            yield Frame(3.5, ("attack", *(spoken(scope, named[0]) if named else ())), plain=False, idle=True)
    elif len(set(named)) == 1 and (verb := _usual_verb(evidence, named[0])):
        yield Frame(3.1 if sense else 3.5, (*split(verb), *spoken(scope, named[0])), plain=False, idle=True)


def _usual_verb(evidence: Evidence, noun: Noun) -> str:
    sense, words = evidence.sense, evidence.words
    is_direct = not evidence.unknown_object(evidence.doings[0])
    is_new = leading_verb(words) is None  # What the grammar understands, it has answered for.
    gathers = not _GATHERING.isdisjoint(evidence.doings[0].senses[:3]) and sense not in ("attack", "break")
    if noun.kind == "exit":
        is_way = not {"through", "into", "to", "in", "at"}.isdisjoint(words) or not sense
        return "go to" if is_way and sense in _OPEN_ENDED - {"attack", "throw", "call", "send"} else ""
    if noun.equippable and not noun.equipped and words[1:2] == ("into",) and sense not in ("look", "search"):
        return "wear"
    if noun.kind == "ware":
        return "buy" if words[1:2] in (("me",), ("us",)) else ""
    if noun.kind == "lying" and is_direct and not noun.fixed and (not sense or gathers):
        return "take"
    if noun.kind == "person":
        return "talk to" if not sense and is_direct and "you" not in naming(noun.name).words else ""
    if noun.usable and not sense and is_direct:
        return "use"
    return "look at" if is_new and sense in _OPEN_ENDED - {"attack"} else ""

"""Reads clauses that speak to somebody, and finds the topic that they raise."""

from itertools import pairwise
from typing import Final

from lanternfall.journey.commands import Act, Command, Talk
from lanternfall.storytellers.builtin import authored, belongings
from lanternfall.storytellers.builtin.authored import Grade
from lanternfall.storytellers.builtin.clause import Clause, Meaning, Option, Readers, Unclear
from lanternfall.storytellers.builtin.lexicon import ANYBODY, SELF, word_set
from lanternfall.storytellers.builtin.scope import ANYTHING, PEOPLE, Fit, Scope, head_of, naming
from lanternfall.storytellers.builtin.sentences import breaks, trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import (
    COMMA,
    QUOTE,
    Words,
    akin,
    as_typed,
    bare,
    content,
    cut,
    is_slip,
    spelt_out,
    words_of,
)
from lanternfall.views.player.nouns import Noun, Phrasing
from lanternfall.views.wording.grammar import listing

_CHATTER: Final = word_set(
    "what who where when why how which whether if do does did can could would will should have has "
    "had you i me we "
    "us he she they him them know knows tell think were been am not so please anything something more"
)
_PLEASANTRIES: Final = word_set(
    "hello hi hey greetings good morning evening afternoon day goodbye bye farewell thanks thank doing today "
    "ok okay alright all right help need want wrong matter going else ill whats your name yourself"
)
_ONESELF: Final = word_set("herself himself themselves itself yourself you")


def is_small_talk(words: Words) -> bool:
    return all(word in _PLEASANTRIES or word in _CHATTER for word in content(words))


def can_hear(scope: Scope) -> bool:
    """Whether anybody here would take a stray remark as meant for them."""
    return any(not noun.hostile and not noun.follows for noun in scope.of("person"))


def _gist(words: Words) -> Words:
    return tuple(word for word in content(words) if word not in _CHATTER) or content(words)


def _overlap(scope: Scope, typed: Words, subject: str) -> tuple[int, int]:
    """How many typed words a subject accounts for, and minus how many of its own go unsaid."""
    written = words_of(subject)
    wanted = _gist(written) or written
    synonyms: frozenset[str] = frozenset()
    if (found := scope.find(written, ANYTHING)).fit >= Fit.HEAD:
        synonyms = naming(found.nouns[0].name, found.nouns[0].aliases).heads
    said = [word for word in wanted if any(akin(one, word) or is_slip(one, word) for one in typed)]
    used = [one for one in typed if one in synonyms or any(akin(one, w) or is_slip(one, w) for w in said)]
    # A shared adjective is no match: "the old well" is not "the old mill".
    enough = len(used) == len(typed) or head_of(written) in said or len(said) * 2 > len(wanted)
    return (len(used), len(said) - len(wanted)) if used and enough else (0, 0)


def topic(clause: Clause, subject: Words, person: Noun | None) -> Phrasing | None:
    """The topic that the subject raises with this person or, with none given, with anybody here."""
    subject = spelt_out(subject)
    typed = _gist(subject) or bare(subject)
    if person and _ONESELF.intersection(typed):
        typed = (*typed, *_ONESELF.intersection(("herself", "himself", "yourself")), *words_of(person.name))
    scored = [
        (max(_overlap(clause.scope, typed, text) for text in phrasing.phrases), phrasing)
        for phrasing in clause.scope.vocabulary.phrasings
        if phrasing.topic and phrasing.phrases and (person is None or phrasing.about == person.handle)
    ]
    best = max((score for score, _ in scored), default=(0, 0))
    if best[0] == 0:
        return None
    clause.guessed |= best != (len(typed), 0)
    tied = [phrasing for score, phrasing in scored if score == best]
    tied = [phrasing for phrasing in tied if phrasing.available] or tied
    tied = [one for one in tied if any(_gist(words_of(text)) == typed for text in one.phrases)] or tied
    last = [one for one in tied if (who := clause.scope.by_handle(one.about)) and who.name == clause.listener]
    offered = list({one.label: one for one in last or tied if one.suggested}.values())
    if len(offered) > 1:
        raise Unclear(
            f"Which do you mean: {listing([f'**{one.label}**' for one in offered], 'or')}?",
            options=[Option(one.label, words_of(one.label)) for one in offered],
        )
    return (last or tied)[0]


def _stated(clause: Clause, speech: Words, person: Noun | None) -> Phrasing | None:
    """The action that has one of these remarks as a phrase: "You did it"."""
    words = tuple(word for word in speech if word != QUOTE)
    for start, end in pairwise([-1, *breaks(words)[:6]]):
        remark = trimmed(words[start + 1 : end])
        remark = trimmed(remark[1:]) if remark[:1] in (("that",), ("think",)) else remark
        for match in authored.matches(clause.scope, remark) if 1 < len(remark) < 16 else ():
            spoken = not leading_verb(remark) and match.grade == Grade.WORD_FOR_WORD
            if spoken and (person is None or match.phrasing.about in ("", person.handle)):
                clause.guessed = True
                return match.phrasing
    return None


def _raise(clause: Clause, addressee: Words, subject: Words) -> list[Command]:
    named = bool(content(addressee)) and content(addressee)[-1] not in ANYBODY
    person = clause.person(addressee) if named else None
    if content(subject) and (stated := _stated(clause, subject, person)):
        return [Act(action=stated.key)]
    if content(subject) and (found := topic(clause, subject, person)):
        if speaker := clause.scope.by_handle(found.about):
            clause.mentioned.append(speaker)
        return [Act(action=found.key)]
    person = person or clause.person(addressee, likely=lambda noun: not noun.hostile)
    clause.guessed |= bool(subject)
    return [Talk(to=person.handle, about="" if is_small_talk(subject) else as_typed(subject)[:500])]


def addressee_in(clause: Clause, words: Words) -> tuple[Words, Words]:
    """Whoever the words start by naming, and the rest."""
    if content(words)[:1] == ("someone",):
        return ("someone",), cut(words, "someone")[1]
    if words[:1] in (("about",), ("regarding",)):
        return (), words  # To ask about the sluice is not to address the sluice-keeper.
    for length in range(min(len(words), 6), 0, -1):
        front = words[:length]
        if QUOTE not in front and content(front[-1:]) and clause.scope.find(front, PEOPLE).fit > Fit.LOOSE:
            return front, words[length:]
    return (), words


def talk(clause: Clause) -> Meaning:
    """Talking to, asking, telling and greeting."""
    words = clause.rest
    addressee, subject = addressee_in(clause, words)
    if not addressee:
        addressee, subject = cut(
            words, "about", "regarding", "for", "if", "whether", "that", QUOTE, *_CHATTER
        )
        if not content(addressee) and "with" in subject:
            subject, addressee = cut(subject, "with")
        elif not subject and (
            (clause.verb.sense == "ask" and topic(clause, words, None))
            or (clause.verb.sense == "tell" and words[:1] in (("a",), ("an",)) and ANYBODY.isdisjoint(words))
        ):
            addressee, subject = (), words
    if SELF.intersection(addressee):
        addressee = ()
    subject = subject[1:] if subject[:1] in (("about",), ("regarding",), ("for",), (COMMA,)) else subject
    if not subject and words[-1:] == ("about",):
        raise Unclear("About what?", unfinished=clause.words)
    first, second = cut(subject, "and")
    if second and QUOTE not in subject:
        person = clause.maybe(addressee, PEOPLE)
        both = [topic(clause, part, person) for part in (first, second)]
        if both[0] and both[1] and both[0] != both[1]:
            return [Act(action=both[0].key), Act(action=both[1].key)]
    return _raise(clause, addressee, subject)


def say(clause: Clause) -> Meaning:
    """Speech, quoted or not, with its listener before it, after it or left out."""
    words = clause.rest
    if QUOTE in words:
        before, later = cut(words, QUOTE)
        speech, after = cut(later, QUOTE)
        addressee = next((part for part in (before, after) if clause.scope.find(_name_in(part), PEOPLE)), ())
        addressee = _name_in(addressee)
    elif words[:1] == ("to",):
        addressee, speech = addressee_in(clause, words)
    else:
        speech, addressee = cut(words, "to")
        is_greeting = bool(speech) and _PLEASANTRIES.issuperset(speech)
        if not is_greeting and not clause.scope.find(addressee, PEOPLE):
            speech, addressee = words, ()
    if not addressee:
        addressee, speech = _called_by_name(clause, speech)
    if not clause.scope.of("person") and not addressee:
        raise Unclear("Your words fall into the quiet. There is nobody here to answer.")
    return _raise(clause, addressee, speech)


def _name_in(words: Words) -> Words:
    """The listener in "I say to Mara" or "I tell Mara"."""
    return tuple(
        word for word in content(words) if word not in ("i", "we", "say", "said", "ask", "asked", "tell")
    )


def _called_by_name(clause: Clause, speech: Words) -> tuple[Words, Words]:
    """The listener in "Mara, where is the mill?" or "Hello, Mara"."""
    front, back = cut(speech, COMMA)
    for name, rest in ((front, back), (back, front)):
        if clause.scope.find(name, PEOPLE).fit >= Fit.HEAD:
            return name, rest
    return (), speech


def confront(clause: Clause) -> Meaning:
    """With no action written for it, an accusation is at least a subject to raise."""
    addressee, subject = cut(clause.rest, "with", "about", "of", "over")
    clause.guessed = True
    if not content(subject):
        raise Unclear(f"You have nothing to hold against {clause.person(addressee).called}.")
    return _raise(clause, addressee, subject)


def advice_of(clause: Clause) -> list[Command] | None:
    """In a conversation, "what should we do?" is for the listener, if it is one of their topics."""
    listeners = [noun for noun in clause.scope.of("person") if noun.name == clause.listener]
    found = topic(clause, ("what", "do"), listeners[0]) if listeners and clause.words[0] == "what" else None
    return [Act(action=found.key)] if found and found.available else None


def courtesy(clause: Clause) -> Meaning:
    """Thanks and goodbyes, to which a person's greeting would be the wrong answer."""
    person = clause.person(clause.rest if clause.scope.find(clause.rest, PEOPLE) else ())
    return f"You {'thank' if clause.verb.sense == 'thank' else 'take your leave of'} {person.called}."


def apologise(clause: Clause) -> Meaning:
    addressee, _ = addressee_in(clause, clause.rest)
    person = clause.person(addressee)
    if found := topic(clause, ("sorry",), person):
        return [Act(action=found.key)]
    return f"You apologise to {person.called}."


def show(clause: Clause) -> Meaning:
    """Showing a thing raises it as a subject. It does not part with it."""
    phrase, addressee = belongings.handed(clause)
    thing = clause.noun(phrase, ("held", "lying", "feature"))
    clause.guessed = True
    person = clause.person(addressee)
    if found := topic(clause, words_of(thing.name), person) or topic(clause, phrase, person):
        return [Act(action=found.key)]
    return [Talk(to=person.handle, about=thing.name)]


READERS: Readers = {
    talk: "talk greet ask tell",
    say: "say",
    confront: "accuse",
    show: "show",
    courtesy: "thank part",
    apologise: "apologise",
}

"""Ranks the topics of the people here, and the replies of a conversation, against something that is said."""

import re
from collections.abc import Iterator
from typing import Final

from lanternfall.journey.commands import Act
from lanternfall.storytellers.builtin.authored import is_offered
from lanternfall.storytellers.builtin.lexicon import EVERYDAY, NEGATIONS, VAGUE, word_set
from lanternfall.storytellers.builtin.ranking.evidence import Candidate, Evidence
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness, likeness
from lanternfall.storytellers.builtin.ranking.mentions import NAMED
from lanternfall.storytellers.builtin.ranking.turns_of_phrase import SPEECH_ACTS
from lanternfall.storytellers.builtin.scope import head_of, naming
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, as_typed, content, spelt_out, split, words_of
from lanternfall.views.player.nouns import Noun, Phrasing

_CHATTER: Final = word_set(
    "what whats who where when why how which whether if do does did can could would will should have has had "
    "you u i im me we us he she they him them know knows tell ask say think were been am not so please "
    "anything something more heard hear seen see happen wonder wondering like want get got go going went one "
    "much many really just ever lately exactly bit all but as"
)
_THEMSELVES: Final = re.compile(
    r"who (are|r) (you|u)|about (you|yourself|himself|herself|themselves)\b|your (name|story)|who (he|she) is"
    r"|what (do you do|are you doing|brings you)"
)
_IDIOMS: Final = {
    r"where (were you|was (he|she)|(he|she) was)": "alibi whereabouts",
    r"what (were you|was (he|she)|(he|she) was) doing": "alibi whereabouts",
    r"where (are you|is (he|she)|(he|she) is|(he|she)) (going|headed|heading|bound)": "destination journey",
    r"where (are you|is (he|she)|(he|she) is) from": "home past",
    r"what do you do|for a living": "job trade",
    r"what (is )?(new|going on|happening)|anything (new|interesting)|the latest": "news rumours",
    r"(can|could) i (help|do)|need (any |some )?(help|anything|a hand)|anything i can": "help job trouble",
    r"(are you|is (he|she)) (ok|okay|alright|all right)|what (is )?up\b": "trouble sad",
    r"how (do|can) (i|we) get|which way": "way directions",
    r"this place|where (am i|are we)": "place town village city castle monastery station ship house island",
}
"""Questions that raise a subject without naming it."""
_STANCES: Final = {
    "accept": re.compile(
        r"[\"“]?(I['’]ll|I will|I can|very well|all right|fine)\b(?!['’]t| not| never)", re.IGNORECASE
    ),
    "refuse": re.compile(
        r"[\"“]?(no|not|too|never|I won['’]t|I can['’]t|I['’]d rather not)\b", re.IGNORECASE
    ),
}
_ONESELF: Final = ("yourself", "himself", "herself", "themselves", "itself")


def _gist(words: Words) -> Words:
    return tuple(word for word in content(words) if word not in _CHATTER)


def ranked(evidence: Evidence) -> Iterator[Candidate]:
    for phrasing in evidence.scope.vocabulary.phrasings:
        speaker = evidence.scope.by_handle(phrasing.about)
        if phrasing.topic and speaker and (not evidence.listener or evidence.listener.name == speaker.name):
            yield from _weighed(evidence, phrasing, speaker)
        elif phrasing.reply and is_offered(phrasing) and (fit := _as_a_reply(evidence, phrasing)) >= 0.4:
            label, act = phrasing.label, Act(action=phrasing.key)
            yield Candidate(3.6 + 2 * fit, split(label), label, [act], authored=True, plain=fit >= 0.8)


def _as_a_reply(evidence: Evidence, reply: Phrasing) -> float:
    """Whether the words do what the reply does, such as agreeing, or else how much of it they say."""
    said, written = evidence.part.whole, words_of(reply.label)
    ours, theirs = (
        {act for act, pattern in SPEECH_ACTS.items() if pattern.search(" ".join(words))}
        for words in (said, written)
    )
    theirs |= {act for act, pattern in _STANCES.items() if pattern.match(reply.label)}
    ours |= {evidence.sense} & SPEECH_ACTS.keys()
    if NEGATIONS.isdisjoint(said) != NEGATIONS.isdisjoint(written) and not ours & theirs:
        return 0.0
    if {"accept", "refuse"} <= ours ^ theirs:
        return 0.0
    wanted = _gist(written)
    shared = sum(best_likeness(_gist(said), (word,)) for word in wanted) / max(1, min(len(wanted), 3))
    return min(1.0, max(shared, 0.8 * bool(ours & theirs)))


def _weighed(evidence: Evidence, phrasing: Phrasing, speaker: Noun) -> Iterator[Candidate]:
    words = spelt_out(evidence.rest(evidence.doings[0]))
    called = {
        evidence.words[at]
        for one in evidence.named
        if speaker in one.nouns
        for at in range(one.start, one.end)
    }
    typed = tuple(word for word in _gist(words) if word not in called)
    typed += tuple(
        word
        for pattern, meant in _IDIOMS.items()
        if re.search(pattern, " ".join(words))
        for word in meant.split()
    )
    if _THEMSELVES.search(" ".join(words)):
        typed += (*_ONESELF, *naming(speaker.name).words)
    fit = max(_fit(evidence, words, typed, words_of(text)) for text in phrasing.phrases)
    context = _gist(evidence.context)
    fit = fit or 0.7 * max(
        _fit(evidence, evidence.context, context, words_of(text)) for text in phrasing.phrases
    )
    told = tuple(word for word in _gist(evidence.around.text(phrasing.key)) if word not in EVERYDAY | VAGUE)
    echoes = sum(
        best_likeness((word,), told)
        for word in typed
        if (len(word) > 3 or as_typed((word,)).istitle()) and not leading_verb((word,))
    )
    if fit >= 0.8 or (is_offered(phrasing) and (fit or echoes >= 1)):
        yield Candidate(
            3.4 + 2 * fit + 0.35 * min(echoes, 2) - 0.4 * (not phrasing.available)
            + 0.3 * any(word in typed for word in words_of(phrasing.phrases[0])[-1:])
            + 0.35 * (speaker.name == evidence.memory.person),
            split(phrasing.label),
            phrasing.label,
            [Act(action=phrasing.key)],
            [speaker],
            authored=True,
            offered=is_offered(phrasing),
            plain=fit >= 0.8,
        )  # fmt: skip


def _fit(evidence: Evidence, words: Words, typed: Words, subject: Words) -> float:
    """How much of a subject the words raise, from 0 to 1."""
    wanted = _gist(subject)
    if not wanted:
        return float(bool(subject) and " ".join(subject) in " ".join(words))
    head = head_of(subject) if head_of(subject) in wanted else wanted[-1]
    nouns = {
        noun for one in evidence.finder.mentions((head,)) for noun, sure in one.nouns.items() if sure == NAMED
    }
    aliased = (
        one.nouns[noun] for one in evidence.finder.mentions(typed) for noun in nouns & one.nouns.keys()
    )
    by_head = max(best_likeness(typed, (head,)), 0.0, *aliased)
    others = [word for word in wanted if word != head and word not in VAGUE]
    by_others = [best_likeness(typed, (word,)) for word in others]
    if by_head:
        return by_head * (0.85 + 0.15 * (sum(by_others) / len(others) if others else 1))
    # "The missing flour" is not "the missing shepherd", and "who is missing?" may be.
    following = (
        words[at + 1] for at in range(len(words) - 1) if any(likeness(words[at], one) for one in others)
    )
    is_another = any(word in typed and not best_likeness((word,), wanted) for word in following)
    return 0.0 if is_another else 0.6 * max(by_others, default=0.0)

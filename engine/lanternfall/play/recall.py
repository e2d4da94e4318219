"""Bringing back what earlier turns said about the subjects of this one.

The trail says which turns to read, so a turn reads at most fifty of them however long the journey.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from lanternfall.journey.subject_index import TURNS_A_SUBJECT, SubjectIndex
from lanternfall.journey.turns import Turn
from lanternfall.play.saves.turn_tree import TurnTree
from lanternfall.storytellers.memory.subjects import Subject
from lanternfall.storytellers.roles import RecalledTurn
from lanternfall.storytellers.words import plain, stems
from lanternfall.tasks import Task

_MOST_SUBJECTS = 5
"""Their turns must fit in the turn tree's window beside the history, or each turn would load them."""
_EXCERPT = 260
_READ_CHARACTERS = 12_000
_SENTENCE = re.compile(
    r"[^\n]+?(?:[.!?…][\"'”’»*_)]*(?=\s|\Z)(?<!\bMr\.)(?<!\bMrs\.)|[。！？][」”]?|$)", re.MULTILINE
)


def recall(
    tree: TurnTree, trail: SubjectIndex, subjects: Sequence[Subject], typed: str
) -> Task[list[RecalledTurn]]:
    """Give excerpts of earlier turns. The narrator passes over those that it can still see whole."""
    trails = [(subject, ids) for subject in subjects if (ids := _turns_of(subject, trail))][:_MOST_SUBJECTS]
    wanted = sorted({id_ for _, ids in trails for id_ in ids})
    turns = dict(zip(wanted, (yield from tree.recalled(wanted)), strict=True))
    asked = stems(plain(typed))
    return [each for subject, ids in trails for each in _about(subject, [turns[id_] for id_ in ids], asked)]


def _turns_of(subject: Subject, trail: SubjectIndex) -> list[int]:
    ids = sorted({id_ for key in subject.keys for id_ in trail.get(key, ())})
    half = TURNS_A_SUBJECT // 2
    return ids if len(ids) <= TURNS_A_SUBJECT else ids[:half] + ids[-half:]


def _about(subject: Subject, turns: Sequence[Turn], asked: frozenset[str]) -> Iterator[RecalledTurn]:
    asked = asked - stems(" ".join(subject.terms))
    for turn in turns:
        if excerpt := _excerpt(turn, subject, asked):
            shared = len(asked & stems(plain(excerpt)))
            yield RecalledTurn(turn.number, excerpt, subject.keys[0], subject.weight, shared)


def _excerpt(turn: Turn, subject: Subject, asked: frozenset[str]) -> str:
    """Take the sentences that name the subject and, as room allows, those that carry on from them."""
    sentences = _sentences(turn.text)
    named = [at for at, (_, words) in enumerate(sentences) if subject.is_in(words)]
    if not named and not subject.is_in(plain(turn.input)):
        return ""
    # What the player said to somebody may be the very thing to remember.
    lead = (
        f"(The player: {_cut(turn.retold_input, _EXCERPT // 2)}) " if subject.is_in(plain(turn.input)) else ""
    )
    telling = [at for at, (_, words) in enumerate(sentences) if asked & stems(words)]
    first = sorted(named, key=lambda at: at not in telling) or [0]
    kept: list[int] = []
    room = _EXCERPT
    for at in dict.fromkeys((*first[:1], *telling[:1], first[0] + 1, *first[1:])):
        if at < len(sentences) and (not kept or len(sentences[at][0]) <= room):
            kept.append(at)
            room -= len(sentences[at][0])
    return lead + " ".join(_cut(sentences[at][0], _EXCERPT) for at in sorted(kept))


@lru_cache(maxsize=64)
def _sentences(text: str) -> list[tuple[str, str]]:
    found = (sentence.strip() for sentence in _SENTENCE.findall(text[:_READ_CHARACTERS]))
    return [(sentence, plain(sentence)) for sentence in found if sentence]


def _cut(text: str, length: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else f"{line[:length]}…"

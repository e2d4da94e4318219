"""Answers "what do I know about Corin?" from the People tab, the journal and the Codex."""

import re
from collections.abc import Sequence
from typing import Final

from lanternfall.storytellers.builtin.clause import Clause
from lanternfall.storytellers.builtin.questions import journal_line
from lanternfall.storytellers.builtin.scope import ANYTHING, Fit
from lanternfall.storytellers.builtin.words import Words, akin, bare, content, quoted, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import capital, sentence

_ASKING: Final = re.compile(
    "what (do (i|we) (know|remember)|have (i|we) (learnt|learned|heard|found out)) (about|of) "
)
_MOST: Final = 3


def subject_of(words: Words) -> Words:
    """What the words ask about, if they are that question."""
    asking = _ASKING.match(" ".join(bare(words)))
    return bare(words)[asking[0].count(" ") :] if asking else ()


def answer(clause: Clause, subject: Words) -> str:
    """The same reply whether the subject is a secret or does not exist."""
    seen = clause.scope.find(subject, ANYTHING)
    otherwise = f"more about {seen.nouns[0].called}" if seen.fit >= Fit.HEAD else f"about “{quoted(subject)}”"
    return known(clause, subject) or f"You know nothing {otherwise}."


def known(clause: Clause, subject: Words) -> str:
    view = clause.view
    people = {row["id"]: row for row in view.people}
    met = _named(clause, subject, [*clause.scope.of("person"), *view.absent_people])
    parts = []
    for person in (noun for noun in met if noun.handle in people):
        row = people[person.handle]
        where = f"{capital(person.called)} is here." if row["here"] else view.last_seen(person)
        parts.append(f"{sentence(row['description'])} {where}".strip())
    pages = view.pages()
    titled = _named(clause, subject, list(pages))
    parts += [f"**{page.name}**: {pages[page]}" for page in titled]
    # A fact is filed under one subject, and may speak of another.
    mentions = [page for page in pages if page not in titled and _speaks_of(pages[page], subject)]
    parts += [f"**{page.name}**: {pages[page]}" for page in mentions[:_MOST]]
    quests = [row for row in view.journal if _speaks_of(f"{row['name']} {row.get('giver', '')}", subject)]
    parts.append("\n".join(journal_line(row) for row in quests if row["status"] == "open"))
    return "\n\n".join(filter(None, parts))


def _named(clause: Clause, subject: Words, nouns: Sequence[Noun]) -> list[Noun]:
    found = clause.scope.pick(subject, nouns)
    return found.nouns[:_MOST] if found.fit >= Fit.PART else []


def _speaks_of(text: str, subject: Words) -> bool:
    named = content(subject)
    return bool(named) and all(any(akin(one, word) for word in words_of(text)) for one in named)

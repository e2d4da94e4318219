"""Which lore entries a text brings up by their keys, and which those bring up in turn."""

import re
from functools import cached_property

from lanternfall.rules.plot.lore import occurs, plain, plain_key
from lanternfall.rules.plot.pattern_search import PatternSearch, Work
from lanternfall.world import limits
from lanternfall.world.codex import LoreEntry

_CHARACTERS_A_STEP = 1_000
_ASCII_WORD = re.compile(r"\w", re.ASCII)


class KeySearch:
    """One text, for any number of entries. Searches that share `work` share one limit."""

    def __init__(self, text: str, work: Work | None = None) -> None:
        self._text = text
        self._work = work or Work(limits.LORE_STEPS)
        self._plain: dict[bool, str] = {}

    def brings_up(self, entry: LoreEntry) -> bool:
        return _is_satisfied(entry, self.found(entry))

    def found(self, entry: LoreEntry, *, counted: bool = False) -> set[str]:
        """The entry's keys that are in the text. Patterns always count as work, and words if `counted`."""
        return {
            key
            for key in (*(entry.keys or [entry.name]), *entry.secondary_keys)
            if (
                self._patterns.finds(key) if entry.is_pattern(key) else self._has(entry, key, counted=counted)
            )
        }

    @cached_property
    def _patterns(self) -> PatternSearch:
        return PatternSearch(self._text, self._work)

    def _has(self, entry: LoreEntry, key: str, *, counted: bool) -> bool:
        if (case := entry.case_sensitive) not in self._plain:
            self._plain[case] = plain(self._text, keep_case=case)
        words, text = plain_key(key, keep_case=case), self._plain[case]
        if not words or (counted and not self._work.spend(1 + len(text) // _CHARACTERS_A_STEP)):
            return False
        times = text.count(words)
        if not times or entry.match == "anywhere" or (entry.match == "loose" and " " in words):
            return bool(times)
        if counted and not self._work.spend(times):
            return False
        return occurs(words, text) if entry.match == "words" else _clear_of_ascii(words, text)


def _clear_of_ascii(word: str, text: str) -> bool:
    """SillyTavern's "whole word", in which only A to Z, digits and _ carry a word on."""
    at = text.find(word)
    while at >= 0 and ((at and _ASCII_WORD.match(text, at - 1)) or _ASCII_WORD.match(text, at + len(word))):
        at = text.find(word, at + 1)
    return at >= 0


def _is_satisfied(entry: LoreEntry, found: set[str]) -> bool:
    if found.isdisjoint(entry.keys or [entry.name]):
        return False
    second = [key in found for key in entry.secondary_keys]
    rules = {"any": any(second), "all": all(second), "none": not any(second), "not_all": not all(second)}
    return not second or rules[entry.secondary_rule]


def brought_up(entries: list[LoreEntry], story: str) -> list[list[LoreEntry]]:
    """In rounds: those that are always on or that the story brings up, then those that these do."""
    work = Work(limits.LORE_STEPS)
    search = KeySearch(story, work)
    found = {
        entry.id: set() if entry.always or entry.looks_in == "lore" else search.found(entry)
        for entry in entries
    }
    rounds = [[entry for entry in entries if entry.always or _is_satisfied(entry, found[entry.id])]]
    waiting = [entry for entry in entries if entry.looks_in != "story"]
    while True:
        given = {entry.id for entry in rounds[-1]}
        waiting = [entry for entry in waiting if entry.id not in given]
        text = "\n".join(entry.text for entry in rounds[-1] if entry.brings_up_others)
        if not (text and waiting and work.spend(len(waiting))):
            return rounds
        search = KeySearch(text, work)
        for entry in waiting:
            found[entry.id] |= search.found(entry, counted=True)
        # A search that was cut short may have missed a key that keeps its entry out.
        if work.left < 0:
            return rounds
        rounds.append([entry for entry in waiting if _is_satisfied(entry, found[entry.id])])

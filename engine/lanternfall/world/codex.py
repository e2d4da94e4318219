"""What there is to know: Codex entries for players, the lore book for the narrator."""

from typing import Annotated, Literal

from pydantic import Field

from lanternfall.world.base import Many, Part, Record
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.patterns import is_slashed
from lanternfall.world.values import Chosen, Line, LoreRef, Markdown, Notes, PictureFile, Prose, Whole


class Listed(Part):
    """How a page appears in the Codex."""

    secret: bool = False
    """Left out of the Codex until the journey finds it."""
    spoiler: bool = False
    """Listed, but blurred until it is tapped."""
    unlisted: bool = False
    """Never in the Codex, whatever finds it."""
    found_by_lore: LoreRef = ""
    """A lore entry that finds it: a secret one when revealed, another when the narration uses a key."""
    announce: bool = False
    """Show a "New Codex entry" card when it is found."""
    mature: bool = False
    """Exists only in journeys with mature content on."""
    author_notes: Notes = ""
    """For you alone."""


class CodexEntry(Listed, Record):
    """A page that players read. The narrator never does."""

    type: Line = "Lore"
    """The chip that it is listed under, such as Person, Place or Custom."""
    aliases: Many[Line] = Field(default_factory=list)
    """Other names that link to it."""
    summary: Prose = ""
    """A line or two."""
    text: Markdown = ""
    """The page, in Markdown. `[[Name]]` links to another."""
    picture: PictureFile = ""
    """Shown at its head."""


class LoreEntry(Record):
    """Background that the narrator is given when it matters."""

    text: Prose = ""
    """What the narrator is told."""
    keys: Many[Line] = Field(default_factory=list)
    """Words in the recent story that bring it up. Its name, if there are none."""
    secondary_keys: Many[Line] = Field(default_factory=list)
    """More words to look for, once a key has come up."""
    secondary_rule: Annotated[Literal["any", "all", "none", "not_all"], Chosen] = "any"
    """How many of the secondary keys must come up too."""
    match: Annotated[Literal["words", "anywhere", "loose"], Chosen] = "words"
    """Whole words, or inside words too. With `loose`, only a single word in A to Z must be whole."""
    patterns: bool = False
    """Whether a key between slashes, such as `/otters?/i`, is a regular expression."""
    looks_in: Annotated[Literal["story", "lore", "both"], Chosen] = "story"
    """Where its keys are looked for: the recent story, the other entries that are given, or both."""
    brings_up_others: bool = True
    """Whether entries that look in lore look in this one's text."""
    case_sensitive: bool = False
    """Whether keys must match in case."""
    always: bool = False
    """Given every turn, whatever the keys."""
    secret: bool = False
    """Never given until an effect reveals it."""
    when: Condition = ALWAYS
    """Given only while this holds."""
    priority: Whole = 0
    """Higher entries are kept when there is not room for all."""
    mature: bool = False
    """Exists only in journeys with mature content on."""

    def is_pattern(self, key: str) -> bool:
        """Whether one of its keys is a regular expression."""
        return self.patterns and is_slashed(key)

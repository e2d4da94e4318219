"""What there is to know: Codex entries for players, the lore book for the narrator."""

from pydantic import Field

from lanternfall.world.base import Many, Part, Record
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.values import Line, LoreRef, Markdown, Notes, PictureFile, Prose, Whole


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
    """If there are any, one of these must come up too."""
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

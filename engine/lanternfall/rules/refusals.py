"""Refusing a command. The wording of each reason is the views' business."""

from lanternfall.journey.commands import Reason
from lanternfall.world.conditions import Rows


class Refused(Exception):
    """Raised before or during a change; whoever runs the command undoes what was done.

    `thing` and `other` are names as the command's source knows them, so they are safe to show it.
    """

    def __init__(
        self,
        reason: Reason,
        thing: str = "",
        other: str = "",
        *,
        text: str = "",
        condition: Rows | None = None,
        holder: str = "",
    ) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
        self.thing = thing
        self.other = other
        self.text = text
        """The author's own words for it."""
        self.target = ""
        """Whom those words mean by `target`."""
        self.condition = condition
        self.holder = holder
        """Whom it is about, if that may be somebody out of the player's sight."""

"""Who plays whom while friends are joined from their own devices. It is in the head, so Undo leaves it be."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from lanternfall.journey.commands import CharacterChoice, Stored, Word
from lanternfall.world import limits

GuestId = Annotated[str, StringConstraints(min_length=1, max_length=64)]
LineId = Annotated[int, Field(ge=0, le=2**53)]
"""A guest numbers what they send, in rising order."""
TurnOrder = Literal["free", "strict"]
"""Outside a fight: whoever speaks first, or each in turn."""


class Wish(Stored):
    """The part that a guest asks for."""

    part: Literal["any", "spare", "new", "member", "watch"] = "any"
    """`any` is the first new character to be had. `spare` first takes one of the party whom no guest has."""
    character: CharacterChoice = Field(default_factory=CharacterChoice)
    """For `new`."""
    member: Word = ""
    """For `member`: the id of one of the party."""


class Seat(Stored):
    guest: GuestId
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME)]
    actor: Word = ""
    """Their character. They watch while the party has no such member."""
    wish: Wish | None = None
    """Kept until no turn is under way, when it can be granted."""
    line: LineId = 0
    """The last that has counted. It is saved with the turn that it began or answered."""


class Seating(Stored):
    order: TurnOrder = "free"
    seats: Annotated[list[Seat], Field(max_length=limits.GUESTS)] = Field(default_factory=list)

    def of(self, guest: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.guest == guest), None)

    def holder(self, actor: str) -> Seat | None:
        """With none, the character is the host's."""
        return next((seat for seat in self.seats if seat.actor == actor), None)

    def players(self, party: Sequence[str]) -> dict[str, str]:
        """The names that the bar shows, each with its character. "Host" has the first of the host's."""
        own = next((member for member in party if not self.holder(member)), "")
        return {"Host": own} | {seat.name: seat.actor for seat in self.seats} if self.seats else {}

    def with_seat(self, seat: Seat) -> "Seating":
        seats = [seat if one.guest == seat.guest else one for one in self.seats]
        return self.model_copy(update={"seats": seats if self.of(seat.guest) else [*seats, seat]})

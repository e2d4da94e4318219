"""Events as a turn stores them: worded once, for each audience, as things then stood."""

from typing import Final, Literal, NotRequired

from typing_extensions import TypedDict

from lanternfall.journey.commands import Stored

Tone = Literal["neutral", "good", "bad", "refused"]

TAKEN_BACK: Final = "TakenBack"
"""The kind of the report that says that the player took a recorded change back."""


ANSWERED: Final = "Answered"
"""The kind of the report that says that the player gave a right answer."""


class RollLine(TypedDict):
    label: str
    amount: int


class Odds(TypedDict):
    """Exactly `ways` in `of`. The percentage is 0 or 100 only when the result is certain."""

    ways: int
    of: int
    percent: int


class Roll(TypedDict):
    """A check. Until it is rolled it has no dice."""

    actor: str
    skill: str
    purpose: str
    difficulty: str
    target: int
    dice_count: int
    sides: int
    lines: list[RollLine]
    odds: Odds
    dice: list[int]
    discarded: list[int]
    """The worse dice, after a reroll."""
    total: int
    success: bool
    boosts: list[str]
    if_success: NotRequired[str]
    """A plan's stakes, which are fixed before its dice."""
    if_failure: NotRequired[str]


class BoostOffer(TypedDict):
    id: str
    name: str
    description: str
    kind: Literal["reroll", "sure", "bonus"]
    amount: int
    cost: str
    odds: Odds
    """Of success, if it is spent now."""


class RollCard(TypedDict):
    """A roll that waits for the player: to be rolled or, having failed, to be rerolled or accepted."""

    stage: Literal["ready", "failed"]
    roll: Roll
    boosts: list[BoostOffer]
    odds_with_reroll: Odds | None
    """Before rolling, the odds if a failure is then rerolled."""
    earlier: NotRequired[list[Roll]]
    """The rolls that this turn has already finished."""
    lead_in: NotRequired[str]
    """What a beat said before forcing this roll, in Markdown."""


class Deed(Stored):
    """What was done or refused, in the terms that step 4 matches against."""

    verb: Literal[
        "move", "pay", "equip", "unequip", "use", "state", "reveal", "adjust", "travel", "wait", "join",
        "regard",
    ]  # fmt: skip
    thing: str = ""
    giver: str = ""
    taker: str = ""
    amount: int = 0
    refused: bool = False


class Report(Stored):
    """One event. An empty text means that its audience is not told."""

    kind: str
    """The event's name, such as "Moved", or a refusal's reason, such as "not_held"."""
    chip: str = ""
    """A few words under the passage."""
    tone: Tone = "neutral"
    log: str = ""
    """A line of the player's log."""
    prose: str = ""
    """What the built-in storyteller tells the player."""
    paragraph: bool = False
    """Whether that prose is a passage of its own, not a sentence to run on with its neighbours."""
    fact: str = ""
    """What a model is told. It may hold what the player must not see."""
    roll: Roll | None = None
    page: str = ""
    """A Codex page to announce, whose name is the chip."""
    deed: Deed | None = None
    mishap: str = ""
    """For the author, if a script failed or work stopped at a limit. The log's line is then a notice too."""

"""The terms in which a command is declared, once, in the `COMMANDS` list of the module that has its rule.

`dispatch` gathers the declarations. Permissions, printed odds, the story's claims, a model's menu and the
solver's moves are all read from them.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from lanternfall.journey.commands import Act, Check, Command, Order, Source, Sum
from lanternfall.journey.reports import Deed
from lanternfall.rules.game import Game
from lanternfall.rules.plot.interests import Interests

C = TypeVar("C", bound=Order)
_OTHER_PARTY = ("holder", "to", "seller", "buyer")
Offered = Literal[
    "always",
    "typed",
    "trade",
    "fight",
    "party",
    "traits",
    "closed",
    "growing",
    "typed trips",
    "rewards",
    "containers",
    "lights",
    "replies",
]

PLAYER_ONLY: tuple[Source, ...] = ("player",)
STORY_ONLY: tuple[Source, ...] = ("story",)
EITHER: tuple[Source, ...] = ("player", "story")
OF_AN_ITEM = "what = the item; count = how many"
WITH_SOMEBODY = "what = the item; who = to or from whom"


class Choosing(Protocol):
    """A model's entry for a verb. Names are as the rules know them, and a field is read when it is used."""

    words: str
    """`what`, as it was written."""
    what: str
    who: str
    situations: list[str] | None
    moved: bool
    """Whether an earlier entry leaves this place, so that the names at hand are other ones."""

    @property
    def item(self) -> str: ...

    @property
    def quantity(self) -> int: ...

    @property
    def minutes(self) -> int: ...

    @property
    def price(self) -> Sum: ...

    @property
    def way(self) -> str:
        """A place or a direction."""

    @property
    def is_known_way(self) -> bool: ...

    @property
    def weapon(self) -> str:
        """`what`, if it is a weapon in hand."""

    @property
    def action(self) -> Act:
        """The listed action that `what` numbers."""

    @property
    def topic(self) -> Act | None:
        """The authored topic of `who` that `what` names."""


class ModelVerb(NamedTuple):
    """A word that a model may choose for the player. Neighbours with the same help share a line."""

    word: str
    help: str
    offered: Offered = "always"
    """Besides that, one that needs the inventory is offered only where there is one."""
    command: Callable[[Choosing], Command] | None = None
    """How to read the entry, if that takes more than `Declaration.chosen` does."""
    checkable: bool = True
    """Whether a model may put a check before it. It never may if the command rolls its own."""


class Move(NamedTuple):
    """Something for the solver to try."""

    command: Command
    lines: Sequence[str]
    """What a player might type for it."""
    reluctance: int = 0
    """How unlikely it is to help. It is tried that much later, but it is tried."""


class OwnCheck(NamedTuple):
    check: Check
    situations: list[str] | None = None
    """Those that an author has said to hold."""
    stakes: tuple[str, str] | None = None
    """What success brings, and what failure does."""


@dataclass(eq=False, repr=False)
class Declaration(Generic[C]):
    command: type[C]
    run: Callable[[Game, C], object]
    sources: tuple[Source, ...]
    _: KW_ONLY
    time: Literal["none", "usual", "own"] = "usual"
    """What a player's doing it costs. Any time at all is also their go in a fight."""
    needs_inventory: bool = False
    check: Callable[[Game, C], Check | OwnCheck | None] | None = None
    """What it would roll, so that its button shows the odds."""
    claim: Callable[[Game, C], Deed | None] | None = None
    """What it would do, whether or not it can, so that the story cannot do it twice or after a refusal."""
    verbs: Sequence[ModelVerb] = ()
    moves: Callable[[Game, Interests], Iterable[Move]] | None = None
    words: tuple[str, ...] | None = None
    """What an author's rules call it, if not by its `do`. With none, no rule can come before it."""
    also: Callable[[Game, C], Iterable[str]] | None = None
    """The further words that it counts as, depending on what it is aimed at."""

    @property
    def own_words(self) -> tuple[str, ...]:
        return (self.command.model_fields["do"].default,) if self.words is None else self.words

    def chosen(self, verb: ModelVerb, entry: Choosing) -> Command:
        """Read a model's entry: each field from its namesake, and the other party from `who`."""
        if verb.command:
            return verb.command(entry)
        read = {name: "who" if name in _OTHER_PARTY else name for name in self.command.model_fields}
        wanted = ("item", "quantity", "situations", "who")
        fields = {name: getattr(entry, of) for name, of in read.items() if of in wanted}
        return cast(Command, self.command(**fields))

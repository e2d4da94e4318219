"""One sentence, in the two voices that an event is told in."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from lanternfall.journey.reports import Report, Tone
from lanternfall.rules.events import Event, Face, Who
from lanternfall.rules.game import Game
from lanternfall.views.wording.counting import counted, is_coin, referred_to
from lanternfall.views.wording.grammar import sentence, some, the, third_person

E = TypeVar("E", bound=Event)
Worder = Callable[[Game, Any], Report | None]


class Voice(NamedTuple):
    """To the player, a lone player character is "you". A narrator gets names, and both faces of things."""

    narrator: bool
    alone: bool
    game: Game | None = None
    """To count things in words. A narrator is given figures."""

    def _is_you(self, who: Who) -> bool:
        return who.kind == "player" and self.alone and not self.narrator

    def name(self, who: Who) -> str:
        if self._is_you(who):
            return "you"
        if not (who.known if self.narrator else who.seen):
            return "somebody"
        return referred_to(who)

    def does(self, who: Who, verb: str) -> str:
        return f"{self.name(who)} {verb if self._is_you(who) else third_person(verb)}"

    def item(self, face: Face) -> str:
        """A copy's bare name."""
        if not self.narrator or face.concealment == "undiscovered":
            return face.shown or "An item"
        if not face.shown:
            return f"{face.true} (concealed from the player)"
        if face.true == face.shown:
            return face.true
        if face.identified:
            return f"{face.shown} ({face.true})"  # The story's own label for it, which is no secret.
        return f"{face.shown} (really {face.true}, which the player does not know)"

    def thing(self, face: Face, quantity: int = 1) -> str:
        name = self.item(face)
        if name == "An item":
            return "an item"
        is_sum = self.game is not None and is_coin(self.game, name)
        return the(name) if quantity == 1 and not is_sum else self.some(name, quantity)

    def some(self, name: str, quantity: int = 1) -> str:
        """Things that have not been mentioned before."""
        if self.game:
            return counted(self.game, name, quantity)
        return some(name) if quantity == 1 else f"{name} ×{quantity}"


def player_voice(game: Game) -> Voice:
    return Voice(narrator=False, alone=len(game.now.party) == 1, game=game)


NARRATOR = Voice(narrator=True, alone=False)


def tell(
    game: Game,
    words: Callable[[Voice], str],
    *,
    seen: bool = True,
    known: bool = True,
    aloud: bool = True,
    chip: str = "",
    tone: Tone = "neutral",
) -> Report | None:
    """A report for whoever may know of it. One that is not `aloud` is left to its chip and the log."""
    line = sentence(words(player_voice(game))) if seen else ""
    fact = sentence(words(NARRATOR)) if known else ""
    if not line and not fact:
        return None
    return Report(
        kind="", chip=chip if seen else "", tone=tone, log=line, prose=line if aloud else "", fact=fact
    )


def alike(game: Game, event: E, key: Callable[[E], object]) -> list[E]:
    """The events of one kind, in an unbroken run with this one, that a single line can tell of."""
    at = game.events.index(event)
    before, after = (
        list(takewhile(lambda one: isinstance(one, type(event)), side))
        for side in (reversed(game.events[:at]), game.events[at:])
    )
    run = (*reversed(before), *after)
    return [one for one in run if isinstance(one, type(event)) and key(one) == key(event)]


def retold(report: Report | None, prose: str) -> Report | None:
    """With other words, or none, for the story. The log keeps the plain ones."""
    return report.model_copy(update={"prose": sentence(prose)}) if report and report.prose else report


def tagged(game: Game, who: Who, chip: str) -> str:
    """A chip says whose it is, unless that is the only player character's."""
    return (
        chip if not who.name or (who.kind == "player" and len(game.now.party) == 1) else f"{who.name}: {chip}"
    )

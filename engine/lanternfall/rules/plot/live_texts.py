"""Filling in text that shows values. It is loaded only for a world that has some: see `Game.read`."""

import operator
from typing import Final

from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.plot import amounts, conditions
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import table_reading
from lanternfall.world.formulas import Formula
from lanternfall.world.live_text import Compared, Either, InTurn, LiveText, Piece, Pieces, ShownName
from lanternfall.world.names import mid_sentence
from lanternfall.world.plurals import has_determiner
from lanternfall.world.values import unfixed

_SIGNS: Final = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "=": operator.eq, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip


def read(game: Game, text: str, actor: str = "") -> str:
    """As it stands. Text that goes in turn reads as it was last told, and nothing changes."""
    return _Filler(game, actor, None).whole(text)


def tell(game: Game, event: ev.Event, actor: str) -> None:
    """Fill in an event's texts as it happens. Those that go in turn move on."""
    filler = _Filler(game, actor, set())
    if isinstance(event, ev.Declined):
        if event.source == "player":
            with game.aiming(event.refusal.target):
                event.refusal.text = filler.whole(event.refusal.text)
        return
    for name, value in vars(event).items():
        if isinstance(value, LiveText):
            setattr(event, name, filler.whole(value))
        elif isinstance(value, ev.Survey):
            setattr(event, name, value._replace(description=filler.whole(value.description)))


class _Filler:
    def __init__(self, game: Game, actor: str, moved_on: set[str] | None) -> None:
        self._game, self._moved_on = game, moved_on
        self._actor = actor if actor in game.state.actors else ""

    def whole(self, text: str) -> str:
        return self._joined(text.pieces).strip() if isinstance(text, LiveText) else text

    def _joined(self, pieces: Pieces) -> str:
        """A choice that comes to nothing leaves no gap where it stood."""
        text, gap = "", False
        for piece in pieces:
            part = self._filled(piece)
            if gap and text.endswith(" ") and part[:1] in (" ", ".", ",", "\n"):
                text = text[:-1]
            text, gap = text + part, not part
        return text

    def _filled(self, piece: Piece) -> str:
        if isinstance(piece, str):
            return piece
        if isinstance(piece, Formula):
            return str(unfixed(self._number(piece)))
        if isinstance(piece, ShownName):
            word = self._word(piece)
            return word[:1].upper() + word[1:] if piece.capital else word
        at = self._turn_of(piece) if isinstance(piece, InTurn) else int(not self._holds(piece))
        return self._joined(piece.options[at]) if at < len(piece.options) else ""

    def _number(self, formula: Formula) -> int:
        try:
            return amounts.span_of(self._game, formula.root, self._actor).low
        except Refused:
            return 0

    def _holds(self, either: Either) -> bool:
        return any(
            all(
                _SIGNS[test.sign](self._number(test.left), self._number(test.right)) != test.negated
                if isinstance(test, Compared)
                else conditions.passes(self._game, test, "" if hasattr(test, "has") else self._actor)
                for test in row
            )
            for row in either.rows
        )

    def _turn_of(self, piece: InTurn) -> int:
        state, last = self._game.state, len(piece.options) - 1
        mark = state.marked("told", piece.key)
        told = mark.count if mark else 0
        if self._moved_on is not None and piece.key not in self._moved_on and (piece.cycles or told <= last):
            self._moved_on.add(piece.key)
            state.mark("told", piece.key)
            told += 1
        return max(0, told - 1) % (last + 1)

    def _word(self, word: ShownName) -> str:
        game, actor = self._game, self._actor or self._game.now.active
        if word.kind == "here":
            return mid_sentence(game.here.name)
        if word.kind == "text":
            return table_reading.cell(game, actor, word.id, "", "") or ""
        if word.kind == "item":
            return _item_name(game, word.id)
        who = actors.who(game, game.target if word.kind == "target" else actor)
        if not who.seen:
            return "somebody"
        is_a_kind = (who.kind == "creature" or who.unnamed) and not has_determiner(who.name)
        return f"the {who.name}" if is_a_kind else mid_sentence(who.name)


def _item_name(game: Game, name: str) -> str:
    """By its false name until a copy in sight is identified, and by none while it is undiscovered."""
    item = catalogue.find_item(game, name)
    if (
        item is None
        or not game.allows(mature=item.mature)
        or item.id in catalogue.unknown_items(game, "player")
    ):
        return "something"
    near = (copy for holder in actors.scene_holders(game, "player") for copy in game.state.copies.of(holder))
    known = any(copy.item == item.id and copy.identified and copy.concealment == "visible" for copy in near)
    return catalogue.fill(game, item, item.name if known else item.unidentified_name or item.name)

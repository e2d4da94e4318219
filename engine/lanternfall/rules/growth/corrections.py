"""The player has the last word on what the story added: its name, its text, and whether it exists."""

from dataclasses import replace

from lanternfall.journey.commands import Amend, Command, Conclude, Correct
from lanternfall.journey.overlay import LISTS
from lanternfall.journey.records import Addition
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration
from lanternfall.rules.events import Corrected
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, merging, names
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits


def is_correction(command: Command) -> bool:
    """Such a turn takes no time, sets off no rule of its own, and needs no narrator."""
    return isinstance(command, Correct | Amend | Conclude)


def overrules_the_story(command: Command) -> bool:
    """To give a quest up does not."""
    return is_correction(command) and not (isinstance(command, Conclude) and command.outcome == "failed")


def need_permission(game: Game) -> None:
    if not game.world.corrections:
        raise Refused("no_corrections")


def correctable(game: Game) -> list[Addition]:
    return [one for one in game.state.additions if _is_the_storys(game, one)]


def _is_the_storys(game: Game, made: Addition) -> bool:
    """A plain item that the world itself names is the author's, and may be a secret."""
    return made.kind != "slot" and not (made.kind == "item" and made.subject in game.authored.plain_items)


def longest_text(made: Addition) -> int:
    lengths = {"item": limits.ITEM_DESCRIPTION, "fact": limits.FACTS_A_SUBJECT * limits.ADDITION_TEXT}
    return lengths.get(made.kind, limits.ADDITION_TEXT)


def longest_name(made: Addition) -> int:
    return limits.ITEM_NAME if made.kind == "item" else limits.NAME


def correct(game: Game, command: Correct) -> None:
    need_permission(game)
    made = game.state.additions.get(command.addition)
    if made is None or not _is_the_storys(game, made):
        raise Refused("no_such_addition")
    if command.change == "edit":
        _edit(game, made, " ".join(command.name.split()), command.text)
    elif command.change == "delete":
        merging.delete(game, made)
        game.emit(Corrected("delete", made.name))
    else:
        game.emit(Corrected("merge", made.name, merging.merge(game, made, command.into)))


def _edit(game: Game, made: Addition, name: str, text: str | None) -> None:
    start = len(game.events)
    if name and name != made.name:
        _need_good_name(game, made, name)
        game.emit(Corrected("rename", made.name, name))
        made = making.renamed(game, made, name)
        if made.kind == "item":
            game.state.unmark("label", made.subject)
    if text is not None and text != made.text:
        if len(text) > longest_text(made):
            raise Refused("too_long", other=f"{longest_text(made):,}")
        game.emit(Corrected("edit", made.name, text))
        made = replace(made, text="\n".join(filter(None, text.splitlines())), settled=made.kind == "place")
    if len(game.events) == start:
        game.emit(Corrected("edit", made.name, made.text))
    game.state.additions.put(made)


def _need_good_name(game: Game, made: Addition, name: str) -> None:
    if len(name) > longest_name(made):
        raise Refused("too_long", other=str(longest_name(made)))
    if not names.words(name) or name.startswith(("#", "+")):
        raise Refused("no_name")
    if made.kind not in ("fact", "quest"):
        making.need_free_name(game, name)
    other = getattr(game.index, LISTS[made.kind]).find(name)
    if other and other.id != made.subject and (made.kind != "fact" or other.id not in game.authored.codex):
        raise Refused("name_taken", name)


COMMANDS = [Declaration(Correct, correct, PLAYER_ONLY, time="none", words=())]

"""What a command counts as, and what it is about, for the rules that choose among commands.

A command counts as whatever it would do: a theft is also a taking, and dropping a worn ring takes it off.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from lanternfall.journey import commands as do
from lanternfall.rules import dispatch
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.rules.people import actors, combat
from lanternfall.rules.plot import actions
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import CLOSED, LIT, OPEN, UNLIT
from lanternfall.world.names import fold
from lanternfall.world.plot import TIMED, Rule

_NAMES_NOTHING = ("do", "actor", "source", "where", "about", "purpose", "means", "skill", "slot", "order")
_WORKINGS = {OPEN: "open", CLOSED: "close", LIT: "light", UNLIT: "extinguish"}
_DEALINGS = (ev.Moved, ev.Paid, ev.Struck, ev.Spoke, ev.Instructed, ev.Used, ev.Equipped, ev.Unequipped)


class Occasion(NamedTuple):
    words: frozenset[str]
    items: frozenset[str] = frozenset()
    entities: frozenset[str] = frozenset()
    incidental: bool = False
    """Whether it only comes about on the way, so that a rule must ask for it by name."""
    of_its_item: bool = False
    """Whether the party does nothing, so that only a rule about the item has a say."""

    def suits(self, game: Game, rule: Rule) -> bool:
        if (self.incidental and self.words.isdisjoint(rule.commands)) or (self.of_its_item and not rule.item):
            return False
        return (
            rule.counts(self.words)
            and (not rule.item or catalogue.item_id(game, rule.item) in self.items)
            and (not rule.entity or rule.entity in self.entities)
        )


def words_of(game: Game, command: do.Command) -> frozenset[str]:
    """Empty for what is said to the game and not done in the story, such as asking for a hint."""
    entry = dispatch.COMMANDS[type(command)]
    words = [*entry.own_words, *(entry.also(game, command) if entry.also else ())]
    return frozenset([*words, TIMED] if words and entry.time != "none" else words)


def foreseen(game: Game, command: do.Command) -> list[ev.Event] | None:
    """What a command itself would do, or None if it would be refused."""
    start = len(game.events)
    with suppress(Refused), game.rehearsing():
        dispatch.COMMANDS[type(command)].run(game, command)
        return game.events[start:]
    return None


def of_the_player(game: Game, command: do.Command, events: Sequence[ev.Event]) -> list[Occasion]:
    """`events` are those foreseen. They show whom a command means when it names nobody."""
    authored = isinstance(
        command, do.Act | do.Plan | do.Travel | do.Wait
    )  # What follows is no part of these.
    dealings = [] if authored else [one for one in events if isinstance(one, _DEALINGS)]
    items, entities = _named(game, command)
    for event in dealings:
        if not isinstance(event, ev.Equipped | ev.Unequipped) and getattr(event, "cause", "") != "pay":
            items |= _items_in(game, event)
            entities |= _entities_in(game, event)
    gear = (one for one in dealings if isinstance(one, ev.Equipped | ev.Unequipped))
    return [
        Occasion(words_of(game, command), frozenset(items), frozenset(entities)),
        *(one._replace(incidental=True) for event in gear for one in _done_in(game, event)),
    ]


def of_the_story(game: Game, command: do.Command, events: Sequence[ev.Event]) -> list[Occasion]:
    """The story's commands are read by their outcome, since it can tell one deed in many ways."""
    if isinstance(command, do.Travel):
        return [Occasion(words_of(game, command))]
    found = [one for event in events for one in _done_in(game, event)]
    entry = dispatch.COMMANDS[type(command)]
    if "player" in entry.sources and entry.time != "none" and _is_the_partys(game, command):
        found += of_the_player(game, command, events)
    return found


def _is_the_partys(game: Game, command: do.Command) -> bool:
    with suppress(Refused):
        return actors.is_player(actors.doer(game, command))
    return False


def _named(game: Game, command: do.Command) -> tuple[set[str], set[str]]:
    """The items and entities in sight that a command names, with whoever holds those items."""
    names = [text for field, text in command if isinstance(text, str) and field not in _NAMES_NOTHING]
    if isinstance(command, do.Travel | do.Flee) or (isinstance(command, do.Plan) and command.aim == "pass"):
        names = []
    elif isinstance(command, do.Act) or (isinstance(command, do.Plan) and command.aim == "act"):
        within = actions.within_reach(game)
        names = [one.about for one in within if one.key in names or one.label in names]
    elif isinstance(command, do.Plan) and not (command.target or command.who):
        names = [one.id for one in combat.foes(game)[:1] or actors.present(game) if not one.companion]
    items, people = set[str](), set[str]()
    for name in filter(None, names):
        with suppress(Refused):
            for copy in catalogue.find_copies(game, name, actors.scene_holders(game, "player"), "player")[:1]:
                items.add(copy.item)
                people.add(copy.holder)
        with suppress(Refused):
            if person := actors.find_actor(game, name, "player"):
                people.add(person.id)
    return items, {one.entity for id_ in people if (one := game.state.actors.get(id_))}


def _items_in(game: Game, event: ev.Event) -> frozenset[str]:
    """To part with a container is to part with all that is in it."""
    parted = isinstance(event, ev.Moved) and event.giver.kind == "player" and event.cause != "trade"
    inside = (
        nesting.everything(game, event.copy) if isinstance(event, ev.Moved) and parted and event.copy else []
    )
    faces = (part.item for part in vars(event).values() if isinstance(part, ev.Face))
    return frozenset((*faces, *(copy.item for copy in inside)))


def _entities_in(game: Game, event: ev.Event) -> frozenset[str]:
    sides = (game.state.actors.get(part.id) for part in vars(event).values() if isinstance(part, ev.Who))
    return frozenset(one.entity for one in sides if one)


def _done_in(game: Game, event: ev.Event) -> Iterator[Occasion]:
    """What the party would have had to do, to bring an event about."""

    def done(*words: str, of_its_item: bool = False) -> Occasion:
        return Occasion(
            frozenset((*words, TIMED)),
            _items_in(game, event),
            _entities_in(game, event),
            of_its_item=of_its_item,
        )

    match event:
        case ev.Moved(cause="pay" | "use"):
            pass
        case ev.Moved(_, _, giver, taker) if giver.kind == "player" and taker.holds != "none":
            yield done("put") if taker.carried else done("put", "drop")
        case ev.StateChanged(face, _, state) if face.item in game.authored.containers | game.authored.lights:
            if word := _WORKINGS.get(fold(state)):
                yield done(word)
        case ev.Moved(_, _, giver, taker, cause) if (
            giver.kind == "player" or giver.carried
        ) and taker.kind != "player":
            ways = {"place": ["drop"], "nobody": ["drop", "give"]}.get(taker.kind, ["give"])
            yield done("sell") if cause == "trade" else done(*ways)
        case ev.Moved(_, _, giver, taker, cause) if taker.kind == "player" != giver.kind:
            handed = giver.kind in ("character", "creature", "nobody")
            yield done("buy") if cause == "trade" else done("take", of_its_item=handed)
        case ev.Moved(_, _, giver, taker) if giver.kind == "place" and taker.kind != "player":
            yield done("take", of_its_item=True)  # Or a companion could be had to fetch it.
        case ev.Paid(payer=ev.Who(kind="player")):
            yield done("pay")._replace(incidental=True)
        case ev.Equipped(_, ev.Who(kind="player")):
            yield done("equip")
        case ev.Unequipped(_, ev.Who(kind="player")):
            yield done("unequip")._replace(incidental=True)
        case ev.Used(_, ev.Who(kind="player")):
            yield done("use")

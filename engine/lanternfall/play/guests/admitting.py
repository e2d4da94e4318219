"""Giving and taking seats."""

from collections.abc import Sequence

from lanternfall.journey.commands import CharacterChoice, Setup
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.seating import Seat, Seating, TurnOrder, Wish
from lanternfall.journey.turns import Stage, Turn
from lanternfall.play.guests.table import Gathering
from lanternfall.play.playing import adopt
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.turn import PlayOptions
from lanternfall.rules import setup as setting_up
from lanternfall.rules.game import Game, character_name
from lanternfall.rules.people import playable
from lanternfall.rules.people.playable import SetupError
from lanternfall.storytellers.builtin.prose import compose
from lanternfall.tasks import Task
from lanternfall.views.text.literal import with_literal_names
from lanternfall.views.wording.reports import reports
from lanternfall.world import limits
from lanternfall.world.names import fold
from lanternfall.world.revision import Revision


def arrange(play: Playthrough, order: TurnOrder | None) -> Task[None]:
    """Open the table if need be, set its order of play, and grant any wish that has had to wait."""
    seating = play.tree.head.seating or Seating()
    play.change(seating=seating.model_copy(update={"order": order or seating.order}))
    yield from _grant_wishes(play)


def close(play: Playthrough) -> Task[None]:
    play.change(seating=None)
    yield from play.publish()


def admit(play: Playthrough, guest: str, name: str, wish: Wish) -> Task[None]:
    """A guest who has a character keeps it. One who watches may be admitted again, to play."""
    table = yield from Gathering.of(play)
    seat = table.seating.of(guest)
    if seat is None and len(table.seating.seats) >= limits.GUESTS:
        raise JourneyError(f"A table has room for {limits.GUESTS} guests. Remove one first.")
    if seat is None or not table.character(seat):
        seat = Seat(guest=guest, name=name, wish=wish, line=seat.line if seat else 0)
        _cast(
            table.game.fork(), table.seating, seat
        )  # A choice that is refused is refused now, and not later.
        play.change(seating=table.seating.with_seat(seat))
    yield from _grant_wishes(play)


def unseat(play: Playthrough, guest: str, *, stays: bool) -> Task[None]:
    """Their character remains in the party, as the host's."""
    table = yield from Gathering.of(play)
    seating = table.seating.with_seat(table.seat(guest).model_copy(update={"actor": "", "wish": None}))
    seats = [seat for seat in seating.seats if stays or seat.guest != guest]
    play.change(seating=seating.model_copy(update={"seats": seats}))
    yield from play.publish()


def begin_together(revision: Revision, setup: Setup, seating: Seating) -> tuple[Game, Seating]:
    """Begin a game whose party is the host's, and then the guests' for as long as there is room."""
    party, places = setting_up.chosen_party(revision.world, setup), {}
    for seat in seating.seats:
        taken = [one.entity for one in party]
        names = [character_name(revision, one.name, one.entity) for one in party]
        if choice := _newcomer(revision, seat, taken, names, mature=setup.mature):
            try:
                playable.starting_traits(
                    revision.world, revision.index.entities.get(choice.entity), choice.traits
                )
            except SetupError as error:
                raise SetupError(f"{seat.name} has to choose again, or be removed. {error}") from error
            places[seat.guest] = len(party)
            party = [*party, choice]
    game = setting_up.begin(revision, setup.model_copy(update={"party": party}))
    members = {guest: game.now.party[place] for guest, place in places.items()}
    seats = [
        one.model_copy(update={"actor": members.get(one.guest, ""), "wish": None}) for one in seating.seats
    ]
    return game, seating.model_copy(update={"seats": seats})


def _grant_wishes(play: Playthrough) -> Task[None]:
    table = yield from Gathering.of(play)
    while not (play.pending or play.awaits_record(table.last)):
        seat = next((one for one in table.seating.seats if one.wish), None)
        if seat is None:
            break
        yield from _grant(play, table, seat)
        table = yield from Gathering.of(play)
    yield from play.publish()


def _grant(play: Playthrough, table: Gathering, seat: Seat) -> Task[None]:
    game, seating = table.game.fork(), table.seating
    try:
        actor = _cast(game, seating, seat)
    except SetupError:  # The world has changed since the wish was checked, so they watch and may ask again.
        actor = ""
    # After an Undo, the id of a character who never joined can be given again.
    if actor and (former := seating.holder(actor)):
        seating = seating.with_seat(former.model_copy(update={"actor": ""}))
    play.change(seating=seating.with_seat(seat.model_copy(update={"actor": actor, "wish": None})))
    if not actor or actor in table.game.now.party:
        return
    told = reports(game)
    turn = Turn(
        parent=table.last.id,
        number=table.last.number + 1,
        revision=table.last.revision,
        kind="joining",
        phase="resolved",
        input="Join the party",
        actor=character_name(game.revision, game.party[-1].name, game.party[-1].entity),
        resolved=Stage(patch=game.state.changes(), reports=told),
        text=with_literal_names(game, compose(told)),
    )
    yield from adopt(play, PlayOptions(), turn)


def _cast(game: Game, seating: Seating, seat: Seat) -> str:
    """Give the character for a seat's wish, who is added to the party if new. Nobody if there is no room."""
    wish = seat.wish or Wish()
    spare = [member for member in game.now.party if not seating.holder(member)]
    if wish.part == "member" and wish.member in spare:
        return wish.member
    if wish.part == "spare" and spare:
        return spare[0]
    names = [character_name(game.revision, one.name, one.entity) for one in game.party]
    if wish.part in ("any", "new") and not wish.character.entity:
        # Somebody who comes back, even on another device, finds the character that they made.
        made = {fold(one.name): one.id for one in game.party[1:] if not one.entity and one.id in spare}
        if former := made.get(fold(wish.character.name or seat.name)):
            return former
    taken = [one.id for one in playable.playable(game.world) if one.id in game.state.actors]
    choice = _newcomer(game.revision, seat, taken, names, mature=game.now.mature)
    return setting_up.join(game, choice) if choice and not game.now.ending else ""


def _newcomer(
    revision: Revision, seat: Seat, taken: Sequence[str], names: Sequence[str], *, mature: bool
) -> CharacterChoice | None:
    """Whom they asked for or, if somebody else was quicker, the first who is free."""
    world, wish = revision.world, seat.wish or Wish()
    if wish.part == "watch" or len(names) >= world.party_size:
        return None
    offered = [one.id for one in playable.playable(world) if mature or not one.mature]
    free = [one for one in offered if one not in taken] + ([""] if world.own_personas or not offered else [])
    if wish.part == "new" and wish.character.entity in free:
        choice = wish.character
    elif free:
        choice = CharacterChoice(entity=free[0])
    else:
        return None
    if choice.entity:
        return CharacterChoice(entity=choice.entity, traits=choice.traits)
    # Lines and rolls tell the party apart by name.
    name = " ".join((choice.name or seat.name).split())[: limits.NAME - 2]
    tries = (name, *(f"{name} {number}" for number in range(2, limits.PARTY + 2)))
    return choice.model_copy(update={"name": next(one for one in tries if fold(one) not in map(fold, names))})

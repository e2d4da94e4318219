"""Beginning a journey."""

from dataclasses import replace

from lanternfall.journey.commands import CharacterChoice, Setup
from lanternfall.journey.records import WITH_PARTY, WORLD, Progress
from lanternfall.journey.state import NOW, State
from lanternfall.rules import consequences, resolution
from lanternfall.rules.dice import chance
from lanternfall.rules.events import Began, PlayerJoined, Told
from lanternfall.rules.game import Game, character_name
from lanternfall.rules.people import actors, playable, schedules, spawning
from lanternfall.rules.people.party import give_the_go
from lanternfall.rules.people.playable import SetupError
from lanternfall.rules.places import darkness, passing_time, sight
from lanternfall.rules.plot import goals
from lanternfall.rules.plot.triggers import Cue
from lanternfall.rules.sheet import meters
from lanternfall.world.entities import Entity
from lanternfall.world.model import World
from lanternfall.world.placeholders import DEFAULT_NAME
from lanternfall.world.revision import Revision


def begin(revision: Revision, setup: Setup) -> Game:
    """A new game, whose events are its opening."""
    party = chosen_party(revision.world, setup)
    if setup.story_only and not revision.world.story_only:
        raise SetupError("This world needs its rules, so it cannot be played as story only.")
    state = State()
    state.progress.put(
        Progress(NOW, setup.seed, revision.index.start, mature=setup.mature, story_only=setup.story_only)
    )
    game = Game(revision, state, character_name(revision, party[0].name, party[0].entity))
    with game.quietly():
        fill_world(game)
        _gather_party(game, party)
        _populate(game)
        game.state.mark("visited", game.now.location)
        schedules.keep(game)
        darkness.note(game)
    if opening := _opening(game.world, setup.opening):
        game.emit(Told(opening))
    game.emit(Began(sight.survey(game)))
    passing_time.turn_weather(game)
    for objective in game.world.objectives:
        if objective.starts_open:
            goals.set_status(game, objective.id, "open")
    consequences.follow(game, 0)
    for trigger in ("start", "enter"):
        consequences.cue_rules(game, Cue(trigger))
    resolution.react(game, len(game.events))
    return game


def usual_party(world: World, size: int, *, mature: bool = False) -> list[CharacterChoice]:
    """The world's own characters in order, and then nobody special."""
    own = [CharacterChoice(entity=one.id) for one in playable.playable(world) if mature or not one.mature]
    if own and not world.own_personas and len(own) < size <= world.party_size:
        raise SetupError(f"This world has only {len(own)} to play, and no characters of your own.")
    return (own + [CharacterChoice()] * size)[:size]


def join(game: Game, choice: CharacterChoice) -> str:
    """Add a player character to a journey under way, as they would have begun it. Gives their id."""
    with game.quietly():
        _gather_party(game, [choice])
    member = game.now.party[-1]
    game.emit(PlayerJoined(actors.who(game, member)))
    if not game.state.fight:
        give_the_go(game, member)
    consequences.follow(game, 0)
    return member


def chosen_party(world: World, setup: Setup) -> list[CharacterChoice]:
    """Who was chosen, or else the usual character. A persona with no name is given one."""
    if len(setup.party) > world.party_size:
        raise SetupError(f"A party in this world has at most {world.party_size}.")
    party = setup.party or usual_party(world, 1, mature=setup.mature)
    return [
        choice
        if choice.name or choice.entity
        else choice.model_copy(update={"name": f"{DEFAULT_NAME} {number}" if party[1:] else DEFAULT_NAME})
        for number, choice in enumerate(party, 1)
    ]


def _opening(world: World, number: int) -> str:
    openings = world.every_opening
    if number and number >= len(openings):
        raise SetupError("This world has no such opening.")
    return openings[number].text if openings else ""


def lacks_opening(game: Game) -> bool:
    """Whether the world says nothing of how or where a journey begins."""
    start = game.index.locations[game.index.start]
    return start.stand_in and not (game.world.every_opening or start.description)


def fill_world(game: Game) -> None:
    """Start the global stats and roll the placeholders that the state still lacks."""
    for stat in game.world.stats:
        if (
            stat.scope == "global"
            and game.allows(mature=stat.mature)
            and not meters.own(game, WORLD, stat.id)
        ):
            meters.start(game, WORLD, stat)
    for item in game.world.items:
        for placeholder in item.placeholders:
            key = f"{item.id}/{placeholder.label}"
            if not game.state.marked("placeholder", key):
                game.state.mark(
                    "placeholder", key, placeholder.values[chance.below(game, len(placeholder.values))]
                )


def _cast(game: Game, choice: CharacterChoice) -> Entity | None:
    options = [entity for entity in playable.playable(game.world) if game.allows(mature=entity.mature)]
    if not choice.entity:
        if options and not game.world.own_personas:
            raise SetupError("This world is played as one of its own characters.")
        return None
    entity = game.index.entities.find(choice.entity)
    if entity is None or entity not in options:
        raise SetupError(f"'{choice.entity}' is not a character who can be played in this journey.")
    if entity.id in game.state.actors:
        raise SetupError(f"{entity.name} is in the party twice.")
    return entity


def _gather_party(game: Game, choices: list[CharacterChoice]) -> None:
    world = game.world
    sheets = []
    for choice in choices:
        entity = _cast(game, choice)
        sheet = entity or playable.stand_in(world)
        actor = spawning.add_actor(game, sheet, WITH_PARTY, entity.id if entity else "")
        picked = playable.starting_traits(world, entity, choice.traits)
        game.state.actors.put(replace(actor, name=choice.name, description=choice.description, picked=picked))
        game.state.progress.put(
            replace(game.now, party=(*game.now.party, actor.id), active=game.now.active or actor.id)
        )
        sheets.append(sheet)
    for member, sheet in zip(game.now.party[-len(sheets) :], sheets, strict=True):
        spawning.stock(game, member, [*world.player_items, *(sheet.items if sheet else [])])


def _populate(game: Game) -> None:
    """A creature with no home exists only where a location's contents put it."""
    for entity in game.world.entities:
        if (entity.home or entity.role == "character") and entity.id not in game.state.actors:
            spawning.summon(game, entity, entity.home)
    for place in game.world.locations:
        spawning.stock(game, place.id, place.items)
        for row in place.creatures:
            if row.starts_here:
                spawning.spawn(game, place.id, spawning.spawn_key(place.id, row), row, row.quantity)

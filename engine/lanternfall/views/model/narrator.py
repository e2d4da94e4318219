"""The narrator's view: the scene, storyteller notes, both faces and clues. Nothing undiscovered."""

from lanternfall.journey.records import WORLD, Actor, Addition, Meter
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, places, quests
from lanternfall.rules.items import catalogue, money, prices, shop_hours
from lanternfall.rules.people import actors, combat, regard
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot import actions, conditions, conversations, goals
from lanternfall.rules.sheet import meters
from lanternfall.views.model import narrator_items
from lanternfall.views.model.briefs import NarratorView, PersonBrief, SceneBrief, StatMeaning
from lanternfall.views.model.referee import may_change
from lanternfall.views.player.journal import in_words, time_left
from lanternfall.views.player.scene import time_of_day, weather_name
from lanternfall.views.reuse import once_a_state
from lanternfall.world.places import Exit
from lanternfall.world.text import apart, steady
from lanternfall.world.values import INVENTORY, unfixed

_OWED = 3


@once_a_state
def narrator_view(game: Game) -> NarratorView:
    world, inventory = game.world, catalogue.tracks_inventory(game)
    blurb = world.summary if world.tell_summary else ""
    own = {meter.stat for member in game.now.party for meter in game.state.meters.of(member)}
    return NarratorView(
        title=world.title,
        premise="\n\n".join(filter(None, [blurb, steady(world.narrator)])),
        blurb=blurb,
        language=world.language,
        mature=game.now.mature,
        grows=world.grows,
        inventory=inventory,
        money=narrator_items.currencies(game) if inventory else [],
        catalogue=narrator_items.catalogue_lines(game) if inventory else [],
        at_hand=narrator_items.at_hand(game),
        plot_items=narrator_items.plot_items(game),
        stat_meanings=[
            StatMeaning(
                f"{stat.name}: {steady(stat.description)}",
                stat.hidden,
                may_change(stat),
                stat.id in own and not stat.hidden,
            )
            for stat in world.stats
            if steady(stat.description) and game.allows(mature=stat.mature)
        ],
        readings=narrator_items.readings(game) if inventory else [],
        scene=_scene(game),
        party=[_person(game, actor) for actor in game.party],
        others=[
            _person(game, actor)
            for actor in (*actors.present(game, "story"), *actors.fallen_companions(game))
        ],
        global_stats=[_stat(game, meter) for meter in game.state.meters.of(WORLD)] + _sheet(game, WORLD),
        objectives=[
            f"{one.name}. {game.read(one.description)}".strip()
            for one in world.objectives
            if goals.status(game, one.id) == "open"
        ],
        quests=[
            _quest(game, one) for one in (*quests.with_status(game, "open"), *quests.owed(game)[-_OWED:])
        ],
        current=_current(game) if game.authored.live_texts else [],
    )


def _current(game: Game) -> list[str]:
    texts = [("", game.world.narrator, "")]
    texts += [
        (stat.name, stat.description, "") for stat in game.world.stats if game.allows(mature=stat.mature)
    ]
    for actor in game.party:
        entity, name = actors.entity_of(game, actor), actors.name_of(game, actor)
        own = (sight.actor_description(game, actor), entity.narrator if entity else "")
        texts += [(name, text, actor.id) for text in own]
    texts += [(name, text, "") for name, text in narrator_items.texts_at_hand(game)]
    lines = ((name, game.read(apart(text)[1], actor)) for name, text, actor in texts)
    return [f"{name}: {line}" if name else line for name, line in lines if line]


def _quest(game: Game, quest: Addition) -> str:
    giver, left = quests.giver_name(game, quest), in_words(game, quest.reward - quest.paid)
    done = goals.status(game, quest.subject) == "complete"
    notes = ["done" * done, giver and f"for {giver}", left and f"{left} {'owed' if done else 'promised'}"]
    title = f"{quest.name} ({', '.join(filter(None, notes))})" if any(notes) else quest.name
    return title if done else f"{title}: {quest.text}".removesuffix(": ")


def _exit(game: Game, way: Exit) -> str:
    place = game.index.locations[way.to]
    notes = [
        way.direction,
        "locked" if travel.obstacle(game, way) else "",
        game.read(place.gate.hint) if place.gate else "",
    ]
    return f"{place.name} ({'; '.join(filter(None, notes))})" if any(notes) else place.name


def _scene(game: Game) -> SceneBrief:
    here, fight = game.here, game.state.fight
    status = ["The party is Unseen: nobody knows that it is there."] if game.now.unseen else []
    if fight:
        status.append(f"A fight is on, in round {fight.round}. The rules decide every blow.")
    if game.now.dark:
        status.append(
            "It is pitch dark. The party can see nothing, so describe only sound, smell and touch, "
            "and let nothing here be found until the rules bring light."
        )
    if conversations.replies(game):
        speaker = f" with {actors.who(game, game.now.speaker).name}" if game.now.speaker else ""
        status.append(f"A conversation{speaker} waits for the player's reply. Stop there, and never give it")
    if asking := actions.awaiting_answer(game):
        status.append(f"“{asking.label}” waits for an answer that you do not know. Never guess or hint at it")
    # It changes every turn, so it is kept apart from the objectives, which a provider can cache.
    status += [
        f"{one.name}: {left}." for one in game.authored.timetable.deadlines if (left := time_left(game, one))
    ]
    weather = weather_name(game)
    return SceneBrief(
        name=here.name,
        description=game.read(sight.place_description(game)),
        lore="" if game.now.dark else game.read(here.lore),
        notes=game.read(here.narrator),
        time=time_of_day(game),
        weather=f"{weather} (outside, and only heard)" if weather and here.indoors else weather,
        status=status,
        features=[
            f"{one.name}: {game.read(text)}".removesuffix(": ")
            for one in sight.features(game)
            for text in [conditions.first_text(game, one.variants, one.description)]
        ],
        exits=[_exit(game, way) for way in sight.ways_on(game)],
        items=narrator_items.held(game, here.id),
        clues=sight.clues(game),
        open_ended=places.is_open_ended(game),
        undescribed=places.is_undescribed(game),
        unnamed=here.stand_in and game.world.grows,
        closed=game.world.grows and not making.grows_here(game),
    )


def _stat(game: Game, meter: Meter) -> str:
    stat = game.index.stats[meter.stat]
    notes = [meters.band(game, meter), "hidden from the player" if stat.hidden else ""]
    amount = f"{unfixed(meter.value)}" + ("" if meter.max is None else f"/{unfixed(meter.max)}")
    return f"{stat.name} {amount}" + (f" ({', '.join(filter(None, notes))})" if any(notes) else "")


def _sheet(game: Game, owner: str) -> list[str]:
    lines = []
    for row in game.state.rows.of(owner):
        table = game.index.tables.get(row.table) or game.index.texts.get(row.table)
        cells = ", ".join(f"{column} {value}" for column, value in row.cells if value)
        if table and row.table != INVENTORY and (row.name or cells):
            lines.append(f"{table.name}: {row.name}" + (f" ({cells})" if cells else ""))
    return lines


def _person(game: Game, actor: Actor) -> PersonBrief:
    entity, inventory = actors.entity_of(game, actor), catalogue.tracks_inventory(game)
    marks = {
        "acting now": actor.id == game.now.active and len(game.now.party) > 1,
        "down": actor.defeated,
        "following the party": actor.following and not actor.companion,
        "a companion of the party": actor.companion and actor.following,
        "a companion, told to wait here": actor.companion and not actor.following,
        "stays out of fights": actor.companion and actor.holds_back,
        "beaten, and has given up": actor.beaten == "yielded",
        "lying senseless": actor.beaten == "senseless",
        f"{regard.WORDS.get(actor.regard)} towards the party": actor.regard != 0,
        f"just now: {actor.doing}": bool(actor.doing),
        "hostile": combat.hostile(actor) and not actors.is_player(actor),
        "invisible": actors.is_invisible(game, actor),
        "concealed from the player": actor.concealment != "visible",
    }
    if prices.trades(game, actor) and shop_hours.is_shut(game, actor):
        marks[f"will not buy or sell {shop_hours.shut_until(game, actor)}"] = True
    traits = [game.index.traits[trait] for trait in actor.traits]
    lasting = steady if actors.is_player(actor) else game.read
    return PersonBrief(
        name=actors.name_of(game, actor),
        description=lasting(sight.actor_description(game, actor)),
        notes=lasting(entity.narrator) if entity else "",
        status=[mark for mark, holds in marks.items() if holds],
        stats=[_stat(game, meter) for meter in game.state.meters.of(actor.id)],
        traits=[
            f"{one.name}: {game.read(one.description, actor.id)} {game.read(one.narrator, actor.id)}".strip(
                ": "
            )
            for one in traits
        ],
        sheet=_sheet(game, actor.id),
        items=narrator_items.held(game, actor.id),
        money=[
            money.spell(game, money.Money(currency, funds))
            for currency in (money.tracked(game) if inventory else [])
            if (funds := money.balance(game, actor.id, currency)) is not None
        ],
        wares=[narrator_items.ware(game, offer) for offer in prices.offers(game, actor)] if inventory else [],
        knows=list(actor.knows),
    )

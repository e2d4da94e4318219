"""The scene as the player sees it. Everything that can be done here is one of its buttons."""

from lanternfall.journey import commands as do
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting, prices, shop_hours
from lanternfall.rules.people import actors, combat, regard, targets
from lanternfall.rules.places import clock, sight, travel
from lanternfall.rules.plot import actions, conditions
from lanternfall.rules.plot.actions import Offered
from lanternfall.views.player import handling
from lanternfall.views.player.choices import choice
from lanternfall.views.player.pictures import first_picture, portrait
from lanternfall.views.player.scenery import scenery_view
from lanternfall.views.player.shapes import Choice, ExitView, PictureView, SceneryView, SceneView, SightView
from lanternfall.views.wording.counting import referred_to
from lanternfall.views.wording.grammar import the
from lanternfall.world.names import mid_sentence
from lanternfall.world.places import Exit, Feature
from lanternfall.world.values import HOUR


def time_of_day(game: Game) -> str:
    return f"Day {clock.day_and_time(game)[0]}, {clock.reading(game)}, {clock.day_part(game)}"


def weather_name(game: Game) -> str:
    weather = game.index.weather.get(game.now.weather)
    return weather.name if weather else ""


def on_offer(game: Game) -> list[Offered]:
    """The authored actions that have buttons now: if aimed, one for each likely target.

    Replies have theirs under the story alone.
    """
    within = actions.within_reach(game)
    offered = [one for one in within if one.available and one.action.suggested and one.placed.home != "reply"]
    return [aimed for one in offered for aimed in (_aimed(game, one) if one.action.target else [one])]


def _aimed(game: Game, offered: Offered) -> list[Offered]:
    """Unless it belongs to a thing or a person, each button stands with its target."""
    numbers = foe_numbers(game)

    def name(actor: Actor) -> str:
        if actor.id in numbers:
            return actors.name_of(game, actor) + numbers[actor.id]
        return "yourself" if actor.id == game.now.active else called(game, actor)

    return [
        offered._replace(
            label=actions.aimed_label(offered, name(one)),
            about=offered.about or one.id,
            target=one.id,
            unaimed=offered.label,
        )
        for one in targets.likely(game, offered.action)
    ]


def action_choice(game: Game, offered: Offered) -> Choice:
    button = choice(game, offered.label, do.Act(action=offered.key, target=offered.target))
    if cost := targets.cost_in_words(game, offered.action):
        short = targets.shortfall(game, offered.action, game.now.active)
        button["cost"], button["too_costly"] = cost, bool(short and short.reason == "too_costly")
    return button


def go_choice(game: Game, way: Exit) -> Choice:
    name = mid_sentence(game.index.locations[way.to].name)
    if game.state.fight and travel.obstacle(game, way) is None:
        return choice(game, f"Flee to {name}", do.Flee(to=way.to))
    return choice(game, f"Go to {name}", do.Travel(to=way.to))


def take_choice(game: Game, copy: Copy) -> Choice:
    return choice(
        game, f"Take {the(catalogue.shown_name(game, copy))}", do.Take(item=copy.id, quantity=copy.quantity)
    )


def attack_choice(game: Game, actor: Actor) -> Choice:
    return choice(game, f"Attack {called(game, actor)}", do.Attack(target=actor.id))


def called(game: Game, actor: Actor) -> str:
    return referred_to(actors.who(game, actor.id))


def joined_foes(game: Game) -> list[Actor]:
    """Those in sight who have joined the fight, fallen or not, in the order in which they did."""
    joined = (game.state.actors.get(one) for one in game.state.fight.foes) if game.state.fight else ()
    return [
        one for one in joined if one and one.concealment == "visible" and one.location == game.now.location
    ]


def foe_numbers(game: Game) -> dict[str, str]:
    """What follows the name of each foe here who shares it with another, such as " 2", by the foe's id."""
    namesakes: dict[str, list[str]] = {}
    hostile = filter(combat.hostile, actors.present(game))
    for id_, foe in {one.id: one for one in (*joined_foes(game), *hostile)}.items():
        namesakes.setdefault(actors.name_of(game, foe), []).append(id_)
    return {id_: f" {at}" for ids in namesakes.values() if len(ids) > 1 for at, id_ in enumerate(ids, 1)}


def _exit(game: Game, way: Exit) -> ExitView:
    return {
        "name": game.index.locations[way.to].name,
        "direction": way.direction,
        "minutes": travel.minutes_of(game, way),
        "locked": travel.obstacle(game, way) is not None,
        "visited": travel.visited(game, way.to),
        "go": go_choice(game, way),
    }


def stance(actor: Actor) -> str:
    """How somebody who is here stands with the party, or else what they are doing."""
    if actor.companion:
        return (
            "waiting"
            if not actor.following
            else "with you, out of fights"
            if actor.holds_back
            else "with you"
        )
    following = "following you" if actor.following else ""
    return "hostile" if combat.hostile(actor) else actor.beaten or following or actor.doing


def company_choices(game: Game, actor: Actor) -> list[Choice]:
    """Orders for a companion. Anybody else may be asked along: a missing button would tell of the plot."""
    name = called(game, actor)
    if not actor.companion:
        free = game.world.dice.plans and not (
            game.state.fight or combat.hostile(actor) or actor.beaten == "senseless"
        )
        return [choice(game, f"Ask {name} along", do.Plan(aim="recruit", target=actor.id))] if free else []
    orders: dict[do.Instruction, str] = {"wait": "wait here"} if actor.following else {"follow": "follow"}
    if not game.now.story_only:
        orders |= {"attack": "fight"} if actor.holds_back else {"hold_back": "stay out of fights"}
    buttons = [
        choice(game, f"Tell {name} to {words}", do.Instruct(who=actor.id, order=order))
        for order, words in orders.items()
    ]
    return [*buttons, choice(game, f"Part with {name}", do.Instruct(who=actor.id, order="leave"))]


def _person(game: Game, actor: Actor, number: str, offered: list[Offered]) -> SightView:
    name = called(game, actor)
    buttons = [choice(game, f"Look at {name}", do.Look(target=actor.id))]
    buttons.append(choice(game, f"Talk to {name}", do.Talk(to=actor.id)))
    buttons += [action_choice(game, one) for one in offered if one.about == actor.id]
    entity = actors.entity_of(game, actor)
    buttons += company_choices(game, actor) if actor.companion else []
    if (combat.hostile(actor) or (entity and entity.fighter)) and combat.can_be_attacked(game, actor):
        buttons.append(attack_choice(game, actor))
    for copy in sight.visible(game, actor.id) if game.now.unseen else ():
        label = f"Steal {the(catalogue.shown_name(game, copy))}"
        buttons.append(choice(game, label, do.Steal(item=copy.id, holder=actor.id)))
    shut = ""
    if prices.trades(game, actor) and shop_hours.is_shut(game, actor):
        shut = f"not trading {shop_hours.shut_until(game, actor)}"
        if not game.state.fight and (minutes := shop_hours.until_open(game, actor)):
            buttons.append(
                choice(game, f"Wait {shop_hours.shut_until(game, actor)}", do.Wait(minutes=minutes))
            )
    return {
        "name": actors.name_of(game, actor) + number,
        "note": ", ".join(filter(None, [stance(actor), regard.WORDS.get(actor.regard), shut])),
        "picture": portrait(game, actor),
        "choices": buttons,
    }


def _thing(game: Game, copy: Copy, offered: list[Offered]) -> SightView:
    name, item = catalogue.shown_name(game, copy), catalogue.item_of(game, copy.item)
    buttons = [] if item.fixed else [take_choice(game, copy)]
    buttons += handling.handling_choices(game, copy)
    buttons.append(choice(game, f"Look at {the(name)}", do.Look(target=copy.id)))
    view: SightView = {
        "name": name,
        "note": ", ".join(
            filter(
                None,
                [f"×{copy.quantity}" if copy.quantity > 1 else "", copy.state, handling.fuel(game, copy)],
            )
        ),
        "picture": first_picture(game, item.pictures, copy.holder) if copy.identified else None,
        "choices": buttons + [action_choice(game, one) for one in offered if one.about == copy.id],
    }
    if item.is_container and not nesting.is_shut(game, copy):
        view["holds"] = item.holds
        view["contents"] = [_thing(game, one, offered) for one in sight.visible(game, copy.id)]
    return view


def lying(game: Game) -> list[Copy]:
    """What can be seen here, in open containers and on surfaces too."""
    return [
        copy for holder in nesting.in_view(game, game.now.location) for copy in sight.visible(game, holder)
    ]


def _feature(game: Game, feature: Feature) -> SightView:
    name = the(feature.name)
    buttons = [choice(game, f"Look at {name}", do.Look(target=feature.name))]
    if game.index.has_hiding_places:
        buttons.append(choice(game, f"Search {name}", do.Search(where=name)))
    return {"name": feature.name, "note": "", "picture": None, "choices": buttons}


def _general(game: Game, offered: list[Offered], claimed: set[str]) -> list[Choice]:
    """Whether searching and sneaking are offered depends on the world, never on what is hidden here."""
    buttons = [action_choice(game, one) for one in offered if one.about not in claimed]
    buttons.append(choice(game, "Look around", do.Look()))
    if game.index.has_hiding_places and not game.now.dark:
        buttons.append(choice(game, "Search this place", do.Search()))
    if game.index.rewards_sneaking and not game.now.unseen and not game.state.fight:
        buttons.append(choice(game, "Sneak", do.Sneak()))
    if game.authored.timetable.in_use:  # An hour may be too long to catch somebody, or more than is left.
        buttons.append(choice(game, "Wait ten minutes", do.Wait(minutes=10)))
    return [
        *buttons,
        choice(game, "Wait an hour", do.Wait(minutes=HOUR)),
        choice(game, "Ask for a hint", do.Hint()),
    ]


def outlook(game: Game) -> tuple[PictureView | None, SceneryView | None]:
    """This place's picture, or else its drawing. In the dark, only a picture that was made for the dark."""
    here, dark = game.here, game.now.dark
    backdrop = first_picture(
        game, [one for one in here.backdrops if not dark or conditions.heeds_the_dark(one.when)]
    )
    return backdrop, None if dark else scenery_view(game, here, backdrop)


def scene_view(game: Game, offered: list[Offered]) -> SceneView:
    here, people, things = game.here, actors.present(game), sight.visible(game, game.now.location)
    dark, (backdrop, scenery) = game.now.dark, outlook(game)
    numbers = foe_numbers(game)
    return {
        "name": here.name,
        "description": game.read(sight.place_description(game)),
        "lore": "" if dark else game.read(here.lore),
        "backdrop": backdrop,
        "scenery": scenery,
        "time": time_of_day(game),
        "weather": weather_name(game),
        "unseen": game.now.unseen,
        "dark": dark,
        "exits": [_exit(game, way) for way in sight.ways_on(game)],
        "people": [_person(game, actor, numbers.get(actor.id, ""), offered) for actor in people],
        "things": [_thing(game, copy, offered) for copy in things],
        "features": [_feature(game, feature) for feature in sight.features(game)],
        "clues": sight.clues(game),
        "choices": _general(
            game, offered, {actor.id for actor in people} | {copy.id for copy in lying(game)}
        ),
    }

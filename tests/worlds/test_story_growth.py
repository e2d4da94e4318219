"""After any additions and play among them, locks hold, endings stay in reach and saves are exact."""

from collections import Counter
from random import Random

import pytest

from adversary import Twin, cash, played, spelt
from grower import Grower
from journeys import Page, Scripted
from lanternfall.authoring.bench.search import EndingSearch
from lanternfall.authoring.bench.trials import Mishaps
from lanternfall.journey import overlay
from lanternfall.journey.commands import Buy, Collect, Give, Setup
from lanternfall.journey.state import State
from lanternfall.play.turn import PlayOptions
from lanternfall.rules import events as ev
from lanternfall.rules.editions.integrity import verify
from lanternfall.rules.game import Game
from lanternfall.rules.items import copies
from lanternfall.rules.people import actors, combat
from lanternfall.rules.plot import prospects
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.plot.ways import ways_of
from lanternfall.rules.recording import record
from lanternfall.rules.setup import begin
from lanternfall.views import reuse
from lanternfall.views.wording.reports import reports
from positions import WORLDS, loaded, opened, positions
from random_worlds import random_world
from support import command

_SET_OFF_BY_THINGS = {"enter", "leave", "gain", "lose", "equip", "unequip", "use", "find", "defeat"}


def fired(game):
    return set(game.state.all_marked("fired"))


def triggers_between(before, after):
    rules = (one for placed in after.index.rules.values() for one in placed)
    marked = before.state.marked, after.state.marked
    return {one.rule.trigger for one in rules if marked[0]("fired", one.key) != marked[1]("fired", one.key)}


def anchor(game):
    return game.index.anchor(game.now.location)


def judge(before, after, line, *, dealing=False):
    """The plot has gone no further than the time alone takes it, unless the player rolled or traded."""
    verify(after, after.state.changes())
    triggers = triggers_between(before, after)
    rolled = triggers & {"success", "failure"} or any(isinstance(one, ev.Planned) for one in after.events)
    if dealing or rolled or "turn" in triggers:
        assert triggers or anchor(after) == anchor(before), spelt(line)
        return
    twin = Twin(before)
    twin.follow(after)
    assert not list(twin.faults(after)), spelt(line)
    if anchor(after) == anchor(before) and not any(is_about_the_authors(after, one) for one in after.events):
        assert triggers & _SET_OFF_BY_THINGS <= triggers_between(before, twin.game), spelt(line)


def is_about_the_authors(game, event):
    if isinstance(event, ev.Moved):
        return event.face.item in game.authored.items or event.face.item in game.authored.plain_items
    if isinstance(event, ev.Met):
        return event.how == "ambushes"
    return isinstance(event, ev.Arrived) and game.index.anchor(event.origin) != game.index.anchor(
        event.survey.location
    )


def meets_an_authored_foe(game):
    return any(actors.is_authored(game, foe) for foe in combat.foes(game))


def grow(start, turns, random, counts):
    """A fight with an authored foe is the plot's own business, so a turn that starts one is left unplayed."""
    game, grower = start, Grower(random)
    for _ in range(turns):
        own, line = grower.turn(game)
        before = played(game, own)
        if before.now.ending or meets_an_authored_foe(before) or cash(before) < cash(start):
            continue
        judge(game, before, [own], dealing=isinstance(own, Give | Buy | Collect))
        after = before.fork()
        record(after, line, [one.deed for one in reports(before) if one.deed])
        if not meets_an_authored_foe(after):
            judge(before, after, line)
            game = after
            events = (*before.events, *after.events)
            counts.update(type(one).__name__ for one in events)
            counts["turns"] += 1
    verify(Game(game.revision, State.restore(game.state.snapshot())))
    return game


def fought_out(game):
    for _ in range(200):
        if not game.state.fight or game.now.ending:
            return game
        game = played(game, command("attack"))
    raise AssertionError("A fight with a made foe does not end.")


def gone_to(game, place):
    for _ in game.index.locations:
        game = fought_out(game)
        if game.now.location == place or game.now.ending:
            break
        game = played(game, command("travel", to=place))
    return fought_out(game)


def come_home(game, start):
    """By the player's commands alone: fetch what was lent, send everybody away, and walk back."""
    hero = start.now.active
    for item in sorted({one.item for one in start.state.copies.of(hero)} - set(start.index.coins)):
        for _ in range(8):
            lent = [one for one in game.state.copies if one.item == item and one.holder != hero]
            lent = [
                one
                for one in lent
                if copies.count(game, one.holder, item) > copies.count(start, one.holder, item)
            ]
            if not lent or copies.count(game, hero, item) >= copies.count(start, hero, item):
                break
            keeper = game.state.actors.get(lent[0].holder)
            game = gone_to(game, keeper.location if keeper else lent[0].holder)
            keeps = keeper and not keeper.companion
            game = played(
                game, command("attack", target=keeper.id) if keeps else command("take", item=lent[0].id)
            )
    for one in game.state.actors.where(lambda one: one.companion and one.post):
        game = played(gone_to(game, one.location), command("instruct", who=one.id, order="leave"))
    return gone_to(game, start.now.location)


def solved(game, ending, budget):
    search = EndingSearch(game.fork(), ways_of(game.authored), Interests(game.world), ending, Mishaps())
    steps = search.run(budget)
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return finished.value is not None


def endings_in_reach(game):
    return {fact[1] for fact in prospects.within_reach(game) if fact[0] == "ending"}


def hold(start, seed, turns, budget, counts):
    """Whatever ending is left to somebody who only waited as long is left after all the growth."""
    game = come_home(grow(start, turns, Random(seed), counts), start)
    waited = played(start, command("wait", minutes=game.now.minutes - start.now.minutes))
    counts["journeys"] += 1
    counts["additions"] += len(list(game.state.additions))
    if fired(game) != fired(waited) or waited.now.ending or game.now.ending or waited.state.fight:
        counts["journeys in which the plot moved by itself"] += 1
        return
    assert game.now.location == start.now.location or meets_an_authored_foe(game) or is_one_way(game, start)
    for member in waited.party:  # Wounds are the player's own risk.
        if meter := combat.health(waited, member):
            game.state.meters.put(meter)
    for ending in sorted(endings_in_reach(waited)):
        assert ending in endings_in_reach(game)
        counts["endings left in reach"] += 1
        if solved(waited, ending, budget):
            assert solved(game, ending, 20 * budget), f"The solver finds no way to {ending}."
            counts["endings reached by the solver"] += 1


def is_one_way(game, start):
    return start.now.location not in prospects.open_places(game)


_TOLD = {
    "turns": "turns", "journeys": "journeys", "additions": "additions", "Joined": "companions",
    "FightBegan": "fights", "Corrected": "corrections", "endings left in reach": "endings left in reach",
    "endings reached by the solver": "endings reached by the solver",
    "journeys in which the plot moved by itself": "journeys in which the plot moved by itself",
}  # fmt: skip


def hold_each(games, least, turns, budget, tally):
    """So many journeys, and then more until an ending has really been reached."""
    counts = Counter()
    for seed, game in enumerate(games):
        try:
            hold(game, seed, turns, budget, counts)
        except Exception as error:
            error.add_note(f"In {game.world.title}, journey {seed}.")
            raise
        if counts["journeys"] >= least and counts["endings reached by the solver"]:
            break
    assert counts["additions"]
    assert counts["endings reached by the solver"]
    tally.update({f"growth: {name}": counts[key] for key, name in _TOLD.items()})


@pytest.mark.parametrize("name", WORLDS)
def test_locks_hold_and_endings_stay_in_reach_along_the_walkthroughs(name, size, tally):
    games = [one for one in positions(name, size(1, 3)) if not one.state.fight][::-1]
    games = [
        Game(one.revision if at % 4 == 1 else opened(name), one.state)
        for at, one in enumerate(games[size(slice(2, 3), slice(0, None, 6))])
    ]
    hold_each(games, len(games), size(12, 30), size(30, 60), tally)


def test_locks_hold_and_endings_stay_in_reach_in_generated_worlds(size, tally):
    games = (begin(random_world(seed, company=True), Setup(seed=seed)) for seed in range(60))
    hold_each(games, size(3, 60), size(15, 30), size(40, 60), tally)


def unattended(page):
    page.bridge.engine.options = PlayOptions(page.teller, stop_for_rolls=False)
    return page


def take_turn(page, own, line):
    page.teller.queues.clear()
    page.teller.script("record", line)
    page.press(own.model_dump(mode="json"))
    assert not page.pending, page.pending


def afresh():
    """So that nothing that was worked out for another state can be what a check sees."""
    reuse.forget()
    overlay._recent.clear()


@pytest.mark.parametrize("name", [*WORLDS, "generated"])
def test_saving_undoing_and_branching_are_exact(name, size, tally):
    for seed in range(size(1, 3)):
        page, random = unattended(Page(Scripted())), Random(seed)
        revision = opened(name) if name in WORLDS else random_world(seed, company=True)
        if name in WORLDS:
            page.publish(loaded(name))
        page.store.site[revision.id] = revision.document
        page.do("begin", revision=revision.id, setup={"seed": seed})
        grower, moves, seen = Grower(random), [], [(page.last["turn"], page.state, page.screen["view"])]
        while len(moves) < size(7, 40) and not page.game.now.ending:
            moves.append(grower.turn(page.game))
            take_turn(page, *moves[-1])
            seen.append((page.last["turn"], page.state, page.screen["view"]))
        afresh()
        for again in (unattended(page.reload()), Page(Scripted()).take_in(page.export())):
            assert (again.state, again.screen["view"]) == seen[-1][1:]
        for _, state, view in seen[-2 : -size(4, 12) : -1]:
            page.do("undo")
            assert (page.state, page.screen["view"]) == (state, view)
        for at in random.sample(range(len(moves)), min(len(moves), size(2, 8))):
            page.do("go_to", turn=seen[at][0])
            assert (page.state, page.screen["view"]) == seen[at][1:]
            take_turn(page, *grower.turn(page.game))
            page.do("go_to", turn=seen[at][0])
            afresh()
            take_turn(page, *moves[at])
            assert (page.state, page.screen["view"]) == seen[at + 1][1:]
            tally["growth: branches replayed exactly"] += 1
        assert Page(Scripted()).take_in(page.export()).state == page.state
        tally["growth: turns saved and exported"] += len(moves)

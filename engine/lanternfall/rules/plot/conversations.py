"""Where a conversation stands, and what ends it. Its replies are actions, which `actions` plays.

`now.conversation` is the key of whatever was said last, and that one's replies are on offer.
"""

from collections.abc import Sequence
from dataclasses import replace

from lanternfall.journey.commands import BreakOff
from lanternfall.rules import events as ev
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb
from lanternfall.rules.game import Game
from lanternfall.rules.items import nesting
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.plot import conditions
from lanternfall.rules.refusals import Refused
from lanternfall.world.index import PlacedAction


def go_on(game: Game, placed: PlacedAction, about: str) -> None:
    """After an action has succeeded. One that is no part of a conversation leaves any as it stands."""
    if placed.action.replies or placed.action.back_to:
        _stand_at(game, placed.key, about if about in game.state.actors else "")
    elif placed.home == "reply" or (about in game.state.actors and about != game.now.speaker):
        _stand_at(game, "", "")


def turn_to(game: Game, listener: str) -> None:
    """To address whoever is already being spoken to does not start again."""
    if listener != game.now.speaker and listener not in game.now.party:
        key = f"talk/{game.state.actors[listener].entity}"
        _stand_at(game, *((key, listener) if ("reply", key) in game.index.actions else ("", "")))


def _stand_at(game: Game, key: str, speaker: str) -> None:
    if key or game.now.conversation:
        game.state.progress.put(replace(game.now, conversation=key, speaker=speaker))


def end(game: Game) -> None:
    """A question that waits for its answer is dropped too."""
    if game.now.conversation or game.now.question:
        game.state.progress.put(replace(game.now, conversation="", speaker="", question=""))


def is_open(game: Game, placed: PlacedAction) -> bool:
    action = placed.action
    spent = action.once and game.state.marked("done", placed.key)
    return not spent and game.allows(mature=action.mature) and conditions.holds(game, action.when)


def replies(game: Game) -> Sequence[PlacedAction]:
    """Those to choose among, with their closed neighbours. Where none is open, `back_to` is followed."""
    key, passed = game.now.conversation, set()
    while key and key not in passed:
        passed.add(key)
        listed = game.index.actions.get(("reply", key), [])
        if any(is_open(game, one) for one in listed):
            return listed if _is_at_hand(game, listed[0]) else ()
        key = game.index.leads_back.get(key, "")
    return ()


def _is_at_hand(game: Game, reply: PlacedAction) -> bool:
    """Whether whoever or whatever the conversation is with is still there to answer."""
    home, owner = reply.origin
    if home == "item":
        holders = (
            inner for one in (*game.now.party, game.now.location) for inner in nesting.in_view(game, one)
        )
        return any(copy.item == owner for holder in holders for copy in sight.visible(game, holder))
    if home in ("entity", "topic"):
        return any(one.id == game.now.speaker and one.beaten != "senseless" for one in actors.present(game))
    return home == "world" or owner == game.now.location


def review(game: Game, start: int) -> None:
    """Once the events from `start` on have had their consequences. A parley lasts until the next blow."""
    if not (game.now.conversation or game.now.question):
        return
    if game.now.ending or any(
        isinstance(one, ev.FightBegan) or (isinstance(one, ev.Struck) and one.who.kind == "player")
        for one in game.events[start:]
    ):
        end(game)
    elif not replies(game):
        _stand_at(game, "", "")


def break_off(game: Game, command: BreakOff) -> None:
    if not (game.now.conversation or game.now.question):
        raise Refused("not_talking")
    speaker = actors.who(game, game.now.speaker) if game.now.speaker else None
    game.emit(ev.BrokeOff(actors.who(game, actors.doer(game, command).id), speaker))
    end(game)


COMMANDS = [
    Declaration(
        BreakOff,
        break_off,
        PLAYER_ONLY,
        time="none",
        words=(),
        verbs=[
            ModelVerb("break_off", "end a conversation with none of its replies", "replies", checkable=False)
        ],
    )
]

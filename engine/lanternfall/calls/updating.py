"""Calls that move a journey to another revision of its world."""

from lanternfall.calls.engine import Engine
from lanternfall.play import updating
from lanternfall.play.saves.storage import LoadContent, load
from lanternfall.protocol import updating as messages
from lanternfall.tasks import Task
from lanternfall.world.private_notes import without_notes


def on_compare_revisions(call: messages.CompareRevisionsCall) -> Task[messages.ComparisonResult]:
    one, other = yield from load(LoadContent("revision", list(call["revisions"])))
    return {
        "type": "comparison",
        "differ": not (one and other and without_notes(one) == without_notes(other)),
    }


def on_offer_update(engine: Engine, call: messages.OfferUpdateCall) -> Task[messages.UpdateOfferResult]:
    play = yield from engine.journey(call["journey"])
    return {"type": "update_offer", "offer": (yield from updating.offer(play, call["revision"]))}


def on_update_world(engine: Engine, call: messages.UpdateWorldCall) -> Task[None]:
    revision, place = call["revision"], call.get("place", False)
    return engine.change(call["journey"], lambda play: updating.update_world(play, revision, place=place))

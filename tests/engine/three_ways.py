"""Has a model on loopback read a line as given actions, to set beside typing it and pressing its button."""

from model_table import Sitting
from support import revision_of


def interpreted(endpoint, world, *actions):
    """A journey whose first turn the model has read as these actions."""
    sitting = Sitting(endpoint.url, revision_of(world))
    endpoint.script("interpret", {"actions": list(actions)})
    sitting.act("With a flourish, I do as I have long planned")
    return sitting


def log_of(sitting):
    return " ".join(report.log for report in sitting.turn.resolved.reports if report.log)

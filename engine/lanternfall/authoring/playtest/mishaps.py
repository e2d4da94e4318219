"""What has gone wrong in a playtest's latest turns."""

from collections.abc import Sequence

from lanternfall.journey.turns import Turn
from lanternfall.views.bench_shapes import StateLine, StateSection


def mishaps(turns: Sequence[Turn]) -> list[StateSection]:
    """A section of failed scripts and limits that were reached, latest first, if there are any."""
    lines: list[StateLine] = [
        {
            "key": f"{turn.id}/{at}",
            "name": f"Turn {turn.number}",
            "value": mishap,
            "dormant": False,
            "changed": False,
        }
        for turn in reversed(turns)
        for at, mishap in enumerate(
            dict.fromkeys(
                report.mishap for report in (*turn.resolved.reports, *turn.recorded.reports) if report.mishap
            )
        )
    ]
    return [{"title": "Went wrong", "lines": lines}] if lines else []

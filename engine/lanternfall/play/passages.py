"""Stored turns as the player may see them. A report's fact and deed never pass through here."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache

from lanternfall.journey.reports import Report, Roll
from lanternfall.journey.turns import Cost, Place, Turn
from lanternfall.play.once_a_turn import once_a_turn
from lanternfall.play.screen import Arrival, Branch, Chip, CostView, PassageView, PendingView
from lanternfall.providers.failures import AT_REFEREE, asks_for_key
from lanternfall.rules.plot import mentions
from lanternfall.views.text.links import underlining
from lanternfall.views.text.markdown import render

_EXCERPT = 140
_MARKS = str.maketrans("", "", "*_#>`[]\\")


@lru_cache(maxsize=128)
def _html(text: str, first_mentions: tuple[tuple[str, str], ...] = ()) -> str:
    """Every screen holds the same passages as the last but one, so they are rendered once."""
    return render(text, underlining(first_mentions) if first_mentions else None)


def before_arrival(turn: Turn) -> str:
    """The start of the passage that is set in the place that was left, and so goes above the new one's name.

    A model's passage cannot be divided. If blows came before the move, all of it goes above.
    """
    reports = turn.resolved.reports
    moves = [at for at, report in enumerate(reports) if report.kind == "Arrived"]
    if not moves or turn.text.startswith(scene := reports[moves[-1]].prose.strip()):
        return ""
    before, found, _ = turn.text.partition(f"\n\n{scene}")
    fought = any(report.kind in ("Struck", "PartyDefeated") for report in reports[: moves[-1]])
    return before if found or fought else ""


def _arrival(turn: Turn, place: Place) -> Arrival:
    drawn = place.scenery
    arrival: Arrival = {
        "name": place.name,
        "picture": place.picture,
        "scenery": {"kind": drawn.kind, "light": drawn.light, "seed": drawn.seed} if drawn else None,
    }
    if before := before_arrival(turn):
        first_mentions = mentions.made_by(turn.recorded.patch)
        if _html(turn.text, first_mentions).startswith(html := _html(before, first_mentions)):
            arrival["text_above"], arrival["html_above"] = before, html
    return arrival


def passage_of(turn: Turn, versions: list[int]) -> PassageView:
    reports = [*turn.resolved.reports, *turn.recorded.reports]
    unrecorded = f"What this passage changed has not been recorded. {turn.problem}"
    return {
        "turn": turn.id,
        "parent": turn.parent,
        "number": turn.number,
        "actor": turn.actor or None,
        "input": turn.input or None,
        "untold": turn.untold,
        "text": turn.text,
        "html": _html(turn.text, mentions.made_by(turn.recorded.patch)),
        "chips": [*_chips(turn.resolved.reports), *_recorded_chips(turn)],
        "rolls": _rolls(reports),
        "log": [report.log for report in reports if report.log],
        "arrival": _arrival(turn, turn.arrival) if turn.arrival else None,
        "notices": [
            *dict.fromkeys(report.log for report in reports if report.mishap),
            *turn.resolved.notices,
            *turn.recorded.notices,
            *([unrecorded] if turn.problem else []),
        ],
        "teller": turn.teller,
        "edited": turn.edited,
        "fixed": turn.kind in ("update", "correction", "joining"),
        "correction": turn.kind == "correction",
        "passed_over": turn.passed_over,
        "unrecorded": bool(turn.problem),
        "asks_for_key": asks_for_key(turn.problem),
        "at_referee": AT_REFEREE in turn.problem,
        "versions": versions,
        "cost": cost_view(turn.cost),
    }


def cost_view(cost: Cost) -> CostView | None:
    return {"millionths": cost.millionths, "partial": cost.partial} if cost.millionths else None


def pending_view(turn: Turn, following: Turn | None, *, unrecorded: bool) -> PendingView:
    assert turn.phase in ("submitted", "awaiting_roll", "resolved")
    return {
        "phase": turn.phase,
        "number": turn.number,
        "actor": turn.actor or None,
        "input": turn.input or None,
        "untold": turn.untold,
        "chips": _chips(turn.resolved.reports),
        "rolls": turn.card.get("earlier", []) if turn.card else _rolls(turn.resolved.reports),
        "card": turn.card,
        "lead_in": _html(turn.card.get("lead_in", "")) if turn.card else "",
        "draft": _html(turn.text) if turn.text else "",
        "problem": turn.problem or None,
        "offer_builtin": bool(turn.problem) and turn.teller == "model" and not unrecorded,
        "asks_for_key": asks_for_key(turn.problem),
        "at_referee": AT_REFEREE in turn.problem,
        "unrecorded": unrecorded,
        "following": following.input if following else None,
    }


def branch_of(turn: Turn, ending: str | None, *, current: bool) -> Branch:
    start = " ".join(turn.text[: 4 * _EXCERPT].translate(_MARKS).split())
    lines = textwrap.wrap(start, _EXCERPT) or [""]
    return {
        "turn": turn.id,
        "number": turn.number,
        "input": turn.input or None,
        "excerpt": lines[0] + ("…" if len(lines) > 1 else ""),
        "ending": ending,
        "current": current,
    }


def describe_roll(roll: Roll) -> str:
    """Put a finished roll in one line, for where there is no card."""
    lines = "".join(f" {line['amount']:+} ({line['label']})" for line in roll["lines"])
    title = ", ".join(filter(None, (roll["skill"], roll["difficulty"]))) or "Roll"
    dice = " + ".join(map(str, roll["dice"]))
    result = "success" if roll["success"] else "failure"
    return f"{title}: rolled {dice}{lines} = {roll['total']} against {roll['target']}, {result}"


def _chips(reports: Sequence[Report]) -> list[Chip]:
    return [{"text": each.chip, "tone": each.tone, "page": each.page} for each in reports if each.chip]


@once_a_turn
def _recorded_chips(turn: Turn) -> list[Chip]:
    """Every change that the story made has a chip, since that is where it can be taken back."""
    chips: list[Chip] = []
    for at, report in enumerate(turn.recorded.reports):
        claim = next((claim for claim, (start, end) in enumerate(turn.claimed) if start <= at < end), None)
        if claim is None or report.page or report.tone == "refused":
            chips += _chips([report])
            continue
        fellows = [each for each in turn.caused_by(claim) if not each.page and each.tone != "refused"]
        speaks = not any(each.chip for each in fellows) and report is next(
            (f for f in fellows if f.log), None
        )
        if text := report.chip or (report.log.removesuffix(".") if speaks else ""):
            chips.append({"text": text, "tone": report.tone, "page": "", "claim": claim})
    return chips


def _rolls(reports: Sequence[Report]) -> list[Roll]:
    return [report.roll for report in reports if report.roll]

"""Adding verdicts up, for a program and for a person."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lanternfall.host.evaluation.cases import KINDS
from lanternfall.host.evaluation.trial import CaseResult


def as_json(storyteller: str, verdicts: Sequence[CaseResult]) -> dict[str, Any]:
    return {
        "storyteller": storyteller,
        **_score(verdicts),
        "kinds": _scores_by(verdicts, lambda verdict: verdict.case.kind),
        "languages": _scores_by(verdicts, lambda verdict: verdict.case.language),
        "failures": [
            {
                **verdict.case.model_dump(exclude={"effects"}),
                "expected": verdict.case.effects,
                "got": verdict.effects,
                "error": verdict.error and verdict.error.summary,
            }
            for verdict in verdicts
            if not verdict.passed
        ],
    }


def as_lines(storyteller: str, verdicts: Sequence[CaseResult]) -> Iterator[str]:
    yield f"Scores of {storyteller}"
    for scores in (
        _scores_by(verdicts, lambda verdict: KINDS[verdict.case.kind]),
        _scores_by(verdicts, lambda verdict: f"Language: {verdict.case.language}"),
        {"All cases": _score(verdicts)},
    ):
        yield ""
        for name, score in scores.items():
            yield f"{name:<40}{score['passed']:>4} of {score['cases']:<4}{score['score']:>5.0%}"
    if errors := [verdict.error for verdict in verdicts if verdict.error]:
        yield f"\nA call failed in {len(errors)} of the cases. The first: {errors[0].summary}"


def _scores_by(
    verdicts: Sequence[CaseResult], group: Callable[[CaseResult], str]
) -> dict[str, dict[str, float]]:
    return {
        name: _score([verdict for verdict in verdicts if group(verdict) == name])
        for name in dict.fromkeys(map(group, verdicts))
    }


def _score(verdicts: Sequence[CaseResult]) -> dict[str, float]:
    passed = sum(verdict.passed for verdict in verdicts)
    return {
        "cases": len(verdicts),
        "passed": passed,
        "failed_calls": sum(verdict.error is not None for verdict in verdicts),
        "score": round(passed / len(verdicts), 4),
    }

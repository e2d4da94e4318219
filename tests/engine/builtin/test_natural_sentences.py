"""The model-labelled sentences, as a guard against a change that mends one kind and breaks another."""

import pytest

from tests.engine.builtin.sentences.scoring import HERE, cases, judge, worlds

NOT_YET = frozenset((HERE / "not_yet_right.txt").read_text("utf-8").splitlines())


@pytest.mark.parametrize("step", [3, pytest.param(1, marks=pytest.mark.soak_only)])
@pytest.mark.parametrize("world", worlds(), ids=lambda world: world.name)
def test_every_sentence_is_read_rightly_but_those_known_not_to_be(world, step):
    failures = [
        f"{verdict}: {case.say} -> {passage}"
        for case in cases(world)[::step]
        if case.say not in NOT_YET
        for verdict, passage in [judge(case)]
        if verdict != "right"
    ]
    assert failures == []

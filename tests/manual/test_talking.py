"""The lines in the page on answers and conversations do what its tables say."""

import pytest

from manual.pages import code_in, page_named
from typist import Typist

PAGE = page_named("talking")


@pytest.mark.parametrize(("answer", "right", "wrong"), PAGE.table("Answer", "Right", "Wrong"))
def test_each_guess_is_right_or_wrong_as_listed(answer, right, wrong):
    world = PAGE.worlds[0].replace("answer: 417", f"answer: {code_in(answer)[0]}")
    for line in (*code_in(right), *code_in(wrong)):
        typist = Typist(world)
        typist.type("up then set the dials")
        typist.type(line)
        assert ("Something clicks" if line in code_in(right) else "does not stir") in typist.passage, line


@pytest.mark.parametrize(("reply", "lines"), PAGE.table("To say", "A player can type"))
def test_each_line_is_its_reply(reply, lines):
    for line in code_in(lines):
        typist = Typist(PAGE.worlds[0])
        typist.type("talk to Odile then 2")
        assert typist.type(line) == f"act {code_in(reply)[0]}", line

"""How the built-in storyteller sets reports as a passage."""

from lanternfall.journey.commands import Search
from lanternfall.journey.reports import Deed, Report
from lanternfall.storytellers.builtin.storyteller import BuiltinStoryteller
from lanternfall.storytellers.roles import Intent, StoryChanges
from typist import Typist, finish


def narrate(*reports, reply=""):
    return finish(
        BuiltinStoryteller().narrate(Typist().context("x"), Intent(reply=reply), reports, lambda _: [])
    )


def told(prose, **fields):
    return Report(kind="told", prose=prose, **fields)


def moved(prose):
    return Report(kind="moved", prose=prose, deed=Deed(verb="move"))


def test_sentences_run_on_and_paragraphs_stand_apart():
    reports = told("One."), told("Two."), told("A scene.", paragraph=True), told(""), told("Three.")
    assert narrate(*reports, reply="Which?") == "One. Two.\n\nA scene.\n\nThree.\n\nWhich?"


def test_like_deeds_become_one_sentence():
    taken = [moved(f"You take {thing}.") for thing in ("the lamp", "3 apples", "the rope")]
    given = [
        moved(f"You give the {thing} to {who}.") for thing, who in (("a", "Al"), ("b", "Al"), ("c", "Bo"))
    ]
    assert narrate(*taken, *given) == (
        "You take the lamp, 3 apples and the rope. You give the a and the b to Al. You give the c to Bo."
    )


def test_real_deeds_and_places_passed_are_merged():
    typist = Typist()
    typist.type("take the lamp, 3 apples and the rope")
    assert typist.passage == "You take the Storm Lantern, three Apples and the Rope."
    typist.type("n, u, go to the yard, sw")
    typist.type("go to the loft")
    assert typist.passage.startswith("You pass through Mill Yard and Old Mill.")


def test_a_refusal_is_told_once_but_a_repeated_blow_twice():
    refusal, blow = told("It is locked.", tone="refused"), told("The rat bites.")
    assert narrate(refusal, refusal, blow, blow) == "It is locked. The rat bites. The rat bites."


def test_a_long_run_is_cut_into_even_paragraphs():
    assert narrate(*(told(f"{n}!") for n in range(6))) == "0! 1! 2!\n\n3! 4! 5!"


def test_a_turn_with_nothing_to_tell_still_has_text():
    assert narrate(Report(kind="quiet", fact="A secret.")) == "A moment passes."


def test_judging_and_recording_add_nothing():
    teller, context = BuiltinStoryteller(), Typist().context("search")
    assert finish(teller.judge(context, [Search(where="here")])) == [Search(where="here")]
    assert finish(teller.record(context, [], "You find a crown.")) == StoryChanges()

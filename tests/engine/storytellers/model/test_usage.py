"""The running count of tokens, as the page asks for it."""

from journeys import MILL, Page


def test_tokens_add_up_across_turns_and_changes_of_storyteller(endpoint):
    page = Page().use(endpoint)
    page.begin(MILL)
    for _ in range(2):
        page.press({"do": "attempt"})
        page.call({"type": "configure", "settings": {"preset": "builtin"}, "surroundings": {}})
        page.use(endpoint)
    usage = page.call({"type": "usage"})["usage"]
    assert usage == {
        "calls": 4,
        "input_tokens": 400,
        "cached_tokens": 240,
        "output_tokens": 80,
        "estimated": False,
        "cost": None,
        "unpriced": 0,
    }

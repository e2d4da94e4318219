"""How a turn and its prompts grow with what the story has added, in processor time on CPython."""

from copy import deepcopy
from itertools import product

from lanternfall.authoring.starter_rules import starter_rules
from tests.bench.stopwatch import mean_turn
from tests.endpoint import Endpoint
from tests.journeys import Page, Scripted

WORLD = {
    "title": "The Open Road",
    "intro": "The road begins here.",
    "locations": [{"name": "Crossroads", "description": "A signpost.", "exits": ["Inn"]}, "Inn"],
    **starter_rules(),
}
_SYLLABLES = ("bar", "cor", "del", "fen", "gil", "hol", "kes", "lun")
_WORDS = ["".join(parts).title() for parts in product(_SYLLABLES, repeat=3)]
"""All of one length, so that a prompt's length depends only on how much it lists."""
_TURNS = 75
_ROUNDS = 8


def grown(size):
    """The store of a journey in which so many places have been reached, each with somebody in it.

    Each turn leads four places on from the start. Any journey but a new one has the same number of turns, so
    that prompts differ only by what has been made. It ends at the Crossroads, beside the Miller.
    """
    teller, home = Scripted(), {"do": "travel", "to": "Crossroads"}
    page = Page(teller).begin(WORLD, seed=1)
    for turn in range(_TURNS if size else 0):
        changes = []
        for word in _WORDS[:size][turn * 4 : turn * 4 + 4]:
            changes.append(
                {"do": "explore", "to": f"{word} Heath", "description": f"Gorse covers {word} Heath."}
            )
            changes.append({"do": "arrive", "who": f"Ann {word}", "description": "Tall."})
        teller.script("record", [*changes, home, {"do": "wait", "minutes": 720}])
        page.press({"do": "attempt"})
    teller.script("record", [{"do": "arrive", "who": "Miller"}])
    page.press({"do": "attempt"})
    view = page.screen["view"]
    assert (len(view["people"]), len(view["map"]["places"])) == (size + 1, size + 2)
    return page.store


def _round(endpoint, number):
    """Six typed lines. The story adds a place in one, and a person in another."""
    yield "look"
    yield "talk to Miller"
    yield "go to Inn"
    endpoint.script("record", {"changes": [{"op": "arrive", "who": f"Zed {_WORDS[-number]}"}]})
    yield f"I ask around about {_WORDS[3]} Heath and Ann {_WORDS[4]}"
    yield "go to Crossroads"
    endpoint.script("record", {"changes": [{"op": "place", "what": f"{_WORDS[-number]} Moor"}]})
    yield "I wonder aloud where the road leads"


def measure(store, *, model):
    """The engine's seconds for the mean turn, each at its quickest, and each call's longest prompt."""
    page, longest = Page(store=deepcopy(store)).reload(), {}
    with Endpoint() as endpoint:
        if model:
            page.use(endpoint, context_tokens=8_000)
        lines = (line for number in range(1, _ROUNDS + 1) for line in _round(endpoint, number))
        seconds = mean_turn(page, lines, _ROUNDS)
        for request in endpoint.requests():
            longest[request.role] = max(longest.get(request.role, 0), len(request.text))
    return seconds, longest


def run():
    """Rows of name, figure, target and unit."""
    new, some, many = map(grown, (0, 30, 300))
    rows = []
    for model, teller in ((False, "built-in"), (True, "model's")):
        runs = [[measure(store, model=model)[0] for store in (new, many)] for _ in range(2)]
        fresh, full = map(min, zip(*runs, strict=True))
        print(f"A {teller} turn: {fresh * 1000:.1f} ms when new, {full * 1000:.1f} ms with 300 and 300")
        rows.append((f"A {teller} turn with 300 made places and people, against none", full / fresh, 2, ""))
    short, long = (measure(store, model=True)[1] for store in (some, many))
    print(f"The longest prompts with 30: {short}, and with 300: {long}")
    worst = max(long[role] / short[role] for role in ("interpret", "narrate", "record"))
    return [*rows, ("The prompt with 300 made places and people, against 30", worst, 1, "")]

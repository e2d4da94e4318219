"""What a turn and a journey cost, where the server says."""

import pytest

from accounts import Charging
from endpoint import Fail, Say
from journeys import MILL, Page


@pytest.fixture
def server():
    with Charging() as charging:
        yield charging


@pytest.fixture
def page(server):
    return Page().use(server, preset="openrouter").begin()


def costs(page):
    return [cost and cost["millionths"] for cost in (page.last["cost"], page.screen["cost"])]


def test_a_turn_counts_its_own_calls_and_the_journey_counts_all_that_was_ever_paid(page):
    assert costs(page) == [None, None]
    page.act("I balance on one leg")
    assert costs(page) == [3000, 3000]
    page.do("regenerate", turn=page.last["turn"])
    assert costs(page) == [2000, 5000]
    page.act("look")
    page.do("undo")
    assert costs(page) == [2000, 7000]
    assert costs(page.reload()) == costs(Page().take_in(page.export())) == [2000, 7000]
    assert page.call({"type": "usage"})["usage"]["cost"] == 7000


def test_a_turn_that_failed_keeps_what_it_had_cost_whether_it_is_retried_or_discarded(page, server):
    server.script("narrate", Fail(402), Fail(402))
    page.act("I balance on one leg")
    page.do("discard")
    assert costs(page) == [None, 1000]
    page.act("I balance on one leg")
    page = page.reload().use(server, preset="openrouter")
    page.do("retry")
    assert costs(page) == [3000, 4000]


def test_a_reply_that_broke_off_unpriced_makes_the_figure_a_least_one(page, server):
    server.script("narrate", Say("The mill", finish=None))
    page.act("look")
    page.do("retry")
    assert page.last["cost"] == page.screen["cost"] == {"millionths": 2000, "partial": True}


def test_another_journeys_calls_meanwhile_are_not_counted(page, server):
    page.call({"type": "begin", "journey": "two", "revision": page.publish(MILL), "setup": {}})

    def meanwhile(need):
        if need["type"] == "fetch":
            page.interrupt = lambda _: None
            page.call({"type": "act", "journey": "two", "text": "I balance on one leg"})
            assert costs(page) == [3000, 3000]

    page.interrupt = meanwhile
    page.act("look")
    assert (costs(page), len(server.requests())) == ([2000, 2000], 5)


@pytest.mark.parametrize(
    ("charge", "each"),
    [
        ({"cost": 0.001, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.02}}, 21_000),
        ({"cost": 0.001, "is_byok": False, "cost_details": {"upstream_inference_cost": 0.001}}, 1000),
        *(({"cost": odd}, None) for odd in (0, None, -1, "1", True, 1e300, float("nan"))),
    ],
)
def test_only_a_believable_charge_is_shown(page, server, charge, each):
    server.charge = charge
    page.act("look")
    assert costs(page) == [each and 2 * each] * 2


def test_a_journey_on_a_server_that_names_no_price_stores_nothing_about_cost(endpoint):
    page = Page().use(endpoint).begin()
    page.act("look")
    assert '"cost"' not in "".join(record for need in page.needs for record in need.get("put", {}).values())
    assert costs(page) == [None, None]

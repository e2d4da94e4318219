"""What the connection test says of a referee."""

from endpoint import MODEL, Fail
from journeys import Page
from right_answers import BUY, GIFT, NOTHING, PAYMENT, TAKE


def tried(endpoint, interpreted=(), recorded=()):
    endpoint.script("interpret", *interpreted)
    endpoint.script("record", *recorded)
    settings = {"preset": "custom", "base_url": endpoint.url, "model": MODEL}
    return Page().call({"type": "test_bookkeeping", "settings": settings, "surroundings": {}})["report"]


def test_right_answers_are_all_marked_right_and_each_is_asked_for_with_a_schema(endpoint):
    report = tried(endpoint, (TAKE, BUY), (GIFT, PAYMENT, NOTHING))
    assert (report["grade"], report["advice"]) == ("good", [])
    assert "5 of 5" in report["message"]
    assert [request.body["response_format"]["type"] for request in endpoint.requests()] == ["json_schema"] * 5


def test_recording_a_promise_is_a_slip_that_is_named(endpoint):
    promise = {"changes": [{"op": "gain", "what": "Compass", "other": "Hesper"}]}
    report = tried(endpoint, (TAKE, BUY), (GIFT, PAYMENT, promise))
    assert report["grade"] == "fair"
    assert report["advice"][0] == "It was wrong about a mere promise."


def test_a_model_that_never_does_anything_is_poor(endpoint):
    report = tried(endpoint)
    assert report["grade"] == "poor"
    assert "1 of 5" in report["message"]
    assert report["advice"][0] == "It was wrong about picking something up, a purchase, a gift and a payment."


def test_prose_from_a_server_without_schemas_is_explained_and_the_parser_earns_it_nothing(endpoint):
    endpoint.defaults |= {"interpret": "Certainly!", "record": "Certainly!"}
    report = tried(endpoint, [Fail(400, "response_format is not supported")])
    assert "0 of 5" in report["message"]
    assert "5 of its answers could not be read" in report["advice"][0]
    assert "JSON schema" in report["advice"][1]


def test_a_server_that_fails_has_no_grade_rather_than_a_bad_one(endpoint):
    report = tried(endpoint, (TAKE, Fail(402)))
    assert (report["grade"], len(endpoint.requests())) == ("untried", 2)
    assert "no credit" in report["message"]

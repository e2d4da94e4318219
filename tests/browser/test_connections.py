"""Signing in, and named connections. Every server is a stand-in on loopback."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from accounts import Charging, SigningIn
from editing import box
from endpoint import MODEL
from frozen.keepsakes import FOLDERS, RESTORE, SITE
from playing import SALTMARSH, begin, button, export, settle, story, submit, text_box
from test_storytellers import EVERYTHING_IN_THE_DATABASE, KEY, RECORD_WHAT_THE_WORKER_IS_SENT, unpacked

SIGN_IN = "Sign in with OpenRouter"


def keys_sent_to(server):
    return {request.headers.get("authorization") for request in server.requests()}


@pytest.mark.fault(kind="shared-key")
def test_signing_in_survives_a_refusal_a_forged_callback_and_a_replayed_code(serve, page, guard):
    page.add_init_script(RECORD_WHAT_THE_WORKER_IS_SENT)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.on("request", lambda request: logged.append(request.url))
    dialog = page.get_by_role("dialog")
    with SigningIn(KEY) as service:
        guard.allow(service.url)
        begin(page, serve(SALTMARSH, path="games/").url)
        text_box(page).fill("I balance on one leg")
        button(page, "Settings").click()
        here = page.url
        page.evaluate("Object.defineProperty(window, 'isSecureContext', {value: false, configurable: true})")
        box(page, "Who tells the story").select_option(label="OpenRouter")
        expect(dialog).to_contain_text("this page is on plain http")
        page.evaluate("Object.defineProperty(window, 'isSecureContext', {value: true})")
        box(page, "Server address").fill(service.url)
        expect(dialog).to_contain_text("which is not OpenRouter’s own address")

        def sign_in(returns, said):
            service.returns = returns
            with page.expect_event("load"):
                button(page, SIGN_IN).click()
            expect(dialog).to_contain_text(said)
            assert page.url == here

        sign_in(lambda _: {"error": "access_denied"}, "declined")
        sign_in(lambda granted: granted | {"state": "a stranger's"}, "was ignored")
        assert service.exchanges == []
        expect(box(page, "API key")).to_have_value("")

        sign_in(lambda granted: granted, "You are signed in.")
        expect(box(page, "Model")).to_have_value("")
        expect(dialog).to_contain_text("The server has one model.")
        button(page, "Test connection").click()
        expect(dialog).to_contain_text("It got 1 of 5 small cases right.")
        button(page, "Done").click()
        expect(text_box(page)).to_have_value("I balance on one leg")
        text_box(page).press("Enter")
        expect(story(page)).to_contain_text("The moment passes quietly.")
        expect(page.get_by_text("This turn $0.003 · This journey $0.003")).to_be_visible()
        assert keys_sent_to(service) == {f"Bearer {KEY}"}
        assert KEY not in page.evaluate("sentToWorker + JSON.stringify(localStorage)")
        assert KEY not in page.evaluate(EVERYTHING_IN_THE_DATABASE) + "".join(logged)
        assert KEY.encode() not in unpacked(export(page)[1])

        used_link, used_code = service.callbacks[-1], service.exchanges[0].body["code"]
        button(page, "Settings").click()
        box(page, "API key").fill("")
        sign_in(lambda granted: granted | {"code": used_code}, "used or too old")
        expect(box(page, "API key")).to_have_value("")
        page.goto(used_link)
        expect(page.get_by_text("was ignored")).to_be_visible()
        assert (len(service.exchanges), "code" in page.url) == (2, False)


@pytest.mark.fault(kind="shared-key")
def test_the_first_releases_settings_open_as_connections_and_one_referees_for_another(
    serve, page, endpoint, guard
):
    with Charging(key="sk-referee-0123456789") as referee:
        guard.allow(referee.url)
        endpoint.key = KEY
        dump = json.loads(gzip.decompress((FOLDERS[0] / "browser.json.gz").read_bytes()))
        in_use = {"preset": "custom", "base_url": endpoint.url, "model": MODEL, "temperature": 0.7}
        left = {"builtin": {}, "vllm": {"base_url": referee.url, "model": "small", "context_tokens": 6000}}
        dump["databases"][0]["tables"]["settings"] += [["storyteller", in_use], ["connections", left]]
        url = serve(SITE).url
        page.goto(url + "notices.txt")
        page.evaluate(RESTORE, json.dumps(dump))
        begin(page, url, "The Ice House")

        button(page, "Settings").click()
        saved = page.get_by_role("group", name="Your connections").get_by_role("button")
        expect(saved).to_have_text(["Custom", "vLLM"])
        box(page, "API key").fill(KEY)
        page.get_by_text("Samplers and extra fields").click()
        box(page, "Min P").fill("0.05")
        for typed, said in ((f'{{"a": "{KEY}"}}', "holds your key"), ('{"messages": 1}', "cannot set")):
            box(page, "Extra request fields").fill(typed)
            expect(page.get_by_role("dialog")).to_contain_text(said)
            assert KEY not in page.evaluate(EVERYTHING_IN_THE_DATABASE)
        box(page, "Extra request fields").fill('{"seed": 7}')
        page.get_by_text("Name, copy or delete").click()
        button(page, "Duplicate").click()
        box(page, "Connection name").fill("Attic")
        page.get_by_text("Style and tuning").click()
        box(page, "Who keeps the books").select_option(label="vLLM")

        button(page, "vLLM").click()
        expect(box(page, "API key")).to_have_value("")
        for label, kept in (
            ("Model", "small"),
            ("Context size", "6000"),
            ("Temperature", "0.7"),
            ("Min P", ""),
        ):
            expect(page.get_by_label(label, exact=True)).to_have_value(kept)
        button(page, "Attic").click()
        button(page, "Done").click()

        submit(page, "look")
        expect(story(page)).to_contain_text("The referee's connection failed.")
        story(page).get_by_label("API key").fill(referee.key)
        story(page).get_by_label("API key").press("Enter")
        expect(page.get_by_text("This turn $0.001")).to_be_visible()
        settle(page)
        [narration] = endpoint.requests()
        assert [narration.body[name] for name in ("temperature", "min_p", "seed")] == [0.7, 0.05, 7]
        assert [request.role for request in referee.requests()] == ["record", "record"]
        assert keys_sent_to(endpoint) == {f"Bearer {KEY}"}
        assert keys_sent_to(referee) == {None, f"Bearer {referee.key}"}

        button(page, "Settings").click()
        button(page, "vLLM").click()
        page.get_by_text("Name, copy or delete").click()
        button(page, "Delete this connection").click()
        button(page, "Delete").click()
        expect(saved).to_have_text(["Attic", "Custom"])
        assert referee.key not in page.evaluate("JSON.stringify(sessionStorage)")
        button(page, "Attic").click()
        expect(page.get_by_label("Who keeps the books")).to_have_value("")

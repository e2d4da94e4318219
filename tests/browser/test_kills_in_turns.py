"""A journey that is killed again and again must store just what its twin, played unbroken here, stores."""

import json
import time

from playwright.sync_api import expect

from endpoint import MODEL, Endpoint
from killing import seeds
from playing import begin, button, settle, story, submit, text_box

# Every line pays, moves the clock or rolls, so one that counted twice or not at all would show.
QUARRY = """
title: Quarry
intro: The whistle blows.
dice: {system: 2d6, skills: [Climb], ladder: {Easy: 5, Fair: 7}}
stats: [{name: Silver, start: 500, min: 0}, {name: Stone, start: 0, min: 0}]
currencies: [{name: Money, stat: Silver}]
items: [{name: Bun, value: 2}, {name: Flint}]
entities: [{name: Cook, home: Pit, wares: [Bun]}]
locations:
  - name: Pit
    actions:
      - {name: Cut stone, text: A block comes away., effects: [{change: Stone, by: 1}]}
      - name: Scale the face
        check: {skill: Climb, difficulty: Fair}
        text: You reach the ledge.
        failure: You slide back.
        effects: [{change: Stone, by: 10}]
"""
LINES = ["buy a bun", "scale the face", "cut stone"]
FOR_A_MODEL = "I whistle for whoever will listen"
BUTTONS = {"Regenerate": "regenerate", "Undo": "undo"}


class Teller(Endpoint):
    """Answers by the step alone, so that asking again changes nothing. It rolls in mid-text on odd steps."""

    def __init__(self):
        super().__init__()
        self.step = 0
        self.defaults["interpret"] = {"actions": [{"do": "buy", "what": "Bun", "who": "Cook", "count": 2}]}
        self.defaults["record"] = {
            "changes": [{"op": "gain", "who": "player", "what": "Flint"}],
            "minutes": 45,
        }
        self.defaults["narrate"] = self._narrate

    def _narrate(self, request):
        opening = f"Dust rises for time number {self.step}."
        if opening in request.text:
            return "Then it settles on the stones."
        return f"{opening} <roll>Climb, Easy</roll>" if self.step % 2 else f"{opening} It hangs there."

    def piece(self, text):
        time.sleep(0.01)  # Or the whole passage would arrive at once, and there would be no mid-stream.
        return super().piece(text)


class Twins:
    def __init__(self, victim, teller):
        self.victim, self.teller = victim, teller
        [self.twin] = victim.journeys().values()
        if teller:
            self.twin.use(teller)

    def lead(self, step):
        """Plays a step here, and gives the operation that plays it in the browser."""
        twin = self.twin
        if self.teller:
            self.teller.step += 1
        if step == "Regenerate":
            twin.do("regenerate", turn=twin.last["turn"])
        elif step == "Undo":
            twin.do("undo")
        else:
            twin.act(step)
        while twin.pending:
            twin.do("answer_roll", answer=None)
        if self.teller:
            self.teller.received.clear()
        return lambda: self._follow(step)

    def _follow(self, step):
        page = self.victim.page
        if step in BUTTONS:
            button(page, step).click()
        else:
            submit(page, step)
        self.see_through()

    def see_through(self):
        """Waits for the turn to end, and rolls whenever it asks."""
        page = self.victim.page
        while True:
            self.victim.wait_for_engine()
            settle(page)
            waiting = button(story(page), "Roll")
            if not waiting.count():
                return
            waiting.press("Enter")

    def in_browser(self):
        [journey] = self.victim.journeys().values()
        return stored(journey)

    def check(self):
        assert self.in_browser() == stored(self.twin)
        page = self.victim.page
        expect(page.get_by_text("Saved", exact=True)).to_be_visible()
        assert text_box(page).input_value() == ""
        if self.teller:
            roles = [request.role for request in self.teller.requests()]
            told = roles.index("record") if "record" in roles else len(roles)
            assert "narrate" not in roles[told:], "A finished passage was paid for again."


def stored(journey):
    records = {key: json.loads(text) for key, text in journey.store.records[journey.journey].items()}
    del records["head"]["serial"]
    return records


def kill_in_turns(victim, teller, kills):
    twins = Twins(victim, teller)
    kind = "a turn with a model" if teller else "a turn with the built-in storyteller"
    lines = [*LINES, FOR_A_MODEL] if teller else LINES
    events = {step: victim.rehearse(twins.lead(step)) for step in (*lines, *BUTTONS)}
    twins.check()
    for way in victim.ways(kills):
        step = victim.chance.choice([*lines, *lines, *(BUTTONS if twins.twin.last["number"] else ())])
        before = stored(twins.twin)
        operation = twins.lead(step)
        kill = victim.kill_during(operation, events[step], way, kind=kind)
        if not kill.of_the_worker:
            victim.wait_for_engine("open")
        twins.see_through()
        if twins.in_browser() == before:
            assert not kill.came_after_saving("journeys"), "A save was lost."
            if step not in BUTTONS:
                # Only a crash of the whole browser can cut off the write that takes a line in.
                cut_off = way == "browser" and not kill.came_after_saving("unsent")
                assert cut_off or text_box(victim.page).input_value() == step
            operation()
        twins.check()
    twins.lead(lines[0])()
    twins.check()


@seeds(5, in_ci=0)
def test_no_kill_loses_or_repeats_a_turn_of_the_built_in_storyteller(serve, new_victim, seed):
    victim = new_victim(seed)
    begin(victim.page, serve(QUARRY).url, "Quarry")
    if seed == 0:  # So that a checkpoint is written among the kills.
        for _ in range(26):
            submit(victim.page, "cut stone")
        settle(victim.page)
    kill_in_turns(victim, None, 10)


@seeds(7)
def test_no_kill_loses_or_repeats_a_turn_of_a_model(serve, new_victim, guard, size, seed):
    victim = new_victim(100 + seed)
    with Teller() as teller:
        guard.allow(teller.url)
        begin(victim.page, serve(QUARRY, endpoint=teller.url, model=MODEL).url, "Quarry")
        kill_in_turns(victim, teller, size(2, 10))

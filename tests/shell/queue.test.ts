import assert from "node:assert/strict";
import { test } from "node:test";
import { isLine, underWay } from "../../web/player/play/queue";
import { type Outcome, Stored, Tab } from "./tabs";

/** A tab that shows the story, has the lock and has nothing left to do. */
function ready(stored = new Stored()): Tab {
  const tab = new Tab(stored);
  tab.send({ type: "shown" });
  tab.send({ type: "lock", mine: true });
  return tab.drain();
}

/** "first" ends as given, with two lines typed ahead of it. */
function pausedAt(outcome: Outcome): Tab {
  return ready().type("first", "second", "third").end(outcome).drain();
}

test("nothing runs until the lock is decided, and then lines run in order", () => {
  const tab = new Tab(new Stored()).type("first", "second");
  tab.send({ type: "shown" });
  assert.equal(tab.state.running, undefined);
  tab.send({ type: "lock", mine: true });
  assert.deepEqual(tab.drain().stored.played, ["first", "second"]);
  assert.deepEqual(tab.stored.outbox, []);
});

for (const [outcome, remedy] of [
  ["turn", { type: "retry" }],
  ["turn", { type: "discard" }],
  ["roll", { type: "answer_roll", answer: null }],
  ["record", { type: "retry_record" }],
  ["record", { type: "skip_record" }],
] as const) {
  test(`lines wait at an unfinished ${outcome}, also after a reload, and go on after ${remedy.type}`, () => {
    const tab = ready(pausedAt(outcome).stored);
    assert.deepEqual([tab.stored.played, tab.waiting], [["first"], ["second", "third"]]);
    assert.deepEqual(underWay(tab.state), []);
    assert.deepEqual(tab.order(remedy).drain().stored.played, ["first", "second", "third"]);
  });
}

test("lines go on waiting when a retry fails too", () => {
  assert.deepEqual(pausedAt("turn").order({ type: "retry" }).end("turn").drain().waiting, [
    "second",
    "third",
  ]);
});

test("a line that is taken back returns to the text box and is not played", () => {
  const tab = pausedAt("turn").takeBack(0);
  assert.deepEqual(tab.box, ["second"]);
  assert.deepEqual(ready(tab.stored).order({ type: "discard" }).drain().stored.played, ["first", "third"]);
});

test("a line sent at an unfinished turn is played at once, unless others wait or it was begun earlier", () => {
  const stopped = () => ready().type("first").end("turn");
  assert.deepEqual(stopped().type("instead").drain().stored.played, ["first", "instead"]);
  assert.deepEqual(stopped().typeEarly("next").drain().waiting, ["next"]);
  assert.deepEqual(pausedAt("turn").type("fourth").drain().waiting, ["second", "third", "fourth"]);
});

test("a line sent while another waits for a record goes behind it", () => {
  const tab = ready().type("first").end("held line").type("second").drain();
  assert.deepEqual(tab.waiting, ["second"]);
  assert.deepEqual(tab.order({ type: "retry" }).drain().stored.played, ["first", "second"]);
});

test("a line typed ahead of a roll card does not answer it", () => {
  const tab = ready().type("search", "roll").end("roll").drain();
  assert.deepEqual([tab.stored.unfinished, tab.waiting], ["roll", ["roll"]]);
});

test("a line typed at a roll card passes the waiting lines only if it answers the card", () => {
  const tab = pausedAt("roll").type("fourth").drain();
  assert.deepEqual([tab.stored.played, tab.waiting], [["first"], ["second", "third", "fourth"]]);
  tab.type("roll").save("nothing");
  assert.deepEqual(ready(tab.stored).stored.played, ["first", "roll", "second", "third", "fourth"]);
});

test("a line that is refused comes back with those behind it, and its sender hears why", () => {
  const tab = ready().type("first", "second").fail("refused").drain();
  assert.deepEqual([tab.box, tab.stored.played, tab.stored.outbox], [["first", "second"], [], []]);
  assert.equal(tab.errors.length, 1);
});

test("after a lost worker the journey is opened again, once, and a saved line does not come back", () => {
  const tab = ready().type("first", "second").save("telling").fail("lost");
  assert.equal(tab.state.running?.call.type, "open");
  tab.fail("lost");
  assert.deepEqual([tab.state.running, tab.waiting, tab.box, tab.errors], [undefined, ["second"], [], []]);
});

test("a form hears that a lost worker took its text", () => {
  assert.equal(ready().order({ type: "edit_passage", turn: 1, text: "Mine." }).fail("lost").errors.length, 1);
});

test("a reload plays the lines that the save does not hold", () => {
  const { stored } = ready().type("first", "second").save("telling");
  assert.equal(stored.outbox.length, 2);
  assert.deepEqual(ready(stored).stored.played, ["first", "second"]);
});

test("the tab that takes over gets the waiting lines, and the other is refused", () => {
  const old = ready().type("first", "second");
  old.send({ type: "lock", mine: false });
  assert.deepEqual(ready(old.stored).stored.played, ["first", "second"]);
  old.drain().type("third");
  assert.deepEqual([old.box, old.stored.played], [["third"], ["first", "second"]]);
  assert.match(String(old.errors.at(-1)), /open in another tab/);
});

test("a save that conflicts gives every line back", () => {
  const tab = ready().type("first", "second");
  tab.send({ type: "conflict" });
  assert.deepEqual([tab.drain().box, tab.stored.outbox], [["first", "second"], []]);
});

test("an order from the library leaves the outbox alone", () => {
  const library = new Tab(pausedAt("turn").stored);
  library.send({ type: "lock", mine: true });
  assert.equal(library.order({ type: "rename", name: "New" }).drain().stored.outbox.length, 2);
});

test("whatever happens, each line is played once and in its place, or is given back", () => {
  for (let seed = 1; seed <= 1000; seed++) {
    let state = seed * 7919;
    const pick = <T>(options: readonly T[]): T => {
      state = (state * 48271) % 2147483647;
      return options[state % options.length] as T;
    };
    const stored = new Stored();
    let tab = ready(stored);
    const tabs = [tab];
    const sent: string[] = [];
    const line = (word: string) => sent[sent.push(`${word} ${sent.length}`) - 1] as string;
    const outcome = () => pick<Outcome>(["nothing", "nothing", "turn", "roll", "record"]);
    const open = () => {
      tab = new Tab(stored);
      tabs.push(tab);
      tab.send({ type: "shown" });
      tab.send({ type: "lock", mine: true });
      tab.recover();
    };
    const moves = [
      () => tab.type(line("go")),
      () => tab.type(line("go"), line("go")),
      () => tab.typeEarly(line("go")),
      () => tab.type(line("roll")),
      () => tab.save("telling"),
      () => tab.end(outcome()),
      () => tab.end(outcome()),
      () => tab.end(outcome()),
      () => tab.fail(pick(["refused", "lost"] as const)),
      () => tab.order({ type: pick(["retry", "discard"] as const) }),
      () => tab.takeBack(pick([0, 1, 2])),
      open, // The page crashed.
      () => {
        const old = tab;
        old.send({ type: "lock", mine: false });
        open();
        old.drain();
      },
      () => {
        tab.send({ type: "lock", mine: false });
        if (pick([true, false])) tab.drain();
        tab.send({ type: "lock", mine: true });
        tab.recover();
      },
    ];
    for (let count = 0; count < 60; count++) pick(moves)();
    while (tab.drain().state.waiting.some(isLine)) tab.order({ type: "discard" });

    const accounted = [...stored.played, ...tabs.flatMap(({ box }) => box)];
    assert.deepEqual(accounted.toSorted(), sent.toSorted(), `seed ${seed}`);
    const going = stored.played.filter((text) => text.startsWith("go"));
    assert.deepEqual(
      going,
      sent.filter((text) => going.includes(text)),
      `seed ${seed}`,
    );
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Save } from "../../web/generated/protocol";
import { stepRestorer } from "../../web/platform/engine/abridged";

/** Gives a function that sends a change of screen with a save, and gives the screen that would be stored. */
function saving() {
  const restore = stepRestorer();
  return (screen: object) => {
    const { need } = restore(JSON.stringify({ need: { type: "save", screen } }));
    return (need as Save).screen;
  };
}

test("a change leaves the earlier screen as it was, and shares the rest with it", () => {
  const save = saving();
  const first = { view: { title: "Mill" }, passages: [{ turn: 1 }, { turn: 2 }, { turn: 3, text: "" }] };
  const before = save({ to: first });
  const entries = [[1, 2], { from: 2, fields: { text: { to: "Told." } } }, { to: { turn: 4 } }];
  const after = save({ fields: { passages: { entries } } });
  assert.deepEqual(after.passages, [{ turn: 2 }, { turn: 3, text: "Told." }, { turn: 4 }]);
  assert.deepEqual(before, first);
  assert.equal(after.view, before.view);
  assert.equal(after.passages[0], before.passages[1]);
  assert.equal(save({ fields: {} }), after);
});

test("a new engine's first screen replaces whatever the last one sent", () => {
  const save = saving();
  save({ to: { redo: 1, pending: null } });
  assert.deepEqual(save({ to: { redo: null } }), { redo: null });
});

test("each request goes on from the last in its slot", () => {
  const restore = stepRestorer();
  const fetch = (body: object | null) => restore(JSON.stringify({ need: { type: "fetch", body } }));
  fetch({ slot: "body0", to: "🏮 one" });
  fetch({ slot: "body1", to: "other" });
  assert.deepEqual(fetch(null).need, { type: "fetch", body: null });
  assert.deepEqual(fetch({ slot: "body0", keep: 3, add: "two" }), {
    updates: [],
    need: { type: "fetch", body: "🏮 two" },
    result: null,
    error: null,
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { isScreen, isToGuest, isToHost } from "../../web/platform/relay/shapes";

const ACT = { type: "act", line: 1, text: "look", commands: [{ do: "look" }] };
const KNOCK = { type: "knock", name: "Ann", wish: { part: "watch" }, asking: true };

test("a guest's message passes only in a shape that the engine describes", () => {
  assert.ok([ACT, KNOCK].every(isToHost));
  const deep = JSON.parse(`${"[".repeat(3000)}${"]".repeat(3000)}`);
  const bad = [
    undefined,
    [ACT],
    { type: "undo" },
    { ...ACT, line: 1.5 },
    { ...ACT, text: ["look"] },
    { ...ACT, commands: [{ do: deep }] },
    { ...KNOCK, name: "n".repeat(121) },
    { ...KNOCK, wish: { part: "host" } },
    { ...KNOCK, wish: { constructor: 1 } },
  ];
  assert.deepEqual(bad.filter(isToHost), []);
});

test("so does the host's", () => {
  const reply = { type: "reply", id: 1, refusal: null };
  assert.ok(isToGuest({ ...reply, result: { type: "passages", passages: [] } }));
  assert.ok(!isToGuest({ ...reply, result: { type: "passages", passages: [{ html: { type: "script" } }] } }));
  assert.ok(!isScreen({ card: {}, view: {}, passages: [], pending: null, redo: null }));
});

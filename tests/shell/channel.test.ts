import assert from "node:assert/strict";
import { test } from "node:test";
import { GuestChannel, HostChannel, LIMITS } from "../../web/platform/relay/channel";
import { newSecret } from "../../web/platform/relay/sealing";

type Frame = [topic: string, bytes: Uint8Array];

/** A host and its guests, with a relay between them that holds each frame until the test lets it go. */
function table() {
  const secret = newSecret();
  const waiting: Frame[] = [];
  const carried: Frame[] = [];
  const heard: [string, unknown][] = [];
  const guests: GuestChannel[] = [];
  const clock = { now: 0 };
  const publish = (...frame: Frame) => void [waiting.push(frame), carried.push(frame)];
  const events = { publish, restarting() {}, hear: (...news: [string, unknown]) => void heard.push(news) };
  let host = new HostChannel(secret, events, () => clock.now);
  const deliver = ([topic, bytes]: Frame) => {
    if (topic === host.topics.host) host.receive(bytes);
    else for (const guest of guests) guest.receive(bytes); // Whoever it was meant for.
  };
  const flow = () => {
    for (let frame = waiting.shift(); frame; frame = waiting.shift()) deliver(frame);
  };
  const join = () => {
    const got: unknown[] = [];
    const channel: GuestChannel = new GuestChannel(newSecret(), host.key, {
      publish,
      opened: () => channel.send("knock"),
      lost() {},
      hear: (message) => void got.push(message),
    });
    guests.push(channel);
    channel.greet();
    flow();
    return { channel, got };
  };
  const reload = () => (host = new HostChannel(secret, events, () => clock.now));
  const said = () => heard.map(([, message]) => message);
  return { host: () => host, reload, join, flow, deliver, waiting, carried, heard, said, clock };
}

test("each guest is heard as themselves, and alone can read what is sent to them, however long", () => {
  const { host, join, flow, heard, carried } = table();
  const [ann, bo] = [join(), join()];
  const tale = "lantern ".repeat(40_000);
  host().send(ann.channel.id, tale);
  flow();
  assert.deepEqual(
    heard,
    [ann, bo].map(({ channel }) => [channel.id, "knock"]),
  );
  assert.deepEqual([ann.got, bo.got], [[tale], []]);
  for (const [, bytes] of carried)
    assert.ok(bytes.length <= LIMITS.frame && !new TextDecoder().decode(bytes).includes("lantern"));
});

test("nothing that is replayed counts, in either direction, even after the host has reloaded", () => {
  const { host, reload, join, flow, deliver, carried, said } = table();
  const { channel, got } = join();
  channel.send("take lamp");
  host().send(channel.id, "taken");
  flow();
  const recording = [...carried];
  for (const frame of recording) deliver(frame);
  flow();
  channel.send("still here");
  flow();
  reload();
  for (const frame of recording) deliver(frame);
  flow();
  assert.deepEqual([said(), got], [["knock", "take lamp", "still here", "knock"], ["taken"]]);
});

test("a frame that is altered, cut, reflected, too large or under another's key changes nothing", () => {
  const { host, join, flow, deliver, waiting, said, clock } = table();
  const [ann, bo] = [join(), join()];
  bo.channel.send("bo's");
  ann.channel.send("ann's");
  const [[topic, bos], [, anns]] = waiting as [Frame, Frame];
  for (let at = 0; at < anns.length; at++) {
    clock.now += 100;
    deliver([topic, anns.map((byte, place) => (place === at ? byte ^ 1 : byte))]);
    deliver([topic, anns.slice(0, at)]);
  }
  deliver([topic, Uint8Array.of(...anns.slice(0, 32), ...bos.slice(32))]);
  deliver([topic, new Uint8Array(200)]);
  deliver([host().topics.guest(ann.channel.id), anns.slice(32)]);
  assert.deepEqual([said(), ann.got], [["knock", "knock"], []]);
  ann.channel.send("x".repeat(LIMITS.frame));
  flow();
  assert.deepEqual(said().slice(2), ["bo's", "ann's"]);
});

test("after a lost frame nothing more counts until a new stream has begun", () => {
  const { host, join, flow, waiting, said } = table();
  const { channel, got } = join();
  for (const send of [
    (text: string) => channel.send(text),
    (text: string) => host().send(channel.id, text),
  ]) {
    send("lost");
    send("out of place");
    waiting.shift();
    flow();
  }
  assert.deepEqual([said(), got], [["knock", "knock", "knock"], []]);
});

test("a flood is cut off at the limit, and holds up no other guest", () => {
  const { join, flow, said, clock } = table();
  const [ann, bo] = [join(), join()];
  for (let count = 0; count < 500; count++) ann.channel.send("flood");
  bo.channel.send("quiet");
  flow();
  assert.equal(said().filter((message) => message === "flood").length, LIMITS.messages[0] - 1);
  assert.ok(said().includes("quiet"));
  clock.now += 1000;
  ann.channel.greet();
  flow();
  assert.equal(said().at(-1), "knock");
});

// Tells killing.py of each event in a page or its service worker, and goes no further until it answers.
// So a kill lands on exactly the event that was chosen, however busy the machine is.

/** Replaces a method with `around(callTheOriginal, itsObject, ...itsArguments)`. */
function wrap(owner, name, around) {
  const original = owner[name];
  owner[name] = function (...parts) {
    return around(() => original.apply(this, parts), this, ...parts);
  };
}

function wireServiceWorker(address) {
  const ask = fetch.bind(self);
  const tell = (event) => ask(`${address}?${encodeURIComponent(event)}`);
  const steps = [
    [self, "fetch", "update, downloading"],
    [Cache.prototype, "put", "update, storing a file"],
    [self, "skipWaiting", "update, swapping"],
    [Clients.prototype, "claim", "update, claiming pages"],
    [Cache.prototype, "delete", "update, deleting an old file"],
  ];
  for (const [owner, name, phase] of steps) {
    wrap(owner, name, async (call) => {
      await tell(`${phase}: before`);
      const result = await call();
      await tell(`${phase}: after`);
      return result;
    });
  }
}

function wirePage(address) {
  const wire = { armed: false, tasks: new Map(), finished: new Set(), ready: false, killWorker };
  window.tripwire = wire;
  const watchdogs = [];
  let phase = "start";
  let worker;
  let dead;

  function tell(event) {
    if (!wire.armed) return;
    const request = new XMLHttpRequest();
    request.open("GET", `${address}?${encodeURIComponent(`${phase}: ${event}`)}`, false);
    request.send();
    if (request.responseText) killWorker(request.responseText === "silent worker");
  }

  function killWorker(silently) {
    const victim = worker;
    dead = victim;
    victim.terminate();
    // Silence is noticed only while an answer is awaited.
    if (silently && wire.tasks.size > 0) {
      const hurry = () => {
        if (worker !== victim) return;
        for (const tick of watchdogs) tick();
        setTimeout(hurry);
      };
      setTimeout(hurry);
    } else setTimeout(() => victim.dispatchEvent(new ErrorEvent("error", { message: "Killed." })));
    Object.assign(wire, { armed: false, ready: false });
  }

  wrap(window, "setInterval", (call, _window, tick, milliseconds) => {
    if (milliseconds === 1000) watchdogs.push(tick);
    return call();
  });

  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      worker = this;
      wire.tasks.clear();
      this.addEventListener("message", (event) => {
        if (event.data.kind === "ready") wire.ready = true;
        if (event.data.kind !== "answer") return;
        const step = JSON.parse(event.data.message);
        const task = this.asked.shift();
        for (const update of step.updates ?? []) {
          if (update.type === "working") phase = update.step;
          if (update.type === "draft") phase = "mid-stream";
        }
        tell("engine answered");
        if (dead === this) event.stopImmediatePropagation();
        else if (!step.need) {
          wire.finished.add(wire.tasks.get(task));
          wire.tasks.delete(task);
        }
      });
      this.asked = [];
    }

    postMessage(envelope, ...rest) {
      const { task, call } = JSON.parse(envelope.message);
      if (call) {
        phase = call.type;
        wire.tasks.set(task, call.type);
      }
      this.asked.push(task);
      super.postMessage(envelope, ...rest);
      tell("engine asked");
    }
  };

  wrap(IDBDatabase.prototype, "transaction", (call, _database, tables, mode) => {
    if (mode !== "readwrite") return call();
    const reached = (moment) => tell(`${moment}: ${tables[0]}`);
    reached("before a save");
    const transaction = Object.assign(call(), { unwritten: 0, reached });
    transaction.addEventListener("complete", () => reached("after a save"));
    return transaction;
  });

  for (const name of ["put", "delete"]) {
    wrap(IDBObjectStore.prototype, name, (call, { transaction }) => {
      const request = call();
      transaction.unwritten++;
      transaction.reached("inside a save");
      request.addEventListener("success", () => {
        if (--transaction.unwritten === 0) setTimeout(() => transaction.reached("as a save commits"));
      });
      return request;
    });
  }
}

// biome-ignore lint/correctness/noUnusedVariables: killing.py appends the call.
const wireUp = typeof window === "undefined" ? wireServiceWorker : wirePage;

/**
 * One tab writes a journey or a draft at a time. Web Locks decide which where they exist; on plain http the
 * tabs ask each other. Either way this only spares the player a refused save: the serial number in
 * journeys.ts is what makes overwriting impossible.
 */
import { siteScoped } from "../site";
import { announce, listen } from "./broadcast";

export interface Claim {
  takeOver(): void;
  release(): void;
}

/** Told whether this tab is the writer, first when that is known and then whenever it changes. */
type Report = (mine: boolean) => void;

/** How long to wait for the writer to speak up, where there are no locks. */
const ANSWER_MILLISECONDS = 600;

export function claimWriting(id: string, report: Report): Claim {
  return navigator.locks ? claimByLock(siteScoped(`journey:${id}`), report) : claimByAsking(id, report);
}

function claimByLock(name: string, report: Report): Claim {
  let current = new AbortController();

  // A tab without the lock stays in the queue for it, and so takes over when the writer closes.
  const request = (how: "if-free" | "queue" | "steal") => {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const wait = () => {
      report(false);
      request("queue");
    };
    const options = { "if-free": { ifAvailable: true }, queue: { signal }, steal: { steal: true } }[how];
    navigator.locks
      .request(name, options, async (lock) => {
        if (signal.aborted) return;
        if (!lock) return wait();
        report(true);
        await new Promise((resolve) => signal.addEventListener("abort", resolve));
      })
      .catch((error: DOMException) => {
        if (signal.aborted) return;
        // A frame that is denied storage is denied locks too, and then has nothing to share.
        if (error.name === "AbortError") wait();
        else report(true);
      });
  };

  request("if-free");
  return { takeOver: () => request("steal"), release: () => current.abort() };
}

function claimByAsking(id: string, report: Report): Claim {
  let state: "asking" | "mine" | "theirs" = "asking";
  let timer = 0;
  const settle = (mine: boolean) => {
    clearTimeout(timer);
    state = mine ? "mine" : "theirs";
    if (mine) announce({ type: "taken", id });
    report(mine);
  };
  const ask = () => {
    clearTimeout(timer);
    state = "asking";
    announce({ type: "who-writes", id });
    timer = setTimeout(() => settle(true), ANSWER_MILLISECONDS);
  };
  const leave = () => state === "mine" && announce({ type: "released", id });
  const stopListening = listen((news) => {
    if (!("id" in news) || news.id !== id) return;
    if (news.type === "who-writes" && state === "mine") announce({ type: "i-write", id });
    else if (news.type === "taken" || (news.type === "i-write" && state === "asking")) settle(false);
    else if (news.type === "released" && state === "theirs") ask();
  });

  addEventListener("pagehide", leave);
  ask();
  return {
    takeOver: () => settle(true),
    release() {
      clearTimeout(timer);
      leave();
      stopListening();
      removeEventListener("pagehide", leave);
    },
  };
}

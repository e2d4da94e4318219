/** Getting the site's own files over a network that comes and goes. The page and the worker share it. */

/** The file did not come, and may if it is asked for again. */
export class ConnectionLost extends Error {}

/** The pauses after one failure and another. Whatever waits for longer goes on at the last one's pace. */
const PAUSES_MS = [250, 500, 1000, 1000, 1000, 2000, 2000, 2000, 2000];
/** Failures of a script, while the site's other files arrive, after which it is taken to be gone. */
const MOST_REFUSALS = 6;

export const FOR_EVER = new AbortController().signal;

/** How long to wait after so many failures in a row, and whether they have outlasted a short cut. */
export function pauseAfter(failures: number): { ms: number; overdue: boolean } {
  const ms = PAUSES_MS[Math.min(failures, PAUSES_MS.length) - 1] ?? 0;
  return { ms, overdue: failures > PAUSES_MS.length };
}

/** Tries again after each `ConnectionLost`: for about twelve seconds or, given `until`, until that is aborted. */
export async function retrying<T>(attempt: () => Promise<T>, until?: AbortSignal): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const { ms, overdue } = pauseAfter(failures);
      if (!(error instanceof ConnectionLost) || (until ? until.aborted : overdue)) throw error;
      await new Promise((resume) => setTimeout(resume, ms));
    }
  }
}

/** Whether a status is that of a server or a proxy in passing trouble. */
export function isPassing(status: number): boolean {
  return status >= 500 || status === 408 || status === 429;
}

/** Whether the page could be loaded again just now, from the network or the offline copy. */
export function siteAnswers(): Promise<boolean> {
  return fetch("site.json", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * Runs an `import()` until its script arrives, however long the network is away. It fails only where a reload is the
 * cure: the site has been replaced, or the browser is one that never asks twice for a script.
 */
export function fetchScript<T>(load: () => Promise<T>): Promise<T> {
  let refusals = 0;
  const attempt = () =>
    load().catch(async (cause) => {
      if (!(await siteAnswers()) || ++refusals < MOST_REFUSALS) throw new ConnectionLost();
      throw new Error("Part of this site could not be fetched. Check your connection.", { cause });
    });
  return retrying(attempt, FOR_EVER);
}

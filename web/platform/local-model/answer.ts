/** Answers the engine's chat request from wllama, as an OpenAI-compatible server would. */
import { modelActivity } from "./choice";
import { adding } from "./keeping";
import { keptSession } from "./loading";
import type { Session } from "./session";

/** The status by which the engine knows that the model could not be loaded. */
const NOT_LOADED = 424;

export async function answer(body: string, stop: AbortSignal): Promise<Response> {
  if (adding.value) {
    const busy = new Error("A new model is being added. Try again when it is ready.");
    return new Response(failure(busy), { status: NOT_LOADED });
  }
  try {
    const session = await keptSession(stop);
    stop.throwIfAborted();
    return new Response(events(session, body, stop).pipeThrough(new TextEncoderStream()));
  } catch (error) {
    stop.throwIfAborted();
    return new Response(failure(error), { status: NOT_LOADED });
  } finally {
    modelActivity.value = undefined;
  }
}

function events(session: Session, body: string, stop: AbortSignal): ReadableStream<string> {
  return new ReadableStream({
    start(stream) {
      // The worker hears of Stop only between batches, and the player does not wait for that.
      stop.addEventListener("abort", () => {
        modelActivity.value = undefined;
        stream.error(stop.reason);
      });
      const send = (line: string, reading = 1) => {
        if (stop.aborted) return;
        modelActivity.value = reading < 1 ? { label: "The model is reading…", fraction: reading } : undefined;
        stream.enqueue(`${line}\n\n`);
      };
      void session
        .chat(body, stop, (news) =>
          // A comment tells the engine that a long silence is not a stall.
          news.kind === "event" ? send(`data: ${news.json}`) : send(":", news.fraction),
        )
        .then(() => "[DONE]", failure)
        .then((last) => send(`data: ${last}`));
    },
  });
}

function failure(error: unknown): string {
  return JSON.stringify({ error: { message: (error as Error).message } });
}

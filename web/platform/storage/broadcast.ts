/** News between the tabs of one site. A tab does not hear its own. */
import { siteScoped } from "../site";

export type News =
  | { type: "settings" }
  | { type: "worlds" }
  /** The journey or draft was saved or deleted. */
  | { type: "journey" | "draft"; id: string }
  /** See writer.ts. */
  | { type: "who-writes" | "i-write" | "taken" | "released"; id: string };

let opened: BroadcastChannel | undefined;

function channel(): BroadcastChannel {
  opened ??= new BroadcastChannel(siteScoped("news"));
  return opened;
}

export function announce(news: News) {
  channel().postMessage(news);
}

/** Returns the function that stops listening. */
export function listen(hear: (news: News) => void): () => void {
  const listener = (event: MessageEvent<News>) => hear(event.data);
  channel().addEventListener("message", listener);
  return () => channel().removeEventListener("message", listener);
}

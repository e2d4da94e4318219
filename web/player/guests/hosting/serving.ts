/** Does what a guest asks, by calls that name that guest. Nothing else of theirs comes near the engine. */
import type {
  ActMessage,
  GuestActCall,
  QuestionMessage,
  ReplyMessage,
  RollMessage,
} from "../../../generated/protocol";
import { loadAsset } from "../../../platform/assets";
import { CallFailed } from "../../../platform/engine/engine";
import { mayType } from "../../../platform/kiosk";
import { LIMITS } from "../../../platform/relay/channel";
import type { Playthrough } from "../../play/playthrough";

const OUR_FAULT = "Something went wrong on the host’s device.";

/** Only the engine's own refusals are fit for a guest to read. */
export const refusalOf = (error: unknown) =>
  error instanceof CallFailed && error.kind === "refused" ? error.message : OUR_FAULT;

/** Gives the refusal, or null once the line has been played and saved. */
export async function play(
  playthrough: Playthrough,
  guest: string,
  message: ActMessage | RollMessage,
): Promise<string | null> {
  const { line } = message;
  const screen = () => playthrough.shared.peek()?.screens[guest];
  try {
    if (message.type === "answer_roll")
      await playthrough.order({ type: "guest_answer", guest, line, answer: message.answer });
    else {
      const { text, commands } = message;
      const offered = commands.length > 0 || screen()?.view.suggestions.some(({ label }) => label === text);
      if (!offered && !mayType()) return "This kiosk is played by its buttons.";
      // The engine checks each command.
      const unchecked = commands as unknown as GuestActCall["commands"];
      await playthrough.order({ type: "guest_act", guest, line, text, commands: unchecked });
    }
    return null;
  } catch (error) {
    return refusalOf(error);
  }
}

export async function answer(
  playthrough: Playthrough,
  guest: string,
  { about, subject, of_type }: QuestionMessage,
): Promise<ReplyMessage["result"]> {
  const { data: _, ...result } = await (about === "earlier"
    ? playthrough.ask({ type: "guest_earlier", guest, turn: Number(subject) }, "passages")
    : about === "codex"
      ? playthrough.ask({ type: "codex", query: subject, of_type }, "codex")
      : about === "codex_page"
        ? playthrough.ask({ type: "codex_page", page: subject }, "codex_page")
        : playthrough.ask({ type: "place_card", place: subject }, "place_card"));
  return result;
}

export async function asset(hash: string): Promise<ReplyMessage["result"]> {
  const url = await loadAsset(hash);
  return url && url.length < LIMITS.message - LIMITS.frame ? { type: "asset", url } : null;
}

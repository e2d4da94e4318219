/** Questions that code can await. QuestionDialog draws the one that is open. */
import { signal } from "@preact/signals";
import type { Slot } from "../../platform/storage/slots";

interface Wording {
  title: string;
  text?: string;
  /** The verb on the button that says yes. */
  action: string;
  danger?: boolean;
}

interface Entry {
  label: string;
  value: string;
  maxLength?: number;
  /** More than one makes room for paragraphs. */
  rows?: number;
  /** Holds what is typed, however the dialog goes. Cancel empties it, as the asker does once the text is safe. */
  kept?: Slot<string>;
}

export interface Question extends Wording {
  entry?: Entry;
  /** The verb on a second button that also goes on, and answers with itself. */
  other?: string;
  answer: (text: string | undefined) => void;
}

export const openQuestion = signal<Question | undefined>(undefined);

export async function confirm(wording: Wording): Promise<boolean> {
  return (await ask(wording)) !== undefined;
}

/** Which of two ways to go on, or undefined if the person cancelled. */
export async function askWhich(
  question: Wording & { other: string },
): Promise<"action" | "other" | undefined> {
  const answer = await ask(question);
  return answer === undefined ? undefined : answer === question.other ? "other" : "action";
}

/** The text that was typed, trimmed and never empty, or undefined if the person cancelled. */
export function askForText(question: Wording & { entry: Entry }): Promise<string | undefined> {
  return ask(question);
}

function ask(question: Omit<Question, "answer">): Promise<string | undefined> {
  openQuestion.value?.answer(undefined);
  return new Promise((resolve) => {
    const answer = (text: string | undefined) => {
      openQuestion.value = undefined;
      resolve(text);
    };
    openQuestion.value = { ...question, answer };
  });
}

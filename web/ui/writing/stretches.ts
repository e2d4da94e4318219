/**
 * Cuts a text into stretches of one script. The engine writes English round names in any script, and a browser
 * that goes by the first letter turns "مريم is here." inside out, and points "مريم → سالم" the wrong way.
 */

export interface Stretch {
  start: number;
  end: number;
  /** Whether its letters are other than Latin. */
  foreign: boolean;
  direction: "ltr" | "rtl";
  inner: Stretch[];
}

const LETTER = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Common}]`;
const FOREIGN = new RegExp(LETTER, "u");
const FOREIGN_LETTERS = new RegExp(LETTER, "gu");
/** A name or a phrase. The marks that the engine sets between names are no part of one. */
const PHRASE = new RegExp(String.raw`${LETTER}(?:[^\p{sc=Latin}:·→×›()“”\n]*(?:${LETTER}|[\p{M}ー]))?`, "gu");
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const SENTENCE = /.*?(?:[.!?؟…]["'»”’״)]*(?:\s+|$)|[。！？]+[」』”）]*\s*|\n\s*|$)/gsu;
const STOPPED = /[.!?؟…。！？]["'»”’״)」』）]*\s*$/u;
const SIGNED_NUMBER = /[+−]\d+(?:[.,]\d+)*%?/g;
/** A sentence with more foreign letters than this for each Latin one only borrows a word. */
const LONGEST_NAMES = 8;

export function hasForeignLetters(text: string): boolean {
  return FOREIGN.test(text);
}

/** The text as a whole takes after most of its sentences, and holds the others as stretches. */
export function stretchesOf(text: string): Stretch {
  const runs: Stretch[] = [];
  for (const { 0: sentence, index: start } of text.matchAll(SENTENCE)) {
    const last = runs.at(-1);
    const end = start + sentence.length;
    const foreign = last && !/\p{L}/u.test(sentence) ? last.foreign : isForeign(sentence);
    if (last?.foreign === foreign) last.end = end;
    else runs.push(stretch(text, start, end, foreign));
  }
  const foreignLength = runs.reduce((sum, run) => sum + (run.foreign ? run.end - run.start : 0), 0);
  const whole = stretch(text, 0, text.length, foreignLength * 2 >= text.length);
  whole.inner = runs.flatMap(({ start, end, foreign }) => {
    // The space after a sentence lies between two directions, and so belongs to neither.
    const run = stretch(text, start, start + text.slice(start, end).trimEnd().length, foreign);
    run.inner = partsOf(text, run);
    return foreign === whole.foreign ? run.inner : [run];
  });
  return whole;
}

function isForeign(sentence: string): boolean {
  const foreign = sentence.match(FOREIGN_LETTERS)?.length ?? 0;
  const latin = sentence.match(/\p{sc=Latin}/gu)?.length ?? 0;
  if (foreign === 0 || sentence.includes("→")) return false;
  // An English sentence has a word without a capital. A label such as "Buy …" need not.
  return foreign > latin * LONGEST_NAMES || (STOPPED.test(sentence) && !/\b[a-z]{2}/.test(sentence));
}

/** In English, the foreign names. Right to left, the numbers whose sign must stay on their left. */
function partsOf(text: string, { start, end, foreign, direction }: Stretch): Stretch[] {
  if (foreign && direction === "ltr") return [];
  return [...text.slice(start, end).matchAll(foreign ? SIGNED_NUMBER : PHRASE)].map(({ 0: part, index }) =>
    stretch(text, start + index, start + index + part.length, !foreign),
  );
}

function stretch(text: string, start: number, end: number, foreign: boolean): Stretch {
  const direction = foreign && RIGHT_TO_LEFT.test(text.slice(start, end)) ? "rtl" : "ltr";
  return { start, end, foreign, direction, inner: [] };
}

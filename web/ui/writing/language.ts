/** Which language some words are in, for a screen reader's voice and for the shapes of Chinese characters. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { hasForeignLetters } from "./stretches";

/** The tag of the world whose words are being drawn. */
export const WorldLanguage = createContext("en");

/** Letters, the scripts that use them, and the likeliest language. A model may narrate in any. */
const GUESSES: [RegExp, string[], string][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, ["Jpan"], "ja"],
  [/\p{sc=Hangul}/u, ["Kore"], "ko"],
  [/\p{sc=Han}/u, ["Hans", "Hant", "Jpan", "Kore"], "zh"],
  [/\p{sc=Arabic}/u, ["Arab"], "ar"],
  [/\p{sc=Hebrew}/u, ["Hebr"], "he"],
];

const scripts = new Map<string, string | undefined>();

/** The script of a language, or nothing if the tag is not one. */
function scriptOf(tag: string): string | undefined {
  if (!scripts.has(tag)) {
    try {
      scripts.set(tag, new Intl.Locale(tag).maximize().script);
    } catch {
      scripts.set(tag, undefined);
    }
  }
  return scripts.get(tag);
}

/** The language of words in Latin letters: the world's, if it is written in them. */
export function latinLanguage(world: string): string {
  return scriptOf(world) === "Latn" ? world : "en";
}

/** The language of words in other letters. It is empty, which HTML reads as unknown, if they give no clue. */
export function foreignLanguage(text: string, world: string): string {
  const script = scriptOf(world) ?? "Latn";
  const [, users, likeliest] = GUESSES.find(([letters]) => letters.test(text)) ?? [];
  if (users && likeliest) return users.includes(script) ? world : likeliest;
  return script === "Latn" ? "" : world;
}

/** The `lang` for an author's or a player's own words. */
export function languageOf(text: string, world: string): string {
  return hasForeignLetters(text) ? foreignLanguage(text, world) : latinLanguage(world);
}

export function useLanguageOf(text: string): string {
  return languageOf(text, useContext(WorldLanguage));
}

/** Lets a box in a sentence be about as wide as its text. */
export function fitted(text: string) {
  return { "--characters": Math.max(2, Math.min(text.length, 32)) };
}

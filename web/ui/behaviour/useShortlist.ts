import { useState } from "preact/hooks";

const AT_A_TIME = 20;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The first of a list that may be long: those whose words hold every word of the query, with more on request. */
export function useShortlist<T>(all: readonly T[], wordsOf: (entry: T) => string) {
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const words = plain(query).split(/\s+/).filter(Boolean);
  const found = all.filter((entry) => words.every((word) => plain(wordsOf(entry)).includes(word)));
  return {
    query,
    search(text: string) {
      setQuery(text);
      setMost(AT_A_TIME);
    },
    /** Whether the list is long enough to need a search box. */
    searchable: all.length > AT_A_TIME / 2 || query !== "",
    shown: found.slice(0, most),
    more: Math.max(0, found.length - most),
    showMore: () => setMost(most + 2 * AT_A_TIME),
  };
}

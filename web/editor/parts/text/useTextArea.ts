import { useLayoutEffect, useRef } from "preact/hooks";
import type { FieldProps } from "../../forms/field";

/** A field's text in a text area, with a way to change it that puts the selection where it belongs. */
export function useTextArea({ value, set }: FieldProps) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const wanted = useRef<[number, number] | undefined>(undefined);
  const text = String(value ?? "");
  const select = (from: number, to = from) => {
    ref.current?.focus();
    ref.current?.setSelectionRange(from, to);
  };
  useLayoutEffect(() => {
    if (wanted.current) select(...wanted.current);
    wanted.current = undefined;
  }, [text]);
  const write = (next: string) => set(next || null, { typing: true });
  /** Replaces a range, and selects from `from` to `to` within what was put there. */
  const splice = (start: number, end: number, inserted: string, from = inserted.length, to = from) => {
    const next = text.slice(0, start) + inserted + text.slice(end);
    if (next === text) return select(start + from, start + to);
    wanted.current = [start + from, start + to];
    write(next);
  };
  return { ref, text, write, splice };
}

/**
 * Small values in Web Storage. Unlike the database it is written at once, so it holds what must
 * survive a reload in the very next instant. Where it is denied or full, a slot stays empty.
 */
import { siteScoped } from "../site";

export interface Slot<T> {
  read(): T | undefined;
  write(value: T | undefined): void;
}

export function slot<T>(lasts: "tab" | "always", name: string): Slot<T> {
  const area = () => (lasts === "tab" ? sessionStorage : localStorage);
  return {
    read() {
      try {
        return JSON.parse(area().getItem(siteScoped(name)) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) area().removeItem(siteScoped(name));
        else area().setItem(siteScoped(name), JSON.stringify(value));
      } catch {
        // The caller has the value in memory too.
      }
    },
  };
}

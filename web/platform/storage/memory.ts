import type { Backend, Transaction } from "./backend";
import type { Table, Tables } from "./tables";

/** Storage that lasts as long as the page, for where IndexedDB is denied. */
export function memoryBackend(): Backend {
  const tables = new Map<Table, Map<string, unknown>>();
  const rows = <T extends Table>(table: T) => {
    if (!tables.has(table)) tables.set(table, new Map());
    return tables.get(table) as Map<string, Tables[T]>;
  };
  const transaction: Transaction = {
    get: async (table, key) => rows(table).get(key),
    keys: async (table) => [...rows(table).keys()],
    values: async (table) => [...rows(table).values()],
    entries: async (table, prefix) => [...rows(table)].filter(([key]) => key.startsWith(prefix)),
    put: (table, key, value) => void rows(table).set(key, value),
    remove: (table, key) => void rows(table).delete(key),
    removePrefixed(table, prefix) {
      for (const key of rows(table).keys()) if (key.startsWith(prefix)) rows(table).delete(key);
    },
  };
  return async (_tables, _mode, work) => work(transaction);
}

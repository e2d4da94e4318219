import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Backend, Transaction } from "./backend";
import { MIGRATIONS } from "./tables";

/** Opens and migrates the database. `superseded` is called when a newer version of the site needs it. */
export async function indexedBackend(name: string, superseded: () => void): Promise<Backend> {
  let opening: Promise<IDBPDatabase> | undefined;
  const open = () =>
    (opening ??= openDB(name, MIGRATIONS.length, {
      async upgrade(database, from, _to, transaction) {
        for (const migrate of MIGRATIONS.slice(from)) await migrate(database, transaction);
      },
      blocking() {
        void opening?.then((database) => database.close());
        superseded();
      },
      // Browsers drop the connection of a page that was long in the background.
      terminated() {
        opening = undefined;
      },
    }));
  await open();

  return async (tables, mode, work) => {
    const transaction = (await open()).transaction(tables, mode, { durability: "strict" });
    const done = transaction.done;
    done.catch(ignore);
    try {
      const result = await work(wrap(transaction as IDBPTransaction<unknown, string[], "readwrite">));
      await done;
      return result;
    } catch (error) {
      // A full disk aborts the transaction and fails its requests with a less telling AbortError.
      const cause = transaction.error ?? error;
      try {
        transaction.abort();
      } catch {
        // It had already ended.
      }
      throw cause;
    }
  };
}

function wrap(transaction: IDBPTransaction<unknown, string[], "readwrite">): Transaction {
  const store = (table: string) => transaction.objectStore(table);
  return {
    get: (table, key) => store(table).get(key),
    keys: (table) => store(table).getAllKeys() as Promise<string[]>,
    values: (table) => store(table).getAll(),
    put: (table, key, value) => void store(table).put(value, key).catch(ignore),
    remove: (table, key) => void store(table).delete(key).catch(ignore),
    removePrefixed: (table, prefix) =>
      void store(table)
        .delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`))
        .catch(ignore),
  };
}

/** A failed write aborts its transaction, and is reported there. */
function ignore() {}

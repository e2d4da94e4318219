import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Backend, Transaction } from "./backend";
import { MIGRATIONS } from "./tables";

/** How a transaction fails when the browser has dropped its connection, of which iOS gives no other sign. */
const DISCONNECTED = ["InvalidStateError", "UnknownError", "AbortError"];

interface Watchers {
  /** A newer version of the site needs the database, or has it. */
  superseded(): void;
  /** The database was opened again, and had gone. */
  cleared(): void;
}

/** Opens and migrates the database, and opens it again whenever the connection is lost. */
export async function indexedBackend(name: string, { superseded, cleared }: Watchers): Promise<Backend> {
  let connection: Promise<IDBPDatabase> | undefined;
  let existed = false;

  function connect(): Promise<IDBPDatabase> {
    if (connection) return connection;
    let made = false;
    const reconnect = () => void drop(opening).then(connect).catch(ignore);
    const opening: Promise<IDBPDatabase> = openDB(name, MIGRATIONS.length, {
      async upgrade(database, from, _to, transaction) {
        made = from === 0;
        transaction.done.catch(ignore);
        for (const migrate of MIGRATIONS.slice(from)) await migrate(database, transaction);
      },
      // It is being deleted or upgraded, and opening it again tells which.
      blocking: reconnect,
      terminated: reconnect,
    });
    connection = opening;
    opening.then(
      () => {
        if (made && existed) cleared();
        existed = true;
      },
      (error) => {
        void drop(opening);
        if (error?.name === "VersionError") superseded();
      },
    );
    return opening;
  }

  async function drop(old: Promise<IDBPDatabase>) {
    if (connection === old) connection = undefined;
    await old.then((database) => database.close(), ignore);
  }

  await connect();
  return async (tables, mode, work) => {
    const used = connect();
    try {
      return await over(await used)(tables, mode, work);
    } catch (error) {
      if (!(error instanceof DOMException && DISCONNECTED.includes(error.name))) throw error;
      await drop(used);
      return over(await connect())(tables, mode, work);
    }
  };
}

function over(database: IDBPDatabase): Backend {
  return async (tables, mode, work) => {
    const transaction = database.transaction(tables, mode, { durability: "strict" });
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
    async entries(table, prefix) {
      const range = startingWith(prefix);
      const [keys, values] = await Promise.all([store(table).getAllKeys(range), store(table).getAll(range)]);
      return keys.map((key, at) => [key as string, values[at]]);
    },
    put: (table, key, value) => void store(table).put(value, key).catch(ignore),
    remove: (table, key) => void store(table).delete(key).catch(ignore),
    removePrefixed: (table, prefix) => void store(table).delete(startingWith(prefix)).catch(ignore),
  };
}

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/** A failed write aborts its transaction, and is reported there. */
function ignore() {}

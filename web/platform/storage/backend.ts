/** What the rest of storage needs of a database, so that memory can stand in for IndexedDB. */
import type { Table, Tables } from "./tables";

export interface Transaction {
  get<T extends Table>(table: T, key: string): Promise<Tables[T] | undefined>;
  /** The table's keys, in the order of `values`. */
  keys(table: Table): Promise<string[]>;
  values<T extends Table>(table: T): Promise<Tables[T][]>;
  /** The rows whose keys start with `prefix`, each with its whole key. */
  entries<T extends Table>(table: T, prefix: string): Promise<[string, Tables[T]][]>;
  put<T extends Table>(table: T, key: string, value: Tables[T]): void;
  remove(table: Table, key: string): void;
  removePrefixed(table: Table, prefix: string): void;
}

/**
 * Runs `work`, and settles once its writes are on disk. `work` may await nothing but the
 * transaction's own reads, and must finish its checks before its first write.
 */
export type Backend = <R>(
  tables: Table[],
  mode: "readonly" | "readwrite",
  work: (transaction: Transaction) => Promise<R> | R,
) => Promise<R>;

/** What is stored, and how a database from any earlier version becomes the current one. */
import type { IDBPDatabase, IDBPTransaction } from "idb";
import type { JourneyCard, Screen, WorldCard } from "../../generated/protocol";

export interface JourneyEntry {
  card: JourneyCard;
  /** Counts saves. A save that does not follow this one is refused, so no tab overwrites another. */
  serial: number;
  /** Of the latest action that it holds, so that none up to that one is played again from the outbox. */
  ticket?: number;
  /** Every world revision that any of its turns stands in. */
  revisions: string[];
  /** Milliseconds since the epoch. */
  played: number;
  exported: number | null;
  /** The turn that it stood at then. */
  exportedTurn?: number | undefined;
}

export interface DraftEntry {
  id: string;
  title: string;
  accent: string;
  cover: string | null;
  /** The revision that it began as a copy of. */
  copies: string | null;
  /** Counts saves, as a journey's does. */
  serial: number;
  /** Milliseconds since the epoch. */
  edited: number;
  exported: number | null;
  /** Its serial then. */
  exportedSerial?: number;
  /** Above 1 if another draft had its title first. */
  number?: number | undefined;
}

export interface Unsent {
  /** Missing once it has been sent, so that an older copy in Web Storage does not come back. */
  value?: unknown;
  /** Rises with each change. */
  stamp: number;
}

export interface Tables {
  /** By journey id. */
  journeys: JourneyEntry;
  /** By journey id: what to draw before the engine has started. */
  screens: Screen;
  /** By `journey id/key`. Only the engine reads these strings. */
  records: string;
  /** World documents, by hash. */
  revisions: string;
  /** By revision hash: the assets that were stored for it. */
  revisionAssets: string[];
  /** Data URLs, by hash. */
  assets: string;
  /** Worlds opened from files, by world id. */
  worlds: WorldCard;
  /** Parts of the in-browser model, and its runtime. */
  modelFiles: Blob;
  /** By draft id. */
  drafts: DraftEntry;
  /** By draft id: the JSON of `{world, assets}`, which need not be a valid world. */
  draftDocuments: string;
  /** By name; see `setting`. */
  settings: unknown;
  /** By `owner/name`; see `unsent`. */
  unsent: Unsent;
}

export type Table = keyof Tables;

type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], "versionchange">,
) => unknown;

/** Step N takes version N to N + 1. Players' databases hold every past version: only ever append. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => {
    const tables = [
      "journeys",
      "screens",
      "records",
      "revisions",
      "revisionAssets",
      "assets",
      "worlds",
      "drafts",
      "draftDocuments",
      "settings",
    ];
    for (const table of tables) database.createObjectStore(table);
  },
  (database) => database.createObjectStore("modelFiles"),
  (database) => database.createObjectStore("unsent"),
];

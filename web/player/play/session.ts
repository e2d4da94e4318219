/**
 * What the play screen draws a journey from, and plays it through. `Playthrough` is the local form, with the engine
 * behind it. A guest has `RemoteSession`, with the host's page behind it.
 */
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Screen, Working } from "../../generated/protocol";
import type { Call, Result } from "../../platform/engine/messages";
import type { Line, State, Unfinished } from "./queue";

type WithoutJourney<C> = C extends { journey: string } ? Omit<C, "journey"> : never;

/** A call about this journey. */
export type Order = WithoutJourney<Call>;

/** The steps that run while the player reads. */
export const AFTERWARDS: readonly (Working["step"] | undefined)[] = ["record", "remember"];

/** A line that is answered within this many milliseconds never shows as waiting, which would be a flicker. */
export const AN_INSTANT = 120;

/** playthrough.ts says what each of these means. */
export interface Session {
  readonly id: string;
  readonly screen: ReadonlySignal<Screen | undefined>;
  readonly draft: ReadonlySignal<string>;
  readonly step: ReadonlySignal<Working["step"] | undefined>;
  readonly pause: ReadonlySignal<string>;
  readonly typed: Signal<string>;
  readonly changes: ReadonlySignal<number>;
  readonly writer: ReadonlySignal<State["writer"]>;
  readonly idle: ReadonlySignal<boolean>;
  readonly pausedAt: ReadonlySignal<Unfinished | undefined>;
  readonly changing: ReadonlySignal<boolean>;
  readonly busy: ReadonlySignal<boolean>;
  readonly steady: ReadonlySignal<boolean>;
  readonly waitingLines: ReadonlySignal<readonly (Line & { started?: boolean })[]>;
  order(order: Order): Promise<void>;
  ask<Type extends Result["type"]>(order: Order, expected: Type): Promise<Extract<Result, { type: Type }>>;
  takeBack(line: Line): void;
  /** Only the host can stop a turn. */
  stop?(): void;
}

/** The others who share a journey, from the host's side or a guest's. */
export interface Company {
  readonly link: string;
  /** The guests who have been heard from lately. */
  readonly connected: ReadonlySignal<readonly string[]>;
  /** For a host: the names of those who were sent away, and ask to come back. */
  readonly returning?: ReadonlySignal<readonly string[]>;
  /** This page is the big screen. */
  readonly big: ReadonlySignal<boolean>;
  showBig(big: boolean): void;
}

import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fetchScript } from "../../platform/connection";
import { Progress } from "../display/Progress";
import "./lazy.css";

export type Lazy<Props> = ((props: Props) => ComponentChildren) & {
  /** Fetches the component ahead of need. It never rejects: after a failure, drawing it fetches it anew. */
  prepare(): Promise<void>;
};

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const state = signal<{ Component?: FunctionComponent<Props>; delayed?: boolean }>({});
  let loading: Promise<void> | undefined;
  const attempt = async () => {
    try {
      state.value = { Component: await load() };
    } catch (error) {
      state.value = { delayed: true };
      throw error;
    }
  };
  const fetchOnce = () =>
    (loading ??= fetchScript(attempt).catch((error) => {
      loading = undefined;
      throw error;
    }));

  function Loader(props: Props) {
    const [failure, setFailure] = useState<Error>();
    useLayoutEffect(() => void fetchOnce().catch(setFailure), []);
    const { Component, delayed } = state.value;
    if (failure) throw failure;
    if (Component) return <Component {...props} />;
    return (
      <div class="lazy-wait">
        <Progress label={delayed ? "Waiting for the network…" : "Loading…"} />
      </div>
    );
  }
  return Object.assign(Loader, { prepare: () => fetchOnce().catch(() => {}) });
}

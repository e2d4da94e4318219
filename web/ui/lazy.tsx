import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Progress } from "./Progress";
import "./lazy.css";

export type Lazy<Props> = ((props: Props) => ComponentChildren) & {
  /** Fetches the component ahead of need. It never rejects: a failure is thrown when it is drawn. */
  prepare(): Promise<void>;
};

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const state = signal<{ Component?: FunctionComponent<Props>; failed?: boolean }>({});
  let loading: Promise<void> | undefined;
  const prepare = () =>
    (loading ??= load().then(
      (Component) => {
        state.value = { Component };
      },
      () => {
        state.value = { failed: true };
      },
    ));

  function Loader(props: Props) {
    useLayoutEffect(() => void prepare(), []);
    const { Component, failed } = state.value;
    if (failed) throw new Error("Part of this site could not be fetched. Check your connection.");
    if (Component) return <Component {...props} />;
    return (
      <div class="lazy-wait">
        <Progress label="Loading…" />
      </div>
    );
  }
  return Object.assign(Loader, { prepare });
}

import { lazy } from "../../ui/behaviour/lazy";

/** The chart's code is fetched when the tab is first opened. */
export const MapTab = lazy<object>(async () => {
  const { Atlas } = await import("./Atlas");
  return () => <Atlas />;
});

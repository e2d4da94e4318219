const UNITS = [
  ["year", 365 * 24 * 60],
  ["month", 30 * 24 * 60],
  ["day", 24 * 60],
  ["hour", 60],
  ["minute", 1],
] as const;

/** A past moment in words: "just now", "3 hours ago", "yesterday". */
export function timeAgo(moment: number): string {
  const minutes = (Date.now() - moment) / 60_000;
  const unit = UNITS.find(([, size]) => minutes >= size);
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" }).format(
    -Math.floor(minutes / unit[1]),
    unit[0],
  );
}

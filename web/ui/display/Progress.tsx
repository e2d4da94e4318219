import "./Progress.css";

/** A labelled bar. Without a `fraction` (0 to 1) it shows only that work is going on. */
export function Progress({ label, fraction }: { label: string; fraction?: number | undefined }) {
  const percent = fraction === undefined ? undefined : Math.round(fraction * 100);
  return (
    <div class="progress column small-note" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <span>{label}</span>
      <span class="progress-track">
        <span
          class={percent === undefined ? "progress-fill progress-unknown" : "progress-fill"}
          style={{ width: `${percent ?? 35}%` }}
        />
      </span>
    </div>
  );
}

import type { HealthView } from "../../generated/protocol";
import "./HealthBar.css";

/** Somebody's health: a bar, where it has a most, and its figures. */
export function HealthBar({ health, owner }: { health: HealthView; owner: string }) {
  const { name, reading, word, percent } = health;
  const tone = percent === null || percent > 50 ? "good" : percent > 25 ? "warn" : "bad";
  const text = [reading, word].filter(Boolean).join(", ");
  return (
    <span
      class="health-bar row fine-print"
      data-tone={tone}
      role="img"
      aria-label={`${name} of ${owner}: ${text}`}
      title={word}
    >
      {percent === null ? (
        <span>{name}</span>
      ) : (
        <span class="health-track">
          <span style={{ width: `${percent}%` }} />
        </span>
      )}
      <span>{reading}</span>
    </span>
  );
}

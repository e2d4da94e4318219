import { signal } from "@preact/signals";
import { fetchScript } from "../../platform/connection";
import "./GameIcon.css";

const paths = signal<Record<string, string> | undefined>(undefined);
let loading = false;

/** The set is large, so it is fetched when its first icon is drawn, and again after a failure. */
function load() {
  if (loading) return;
  loading = true;
  fetchScript(() => import("game-icons:worlds")).then(
    (module) => {
      paths.value = module.default;
    },
    () => {
      loading = false;
    },
  );
}

/** One of the icons that worlds may name, in the size and colour of the text around it. It only decorates. */
export function GameIcon({ name }: { name: string }) {
  load();
  const path = paths.value && Object.hasOwn(paths.value, name) ? paths.value[name] : undefined;
  return (
    <svg class="game-icon" data-icon={name} viewBox="0 0 512 512" aria-hidden="true">
      {path && <path d={path} />}
    </svg>
  );
}

import { Picture } from "./Picture";
import "./Portrait.css";

/** A round likeness, or the name's initial where there is none. Its size follows `--portrait`. */
export function Portrait({ asset, name }: { asset: string | null | undefined; name: string }) {
  const initial = [...name.replace(/^(the|an?) /i, "")][0]?.toUpperCase();
  return (
    <span class="portrait centred" aria-hidden="true">
      <Picture asset={asset} alt="" fallback={<span data-initial={initial} />} />
    </span>
  );
}

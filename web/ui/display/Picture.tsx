import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { awaitAsset, knownAsset } from "../../platform/assets";
import "./Picture.css";

interface Props {
  /** The asset's content hash, as views give it. */
  asset: string | null | undefined;
  /** Empty for a picture that only decorates. */
  alt: string;
  class?: string;
  /** Shown when there is no picture, or until it has loaded. */
  fallback?: ComponentChildren;
}

/** A world's picture. It is only ever a `data:` image, in which an SVG's scripts and links are dead. */
export function Picture({ asset, alt, class: extra = "", fallback = null }: Props) {
  const [loaded, setLoaded] = useState<{ asset: string; url: string | undefined }>();
  useEffect(() => {
    const shown = new AbortController();
    if (asset)
      void awaitAsset(asset, shown.signal).then((url) => shown.signal.aborted || setLoaded({ asset, url }));
    return () => shown.abort();
  }, [asset]);
  const url = asset && (loaded?.asset === asset ? loaded.url : knownAsset(asset));
  if (!url?.startsWith("data:image/")) return <>{fallback}</>;
  return <img class={`picture ${extra}`} src={url} alt={alt} draggable={false} />;
}

import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./guests.css";

/** Black on white in either theme, which every camera reads. */
export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: dots.join("") };
  }, [link]);
  return (
    <svg class="qr-code" role="img" aria-label="QR code of the invitation" viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

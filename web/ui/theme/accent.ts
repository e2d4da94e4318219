/** A world's accent colour, shaded until it can be read on paper of either theme. */

type Rgb = readonly number[];

// The surfaces of tokens.css that give accent text the least contrast.
const LIGHT_SURFACE = [0xed, 0xe4, 0xd3];
const DARK_SURFACE = [0x24, 0x20, 0x1b];
// Above the 4.5 of WCAG AA, so that the text also passes on a wash of its own colour.
const LIGHT_CONTRAST = 5.3;
const DARK_CONTRAST = 7;

/** Custom properties for an element of class `accented`. Anything but a hex colour gives none. */
export function accentStyle(accent: string | null | undefined): Record<string, string> {
  const colour = parseHex(accent ?? "");
  if (!colour) return {};
  return {
    "--accent-on-light": shade(colour, 0, LIGHT_SURFACE, LIGHT_CONTRAST),
    "--accent-on-dark": shade(colour, 255, DARK_SURFACE, DARK_CONTRAST),
  };
}

function parseHex(text: string): Rgb | undefined {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1];
  const full = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return full?.match(/../g)?.map((pair) => Number.parseInt(pair, 16));
}

function shade(colour: Rgb, towards: number, surface: Rgb, wanted: number): string {
  let shaded = colour;
  for (let step = 1; contrast(shaded, surface) < wanted && step <= 50; step++) {
    shaded = colour.map((part) => Math.round(part + ((towards - part) * step) / 50));
  }
  return `rgb(${shaded.join(" ")})`;
}

function contrast(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((part) => {
    const share = part / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

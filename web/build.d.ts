// What toolchain/bundle.mjs provides besides ordinary modules.

declare module "*.css";
declare module "@fontsource-variable/literata";

/** A Python file's text. */
declare module "*.py" {
  const source: string;
  export default source;
}

/** One game-icon's SVG path, for `viewBox="0 0 512 512"`. */
declare module "game-icon:*" {
  const path: string;
  export default path;
}

/** The paths of the icons that worlds may name, which web/ui/world-icons.json lists. */
declare module "game-icons:worlds" {
  const paths: Record<string, string>;
  export default paths;
}

/**
 * A drawing in the making: flat layers from back to front, and dice that always fall the same for one place.
 * Plates show only the middle half of the height, and the page covers the middle half of the width.
 */
import type { SceneryView } from "../../generated/protocol";
import { type Ridge, WIDTH } from "./shapes";

/** What a layer is made of. Drawing.css gives each its colour. */
export type Ink =
  | ("sky" | "horizon" | "sun" | "star" | "cloud" | "lamp" | "window" | "glow" | "shadow")
  | ("leaf" | "grass" | "stone" | "sand" | "wood" | "plaster" | "water" | "snow" | "metal" | "accent");

export interface Layer {
  ink: Ink;
  path: string;
  /** Up to 100 it is lost in the haze, and down to -100 in shadow. */
  depth: number;
  opacity: number;
  /** The width of its lines, or 0 if it is filled. */
  stroke: number;
}

export class Sketch {
  readonly layers: Layer[] = [];
  readonly light: SceneryView["light"];
  #state: number;

  constructor({ seed, light }: SceneryView) {
    this.#state = [...seed].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x9e3779b1), 1);
    this.light = light;
  }

  fill(ink: Ink, path: string, depth = 0, opacity = 1) {
    this.layers.push({ ink, path, depth, opacity, stroke: 0 });
  }

  stroke(ink: Ink, path: string, stroke: number, depth = 0, opacity = 1) {
    this.layers.push({ ink, path, depth, opacity, stroke });
  }

  between(least: number, most: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(this.#state ^ (this.#state >>> 15), 0x2c1b3c6d) >>> 0;
    return least + (mixed / 2 ** 32) * (most - least);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  /** Spots along the width, about `gap` apart. */
  row(gap: number, from = 0, to = WIDTH): number[] {
    return steps(Math.ceil((to - from) / gap) + 1).map(
      (step) => from + gap * (step + this.between(-0.35, 0.35)),
    );
  }

  /** A shape at each of `count` spots between two heights. `near` grows from 0 at the top to 1. */
  scatter(count: number, top: number, foot: number, shape: (x: number, y: number, near: number) => string) {
    return each(steps(count), () => {
      const near = this.between(0, 1);
      return shape(this.between(0, WIDTH), top + (foot - top) * near, near);
    });
  }

  ridge(y: number, swell: number, length = 900): Ridge {
    const [first, second] = [this.between(0, 7), this.between(0, 7)];
    const turn = (2 * Math.PI) / length;
    return (x) => y + swell * (0.7 * Math.sin(x * turn + first) + 0.3 * Math.sin(x * turn * 2.3 + second));
  }
}

export const steps = (count: number) => Array.from({ length: count }, (_, step) => step);

/** One path from a shape for each thing. */
export const each = <T>(things: readonly T[], shape: (thing: T, index: number) => string) =>
  things.map(shape).join("");

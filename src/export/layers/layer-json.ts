import type { CameraName, ScreenStep } from "../../template/camera.ts";

/** A picture in a layer's atlas, and where its top left corner goes, counted from the foot pivot. */
export type LayerCel = readonly [
  x: number,
  y: number,
  width: number,
  height: number,
  left: number,
  top: number,
];

/** A stance's key → `animation/facing` → what takes the place of the usual, or null for nothing. */
type ByStance<T> = Record<string, Record<string, T | null>>;

/** One sheet of pixels with one place in the draw order. */
export interface LayerSlice {
  /** Slices of all layers are drawn by this, the lowest first. */
  readonly z: number;
  /** The limb that it lies on, by which other layers may hide it. */
  readonly part?: string;
  /** It is the version for under a hat that cuts at this row. */
  readonly trim?: number;
  /** `animation/facing` → for each frame, a position in `cels`, or −1. Strips where it is empty are left out. */
  readonly frames: Record<string, number[]>;
  /** For other stances than the one that it was built in: the strips of `frames` that differ. */
  readonly framesIn?: ByStance<number[]>;
}

export interface LayerStrip {
  readonly loop: boolean;
  readonly ms: readonly number[];
  /** Pixels a second across and down the screen, at which the feet do not slide. */
  readonly velocity?: ScreenStep;
  /** For each frame: pixels across and down the screen that the game should move the figure by. */
  readonly travel?: readonly ScreenStep[];
}

/** The contents of a layer's JSON file: the body's, or one item's. */
export interface LayerJson {
  readonly version: 1;
  readonly name: string;
  readonly image: string;
  /** Layers go together if they have the same template, with the same proportions, and the same camera. */
  readonly template: string;
  readonly camera: CameraName;
  /** A rider's layers go only with others that were built on the same mount, which is in the body's. */
  readonly mount?: string;
  /** A figure wears one layer of each `place`. The body's is `body`. */
  readonly place: string;
  readonly slot?: string;
  /** A tool shows in these animations alone, which are the same in every stance. */
  readonly anims?: readonly string[];
  /** Its part of the key of the stance that a figure takes. */
  readonly stance?: string;
  /** The keys of the stances that it is drawn in. */
  readonly stances?: readonly string[];
  /** Of two items, the one with the higher order is worn over the other. */
  readonly order: number;
  readonly hides: readonly string[];
  readonly trims: Readonly<Record<string, number>>;
  readonly replaces: readonly string[];
  readonly covers: readonly string[];
  /** The body's only: `animation/facing` → how it plays. */
  readonly strips?: Record<string, LayerStrip>;
  readonly stripsIn?: ByStance<LayerStrip>;
  readonly slices: readonly LayerSlice[];
  readonly cels: readonly LayerCel[];
}

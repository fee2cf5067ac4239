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
}

export interface LayerStrip {
  readonly loop: boolean;
  readonly ms: readonly number[];
  /** Pixels a second across and down the screen, at which the feet do not slide. */
  readonly velocity?: ScreenStep;
}

/** The contents of a layer's JSON file: the body's, or one item's. */
export interface LayerJson {
  readonly version: 1;
  readonly name: string;
  readonly image: string;
  /** Layers go together if they have the same template, with the same proportions, and the same camera. */
  readonly template: string;
  readonly camera: CameraName;
  /** A figure wears one layer of each `place`. The body's is `body`. */
  readonly place: string;
  readonly slot?: string;
  /** Of two items, the one with the higher order is worn over the other. */
  readonly order: number;
  readonly hides: readonly string[];
  readonly trims: Readonly<Record<string, number>>;
  readonly replaces: readonly string[];
  readonly covers: readonly string[];
  /** The body's only: `animation/facing` → how it plays. */
  readonly strips?: Record<string, LayerStrip>;
  readonly slices: readonly LayerSlice[];
  readonly cels: readonly LayerCel[];
}

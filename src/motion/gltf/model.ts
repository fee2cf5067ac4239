import type { Placement } from "./placement.ts";

/** What a glTF file says about movement. Meshes and pictures are left out. */
export interface Scene {
  readonly file: string;
  readonly bones: readonly Bone[];
  readonly clips: readonly Clip[];
  /** In a VRM file: the bone that it gives for each of its standard names. */
  readonly declared: Readonly<Record<string, number>>;
}

export type Property = "translation" | "rotation" | "scale";

export interface Bone extends Readonly<Record<Property, readonly number[]>> {
  readonly name: string;
  readonly parent?: number;
  /** In place of the three properties. */
  readonly matrix?: Placement;
  /** Where it was when a mesh was bound to it, in that mesh's space. */
  readonly bound?: Placement;
  /** A skin names it. */
  readonly isJoint: boolean;
  readonly hasMesh: boolean;
}

export interface Clip {
  readonly name: string;
  /** In seconds. */
  readonly start: number;
  readonly end: number;
  /** By bone. */
  readonly tracks: ReadonlyMap<number, Partial<Record<Property, Track>>>;
}

export interface Track {
  readonly times: ArrayLike<number>;
  /** For a spline, each value lies between its two tangents. */
  readonly values: ArrayLike<number>;
  readonly interpolation: "LINEAR" | "STEP" | "CUBICSPLINE";
}

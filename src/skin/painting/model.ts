import type { Point } from "../../pixels/geometry.ts";
import type { Painting, Patch } from "../../recipe/painting/model.ts";

export interface CompiledCell extends Point {
  readonly material: number;
  /** What outlines it. Ink itself needs none, and has `CLEAR` here. */
  readonly outline: number;
  readonly painter: number;
}

export interface CompiledPatch {
  readonly patch: Patch;
  readonly cells: readonly CompiledCell[];
  /** The painter of the outline that is grown around it. */
  readonly outliner: number;
}

export interface CompiledPainting {
  readonly painting: Painting;
  /** Those that show. */
  readonly patches: readonly CompiledPatch[];
}

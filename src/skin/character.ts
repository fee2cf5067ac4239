import type { Box, Point, Size } from "../pixels/geometry.ts";
import type { Animation, Frame, Template } from "../template/model.ts";
import type { Grip } from "./gear/grip.ts";
import type { Glow } from "./glow.ts";
import type { Material } from "./materials.ts";
import type { Painter } from "./painters.ts";

/** A dressed template. Its size is one cell's, which is the template's unless gear needed more room. */
export interface Character extends Size {
  readonly name: string;
  readonly template: Template;
  /** Where the template's cell lies in this one. */
  readonly offset: Point;
  readonly pivot: Point;
  readonly animations: readonly Animation<DressedFrame>[];
  readonly materials: readonly Material[];
  readonly painters: readonly Painter[];
  readonly glow: Glow;
}

/** Row-major planes over a box that is given in the template's cell, and may reach outside it. */
export interface DressedFrame extends Box {
  /** The template's frame that was dressed, with its head and anchors where the recipe's `shift` rules left them. */
  readonly base: Frame;
  /** Positions in the character's `materials`; 0 is transparent. */
  readonly material: Uint16Array;
  /** As shape rules, gear and paintings have left it. */
  readonly tone: Uint8Array;
  /** Positions in the character's `painters`. */
  readonly painter: Uint16Array;
  /** The pixel of `base` that each one came from, or −1. Labels, coordinates and normals are found through it. */
  readonly origin: Int32Array;
  /** For pixels with no origin: the normal, packed by `packNormal`. */
  readonly normal: Uint16Array;
  readonly grips?: readonly Grip[];
  /** For a painted frame: how it was generated. */
  readonly unpainted?: DressedFrame;
  /** How many pixels were cut off in order to keep the template's cell. */
  readonly cropped: number;
}

import { AROUND } from "../../pixels/craft/drawing.ts";
import { type Box, clamp, type Point, type Size } from "../../pixels/geometry.ts";
import { bearing, type Vector } from "../../pixels/vector.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { DEPTH_STEPS, type Surface } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Edge } from "../pose/model.ts";

/** Pieces that get no line between them, such as an arm and its hand. */
export interface PieceGroup {
  /** What poses and views call it. */
  readonly name: string;
  /** The lines between a spine's trunk and head and the limbs are worked out from what they are. */
  readonly role: "trunk" | "head" | "limb" | "other";
  /** Where the role is `other`, the pose gives them. */
  readonly edge: Edge | undefined;
  /** The label of its first piece, if that is a tube. */
  readonly tubeLabel: number | undefined;
  readonly rounded: boolean;
  readonly blends: boolean;
  /** Its effects are drawn over the figure, as a breath of fire toward the viewer must be. */
  readonly covers: boolean;
}

export interface PieceStyle {
  readonly group: PieceGroup;
  /** Higher layers are drawn over lower ones. Whole pieces are sorted, since crossing surfaces look ragged. */
  readonly layer: number;
  /** A hand or a foot, which never merges into the trunk. */
  readonly isEnd?: boolean;
  /** On the far side of the figure, and so all in shade. */
  readonly isFar?: boolean;
  /** Part of a leg. */
  readonly stands?: boolean;
  /** Seen side-on, where a line on each side of an arm would take half of the trunk. */
  readonly isSideOn?: boolean;
}

/** Something drawn in one go: a trunk, a bone, a tube or a stamp. Coordinates are from between the soles. */
export interface Piece extends Required<PieceStyle> {
  readonly box: Box;
  draw(canvas: RigCanvas): void;
}

/** Figures are measured from the fill of their soles, and a template's pivot from the outline under it. */
export const SOLE_OUTLINE = 1;

/** Up to this `along`, of 255, a tube merges into what it grows from, and leaves no edge. */
export const TUBE_ROOT = 70;

/** The steps in a plane to a pixel's eight neighbours: its four sides, then its corners. */
export function stepsAround(width: number): number[] {
  return AROUND.map(([dx, dy]) => dx + dy * width);
}

/** A frame's planes while they are being drawn. */
export class RigCanvas implements Surface {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
  readonly tone: Uint8Array;
  readonly label: Uint8Array;
  readonly feature: Uint8Array;
  readonly along: Uint8Array;
  readonly around: Int16Array;
  readonly depth: Int16Array;
  readonly normalX: Int8Array;
  readonly normalY: Int8Array;
  /** For each pixel, its piece's place in the drawing order, from 1. Shared by all of a template's frames. */
  readonly order: Uint8Array;
  readonly pieces: Piece[] = [];
  /** For pixels of a rounded piece that a tube has blended into, that tube's place in the order. */
  readonly blended = new Map<number, number>();
  private isDrawingEffects = false;
  private readonly withEffects = new Set<Piece>();
  private readonly effects: LabelSet;
  private piece!: Piece;
  /** The right and the front of the part being drawn, on screen. */
  private readonly axes = new Float64Array(6);

  constructor({ width, height }: Size, origin: Point, order: Uint8Array, effects: LabelSet) {
    const count = width * height;
    const buffer = new ArrayBuffer(count * 10);
    this.width = width;
    this.height = height;
    this.origin = origin;
    this.around = new Int16Array(buffer, 0, count);
    this.depth = new Int16Array(buffer, count * 2, count);
    this.tone = new Uint8Array(buffer, count * 4, count);
    this.label = new Uint8Array(buffer, count * 5, count);
    this.feature = new Uint8Array(buffer, count * 6, count);
    this.along = new Uint8Array(buffer, count * 7, count);
    this.normalX = new Int8Array(buffer, count * 8, count);
    this.normalY = new Int8Array(buffer, count * 9, count);
    this.order = order.fill(0);
    this.effects = effects;
  }

  indexOf(x: number, y: number): number {
    return (y + this.origin.y) * this.width + x + this.origin.x;
  }

  /** The piece that drew a pixel. */
  pieceAt(index: number): Piece {
    return this.pieces[this.order[index] - 1];
  }

  drawPiece(piece: Piece): void {
    this.pieces.push(piece);
    this.piece = piece;
    piece.draw(this);
  }

  /** Draws the effects that the pieces held back: with no outline, and behind the figure unless they cover it. */
  drawEffects(): void {
    this.isDrawingEffects = true;
    for (this.piece of this.withEffects) this.piece.draw(this);
  }

  /** Gives the directions on screen from which `setAround` counts. */
  setAxes(right: Vector, front: Vector): void {
    for (let axis = 0; axis < 3; axis++) {
      this.axes[axis] = right[axis];
      this.axes[3 + axis] = front[axis];
    }
  }

  /**
   * Sets a pixel of the piece being drawn. `along` is 0–1 and `depth` in pixels.
   * @returns its index, or −1 if it takes no surface.
   */
  put(x: number, y: number, label: number, tone: number, along: number, depth: number): number {
    const index = this.indexOf(x, y);
    const { isFar, group } = this.piece;
    if (hasLabel(this.effects, label) !== this.isDrawingEffects) {
      this.withEffects.add(this.piece);
      return -1;
    }
    if (this.isDrawingEffects && !group.covers && this.tone[index] !== Tone.none) return -1;
    this.tone[index] = isFar && tone !== Tone.ink ? Tone.shade : tone;
    if (group.blends && label === group.tubeLabel && this.pieceAt(index)?.group.rounded) {
      if (group.edge === "none" || along * 255 < TUBE_ROOT) {
        this.blended.set(index, this.pieces.length);
        return -1;
      }
    }
    if (!this.isDrawingEffects) {
      this.order[index] = this.pieces.length;
      this.blended.delete(index);
    }
    this.label[index] = label;
    this.feature[index] = 0;
    this.along[index] = clamp(along, 0, 1) * 255 + 0.5;
    this.depth[index] = Math.round(depth * DEPTH_STEPS);
    return index;
  }

  /** Sets `around` from the direction in which a pixel lies off its part's axis. */
  setAround(index: number, x: number, y: number, z: number): void {
    const { axes } = this;
    const rightward = x * axes[0] + y * axes[1] + z * axes[2];
    const forward = x * axes[3] + y * axes[4] + z * axes[5];
    this.around[index] = Math.round(bearing(rightward, forward));
  }

  /** `y` runs down the screen here, and up in the plane. */
  setNormal(index: number, x: number, y: number): void {
    this.normalX[index] = x * 127;
    this.normalY[index] = y * -127;
  }

  /** Gives one pixel the label and surface values of another, here or in `source`. */
  copySurface(from: number, to: number, source: RigCanvas = this): void {
    this.label[to] = source.label[from];
    this.along[to] = source.along[from];
    this.around[to] = source.around[from];
    this.depth[to] = source.depth[from];
    this.normalX[to] = source.normalX[from];
    this.normalY[to] = source.normalY[from];
  }

  copy(): RigCanvas {
    const copy = new RigCanvas(this, this.origin, new Uint8Array(this.order.length), this.effects);
    new Uint8Array(copy.tone.buffer).set(new Uint8Array(this.tone.buffer));
    return copy;
  }

  clear(): void {
    new Uint8Array(this.tone.buffer).fill(0);
  }

  erase(index: number): void {
    const { tone, label, feature, along, around, depth, normalX, normalY } = this;
    for (const plane of [tone, label, feature, along, around, depth, normalX, normalY]) plane[index] = 0;
  }
}

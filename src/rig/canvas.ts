import { type Box, clamp, type Point, type Size } from "../pixels/geometry.ts";
import { DEPTH_STEPS, type Surface, type Vector } from "../template/model.ts";
import { bearing } from "./vector.ts";

/** Something drawn in one go: a bone, the trunk or a stamp. Coordinates are from between the soles. */
export interface Piece {
  readonly label: number;
  /** Pieces of one group, such as an arm and its hand, get no line between them. */
  readonly group: number;
  /** Higher layers are drawn over lower ones. Whole pieces are sorted, since crossing surfaces look ragged. */
  readonly layer: number;
  readonly box: Box;
  /** A hand or a foot, which never merges into the trunk. */
  readonly isEnd?: boolean;
  /** On the far side of the figure, and so all in shade. */
  readonly isFar?: boolean;
  /** A thigh or a shin. */
  readonly stands?: boolean;
  /** Seen side-on, where a line on each side of an arm would take half of the trunk. */
  readonly isSideOn?: boolean;
  /** The part's own front and right, on screen. */
  readonly front: Vector;
  readonly right: Vector;
  draw(canvas: Canvas): void;
}

/** Figures are measured from the fill of their soles, and a template's pivot from the outline under it. */
export const SOLE_OUTLINE = 1;

export const TRUNK_GROUP = 0;
export const HEAD_GROUP = 1;
export const FIRST_LIMB_GROUP = 2;

/** A frame's planes while they are being drawn. */
export class Canvas implements Surface {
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
  /** Of the piece being drawn, kept apart because every pixel reads them. */
  private pieceLabel = 0;
  private readonly axes = new Float64Array(6);

  constructor({ width, height }: Size, origin: Point, order: Uint8Array) {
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
  }

  indexOf(x: number, y: number): number {
    return (y + this.origin.y) * this.width + x + this.origin.x;
  }

  drawPiece(piece: Piece): void {
    this.pieces.push(piece);
    this.pieceLabel = piece.label;
    this.axes.set(piece.right, 0);
    this.axes.set(piece.front, 3);
    piece.draw(this);
  }

  /** Sets a pixel of the piece being drawn, and returns its index. `along` is 0–1 and `depth` in pixels. */
  put(x: number, y: number, tone: number, along: number, depth: number): number {
    const index = this.indexOf(x, y);
    this.order[index] = this.pieces.length;
    this.label[index] = this.pieceLabel;
    this.tone[index] = tone;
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
  copySurface(from: number, to: number, source: Canvas = this): void {
    this.label[to] = source.label[from];
    this.along[to] = source.along[from];
    this.around[to] = source.around[from];
    this.depth[to] = source.depth[from];
    this.normalX[to] = source.normalX[from];
    this.normalY[to] = source.normalY[from];
  }

  copy(): Canvas {
    const copy = new Canvas(this, this.origin, new Uint8Array(this.order.length));
    new Uint8Array(copy.tone.buffer).set(new Uint8Array(this.tone.buffer));
    return copy;
  }

  erase(index: number): void {
    const { tone, label, feature, along, around, depth, normalX, normalY } = this;
    for (const plane of [tone, label, feature, along, around, depth, normalX, normalY]) plane[index] = 0;
  }
}

/** The whole pixels that hold two discs. */
export function boxAround(from: Vector, to: Vector, radius: number): Box {
  const x = Math.floor(Math.min(from[0], to[0]) - radius);
  const y = Math.floor(Math.min(from[1], to[1]) - radius);
  const width = Math.ceil(Math.max(from[0], to[0]) + radius) - x;
  return { x, y, width, height: Math.ceil(Math.max(from[1], to[1]) + radius) - y };
}

import { remembered } from "../../base/remembered.ts";
import type { Point } from "../geometry.ts";
import type { Image } from "../image.ts";

/** What a pixel is, as far as craft goes. */
export const PixelRole = {
  empty: 0,
  fill: 1,
  ink: 2,
  /** Fill that may stand alone: an eye, a glint, a button. */
  accent: 3,
  /** A smear, a shadow or anything else that need not be joined or outlined. */
  effect: 4,
} as const;

/** A picture with a `PixelRole` for each pixel. */
export interface RoleImage extends Image {
  readonly role: Uint8Array;
  /** Pixels with the same number belong to one form. A contour may bend freely where two forms meet. */
  readonly form: Uint8Array | Uint32Array;
  /** The same for the part that they lie on, where each garment on a part is a form. */
  readonly part?: Uint32Array;
  /** The same for their ramp, where one form may have several, as a spear has wood and steel. */
  readonly ramp?: Uint16Array;
  /** Whether the ground is the cell's bottom edge, which the feet may then touch. */
  readonly standsOnEdge: boolean;
}

export interface Flaw extends Point {
  readonly kind: string;
  readonly message: string;
}

export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export const DIAGONALS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
export const AROUND = [...SIDES, ...DIAGONALS] as const;

export function roleAt({ role, width, height }: RoleImage, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? PixelRole.empty : role[y * width + x];
}

/** The drawn pixels that pass a test, in reading order. */
export function pixelsWhere(
  drawing: RoleImage,
  test: (x: number, y: number, role: number) => boolean,
): Point[] {
  const found: Point[] = [];
  const { role, width } = drawing;
  for (let index = 0; index < role.length; index++) {
    if (role[index] === PixelRole.empty) continue;
    const y = (index / width) | 0;
    if (test(index - y * width, y, role[index])) found.push({ x: index - y * width, y });
  }
  return found;
}

const edges = new WeakMap<RoleImage, Point[]>();

/** The drawn pixels that have the background or the cell's edge on one side, in reading order. */
export function edgePixelsOf(drawing: RoleImage): Point[] {
  const { role, width } = drawing;
  return remembered(edges, drawing, () =>
    pixelsWhere(drawing, (x, y) => {
      const at = y * width + x;
      return (
        x === 0 || x === width - 1 || !(role[at - 1] && role[at + 1] && role[at - width] && role[at + width])
      );
    }),
  );
}

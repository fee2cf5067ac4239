/** The stretch of a part's surface that a marking's ranges pick out, in pixels. Places on it count from its middle. */
export interface MarkingArea {
  readonly halfLength: number;
  readonly halfWidth: number;
  /** Whether it goes all the way round, and so has no sides. */
  readonly isRing: boolean;
  /** Whether it reaches the part's root, and its end. A marking has no edge there. */
  readonly isOpen: readonly [root: boolean, end: boolean];
  readonly seed: number;
}

/** How many pixels outside a marking a place is; below 0 it is inside. */
export type MarkingShape = (down: number, across: number) => number;

export function pastEnds({ halfLength, isOpen }: MarkingArea, down: number): number {
  const past = (sign: number, open: boolean): number =>
    open ? Number.NEGATIVE_INFINITY : sign * down - halfLength;
  return Math.max(past(-1, isOpen[0]), past(1, isOpen[1]));
}

export function pastSides({ halfWidth, isRing }: MarkingArea, across: number): number {
  return isRing ? Number.NEGATIVE_INFINITY : Math.abs(across) - halfWidth;
}

/** `Math.hypot` is not rounded alike on every machine. */
export function lengthOf(down: number, across: number): number {
  return Math.sqrt(down * down + across * across);
}

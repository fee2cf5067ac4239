import { mapValues, range } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import type { Point, Size } from "../pixels/geometry.ts";
import { BLANK } from "../pixels/grid.ts";
import { twinName } from "../template/body-plan.ts";
import { type Facing, twinOf } from "../template/facing.ts";
import { tipOfRow } from "../template/head-tip.ts";
import { Feature, Tone } from "../template/tone.ts";
import { resizeFromMiddle } from "./resize.ts";

/** A small drawing, as row-major letters. */
export interface RigStamp extends Size {
  readonly cells: string;
  /** For each cell, the part that it belongs to if that is not its piece's, and otherwise empty. */
  readonly parts?: readonly string[];
}

export interface StampCell extends Point {
  readonly letter: string;
  readonly part?: string;
}

/** Stamp name → its drawings. A stamp on a joint does not show in a facing that it has no drawing for. */
export type StampSet = Readonly<Record<string, Partial<Record<Facing, RigStamp>> | undefined>>;

/** By file name. */
export type StampSets = Readonly<Record<string, StampSet>>;

export const TONE_OF_LETTER: Readonly<Record<string, number>> = {
  o: Tone.base,
  s: Tone.shade,
  l: Tone.light,
  b: Tone.blush,
  h: Tone.highlight,
  "#": Tone.ink,
  e: Tone.ink,
  w: Tone.ink,
};
export const FEATURE_OF_LETTER: Readonly<Record<string, number>> = { e: Feature.iris, w: Feature.sclera };
/** The letter with which a patch clears a pixel. */
export const ERASE = "x";

/** Letters that draw nothing, and mark an anchor in the stamp named `marks` among the faces. */
export const ANCHOR_OF_LETTER: Readonly<Record<string, string>> = { R: "eye_r", L: "eye_l", M: "mouth" };
export const MARKS = "marks";

const MIRRORED_LETTER: Readonly<Record<string, string>> = { R: "L", L: "R" };

const cellsOfStamps = new WeakMap<RigStamp, StampCell[]>();
const flippedStamps = new WeakMap<RigStamp, RigStamp>();
const tippedStamps = new WeakMap<RigStamp, Map<number, RigStamp>>();
const grownStamps = new WeakMap<RigStamp, Map<number, RigStamp>>();

/** A stamp that the readers have already found to exist. */
export function stampOf(sets: StampSets, set: string, name: string, facing: Facing): RigStamp {
  return sets[set][name]?.[facing] as RigStamp;
}

/** The stamps of one file that a pose may name. */
export function stampNames(sets: StampSets, set: string): string[] {
  return Object.keys(sets[set] ?? {}).filter((name) => name !== MARKS);
}

/** The rig's stamps, with the build's own laid over them. */
export function stampsFor(
  replacing: Readonly<Record<string, string | undefined>>,
  sets: StampSets,
): StampSets {
  const own = Object.entries(replacing).map(([name, other = name]) => [
    name,
    { ...sets[name], ...sets[other] },
  ]);
  return { ...sets, ...Object.fromEntries(own) };
}

/** The mirror image of a file: each facing has its twin's drawing, backward. */
function mirroredSet(set: StampSet): StampSet {
  return mapValues(set, (drawings = {}) =>
    Object.fromEntries(
      Object.entries(drawings).map(([facing, one]) => [twinOf(facing as Facing), flipStamp(one)]),
    ),
  );
}

/** A file for one side of a pair, such as `claw_r`, gives the other side its mirror image, unless that has a file too. */
export function withOtherSides(sets: StampSets): StampSets {
  const lone = Object.keys(sets).filter((name) => !Object.hasOwn(sets, twinName(name)));
  return { ...sets, ...Object.fromEntries(lone.map((name) => [twinName(name), mirroredSet(sets[name])])) };
}

/**
 * For a frame that is going to be flipped: each facing has its twin's drawing, backward, so that it comes out as drawn.
 * Seen from the front or the back, the flip also carries each of a pair to the other's place.
 */
export function stampsToFlip(sets: StampSets): StampSets {
  const mirrored = mapValues(sets, mirroredSet);
  return mapValues(mirrored, (set, file) =>
    mapValues(set, (drawings = {}, name) => {
      const { down, up } = mirrored[twinName(file)]?.[name] ?? drawings;
      return { ...drawings, down, up };
    }),
  );
}

export function drawnCells(stamp: RigStamp): readonly StampCell[] {
  const { width, cells, parts } = stamp;
  return remembered(cellsOfStamps, stamp, () =>
    [...cells].flatMap((letter, index) =>
      letter === BLANK
        ? []
        : { x: index % width, y: Math.floor(index / width), letter, part: parts?.[index] },
    ),
  );
}

/** Never resampled: the middle row and column are repeated or dropped. */
export function growStamp(stamp: RigStamp, pixels: number): RigStamp {
  if (pixels === 0) return stamp;
  const positions = (size: number): number[] =>
    resizeFromMiddle(range(0, size - 1), Math.max(Math.min(size, 2), size + pixels));
  const sizes = remembered(grownStamps, stamp, () => new Map());
  return remembered(sizes, pixels, () => resampled(stamp, positions(stamp.width), positions(stamp.height)));
}

/** A head with its crown leaning one way. It is a pixel wider on each side. */
export function tipStamp(stamp: RigStamp, tip: number): RigStamp {
  const tipped = remembered(tippedStamps, stamp, () => new Map());
  return remembered(tipped, tip, () => {
    const { width, height } = stamp;
    const sheared = (plane: ArrayLike<string>, blank: string): string[] =>
      range(0, height - 1).flatMap((y) =>
        range(-1, width).map((x) => {
          const from = x - tipOfRow(y, height, tip);
          return from >= 0 && from < width ? plane[y * width + from] : blank;
        }),
      );
    return {
      width: width + 2,
      height,
      cells: sheared(stamp.cells, BLANK).join(""),
      parts: stamp.parts && sheared(stamp.parts, ""),
    };
  });
}

export function flipStamp(stamp: RigStamp): RigStamp {
  return remembered(flippedStamps, stamp, () => {
    const { cells, parts, ...size } = resampled(
      stamp,
      range(0, stamp.width - 1).reverse(),
      range(0, stamp.height - 1),
    );
    const mirrored = [...cells].map((cell) => MIRRORED_LETTER[cell] ?? cell);
    return { ...size, cells: mirrored.join(""), parts: parts?.map((part) => part && twinName(part)) };
  });
}

function resampled({ width, cells, parts }: RigStamp, columns: number[], rows: number[]): RigStamp {
  const pick = (plane: ArrayLike<string>): string[] =>
    rows.flatMap((y) => columns.map((x) => plane[y * width + x]));
  return {
    width: columns.length,
    height: rows.length,
    cells: pick(cells).join(""),
    parts: parts && pick(parts),
  };
}

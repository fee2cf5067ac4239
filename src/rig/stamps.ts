import * as z from "zod";
import { type Problem, throwIfAny } from "../input/problem.ts";
import { formatVersion, readToml } from "../input/schema.ts";
import type { TextFile } from "../input/text-file.ts";
import { parseToml } from "../input/toml.ts";
import type { Size } from "../pixels/geometry.ts";
import { BLANK, type Grid, parseGrid, placeOfCell } from "../pixels/grid.ts";
import { FACINGS, type Facing, twinOf } from "../template/facing.ts";
import { Feature, Tone } from "../template/tone.ts";
import { resizeFromMiddle } from "./resize.ts";

/** A small drawing, as row-major letters. */
export interface Stamp extends Size {
  readonly cells: readonly string[];
}

export type FacingStamps = Readonly<Record<Facing, Stamp>>;

/** File name → stamp name → its drawings. */
export type StampSets = ReadonlyMap<string, ReadonlyMap<string, FacingStamps>>;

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

/** Letters that draw nothing, and mark an anchor in the stamp named `marks` among the faces. */
export const ANCHOR_OF_LETTER: Readonly<Record<string, string>> = { R: "eye_r", L: "eye_l", M: "mouth" };
export const MARKS = "marks";

const LARGEST_STAMP = 48;
const MOST_PROBLEMS = 20;
const MIRRORED_LETTER: Readonly<Record<string, string>> = { R: "L", L: "R" };

const grownStamps = new WeakMap<Stamp, Map<number, Stamp>>();

const stampFileSchema = z
  .object({ version: formatVersion("stamp", 1) })
  .catchall(z.partialRecord(z.enum([...FACINGS, "all"]), z.string()));

/** A facing that is not drawn is its twin mirrored, or else the drawing under `all`. */
export function readStampFile(file: TextFile): Map<string, FacingStamps> {
  const document = parseToml(file);
  const problems: Problem[] = [];
  const stamps = new Map<string, FacingStamps>();

  const { version: _, ...tables } = readToml(document, stampFileSchema);
  for (const [name, texts] of Object.entries(tables)) {
    const letters = Object.keys(name === MARKS ? ANCHOR_OF_LETTER : TONE_OF_LETTER);
    const drawn = new Map<string, Stamp>();
    for (const [facing, text] of Object.entries(texts)) {
      const grid = parseGrid(text, document.placeOfText([name, facing]));
      problems.push(...unknownLetters(grid, letters));
      if (grid.width === 0 || Math.max(grid.width, grid.height) > LARGEST_STAMP) {
        const message = `a stamp is 1 to ${LARGEST_STAMP} pixels a side, but this is ${grid.width}×${grid.height}`;
        problems.push({ ...grid.place, message });
      }
      drawn.set(facing, grid);
    }
    const entries = FACINGS.map((facing) => {
      const twin = drawn.get(twinOf(facing));
      return [facing, drawn.get(facing) ?? (twin ? mirrorStamp(twin) : drawn.get("all"))] as const;
    });
    const missing = entries.filter(([, stamp]) => !stamp).map(([facing]) => facing);
    if (missing.length > 0) {
      const message = `\`${name}\` has no drawing for ${missing.join(", ")}; add them, or one under \`all\``;
      problems.push(document.problemAt([name], message));
    }
    stamps.set(name, Object.fromEntries(entries) as FacingStamps);
  }
  throwIfAny(problems);
  return stamps;
}

export function unknownLetters(grid: Grid, letters: readonly string[]): Problem[] {
  const strangers = [...grid.cells.entries()].filter(([, cell]) => cell !== BLANK && !letters.includes(cell));
  return strangers.slice(0, MOST_PROBLEMS).map(([index, cell]) => ({
    ...placeOfCell(grid, index),
    message: `unknown letter \`${cell}\`; the letters are ${letters.join(" ")}, and ${BLANK} for nothing`,
  }));
}

/** A stamp that the readers have already found to exist. */
export function stampOf(sets: StampSets, set: string, name: string, facing: Facing): Stamp {
  const stamp = sets.get(set)?.get(name)?.[facing];
  if (!stamp) throw new Error(`no stamp ${set}/${name}`);
  return stamp;
}

/** Never resampled: the middle row and column are repeated or dropped. */
export function growStamp(stamp: Stamp, pixels: number): Stamp {
  if (pixels === 0) return stamp;
  const sizes = grownStamps.get(stamp) ?? new Map<number, Stamp>();
  const grown = sizes.get(pixels) ?? resizeStamp(stamp, pixels);
  grownStamps.set(stamp, sizes.set(pixels, grown));
  return grown;
}

function resizeStamp(stamp: Stamp, pixels: number): Stamp {
  const positions = (size: number): number[] =>
    resizeFromMiddle([...Array(size).keys()], Math.max(Math.min(size, 2), size + pixels));
  const columns = positions(stamp.width);
  const rows = positions(stamp.height);
  const cells = rows.flatMap((y) => columns.map((x) => stamp.cells[y * stamp.width + x]));
  return { width: columns.length, height: rows.length, cells };
}

function mirrorStamp({ width, height, cells }: Stamp): Stamp {
  const mirrored = cells.map((_, index) => cells[index + width - 1 - 2 * (index % width)]);
  return { width, height, cells: mirrored.map((cell) => MIRRORED_LETTER[cell] ?? cell) };
}

/** The stamps of one file that a pose may name. */
export function stampNames(
  stamps: ReadonlyMap<string, ReadonlyMap<string, unknown>>,
  file: string,
): string[] {
  return [...(stamps.get(file)?.keys() ?? [])].filter((name) => name !== MARKS);
}

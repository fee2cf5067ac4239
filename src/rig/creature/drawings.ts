import * as z from "zod";
import { type Problem, throwIfAny } from "../../input/problem.ts";
import { formatVersion, readToml } from "../../input/schema.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import type { Size } from "../../pixels/geometry.ts";
import { BLANK, parseGrid } from "../../pixels/grid.ts";
import { type BodyPlan, twinName } from "../../template/body-plan.ts";
import { FACINGS, type Facing, twinOf } from "../../template/facing.ts";
import { ANCHOR_OF_LETTER, MARKS, TONE_OF_LETTER, unknownLetters } from "../stamps.ts";

/** A stamp letter, and the part that it belongs to if not its piece's. Under `marks`, `part` is an anchor. */
export interface Cell {
  readonly tone: string;
  readonly part?: string;
}

export interface Drawing extends Size {
  readonly cells: readonly (Cell | undefined)[];
}

/** Stamp name → its drawings. A stamp does not show in a facing that it has no drawing for. */
export type DrawingSet = ReadonlyMap<string, Partial<Record<Facing, Drawing>>>;

const LARGEST_DRAWING = 48;

const MARK_CELLS = Object.fromEntries(
  Object.entries(ANCHOR_OF_LETTER).map(([letter, part]) => [letter, { tone: "o", part }]),
);
const PLAIN_CELLS = Object.fromEntries(Object.keys(TONE_OF_LETTER).map((tone) => [tone, { tone }]));

const legendLetter = z
  .string()
  .refine(
    (letter) => [...letter].length === 1 && letter !== BLANK && !Object.hasOwn(TONE_OF_LETTER, letter),
    `a legend's key is one character, other than ${BLANK} and ${Object.keys(TONE_OF_LETTER).join(" ")}`,
  );

/** Reads a stamp file, whose `legend` adds letters that carry a part. */
export function readDrawings(file: TextFile, plan: BodyPlan): DrawingSet {
  const cell = z.strictObject({
    part: z.enum(plan.parts.map(({ name }) => name)),
    tone: z.enum(Object.keys(TONE_OF_LETTER)).default("o"),
  });
  const schema = z
    .object({ version: formatVersion("stamp", 1), legend: z.record(legendLetter, cell).default({}) })
    .catchall(z.partialRecord(z.enum([...FACINGS, "all"]), z.string()));
  const document = parseToml(file);
  const { version: _, legend, ...tables } = readToml(document, schema);
  const problems: Problem[] = [];

  const read = (name: string, facing: string, text: string): Drawing => {
    const cellOf: Record<string, Cell> = name === MARKS ? MARK_CELLS : { ...PLAIN_CELLS, ...legend };
    const grid = parseGrid(text, document.placeOfText([name, facing]));
    const { width, height } = grid;
    problems.push(...unknownLetters(grid, Object.keys(cellOf)));
    if (width === 0 || Math.max(width, height) > LARGEST_DRAWING) {
      const message = `a stamp is 1 to ${LARGEST_DRAWING} pixels a side, but this is ${width}×${height}`;
      problems.push({ ...grid.place, message });
    }
    return { width, height, cells: grid.cells.map((letter) => cellOf[letter]) };
  };

  const stamps = Object.entries(tables).map(([name, texts]) => {
    const drawn = new Map(Object.entries(texts).map(([facing, text]) => [facing, read(name, facing, text)]));
    const byFacing = FACINGS.map((facing) => {
      const twin = drawn.get(twinOf(facing));
      return [facing, drawn.get(facing) ?? (twin ? mirrorDrawing(twin) : drawn.get("all"))];
    });
    return [name, Object.fromEntries(byFacing)] as const;
  });
  throwIfAny(problems);
  return new Map(stamps);
}

export function mirrorDrawing({ width, height, cells }: Drawing): Drawing {
  const mirrored = cells.map((_, index) => {
    const cell = cells[index + width - 1 - 2 * (index % width)];
    return cell?.part === undefined ? cell : { ...cell, part: twinName(cell.part) };
  });
  return { width, height, cells: mirrored };
}

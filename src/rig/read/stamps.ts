import * as z from "zod";
import { mapValues } from "../../base/lists.ts";
import { type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import { BLANK, type Grid, parseGrid, placeOfCell } from "../../pixels/grid.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { FACINGS, looksLeft, twinOf } from "../../template/facing.ts";
import {
  ANCHOR_OF_LETTER,
  flipStamp,
  MARKS,
  type RigStamp,
  type StampSet,
  TONE_OF_LETTER,
} from "../stamps.ts";

const LARGEST_STAMP = 96;
const MOST_UNKNOWN_LETTERS = 20;

export interface StampFile {
  readonly stamps: StampSet;
  /** What is wrong with it if a head, a limb or a flash is drawn from it, since those show in every facing. */
  readonly gaps: readonly Problem[];
}

const legendLetter = z
  .string()
  .refine(
    (letter) => [...letter].length === 1 && letter !== BLANK && !Object.hasOwn(TONE_OF_LETTER, letter),
    `a legend's key is one character, other than ${BLANK} and ${Object.keys(TONE_OF_LETTER).join(" ")}`,
  );

export const stampFileSchema = (plan: BodyPlan) => {
  const meaning = z.strictObject({
    part: z.enum(plan.parts.map(({ name }) => name)),
    tone: z.enum(Object.keys(TONE_OF_LETTER)).default("o"),
  });
  return z
    .object({ version: formatVersion("stamp", 1), legend: z.record(legendLetter, meaning).default({}) })
    .catchall(z.partialRecord(z.enum([...FACINGS, "all", "unmirrored"]), z.string()));
};

/**
 * A facing that is not drawn is its twin mirrored, or else the drawing under `all` or `unmirrored`.
 * @param pointsAhead whether `all` is drawn looking right, as a beak on a joint is, and so turns round with the figure.
 */
export function readStampFile(file: TextFile, plan: BodyPlan, pointsAhead = false): StampFile {
  const document = parseToml(file);
  const { version: _, legend, ...tables } = readToml(document, stampFileSchema(plan));
  const [problems, gaps]: Problem[][] = [[], []];

  const read = (name: string, facing: string, text: string): RigStamp => {
    const grid = parseGrid(text, document.placeOfText([name, facing]));
    const { width, height, cells } = grid;
    problems.push(
      ...unknownLetters(
        grid,
        Object.keys(name === MARKS ? ANCHOR_OF_LETTER : { ...TONE_OF_LETTER, ...legend }),
      ),
    );
    if (width === 0 || Math.max(width, height) > LARGEST_STAMP) {
      const message = `a stamp is 1 to ${LARGEST_STAMP} pixels a side, but this is ${width}×${height}`;
      problems.push({ ...grid.place, message });
    }
    if (name === MARKS || !cells.some((letter) => legend[letter]))
      return { width, height, cells: cells.join("") };
    const parts = cells.map((letter) => legend[letter]?.part ?? "");
    return { width, height, cells: cells.map((letter) => legend[letter]?.tone ?? letter).join(""), parts };
  };

  const stamps = mapValues(tables, (texts, name) => {
    const drawn = mapValues(texts as Record<string, string>, (text, facing) => read(name, facing, text));
    const entries = FACINGS.map((facing) => {
      const twin = drawn[twinOf(facing)];
      const usual = drawn.all && pointsAhead && looksLeft(facing) ? flipStamp(drawn.all) : drawn.all;
      return [facing, drawn[facing] ?? (twin ? flipStamp(twin) : (usual ?? drawn.unmirrored))] as const;
    });
    const missing = entries.filter(([, stamp]) => !stamp).map(([facing]) => facing);
    const message = `\`${name}\` has no drawing for ${missing.join(", ")}; add them, or one under \`all\``;
    if (missing.length > 0) gaps.push(document.problemAt([name], message));
    return Object.fromEntries(entries.filter(([, stamp]) => stamp));
  });
  throwIfAny(problems);
  return { stamps, gaps };
}

export function unknownLetters(grid: Grid, letters: readonly string[]): Problem[] {
  const strangers = [...grid.cells.entries()].filter(([, cell]) => cell !== BLANK && !letters.includes(cell));
  return strangers.slice(0, MOST_UNKNOWN_LETTERS).map(([index, cell]) => ({
    ...placeOfCell(grid, index),
    message: `unknown letter \`${cell}\`; the letters are ${letters.join(" ")}, and ${BLANK} for nothing`,
  }));
}

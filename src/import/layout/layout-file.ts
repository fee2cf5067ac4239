import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { collecting, InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import { sum } from "../../base/statistics.ts";
import type { TextFile } from "../../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../../base/toml.ts";
import { HEX_COLOR, hexToRgba } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { type Direction, FACINGS } from "../../template/facing.ts";
import { animationName } from "../../template/manifest.ts";
import { planAt } from "../../template/plan-file.ts";
import { planSchema } from "../../template/plan-schema.ts";
import { type CellGrid, cellCount } from "../../template/source-sheet.ts";
import { enlargementOf } from "../cutting/enlargement.ts";
import { fitGrid } from "../cutting/fit-grid.ts";
import { Sheet } from "../cutting/sheet.ts";
import { checkFrameLimits } from "../source/source.ts";
import type { Findings, LayoutStrip, SheetLayout } from "./layout.ts";

const side = z
  .int()
  .min(1)
  .max(LIMITS.cellSide * LIMITS.enlargement);
const index = z.int().min(0).max(LIMITS.imagePixels);
const duration = z.int().min(1).max(LIMITS.frameMs);
const direction = z.enum([...FACINGS, "all"]);
const axis = z.union([z.array(index).min(1).max(LIMITS.frames), z.partialRecord(direction, index)]);

const entrySchema = z.strictObject({
  name: animationName,
  ms: z.union([duration, z.array(duration)]).default(100),
  loop: z.boolean().optional(),
  aliases: z.array(z.string()).default([]),
  rows: axis.optional(),
  columns: axis.optional(),
  cells: z
    .partialRecord(
      direction,
      z
        .array(z.tuple([index, index]))
        .min(1)
        .max(LIMITS.frames),
    )
    .optional(),
});

export const layoutSchema = z.strictObject({
  version: formatVersion("layout", 1),
  plan: planSchema.optional(),
  cell: z.tuple([side, side]),
  offset: z.tuple([index, index]).default([0, 0]),
  spacing: z.tuple([index, index]).default([0, 0]),
  scale: z.int().min(1).max(LIMITS.enlargement).optional(),
  background: z.array(z.string().regex(HEX_COLOR, 'a colour should read like "#ff00ff"')).max(16).optional(),
  animations: z.array(entrySchema).min(1),
});

type Entry = z.output<typeof entrySchema>;

/** A strip, with where the file names its facing, and each of its columns and rows. */
interface WrittenStrip extends LayoutStrip {
  readonly path: KeyPath;
  pathOf(position: number, axis: "x" | "y"): KeyPath;
}

/**
 * Reads a layout file, and checks it against the picture. Entries with one name add facings to one animation.
 * @param usualScale stands in for the file's `scale`.
 */
export function readLayoutFile(
  text: TextFile,
  { file, picture, scale: usualScale }: { file: string; picture: Image; scale?: number },
  { decisions }: Findings,
): { sheet: Sheet; layout: SheetLayout } {
  const document = parseToml(text);
  const {
    plan: written,
    scale = usualScale,
    background,
    animations: entries,
    cell,
    offset,
    spacing,
  } = readToml(document, layoutSchema);
  const sizeOf = (lines: object = [0]): number => Object.keys(lines).length;
  checkFrameLimits(
    text.path,
    [1, 1],
    sum(entries.map(({ rows, columns }) => sizeOf(rows) * sizeOf(columns))),
  );
  const problems: Problem[] = [];
  const plan = written === undefined ? undefined : collecting(problems, () => planAt(document, written));
  const strips = entries.flatMap(
    (entry, at) => collecting(problems, () => stripsOfEntry(entry, document, ["animations", at])) ?? [],
  );

  const sheet = new Sheet(file, picture, { scale, background: background?.map(hexToRgba) });
  if (sheet.scale > 1 && scale !== undefined && enlargementOf(sheet.picture) % scale !== 0)
    problems.push(
      document.problemAt(
        ["scale"],
        `${file} is not drawn in squares of ${scale}×${scale} pixels; remove \`scale\``,
      ),
    );
  const fit = fitGrid(
    sheet,
    { cell, offset, spacing },
    strips.flatMap(({ cells }) => cells),
  );
  if ("fault" in fit) throw new InputError([...problems, document.problemAt(["cell"], fit.fault)]);
  if (fit.note) decisions.push(fit.note);

  const given = new Set<string>();
  for (const strip of strips) {
    const address = `${strip.name}/${strip.direction}`;
    const outside = pastTheEdge(strip, sheet, fit.grid, document);
    problems.push(...outside);
    if (given.has(address))
      problems.push(document.problemAt(strip.path, `${address} is given twice; rename one of them`));
    else if (outside.length === 0 && !strip.cells.some((place) => sheet.isDrawnAt(fit.grid, place)))
      problems.push(
        document.problemAt(strip.path, `every cell of ${address} is empty; rows and columns count from 0`),
      );
    given.add(address);
  }
  throwIfAny([...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()]);
  return { sheet, layout: { plan, grid: fit.grid, strips } };
}

function stripsOfEntry(entry: Entry, document: TomlDocument, path: KeyPath): WrittenStrip[] {
  const { rows, columns, cells, ...shared } = entry;
  const [facingKey, frameKey] = Array.isArray(rows)
    ? (["columns", "rows"] as const)
    : (["rows", "columns"] as const);
  const [facings, frames] = [entry[facingKey], entry[frameKey]];
  const strips: WrittenStrip[] = [];
  if (cells && !rows && !columns) {
    for (const [direction, places] of Object.entries(cells) as [Direction, [number, number][]][]) {
      const own = [...path, "cells", direction];
      strips.push({
        ...shared,
        direction,
        cells: places.map(([x, y]) => ({ x, y })),
        path: own,
        pathOf: (at) => [...own, at],
      });
    }
  } else if (!cells && facings && !Array.isArray(facings) && Array.isArray(frames)) {
    for (const [direction, line] of Object.entries(facings) as [Direction, number][]) {
      const own = [...path, facingKey, direction];
      strips.push({
        ...shared,
        direction,
        cells: frames.map((frame) => (facingKey === "rows" ? { x: frame, y: line } : { x: line, y: frame })),
        path: own,
        pathOf: (at, axis) => ((axis === "y") === (facingKey === "rows") ? own : [...path, frameKey, at]),
      });
    }
  }
  if (strips.length === 0) {
    const message =
      "one of `rows` and `columns` should be a table of facings and the other a list of frames, " +
      "as in `rows = { down = 0, side = 1 }` and `columns = [0, 1, 2]`, or else give `cells` alone";
    throw new InputError(document.problemAt([...path, "rows"], message));
  }
  const { ms } = entry;
  const uneven = strips.find((strip) => Array.isArray(ms) && ms.length !== strip.cells.length);
  if (uneven && Array.isArray(ms))
    throw new InputError(
      document.problemAt(
        [...path, "ms"],
        `there are ${ms.length} durations for ${uneven.cells.length} frames`,
      ),
    );
  return strips;
}

function pastTheEdge(
  { cells, pathOf }: WrittenStrip,
  { picture }: Sheet,
  grid: CellGrid,
  document: TomlDocument,
): Problem[] {
  const counts = cellCount(picture, grid);
  return cells.flatMap((cell, position) =>
    (
      [
        ["y", "rows"],
        ["x", "columns"],
      ] as const
    ).flatMap(([axis, key]) => {
      if (cell[axis] < counts[key]) return [];
      const sheet = `the sheet (${picture.width}×${picture.height})`;
      const message = `there is no ${key.slice(0, -1)} ${cell[axis]}: ${sheet} has ${counts[key]} ${key} of ${grid.cell.join("×")} cells, counted from 0`;
      return document.problemAt(pathOf(position, axis), message);
    }),
  );
}

import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { collecting, InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../../base/toml.ts";
import type { Image } from "../../pixels/image.ts";
import { type Direction, FACINGS } from "../../template/facing.ts";
import { animationName, type ManifestAnimation, type ManifestStrip } from "../../template/manifest.ts";
import { planAt } from "../../template/plan-file.ts";
import { planSchema } from "../../template/plan-schema.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { loopsByDefault } from "../source/animation-kinds.ts";
import { cellOf, checkFrameLimits, type ImportSource, isDrawn, type SourceSheet } from "../source/source.ts";

const side = z.int().min(1).max(LIMITS.cellSide);
const index = z.int().min(0).max(LIMITS.imagePixels);
const duration = z.int().min(1).max(65_535);
const axis = z.union([
  z.array(index).min(1).max(LIMITS.frames),
  z.partialRecord(z.enum([...FACINGS, "all"]), index),
]);

const entrySchema = z.strictObject({
  name: animationName,
  ms: z.union([duration, z.array(duration)]).default(100),
  loop: z.boolean().optional(),
  aliases: z.array(z.string()).default([]),
  rows: axis,
  columns: axis,
});

const layoutSchema = z.strictObject({
  version: formatVersion("layout", 1),
  plan: planSchema.optional(),
  cell: z.tuple([side, side]),
  offset: z.tuple([index, index]).default([0, 0]),
  spacing: z.tuple([index, index]).default([0, 0]),
  animations: z.array(entrySchema).min(1),
});

type Entry = z.output<typeof entrySchema>;

/** One entry's strip, and where the layout file names its facing. */
interface PlacedStrip {
  readonly direction: Direction;
  readonly strip: ManifestStrip;
  readonly path: KeyPath;
}

/** Cuts a sheet as a layout file says. Entries with one name add facings to one animation. */
export function sourceOfLayoutFile(file: string, picture: Image, layout: TextFile): ImportSource {
  const document = parseToml(layout);
  const { plan: written, cell, offset, spacing, animations: entries } = readToml(document, layoutSchema);
  const sheet: SourceSheet = { file, picture, grid: { cell, offset, spacing } };
  const sizeOf = (lines: Entry["rows"]): number => Object.keys(lines).length;
  const frameCount = entries.reduce((sum, { rows, columns }) => sum + sizeOf(rows) * sizeOf(columns), 0);
  checkFrameLimits(layout.path, cell, frameCount);

  const problems: Problem[] = [];
  const plan = written === undefined ? undefined : collecting(problems, () => planAt(document, written));
  const animations = new Map<string, ManifestAnimation>();
  for (const [position, entry] of entries.entries()) {
    const { name } = entry;
    const animation = animations.get(name) ?? { name, aliases: [], loop: loopsByDefault(name), facings: {} };
    animations.set(name, animation);
    animation.loop = entry.loop ?? animation.loop;
    animation.aliases = [...new Set([...animation.aliases, ...entry.aliases])];

    const strips = collecting(problems, () => readEntry(entry, sheet, document, ["animations", position]));
    for (const { direction, strip, path } of strips ?? []) {
      if (animation.facings[direction]) {
        problems.push(document.problemAt(path, `${name}/${direction} is given twice; rename one of them`));
      } else if (!strip.frames.some((number) => isDrawn(cellOf(sheet, number)))) {
        const message = `every cell of ${name}/${direction} is empty; rows and columns count from 0`;
        problems.push(document.problemAt(path, message));
      }
      animation.facings[direction] = strip;
    }
  }
  throwIfAny(problems);
  return { ...sheet, plan, animations: [...animations.values()], decisions: [] };
}

function readEntry(entry: Entry, sheet: SourceSheet, document: TomlDocument, path: KeyPath): PlacedStrip[] {
  const [facingKey, frameKey] = Array.isArray(entry.rows)
    ? (["columns", "rows"] as const)
    : (["rows", "columns"] as const);
  const facings = entry[facingKey];
  const frames = entry[frameKey];
  if (Array.isArray(facings) || !Array.isArray(frames) || Object.keys(facings).length === 0) {
    const message =
      "one of `rows` and `columns` should be a table of facings and the other a list of frames, " +
      "as in `rows = { down = 0, side = 1 }` and `columns = [0, 1, 2]`";
    throw new InputError(document.problemAt([...path, "rows"], message));
  }

  const problems = (["rows", "columns"] as const).flatMap((key) =>
    Object.entries(entry[key]).flatMap(([at, line]) => {
      const message = pastTheEdge(sheet, key, line);
      return message ? document.problemAt([...path, key, at], message) : [];
    }),
  );
  if (Array.isArray(entry.ms) && entry.ms.length !== frames.length) {
    const message = `there are ${entry.ms.length} durations for ${frames.length} frames`;
    problems.push(document.problemAt([...path, "ms"], message));
  }
  throwIfAny(problems);

  const { columns } = cellCount(sheet.picture, sheet.grid);
  return Object.entries(facings).map(([direction, line]) => {
    const numbers = frames.map((frame) =>
      facingKey === "rows" ? line * columns + frame : frame * columns + line,
    );
    return {
      direction: direction as Direction,
      strip: { frames: numbers, ms: entry.ms },
      path: [...path, facingKey, direction],
    };
  });
}

function pastTheEdge(
  { picture, grid }: SourceSheet,
  key: "rows" | "columns",
  line: number,
): string | undefined {
  const count = cellCount(picture, grid)[key];
  if (line < count) return undefined;
  const sheet = `the sheet (${picture.width}×${picture.height})`;
  return `there is no ${key.slice(0, -1)} ${line}: ${sheet} has ${count} ${key} of ${grid.cell.join("×")} cells, counted from 0`;
}

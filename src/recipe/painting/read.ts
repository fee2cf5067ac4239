import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import { linesOf, type TextFile } from "../../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../../base/toml.ts";
import { pointIn } from "../../pixels/geometry.ts";
import { BLANK, parseGrid, placeOfCell } from "../../pixels/grid.ts";
import { legendCharacter, pixelCount, pixelOffset, pixelSize } from "../fields.ts";
import type { Cell, Painting, Patch } from "./model.ts";
import type { PaintingName } from "./name.ts";
import { PAINTING_VERSION } from "./text.ts";

const MOST_JOINTS = 8;

const gridKeys = { at: z.tuple([pixelOffset, pixelOffset]), grid: z.string() };
const name = z.string().optional();
const coordinate = z.number().min(-LIMITS.cellSide).max(LIMITS.cellSide);

const patchSchema = z.strictObject({
  ...gridKeys,
  item: name,
  anchor: name,
  source: name,
  part: name,
  joints: z
    .array(z.tuple([coordinate, coordinate]))
    .min(1)
    .max(MOST_JOINTS)
    .optional(),
  width: pixelCount.min(1).optional(),
});

export const paintingSchema = z.strictObject({
  version: formatVersion("painting", PAINTING_VERSION),
  cell: pixelSize.optional(),
  figure: z.strictObject({ template: z.string(), plan: z.string(), height: pixelCount.min(1) }).optional(),
  ms: z.int().min(0).max(LIMITS.frameMs).optional(),
  whole: z.boolean().default(false),
  legend: z.record(legendCharacter, z.string()).default({}),
  patches: z.array(patchSchema).default([]),
  beneath: z.strictObject({ ...gridKeys, body: name }).optional(),
});

export function readPainting(file: TextFile, named: PaintingName): Painting {
  const document = parseToml(file);
  const { version, cell, figure, ms, whole, legend, patches, beneath } = readToml(document, paintingSchema);
  const problems: Problem[] = [];
  if (cell && version === PAINTING_VERSION)
    problems.push(document.problemAt(["cell"], "only version 1 has a `cell`; remove this line"));
  const cellsOf = (keys: z.output<z.ZodObject<typeof gridKeys>>, path: KeyPath): Cell[] =>
    readCells(document, path, keys, legend, problems);
  const readPatch = (keys: z.output<typeof patchSchema>, index: number): Patch => {
    const { item, anchor, source, part, joints, width } = keys;
    const fault = partFault(keys, whole, named);
    if (fault) problems.push(document.problemAt(["patches", index], fault));
    const on = part !== undefined && joints ? { part, joints, width } : undefined;
    return { item, anchor, source, on, cells: cellsOf(keys, ["patches", index]) };
  };
  const painting = {
    ...named,
    path: file.path,
    figure,
    cell: cell && { width: cell[0], height: cell[1] },
    ms,
    whole,
    patches: patches.map(readPatch),
    beneath: beneath ? cellsOf(beneath, ["beneath"]) : [],
    body: beneath?.body,
    comments: linesOf(file).filter((line) => /^\s*#+ +\S/.test(line)),
  };
  throwIfAny(problems);
  return painting;
}

function partFault(
  { part, joints, width, anchor }: z.output<typeof patchSchema>,
  whole: boolean,
  { position }: PaintingName,
): string | undefined {
  const remove = "remove `part`, `joints` and `width`";
  if (part === undefined && !joints && width === undefined) return undefined;
  if (part === undefined || !joints)
    return `a patch follows a part only if it has both \`part\` and \`joints\`; give both, or ${remove}`;
  if (whole) return `a whole painting stays on the pivot; ${remove}`;
  if (anchor !== undefined) return `this patch rides on an anchor already; ${remove}`;
  return position === undefined ? `a patch for a whole strip rides on an \`anchor\`; ${remove}` : undefined;
}

function readCells(
  document: TomlDocument,
  path: KeyPath,
  { at, grid: text }: { at: readonly [number, number]; grid: string },
  legend: Readonly<Record<string, string>>,
  problems: Problem[],
): Cell[] {
  const grid = parseGrid(text, document.placeOfText([...path, "grid"]));
  const box = { ...grid, x: at[0], y: at[1] };
  return grid.cells.flatMap((character, index) => {
    if (character === BLANK) return [];
    if (!Object.hasOwn(legend, character)) {
      if (grid.cells.indexOf(character) === index)
        problems.push({ ...placeOfCell(grid, index), message: `\`${character}\` is not in the legend` });
      return [];
    }
    return { ...pointIn(box, index), role: legend[character], place: placeOfCell(grid, index) };
  });
}

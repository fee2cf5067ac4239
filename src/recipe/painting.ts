import * as z from "zod";
import { type Place, type Problem, throwIfAny } from "../input/problem.ts";
import { formatVersion, readToml } from "../input/schema.ts";
import { linesOf, type TextFile } from "../input/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument, tomlKey, tomlString } from "../input/toml.ts";
import { boxAround, type Point, type Size } from "../pixels/geometry.ts";
import { BLANK, parseGrid, placeOfCell, plottedRows } from "../pixels/grid.ts";
import { remembered } from "../pixels/remembered.ts";
import { legendCharacter, pixelOffset, pixelSize } from "./fields.ts";
import type { PaintingName } from "./painting-name.ts";

/** One pixel of a painting, counted from the foot pivot or from the anchor that its patch rides on. */
export interface Cell extends Point {
  /** `ramp.slot`, `item:ramp.slot`, `ink` or `clear`. */
  readonly role: string;
  readonly place?: Place;
}

export interface Patch {
  /** The worn item that it belongs to, and goes with. */
  readonly item?: string;
  readonly anchor?: string;
  /** The Aseprite file that it came from, so that undoing it there undoes it here. */
  readonly source?: string;
  readonly cells: readonly Cell[];
}

/** What someone changed by hand in one frame, or in every frame of a strip. */
export interface Painting extends PaintingName {
  readonly path: string;
  /** The cell of the template that it was painted on. */
  readonly cell: Size;
  /** A new duration. 0 leaves the frame out. */
  readonly ms?: number;
  /** It replaces the generated frame, rather than patching it. */
  readonly whole: boolean;
  readonly patches: readonly Patch[];
  /** What lay under it when it was painted, by which it is known to have gone stale. */
  readonly beneath: readonly Cell[];
  readonly comments: readonly string[];
}

const gridKeys = { at: z.tuple([pixelOffset, pixelOffset]), grid: z.string() };
const name = z.string().optional();

const paintingSchema = z.strictObject({
  version: formatVersion("painting", 1),
  cell: pixelSize,
  ms: z.int().min(0).max(65_535).optional(),
  whole: z.boolean().default(false),
  legend: z.record(legendCharacter, z.string()).default({}),
  patches: z.array(z.strictObject({ ...gridKeys, item: name, anchor: name, source: name })).default([]),
  beneath: z.strictObject(gridKeys).optional(),
});

/** Characters for roles, the plainest first. The two that mean the same everywhere are kept for those. */
const FIXED_CHARACTERS: Record<string, string> = { clear: "-", ink: "#" };
const CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const FIRST_SPARE_CHARACTER = 0x100;

export function readPainting(file: TextFile, named: PaintingName): Painting {
  const document = parseToml(file);
  const { cell, ms, whole, legend, patches, beneath } = readToml(document, paintingSchema);
  const problems: Problem[] = [];
  const cellsOf = (keys: z.output<z.ZodObject<typeof gridKeys>>, path: KeyPath): Cell[] =>
    readCells(document, path, keys, legend, problems);
  const painting = {
    ...named,
    path: file.path,
    cell: { width: cell[0], height: cell[1] },
    ms,
    whole,
    patches: patches.map(({ item, anchor, source, ...keys }, index) => ({
      item,
      anchor,
      source,
      cells: cellsOf(keys, ["patches", index]),
    })),
    beneath: beneath ? cellsOf(beneath, ["beneath"]) : [],
    comments: linesOf(file).filter((line) => /^\s*#+ +\S/.test(line)),
  };
  throwIfAny(problems);
  return painting;
}

function readCells(
  document: TomlDocument,
  path: KeyPath,
  { at, grid: text }: { at: readonly [number, number]; grid: string },
  legend: Readonly<Record<string, string>>,
  problems: Problem[],
): Cell[] {
  const grid = parseGrid(text, document.placeOfText([...path, "grid"]));
  return grid.cells.flatMap((character, index) => {
    if (character === BLANK) return [];
    if (!Object.hasOwn(legend, character)) {
      if (grid.cells.indexOf(character) === index)
        problems.push({ ...placeOfCell(grid, index), message: `\`${character}\` is not in the legend` });
      return [];
    }
    const place = placeOfCell(grid, index);
    return [
      {
        x: at[0] + (index % grid.width),
        y: at[1] + Math.floor(index / grid.width),
        role: legend[character],
        place,
      },
    ];
  });
}

export function formatPainting({ cell, ms, whole, patches, beneath, comments }: Painting): string {
  const characters = new Map<string, string>();
  const characterOf = (role: string): string =>
    remembered(characters, role, () =>
      Object.hasOwn(FIXED_CHARACTERS, role)
        ? FIXED_CHARACTERS[role]
        : (CHARACTERS[characters.size] ?? String.fromCodePoint(FIRST_SPARE_CHARACTER + characters.size)),
    );
  const patchSections = patches.map(({ cells, ...keys }) => [
    "[[patches]]",
    ...Object.entries(keys).flatMap(([key, value]) =>
      value === undefined ? [] : `${key} = ${tomlString(value)}`,
    ),
    ...gridLines(cells, characterOf),
  ]);
  const beneathSection = beneath.length > 0 ? ["[beneath]", ...gridLines(beneath, characterOf)] : [];
  const sections = [
    [
      ...comments,
      "version = 1",
      `cell = [${cell.width}, ${cell.height}]`,
      ...(ms === undefined ? [] : [`ms = ${ms}`]),
      ...(whole ? ["whole = true"] : []),
    ],
    characters.size > 0
      ? [
          "[legend]",
          ...[...characters].map(([role, character]) => `${tomlKey(character)} = ${tomlString(role)}`),
        ]
      : [],
    ...patchSections,
    beneathSection,
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function gridLines(cells: readonly Cell[], characterOf: (role: string) => string): string[] {
  const box = boxAround(cells);
  const rows = plottedRows(box, cells, ({ role }) => characterOf(role));
  return [`at = [${box.x}, ${box.y}]`, 'grid = """', ...rows, '"""'];
}

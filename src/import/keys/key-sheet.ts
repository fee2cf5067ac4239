import { cheapest } from "../../base/lists.ts";
import { InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import { type Rgba, rgbaToHex, withAlpha } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { perceivedDistance } from "../../pixels/oklab.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { BUILT_IN_PLANS } from "../../template/plans.ts";
import { type CellGrid, cellCount } from "../../template/source-sheet.ts";
import { shrunkSheet } from "../cutting/enlargement.ts";
import { cellOf, type ImportSource, isDrawn, type SourceSheet } from "../source/source.ts";
import { keyColorsOf } from "./key-colors.ts";

/** A picture in the label colours. `file` is only shown, in messages. */
export interface KeySheet {
  readonly file: string;
  readonly picture: Image;
}

/** The cells that have paint on them, by number. */
export type KeyPaint = ReadonlyMap<number, Image>;

/** What a person has said of one cell. */
export interface Key {
  /** For each pixel the set of labels that it may take, or 0. */
  readonly labels: Uint32Array;
  /** A label file speaks for its own cell. Paint also speaks for the cells that are the same. */
  readonly isFile: boolean;
}

const MOST_PROBLEMS = 10;

/** Checks keys against the sheet that they were painted over, and cuts them into its cells. */
export function readKeySheet(keys: KeySheet, sheet: ImportSource, plan: BodyPlan): KeyPaint {
  const { width, height } = keys.picture;
  const { scale, asGiven } = sheet;
  if (scale > 1 && width === asGiven?.picture.width && height === asGiven.picture.height)
    return cutKeySheet(
      { ...keys, ...shrunkSheet(keys.picture, asGiven.layout.grid, scale) },
      sheet.grid,
      plan,
    );
  if (width !== sheet.picture.width || height !== sheet.picture.height) {
    throw new InputError({ file: keys.file, message: wrongSizeMessage(keys.picture, sheet) });
  }
  return cutKeySheet(keys, sheet.grid, plan);
}

/** Checks the colours alone. A layer may be painted at half opacity, so alpha does not count. */
export function cutKeySheet({ file, picture }: KeySheet, grid: CellGrid, plan: BodyPlan): KeyPaint {
  const opaque = { ...picture, pixels: picture.pixels.map((color) => color && withAlpha(color, 255)) };
  throwIfAny(unknownColors(file, opaque, plan));
  const { columns, rows } = cellCount(picture, grid);
  const paint = new Map<number, Image>();
  for (let number = 0; number < columns * rows; number++) {
    const cell = cellOf({ file, picture: opaque, grid }, number);
    if (isDrawn(cell)) paint.set(number, cell);
  }
  return paint;
}

/** For each pixel the set of labels that it may take, or 0 where that is left to be worked out. */
export function paintToLabelSets({ pixels }: Image, plan: BodyPlan): Uint32Array {
  const meanings = keyColorsOf(plan);
  return pixels.map((color) => meanings.get(color)?.labels ?? 0);
}

function wrongSizeMessage({ width, height }: Image, { file, picture }: SourceSheet): string {
  const scale = width / picture.width;
  const isEnlarged = Number.isInteger(scale) && height === picture.height * scale;
  const [x, y] =
    width === picture.width ? [0, Math.min(height, picture.height)] : [Math.min(width, picture.width), 0];
  const fix = isEnlarged
    ? `they are enlarged ${scale} times; export them at 100%`
    : "paint them over the template's source.png, and export the whole canvas";
  const sizes = `the keys are ${width}×${height}, but the frames of ${file} make a sheet of ${picture.width}×${picture.height}`;
  return `${sizes}, so pixel ${x},${y} is in only one of them; ${fix}`;
}

/** One problem for each colour, at its first pixel. */
function unknownColors(file: string, { width, pixels }: Image, plan: BodyPlan): Problem[] {
  const meanings = keyColorsOf(plan);
  const unknown = new Map<Rgba, { first: number; count: number }>();
  for (let index = 0; index < pixels.length; index++) {
    const color = pixels[index];
    if (color === 0 || meanings.has(color)) continue;
    const use = unknown.get(color);
    if (use) use.count++;
    else if (unknown.size <= MOST_PROBLEMS) unknown.set(color, { first: index, count: 1 });
  }
  const messages = [...unknown].slice(0, MOST_PROBLEMS).map(([color, { first, count }]) => {
    const [nearest, { name }] = cheapest([...meanings], ([known]) => perceivedDistance(color, known));
    const pixel = `pixel ${first % width},${Math.floor(first / width)}${count > 1 ? ` (and ${count - 1} more)` : ""}`;
    return `${pixel} is ${rgbaToHex(color)}, which is no label colour; the nearest is ${rgbaToHex(nearest)} (${name})`;
  });
  if (unknown.size > MOST_PROBLEMS) {
    messages.push(
      "there are more unknown colours; paint with a hard pencil, and export the keys without the drawing",
    );
  }
  const meant = BUILT_IN_PLANS.find((other) =>
    [...unknown.keys()].every((color) => keyColorsOf(other).has(color)),
  );
  if (unknown.size > 0 && meant)
    messages.push(
      `those are colours of the ${meant.name} body plan; if that is what this is, pass --plan ${meant.name}`,
    );
  return messages.map((message) => ({ file, message }));
}

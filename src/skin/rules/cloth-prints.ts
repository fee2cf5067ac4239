import type * as z from "zod";
import { angleBetween } from "../../pixels/geometry.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { type ClothColor, printColor } from "../gear/cloth-color.ts";
import { RuleLegend } from "../legend.ts";
import { RIM_WIDTH, textureOf } from "../markings/marking.ts";
import type { MarkingArea, MarkingShape } from "../markings/shapes.ts";
import type { UnwrappedSize } from "../markings/unwrap.ts";
import type { RuleContext } from "../operation.ts";
import { bands, bandsShape } from "./bands.ts";
import { decal, decalStamp } from "./decal.ts";
import type { KeysOf } from "./definition.ts";
import { patch, patchShape } from "./patch.ts";
import { pattern, WEAVES, weaveCell } from "./pattern.ts";
import { arcOf, sidedAngle } from "./ranges.ts";
import { spots, spotsShape } from "./spots.ts";

export const printsSchema = (fields: RuleFields) => {
  const { z } = fields;
  /** A rule's own keys and checks, less those that are about the body. */
  const printOf = <Name extends string, Shape extends z.ZodRawShape>(
    name: Name,
    rule: z.ZodObject<Shape>,
  ) => {
    const { part: _part, ink: _ink, ...own } = rule.shape;
    const checks = (rule.def.checks ?? []) as z.core.$ZodCheck<unknown>[];
    return z
      .object({ type: z.literal(name), ...own })
      .strict()
      .check(...checks);
  };
  const print = z.discriminatedUnion(
    "type",
    [
      printOf("pattern", pattern.schema(fields)),
      printOf("patch", patch.schema(fields)),
      printOf("bands", bands.schema(fields)),
      printOf("spots", spots.schema(fields)),
      printOf("decal", decal.schema(fields)),
    ],
    { error: "a print is a table whose `type` is pattern, patch, bands, spots or decal" },
  );
  return z.array(print).max(16);
};

type Print = KeysOf<typeof printsSchema>[number];
type PrintOf<Name> = Extract<Print, { type: Name }>;

/**
 * The colour that is printed on a pixel of cloth, if any.
 * @param row from the top of the cloth.
 * @param column to the right of that row's middle.
 * @param yaw the angle round the body that faces the viewer.
 * @param degrees to the right of that, which fan out as the cloth flares.
 */
type PrintAt = (row: number, column: number, yaw: number, degrees: number) => ClothColor | undefined;

export function compilePrints(prints: readonly Print[], size: UnwrappedSize, context: RuleContext): PrintAt {
  const { variant } = context;
  const topFirst = prints
    .map((print, position) => {
      const inner: RuleContext["variant"] = {
        spec: print,
        placeOf: (...path) => variant.placeOf("prints", position, ...path),
        placeOfText: (...path) => variant.placeOfText("prints", position, ...path),
      };
      return compilePrint(print, size, { ...context, variant: inner });
    })
    .reverse();
  return (row, column, yaw, degrees) => {
    for (const printAt of topFirst) {
      const color = printAt(row, column, yaw, degrees);
      if (color) return color;
    }
    return undefined;
  };
}

function compilePrint(print: Print, size: UnwrappedSize, context: RuleContext): PrintAt {
  switch (print.type) {
    case "pattern":
      return woven(print, size, context);
    case "decal":
      return pinned(print, size, context);
    case "patch":
      return marked(print, size, context, (area) => patchShape(print, area));
    case "bands":
      return marked(print, size, context, (area) => bandsShape(print, area));
    case "spots":
      return marked(print, size, context, (area) => spotsShape(print, area));
  }
}

/** Cells are counted in whole pixels from the middle, since ones that fanned out would break up into noise. */
function woven(keys: PrintOf<"pattern">, { length }: UnwrappedSize, context: RuleContext): PrintAt {
  const color = printColor(keys.color, context.variant.placeOf("color"), context);
  const { middle, reach } = arcOf(keys.around, context.scope);
  const [first, last] = keys.along;
  const weave = WEAVES[keys.pattern];
  return (row, column, yaw, degrees) => {
    const along = alongAt(row, length);
    if (along < first || along > last || Math.abs(angleBetween(yaw - degrees, middle)) > reach)
      return undefined;
    return weave(weaveCell(row, keys.size), weaveCell(column, keys.size), keys.seed) ? color : undefined;
  };
}

function marked(
  keys: PrintOf<"patch" | "bands" | "spots">,
  size: UnwrappedSize,
  context: RuleContext,
  shapeOf: (area: MarkingArea) => MarkingShape,
): PrintAt {
  const { scope, variant } = context;
  const color = printColor(keys.color, variant.placeOf("color"), context);
  const rim = keys.rim === undefined ? undefined : printColor(keys.rim, variant.placeOf("rim"), context);
  const texture = textureOf(keys, scope, size, 0, shapeOf);
  return (row, column, yaw, degrees) => {
    // A spot is too small to be stretched: it would twinkle as the cloth widens and narrows.
    const aside = keys.type === "spots" ? ((column + 0.5) * 360) / size.girth : degrees;
    // The nudge keeps a band whose edges fall on two rows' centres from taking both.
    const outside = texture(alongAt(row + 0.01, size.length) * 255, angleBetween(yaw, aside));
    return outside <= 0 ? color : outside <= RIM_WIDTH ? rim : undefined;
  };
}

function pinned(keys: PrintOf<"decal">, { length, girth }: UnwrappedSize, context: RuleContext): PrintAt {
  const legend = new RuleLegend(keys.legend, context);
  const { cells, width, height } = decalStamp(keys.grid, legend, context);
  const colors = legend.entries.map(({ value, place }, position) =>
    cells.includes(position + 1) ? printColor(value, place, context) : undefined,
  );
  const around = sidedAngle(keys.around, context.scope);
  const top = Math.round(keys.along * length - height / 2);
  return (row, column, yaw) => {
    const x = column - Math.round((angleBetween(yaw, around) / 360) * girth - width / 2);
    const y = row - top;
    const cell = x >= 0 && x < width && y >= 0 && y < height ? cells[y * width + x] : 0;
    return cell === 0 ? undefined : colors[cell - 1];
  };
}

function alongAt(row: number, length: number): number {
  return Math.min(1, (row + 0.5) / length);
}

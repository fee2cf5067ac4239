import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { mapValues } from "../base/lists.ts";
import { InputError } from "../base/problem.ts";
import { formatVersion, readToml } from "../base/schema.ts";
import type { TextFile } from "../base/text-file.ts";
import { parseToml } from "../base/toml.ts";
import { tomlLines } from "../base/toml-text.ts";
import type { DrawnFrame, Surface } from "./model.ts";
import { Feature, Tone } from "./tone.ts";

/** The parts of a frame that are known exactly rather than estimated. */
export type ExactPlanes = Pick<DrawnFrame, "surface" | "anchors" | "feature">;

const values = (lowest: number, highest: number): z.ZodArray<z.ZodInt> =>
  z.array(z.int().min(lowest).max(highest));

const position = z
  .number()
  .min(-2 * LIMITS.cellSide)
  .max(2 * LIMITS.cellSide);

const planesSchema = z.strictObject({
  version: formatVersion("planes", 1),
  feature: values(0, Feature.sclera).optional(),
  surface: z
    .strictObject({
      along: values(0, 255),
      around: values(-180, 180),
      depth: values(-32_768, 32_767),
      normalX: values(-127, 127),
      normalY: values(-127, 127),
    })
    .optional(),
  anchors: z
    .record(
      z.string(),
      z.strictObject({
        x: position,
        y: position,
        depth: position.default(0),
        aim: z.tuple([position, position, position]).optional(),
      }),
    )
    .optional(),
});

/** The text of `planes/NNN.toml`: one number for each drawn pixel, in reading order. */
export function formatPlanesFile({ tone, feature, surface, anchors }: DrawnFrame): string {
  const list = (plane: ArrayLike<number>): string =>
    `[${Array.from(plane).filter((_, index) => tone[index] !== Tone.none)}]`;
  const lines = feature ? [`feature = ${list(feature)}`] : [];
  if (surface)
    lines.push("[surface]", ...Object.entries(surface).map(([name, plane]) => `${name} = ${list(plane)}`));
  if (anchors)
    lines.push(
      "[anchors]",
      ...tomlLines(mapValues(anchors, ({ x, y, depth, aim }) => ({ x, y, depth, aim }))),
    );
  return `${lines.join("\n")}\n`;
}

export function parsePlanesFile(file: TextFile, tone: Uint8Array): ExactPlanes {
  const document = parseToml(file);
  const { feature, surface, anchors } = readToml(document, planesSchema);
  const drawn = [...tone.keys()].filter((index) => tone[index] !== Tone.none);

  const spread = <Plane extends Uint8Array | Int8Array | Int16Array>(
    plane: Plane,
    list: readonly number[],
    ...path: string[]
  ): Plane => {
    if (list.length !== drawn.length) {
      const fix = "delete this file to have the planes estimated";
      const message = `there are ${list.length} values for ${drawn.length} drawn pixels; ${fix}`;
      throw new InputError(document.problemAt(path, message));
    }
    for (const [count, index] of drawn.entries()) plane[index] = list[count];
    return plane;
  };
  const exact: Surface | undefined = surface && {
    along: spread(new Uint8Array(tone.length), surface.along, "surface", "along"),
    around: spread(new Int16Array(tone.length), surface.around, "surface", "around"),
    depth: spread(new Int16Array(tone.length), surface.depth, "surface", "depth"),
    normalX: spread(new Int8Array(tone.length), surface.normalX, "surface", "normalX"),
    normalY: spread(new Int8Array(tone.length), surface.normalY, "surface", "normalY"),
  };
  return {
    surface: exact,
    anchors,
    feature: feature && spread(new Uint8Array(tone.length), feature, "feature"),
  };
}

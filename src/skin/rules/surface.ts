import type { RuleFields } from "../../recipe/rule-fields.ts";
import type { Surface } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { DEFAULT_INK } from "../materials.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { followsTone } from "../scope.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { angleBetween, patchTest, sidedAngle } from "./ranges.ts";

const schema = ({
  z,
  colorReference,
  partExpression,
  share,
  degrees,
  alongRange,
  aroundRange,
  ALONG,
  AROUND,
}: RuleFields) =>
  z
    .object({
      part: partExpression,
      color: colorReference,
      along: z.union([share, alongRange]).default([0, 1]).describe(`${ALONG} One number draws a ring.`),
      around: z
        .union([degrees, aroundRange])
        .default([-180, 180])
        .describe(`${AROUND} One number draws a seam.`),
      ink: z
        .boolean()
        .optional()
        .describe("Include ink pixels. Default: for a bare ramp that has an `ink` slot."),
    })
    .describe("Paints a patch of a part's surface, or a line one pixel wide.");

type Keys = KeysOf<typeof schema>;

/** A ring round the part at some place along it, or a seam down it at some angle. */
interface Line {
  readonly isSeam: boolean;
  readonly at: number;
}

/** A greater jump between neighbours is the far side of the part, where the angle wraps. */
const GREATEST_STEP = 130;

export const surface = defineRule({ kind: "surface", schema, compile });

function compile({ along, around, color, ink }: Keys, context: RuleContext): Operation {
  const { scope, variant, part, painter } = context;
  const brush = scope.brush(color, variant.placeOf("color"));
  const ring = typeof along === "number" ? { isSeam: false, at: along * 255 } : undefined;
  const seam = typeof around === "number" ? { isSeam: true, at: sidedAngle(around, scope) } : undefined;
  const isOnPatch = patchTest(
    typeof along === "number" ? [0, 1] : along,
    typeof around === "number" ? [-180, 180] : around,
    scope,
  );

  // A garment brings its own outline, as it does under [parts]; a line or a flat colour leaves the ink alone.
  const hasOwnInk = followsTone(color) && scope.inkOf(color, variant.placeOf("color")) !== DEFAULT_INK;
  const withInk = ink ?? (hasOwnInk && !ring && !seam);
  if (brush[Tone.ink] === DEFAULT_INK) brush[Tone.ink] = brush[Tone.shade];

  return (canvas) => {
    const planes = canvas.frame.surface;
    const { feature } = canvas.frame;
    const { pixels } = canvas.mask(part, withInk);
    for (let position = 0; position < pixels.length; position++) {
      const index = pixels[position];
      const origin = canvas.origin[index];
      if (!isOnPatch(planes, origin) || feature?.[origin]) continue;
      if (ring !== undefined && !isOnLine(canvas, index, planes, ring)) continue;
      if (seam === undefined || isOnLine(canvas, index, planes, seam)) canvas.paint(index, brush, painter);
    }
  };
}

/** How far a pixel of the frame is past a line, with a sign. */
function offsetFrom({ isSeam, at }: Line, planes: Surface, origin: number): number {
  return isSeam ? angleBetween(planes.around[origin], at) : planes.along[origin] - at;
}

/** A line runs between two neighbours; the nearer of them draws it, so it is one pixel wide in any pose. */
function isOnLine(canvas: Canvas, index: number, planes: Surface, line: Line): boolean {
  const { label, tone, origin, stride } = canvas;
  const here = offsetFrom(line, planes, origin[index]);
  if (Math.abs(here) > GREATEST_STEP / 2) return false;
  for (let side = 0; side < 4; side++) {
    const neighbour = index + (side < 2 ? 1 : stride) * (side & 1 ? 1 : -1);
    if (label[neighbour] !== label[index] || tone[neighbour] === Tone.ink) continue;
    const there = offsetFrom(line, planes, origin[neighbour]);
    if (here >= 0 === there >= 0 || Math.abs(here - there) > GREATEST_STEP) continue;
    if (here >= 0 ? here <= -there : -here < there) return true;
  }
  return false;
}

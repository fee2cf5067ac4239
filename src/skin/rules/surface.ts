import { surfaceOf } from "../../template/estimate/surface.ts";
import type { Surface } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas.ts";
import { DEFAULT_INK } from "../materials.ts";
import { followsTone } from "../scope.ts";
import type { CompileRule } from "./operation.ts";
import { angleBetween, patchTest, sidedAngle } from "./patch.ts";

/** How far a pixel of the frame is past a line, with a sign. */
type Offset = (surface: Surface, origin: number) => number;

/** A greater jump between neighbours is the far side of the part, where the angle wraps. */
const GREATEST_STEP = 130;

export const surface: CompileRule<"surface"> = ({ along, around, color, ink }, context) => {
  const { scope, variant, part, painter } = context;
  const brush = scope.brush(color, variant.placeOf("color"));
  const lines: Offset[] = [];
  if (typeof along === "number") lines.push((planes, origin) => planes.along[origin] - along * 255);
  if (typeof around === "number") {
    const seam = sidedAngle(around, scope);
    lines.push((planes, origin) => angleBetween(planes.around[origin], seam));
  }
  const isOnPatch = patchTest(
    typeof along === "number" ? [0, 1] : along,
    typeof around === "number" ? [-180, 180] : around,
    scope,
  );

  // A garment brings its own outline, as it does under [parts]; a line or a flat colour leaves the ink alone.
  const hasOwnInk = followsTone(color) && scope.inkOf(color, variant.placeOf("color")) !== DEFAULT_INK;
  const withInk = ink ?? (hasOwnInk && lines.length === 0);
  if (brush[Tone.ink] === DEFAULT_INK) brush[Tone.ink] = brush[Tone.shade];

  return (canvas) => {
    const planes = surfaceOf(canvas.frame, scope.plan);
    const { feature } = canvas.frame;
    for (const index of canvas.mask(part, withInk).pixels) {
      const origin = canvas.origin[index];
      if (!isOnPatch(planes, origin) || feature?.[origin]) continue;
      if (lines.length === 0 || isOnLines(canvas, index, planes, lines)) canvas.paint(index, brush, painter);
    }
  };
};

/** A line runs between two neighbours; the nearer of them draws it, so it is one pixel wide in any pose. */
function isOnLines(canvas: Canvas, index: number, planes: Surface, lines: readonly Offset[]): boolean {
  const { label, tone, origin, stride } = canvas;
  const crosses = (offsetOf: Offset, neighbour: number): boolean => {
    if (label[neighbour] !== label[index] || tone[neighbour] === Tone.ink) return false;
    const here = offsetOf(planes, origin[index]);
    const there = offsetOf(planes, origin[neighbour]);
    if (here >= 0 === there >= 0 || Math.abs(here - there) > GREATEST_STEP) return false;
    return here >= 0 ? here <= -there : -here < there;
  };
  return lines.every(
    (line) =>
      crosses(line, index - 1) ||
      crosses(line, index + 1) ||
      crosses(line, index - stride) ||
      crosses(line, index + stride),
  );
}

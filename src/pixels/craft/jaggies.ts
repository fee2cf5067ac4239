import { boxAround } from "../geometry.ts";
import { edgePixelsOf, type Flaw, PixelRole, type RoleImage, roleAt } from "./drawing.ts";
import { breaksARhythm, type UnevenStep, unevenSteps } from "./uneven-steps.ts";

export function findJaggies(drawing: RoleImage): Flaw[] {
  const formAt = (x: number, y: number): number => {
    const role = roleAt(drawing, x, y);
    return role === PixelRole.empty || role === PixelRole.effect ? -1 : drawing.form[y * drawing.width + x];
  };
  const edge = edgePixelsOf(drawing);
  if (edge.length === 0) return [];
  return unevenSteps(boxAround(edge), formAt)
    .filter((step) => breaksARhythm(step) && isOfOneRamp(drawing, step))
    .map(({ before, run, after }) => ({
      ...run.start,
      kind: "jaggy",
      message: `the slope steps ${before.length}-${run.length}-${after.length}`,
    }));
}

/** A contour may step where a cuff meets a wrist, or a blade its shaft. */
function isOfOneRamp(
  drawing: RoleImage,
  { before, run, after, outer, isDip, onward, outward }: UnevenStep,
): boolean {
  const { ramp, width } = drawing;
  if (!ramp) return true;
  const inside = [before, run, after, ...(isDip ? [] : outer)].flatMap(({ start, length }) =>
    Array.from({ length }, (_, along) => ({
      x: start.x + onward.x * along - outward.x,
      y: start.y + onward.y * along - outward.y,
    })),
  );
  const fills = inside.filter(
    ({ x, y }) => ![PixelRole.empty, PixelRole.ink].some((role) => role === roleAt(drawing, x, y)),
  );
  return new Set(fills.map(({ x, y }) => ramp[y * width + x])).size <= 1;
}

import { boxAround } from "../geometry.ts";
import { type Flaw, PixelRole, pixelsWhere, type RoleImage, roleAt } from "./drawing.ts";
import { unevenSteps } from "./uneven-steps.ts";

export function findJaggies(drawing: RoleImage): Flaw[] {
  const formAt = (x: number, y: number): number => {
    const role = roleAt(drawing, x, y);
    return role === PixelRole.empty || role === PixelRole.effect ? -1 : drawing.form[y * drawing.width + x];
  };
  const ends = pixelsWhere(
    drawing,
    (x, y) => roleAt(drawing, x - 1, y) === PixelRole.empty || roleAt(drawing, x + 1, y) === PixelRole.empty,
  );
  if (ends.length === 0) return [];
  return unevenSteps(boxAround(ends), formAt).map(({ before, run, after }) => ({
    ...run.start,
    kind: "jaggy",
    message: `the slope steps ${before.length}-${run.length}-${after.length}`,
  }));
}

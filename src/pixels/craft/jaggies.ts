import { boxOf } from "../geometry.ts";
import { type Flaw, PixelRole, type RoleImage, roleAt } from "./drawing.ts";
import { unevenSteps } from "./uneven-steps.ts";

export function findJaggies(drawing: RoleImage): Flaw[] {
  const formAt = (x: number, y: number): number => {
    const role = roleAt(drawing, x, y);
    return role === PixelRole.empty || role === PixelRole.effect ? -1 : drawing.form[y * drawing.width + x];
  };
  return unevenSteps(boxOf(drawing), formAt).map(({ before, run, after }) => ({
    ...run.start,
    kind: "jaggy",
    message: `the slope steps ${before.length}-${run.length}-${after.length}`,
  }));
}

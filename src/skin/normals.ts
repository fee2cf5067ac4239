import { clamp } from "../pixels/geometry.ts";
import type { BodyPlan } from "../template/body-plan.ts";
import { surfaceOf } from "../template/estimate/surface.ts";
import { NO_ORIGIN } from "./canvas.ts";
import type { DressedFrame } from "./character.ts";

/** For each pixel, the normal's components to the right and up, times 127. */
export function normalsOf(frame: DressedFrame, plan: BodyPlan): Int8Array {
  const { base, origin, width } = frame;
  const { normalX, normalY } = surfaceOf(base, plan);
  const { head } = base;
  const normals = new Int8Array(origin.length * 2);
  for (let index = 0; index < origin.length; index++) {
    if (origin[index] !== NO_ORIGIN) {
      normals[index * 2] = normalX[origin[index]];
      normals[index * 2 + 1] = normalY[origin[index]];
      continue;
    }
    // What a head grid draws in the air faces away from the head's centre.
    const x = frame.x + (index % width) + 0.5 - head.x;
    const y = frame.y + Math.floor(index / width) + 0.5 - head.y;
    normals[index * 2] = clamp((x / head.width - 0.5) * 200, -127, 127);
    normals[index * 2 + 1] = clamp((0.5 - y / head.height) * 200, -127, 127);
  }
  return normals;
}

import type { ScreenStep } from "../template/camera.ts";
import { groundVelocity } from "../template/ground.ts";
import type { ArrangedSheet, Clip } from "./sheet/sheet.ts";

/** In the sheet's pixels a second. Undefined for a clip that stays in place. */
export function velocityOfClip({ character, scale }: ArrangedSheet, clip: Clip): ScreenStep | undefined {
  return groundVelocity(character.template.camera, clip.animation, clip.direction, scale);
}

/** Of those clips that move over the ground, each under the name that a format gives it. */
export function velocitiesByName(
  sheet: ArrangedSheet,
  nameOf: (clip: Clip) => string,
  clips: readonly Clip[] = sheet.clips,
): Record<string, ScreenStep> {
  return Object.fromEntries(
    clips.flatMap((clip) => {
      const velocity = velocityOfClip(sheet, clip);
      return velocity ? [[nameOf(clip), velocity]] : [];
    }),
  );
}

import { sum } from "../base/statistics.ts";
import type { Camera, ScreenStep } from "../template/camera.ts";
import { groundVelocity } from "../template/ground.ts";
import type { Animation, Step, Strip } from "../template/model.ts";
import type { ArrangedSheet, Clip } from "./sheet/sheet.ts";

type Move = Pick<Step, "ms" | "travel">;

/** Pixels a second at which a figure covers the `travel` of some steps. */
export function meanVelocity(steps: readonly Move[], scale = 1): ScreenStep {
  const seconds = sum(steps.map(({ ms }) => ms)) / 1000;
  const along = (axis: 0 | 1): number =>
    Math.round((sum(steps.map(({ travel }) => travel?.[axis] ?? 0)) * scale * 1000) / seconds) / 1000 + 0;
  return [along(0), along(1)];
}

/** The velocity that a strip keeps up. Undefined if it stays in place, or travels only once, as a roll does. */
export function steadyVelocity(
  camera: Camera,
  animation: Pick<Animation, "loop" | "speed" | "speeds">,
  { direction, steps }: Pick<Strip, "direction"> & { readonly steps: readonly Move[] },
  scale = 1,
): ScreenStep | undefined {
  return animation.loop && steps.some(({ travel }) => travel)
    ? meanVelocity(steps, scale)
    : groundVelocity(camera, animation, direction, scale);
}

/** In the sheet's pixels a second. */
export function velocityOfClip(
  { character, scale }: ArrangedSheet,
  { animation, direction, shots }: Clip,
): ScreenStep | undefined {
  const steps = shots.map(({ step }) => step);
  return steadyVelocity(character.template.camera, animation, { direction, steps }, scale);
}

/** In the sheet's pixels. */
export function travelOfStep({ scale }: ArrangedSheet, { travel }: Move): ScreenStep | undefined {
  const enlarged = (pixels: number): number => Math.round(pixels * scale * 1000) / 1000 + 0;
  return travel && [enlarged(travel[0]), enlarged(travel[1])];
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

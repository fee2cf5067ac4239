import { mapValues } from "../base/lists.ts";
import { type Camera, type CameraName, type PosedFacing, posedTwin, type ScreenStep } from "./camera.ts";
import { type Direction, looksLeft } from "./facing.ts";
import type { Animation } from "./model.ts";

/** How far a pixel forward over the ground moves a figure on screen, in each facing. */
export type Ground = Readonly<Record<PosedFacing, ScreenStep>>;

/** For an artist's frames. From above, most games move a figure as fast in one facing as in another. */
export const PLAIN_GROUND: Readonly<Record<CameraName, Ground>> = {
  "top-down": groundOf([0, 1], [Math.SQRT1_2, Math.SQRT1_2]),
  side: groundOf([0, 0], [0.8, 0]),
  isometric: groundOf([0, 0.5], [0.7, 0.35]),
};

function groundOf(down: ScreenStep, diagonal: ScreenStep): Ground {
  const away = ([x, y]: ScreenStep): ScreenStep => [x, 0 - y];
  return { down, down_side: diagonal, side: [1, 0], up_side: away(diagonal), up: away(down) };
}

/** What the camera says, or else the plain estimate for its kind. */
export function groundUnder({ name, views }: Camera): Ground {
  return mapValues(
    PLAIN_GROUND[name],
    (plain, facing) => views?.[facing as PosedFacing]?.forward ?? plain,
  ) as Ground;
}

/**
 * Pixels a second across and down the screen, at which a strip's feet do not slide. Undefined if it stays in place.
 * @param scale how many times its pixels are enlarged.
 */
export function groundVelocity(
  camera: Camera,
  { speed, speeds }: Pick<Animation, "speed" | "speeds">,
  direction: Direction,
  scale = 1,
): ScreenStep | undefined {
  if (direction === "all") return undefined;
  const pace = speeds?.[direction] ?? speed;
  if (pace === undefined) return undefined;
  const [x, y] = groundUnder(camera)[posedTwin(direction)];
  // Adding zero turns −0 into 0.
  const tidy = (share: number): number => Math.round(share * pace * scale * 100_000) / 100_000 + 0;
  return [tidy(looksLeft(direction) ? -x : x), tidy(y)];
}

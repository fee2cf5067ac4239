import { Tone } from "../../template/tone.ts";
import type { Plane } from "../planes.ts";
import { labelFor, otherSide, type Pixel, type Pose, type Regions, type Seeds, type Side } from "./pose.ts";
import { seedProfileLimbs } from "./profile.ts";

/** Labels the pixels whose part is clear from where they stand. Outlines are left to follow their fill. */
export function seedBody(figure: Plane, pose: Pose): Seeds {
  const regions = regionsOf(figure, pose);
  const seeds: Seeds = new Map(regions.torso.map(({ index }) => [index, labelFor("torso")]));
  if (pose.facing.startsWith("side")) {
    seedProfileLimbs(seeds, pose, regions);
    return seeds;
  }
  const leftOfScreen: Side = pose.facing.startsWith("down") ? "r" : "l";
  const sideOf = ({ x, y }: Pixel): Side => (x < pose.axisAt(y) ? leftOfScreen : otherSide(leftOfScreen));
  for (const pixel of regions.arms) seeds.set(pixel.index, labelFor("arm", sideOf(pixel)));
  for (const pixel of regions.legs) seeds.set(pixel.index, labelFor("leg", sideOf(pixel)));
  return seeds;
}

function regionsOf(figure: Plane, { pixels, neckY, hipY, soleY, halfWidth, axisAt }: Pose): Regions {
  const fill = pixels.filter((pixel) => pixel.tone !== Tone.ink || isSolidInk(figure, pixel));
  const offsetOf = ({ x, y }: Pixel): number => Math.abs(x - axisAt(y));
  const isInTrunk = (pixel: Pixel): boolean => offsetOf(pixel) < halfWidth;
  // A sliver that ends just outside the trunk is the body's own side.
  const isFlank = (pixel: Pixel): boolean => {
    const outward = pixel.x < axisAt(pixel.y) ? -1 : 1;
    const beyond = Math.round(axisAt(pixel.y) + outward * (halfWidth * 1.3 + 1));
    return offsetOf(pixel) < halfWidth * 1.3 && !figure.values[pixel.index + beyond - pixel.x];
  };
  const kneeY = (hipY + soleY) / 2;
  const upper = fill.filter(({ y }) => y < hipY);
  return {
    torso: upper.filter((pixel) => pixel.y >= neckY && isInTrunk(pixel)),
    arms: upper.filter((pixel) => !isInTrunk(pixel) && !isFlank(pixel)),
    // Between hip and knee, what lies beside the trunk may be a hand or a thigh; its neighbours decide.
    legs: fill.filter((pixel) => pixel.y >= hipY && (pixel.y >= kneeY || isInTrunk(pixel))),
  };
}

/** A far limb may be drawn wholly in ink. Unlike an outline, such ink has no fill beside it. */
function isSolidInk({ width, values }: Plane, { index }: Pixel): boolean {
  const around = [-width, 0, width].flatMap((row) =>
    [-1, 0, 1].map((column) => values[index + row + column]),
  );
  return around.every((tone) => !tone || tone === Tone.ink);
}

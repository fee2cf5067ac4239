// Cheats for the facings that look along an action, where it would be hidden or be a heap.

import type { Action } from "../analysis/action.ts";
import type { Strike } from "../analysis/strikes.ts";
import { SIDES, wrapped } from "../space.ts";
import { FIGURE, type FigurePose } from "./figure.ts";
import { type Lines, place } from "./table.ts";

/** In pixels from the middle: a fist this far out has open ground behind it. */
const BESIDE_THE_TRUNK = 7;
const SPREAD = 9;

export function endOnLines({ strikes, isArmed, gait }: Action, pose: FigurePose, at: number): Lines {
  if (pose.lying > 0) return lyingLines(pose);
  const strike = strikes.find(
    ({ windUp, impact, smears }) => at > windUp && at <= impact && smears.length === 1,
  );
  if (pose.turn !== 0 || gait) return {};
  if (strike) return blowLines(strike, pose, isArmed, at === strike.impact);
  return strikes.length > 0 ? {} : spreadLines(pose);
}

/** Arms that are spread point along a profile, so there one goes back and the other forward. */
function spreadLines({ hands }: FigurePose): Lines {
  if (!SIDES.every((side) => !hands[side].hangs && hands[side].to[0] > SPREAD)) return {};
  const lines = SIDES.map((side) => {
    const [outward, up] = hands[side].to;
    const wide = (outward - FIGURE.shoulder + 1) * (side === "r" ? -1 : 1);
    return [`facings."side+side_l".hand_${side}.to`, place([FIGURE.shoulder, up, wide], 0.5)];
  });
  return Object.fromEntries(lines);
}

/** It is turned across the view as it goes down. */
function lyingLines({ lean, tilt, turn, lying }: FigurePose): Lines {
  if (turn % 90 !== 0) return {};
  const isSideways = Math.abs(tilt) > Math.abs(lean);
  const isAhead = (turn / 90 + Number(isSideways)) % 2 === 0;
  const isDown = lying > 0.5;
  const turns = {
    [isAhead ? "down+up" : "side+side_l"]: isDown ? 90 : 45,
    ...(isDown && { "down_side+up_side_l": isAhead ? 45 : -45, "down_side_l+up_side": isAhead ? -45 : 45 }),
  };
  return Object.fromEntries(
    Object.entries(turns).map(([facings, more]) => [`facings."${facings}".turn`, wrapped(turn + more)]),
  );
}

/** From behind, the body turns three-quarters under a head that stays. What comes at the viewer is enlarged. */
function blowLines({ limb, side }: Strike, { hands }: FigurePose, isArmed: boolean, lands: boolean): Lines {
  const name = `${limb}_${side}`;
  const turn = side === "r" ? -45 : 45;
  const turned = (facings: string): Lines => ({
    [`facings.${facings}.turn`]: turn,
    [`facings.${facings}.look`]: -turn,
  });
  if (limb === "foot") return turned('"down+up"');
  if (isArmed) return turned("up");
  const [outward, up, forward] = hands[side].to;
  return {
    ...turned("up"),
    [`facings.down.${name}`]: {
      to: place([Math.max(outward, BESIDE_THE_TRUNK), up, Math.min(forward, 6)], 0.5),
      stamp: lands ? "near_fist" : "near_hand",
      layer: 6,
    },
  };
}

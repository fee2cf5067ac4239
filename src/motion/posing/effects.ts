import { bestOf, range } from "../../base/lists.ts";
import { add, FORWARD, scale, subtract, UP, unit, type Vector } from "../../pixels/vector.ts";
import type { Action } from "../analysis/action.ts";
import { degreesAlong, pathOf, type Strike, strikeAt } from "../analysis/strikes.ts";
import { lyingOf } from "../analysis/take.ts";
import { lengthOf, SIDES } from "../space.ts";
import { FIGURE } from "./figure.ts";
import type { Style } from "./frame.ts";
import { direction, type Lines, place } from "./table.ts";

/** In degrees: how much of its way a smear shows. */
const TRAIL = 125;
/** A level sweep would be a line from the side, so it is drawn from higher up and further back. */
const SLANT: Vector = [0, 0.9, -0.6];
/** In lengths of an arm: a blow that ends this much higher than it began comes from below, and is not slanted. */
const RISES = 0.5;
const SWING_REACH = 16;
/** In pixels a second: a dash this fast leaves lines, this many pixels behind it. */
const RUSH = 35;
const RUSH_BEHIND = 11;

/** What an animator adds to the frame at a sample: a smear, a flash, and who strikes. @param velocity how fast it got here. */
export function effectLines(
  action: Action,
  style: Style,
  at: number,
  events: readonly string[],
  velocity: Vector,
): Lines {
  const isRushing = !action.gait && lengthOf(velocity) > RUSH;
  const { strikes, hints, moments } = action;
  const strike = strikeAt(strikes, at);
  if (strike && at > strike.windUp) return { face: "strained", ...blowLines(action, style, strike, at) };
  if (strike) {
    const thrown = hints.reach && { at: [`hand_${strike.side}`], offset: [0, 3, -1], stamp: "stone" };
    return { face: "strained", flash: thrown };
  }
  if (hints.start && events.includes(hints.start))
    return { flash: { at: ["neck"], offset: [0, -1, 11], stamp: "star" } };
  const reach = moments.find(({ side, event }) => side && events.includes(event));
  const hand = `hand_${reach?.side}`;
  if (reach?.event === "release") {
    const { flash } = hints;
    const effect = flash && {
      flash: { at: [hand], offset: [0, 1, 6], stamp: flash },
      trail: hints.aims || undefined,
    };
    return { acts: hand, face: "strained", ...effect };
  }
  const feet = SIDES.map((side) => `foot_${side}`);
  if (events.includes("land") && lyingOf(action.take.bodies[at]) === 0)
    return { flash: { at: feet, stamp: "dust" } };
  if (isRushing)
    return {
      flash: { at: ["hip"], offset: place(scale(unit(velocity, FORWARD), -RUSH_BEHIND)), stamp: "rush" },
    };
  if (!hints.glows || at === 0 || at === action.take.bodies.length - 1) return {};
  const { arms } = action.take.bodies[at];
  const side = bestOf(SIDES, (one) => arms[one].end[1] + arms[one].end[2]);
  return { flash: { at: [`hand_${side}`], offset: [0, 4, 3], stamp: "orb" } };
}

function blowLines(action: Action, style: Style, strike: Strike, at: number): Lines {
  const { limb, smears, sweeps, windUp, impact } = strike;
  const side = limb === "hand" && style.isTwoHanded ? "r" : strike.side;
  const acts = `${limb}_${side}`;
  const isArmed = limb === "hand" && action.isArmed;
  const isThrow = action.hints.reach !== undefined;
  if (at === impact) {
    const stamp = isThrow ? "stone_flying" : "impact";
    return {
      acts,
      flash: isArmed ? undefined : { at: [acts], offset: [0, isThrow ? 2 : 0, isThrow ? 7 : 3], stamp },
    };
  }
  if (!smears.includes(at)) return {};
  const striking = isThrow ? undefined : acts;
  if (!sweeps)
    return {
      acts: striking,
      trail: (isArmed && side === "r") || undefined,
      flash: { at: [acts], offset: [0, 0, isArmed ? 6 : 1], stamp: isArmed ? "stab" : "streak" },
    };

  const path = pathOf(action.take, { limb, side }, isArmed);
  const degrees = degreesAlong(path, windUp, at);
  const whole = degrees[degrees.length - 1];
  const back = (share: number): Vector =>
    path[
      bestOf(
        range(windUp, at),
        (sample) => -Math.abs(whole - degrees[sample - windUp] - share * Math.min(TRAIL, whole)),
      )
    ];
  if (acts === "hand_r") {
    const [from, through] = [back(1), back(0.5)].map((point) => unit(point, FORWARD));
    const isAsSeen = smears.length > 1 || path[impact][1] - path[windUp][1] > RISES;
    const start = isAsSeen ? from : unit(add(from, SLANT), FORWARD);
    const middle = isAsSeen ? through : add(add(start, unit(path[at], FORWARD)), scale(UP, 0.5));
    return {
      acts: striking,
      swing: { from: direction(start), through: direction(middle), reach: SWING_REACH },
    };
  }
  // A fist's arc lies outside the arm, and a foot's must stay above the ground.
  const [size, wider] = limb === "foot" ? [FIGURE.stride, 1] : [FIGURE.arm * 1.8, 1.25];
  const through = [back(1), back(0.5), path[at]].map((point) =>
    place(scale(subtract(scale(point, wider), path[at]), size)),
  );
  return { acts: striking, smear: { at: acts, through, width: 4 } };
}

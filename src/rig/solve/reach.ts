import { clamp } from "../../pixels/geometry.ts";
import { add, cosine, dot, scale, subtract, unit, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Build, Limb, LimbSize, RigView } from "../model.ts";
import type { Reach } from "../pose/model.ts";
import type { Puppet, SolvedJoint } from "./joints.ts";

/** A limb's joints and directions, in the figure's [right, up, forward]. */
export interface SolvedLimb {
  readonly root: Vector;
  readonly middle: Vector;
  readonly end: Vector;
  readonly upperAxis: Vector;
  readonly lowerAxis: Vector;
  readonly aim?: Vector;
}

const ANKLE_HEIGHT = 2;

const DOWN: Vector = [0, -1, 0];
/** A reach forward or back converges not at all up to this share of the limb's length, and fully at the next. */
const CONVERGE_FROM = 0.3;
const CONVERGE_BY = 1.2;
/** In pixels: how far poses stretch an arm that wields, and how much of that it may fold into its elbow. */
const STRETCH = 3;
const BENT = 1.5;
/** From the front and the back, it may fold only this much. */
const SLACK = 0.3;
/** A view is from the front or the back if the cosine of its yaw is further from 0 than this. */
const END_ON = 0.9;

/** How far above the sole a leg ends. */
export function ankleHeightOf(build: Build): number {
  return build.ankle ?? Math.round(ANKLE_HEIGHT * build.scale);
}

/**
 * Bends a limb to its target, and stretches it to one that is out of reach.
 * @param onGrip the place on a weapon that a hand holds, in place of the reach's own target.
 */
export function solveLimb(
  puppet: Puppet,
  limb: Limb,
  girdle: SolvedJoint,
  reach: Reach,
  view: RigView,
  onGrip?: Vector,
): SolvedLimb {
  const { build, strideScale, travels } = puppet;
  const size = build.limbs[limb.kind];
  const side = limb.side === "left" ? -1 : 1;
  const sided = ([outward, up, forward]: Vector): Vector => [outward * side, up, forward];

  const root = add(girdle.position, girdle.orient(add(sided(size.root), [0, reach.shrug ?? 0, 0])));
  const bentTo = (end: Vector, length: number): SolvedLimb => {
    const middle = bendPoint(root, end, length, sided(reach.bend));
    const aim = reach.aim ?? (limb.stands ? undefined : view.aim);
    const [upperAxis, lowerAxis] = [subtract(middle, root), subtract(end, middle)].map((run) =>
      unit(run, DOWN),
    );
    return { root, middle, end, upperAxis, lowerAxis, aim: aim && sided(aim) };
  };
  const span = spanOf(limb, size);
  const placed =
    onGrip ??
    (reach.to &&
      add(
        withinReach(root, fromChest(puppet, limb, girdle, reach.to, view), size),
        sided(reach.nudge ?? ZERO),
      ));
  if (placed) {
    const whole = reach.length ? reach.length * span : Math.max(size.length, (limb.length + BENT) * span);
    const run = subtract(placed, root);
    // Seen end-on, a bent arm would lie across the chest, and two of them would be one lump.
    const isEndOn = Math.abs(cosine(view.yaw)) > END_ON && !reach.length;
    return bentTo(placed, isEndOn ? Math.min(whole, Math.sqrt(dot(run, run)) + SLACK * build.scale) : whole);
  }

  const wanted = sided(reach.at);
  // A raised hand has to clear the head, which is no smaller on a small build.
  const isRaised = !limb.stands && wanted[1] > 0;
  const ratio =
    Math.max(size.length / limb.length, isRaised ? build.scale : 0) * unstretched(limb, reach, size);
  // On short legs a lifted foot must still leave the ground.
  const lift = Math.max(wanted[1] * ratio, Math.min(wanted[1], 1));
  const target: Vector = limb.stands
    ? [size.root[0] * side + wanted[0], lift + ankleHeightOf(build), wanted[2] * strideScale]
    : add(add(root, scale(wanted, ratio)), sided([size.tuck * clamp(wanted[1] / limb.length, -1, 0), 0, 0]));

  // A travelling leg converges by one amount throughout, or a planted foot would slide; an arm swings freely.
  const steady = limb.stands ? 1 : 0;
  const reached = (Math.abs(wanted[2]) / limb.length - CONVERGE_FROM) / (CONVERGE_BY - CONVERGE_FROM);
  const converge = view.converge * (travels ? steady : clamp(reached, 0, 1));
  const end = add([target[0] * (1 - converge), target[1], target[2]], sided(reach.nudge ?? ZERO));
  return bentTo(end, (reach.length ?? limb.length) * ratio);
}

/** How many times as far a build's arm reaches as the one that poses are written for. */
export function spanOf({ length }: Limb, size: LimbSize): number {
  return (size.length + STRETCH) / (length + STRETCH);
}

/**
 * A wrist's place from between the shoulders. Within their width it keeps its share of that, so that a hand before
 * the chest is there on any build.
 */
function fromChest(
  { build, skeleton }: Puppet,
  limb: Limb,
  girdle: SolvedJoint,
  [outward, up, forward]: Vector,
  view: RigView,
): Vector {
  const size = build.limbs[limb.kind];
  const [shoulder, ...below] = size.root;
  const usual = limb.outward ?? shoulder;
  const span = spanOf(limb, size);
  const within = clamp(outward, -usual, usual);
  const across = (within * shoulder) / usual + (outward - within) * span;
  // What comes toward the viewer is drawn lower, as a weapon that points there is.
  const cheated = up - forward * cosine(view.yaw) * skeleton.camera.pointing;
  const chest = add(girdle.position, girdle.orient([0, ...below]));
  return add(chest, [limb.side === "left" ? -across : across, cheated * span, forward * span]);
}

/** A long arm is drawn in from a place that it could not reach, by half as much as `unstretched` would. */
function withinReach(root: Vector, end: Vector, { length, stretch }: LimbSize): Vector {
  const run = subtract(end, root);
  const span = Math.max(length, Math.sqrt(dot(run, run)));
  return add(root, scale(run, 1 - ((span - length) * (1 - stretch)) / 2 / span));
}

/** Poses stretch a short arm to clear the head. A long one has no need to, so the whole reach is drawn in. */
function unstretched({ length, stands }: Limb, reach: Reach, { stretch }: LimbSize): number {
  const span = Math.max(length, reach.length ?? 0, stands ? 0 : Math.sqrt(dot(reach.at, reach.at)));
  return 1 - ((span - length) * (1 - stretch)) / span;
}

/** Where a level direction of a hanging limb points once the limb has swung, by the shortest way, to `axis`. */
export function carried(level: Vector, axis: Vector): Vector {
  const closeness = Math.max(1e-6, 1 + dot(DOWN, axis));
  return unit(subtract(level, scale(add(DOWN, axis), dot(level, axis) / closeness)), level);
}

/** The elbow or knee between two bones of equal length. */
function bendPoint(root: Vector, end: Vector, length: number, bend: Vector): Vector {
  const run = subtract(end, root);
  const axis = unit(run, DOWN);
  const outward = unit(subtract(bend, scale(axis, dot(bend, axis))), ZERO);
  const slack = Math.sqrt(Math.max(0, length * length - dot(run, run))) / 2;
  return add(add(root, scale(run, 0.5)), scale(outward, slack));
}

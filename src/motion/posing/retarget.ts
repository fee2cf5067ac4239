import { add, bearing, rotate, scale, sine, subtract, type Vector } from "../../pixels/vector.ts";
import { type Body, movedBody } from "../actor/body.ts";
import { type Action, sittingOf } from "../analysis/action.ts";
import { lyingOf, spineOf } from "../analysis/take.ts";
import { bySide, eased, gap, level, mix, type Pair, ramp, type Side, wrapped } from "../space.ts";
import { FIGURE, type FigurePose, type Foot, type Hand } from "./figure.ts";
import { footingsOf } from "./ground.ts";
import { footOf, handOf } from "./limbs.ts";
import { trunkOf, turnedBy, turnsOf } from "./trunk.ts";

/** In lengths of a leg: the hips of someone who stands, since few stand with locked knees. */
const STANDING = 0.95;
const LOCKED = 1.02;
/** An actor whose legs are shorter than this many trunks is stubby. */
const STUBBY = 1.1;
/** In pixels: how far the hips stray from the pivot, and how high they go, so that the figure keeps to its cell. */
const MOST_STRAY = 5;
const HIGHEST = 16;
/** Someone lying down has the hips this far from the pivot, away from the head, which centres the figure. */
const LYING_SHIFT = 5;
/** In pixels: how far the hips would go back to balance a trunk that is level. */
const COUNTERWEIGHT = 3;
/** The share of its lean that a figure on the ground keeps, since its arms are too short to prop it up. */
const SEATED_LEAN = 0.55;
const ON_A_CHAIR = { hip: [0, -4, -2], foot: [1, 0, 4] } as const;

/** Each sample of a clip on the sprite's proportions. @param gain how much larger than life its poses are. */
export function retarget(action: Action, gain: number): FigurePose[] {
  const { bodies, lifts } = action.take;
  const footings = footingsOf(action);
  const turns = turnsOf(bodies);
  const falls = lyingOf(bodies[bodies.length - 1]) > 0.5;
  const tumbles = bodies.some((body) => spineOf(body)[1] < -0.3);
  // A stubby actor bends its knees double to show a step, which would be a march on longer legs.
  const stubbiness = Math.min(1, 1 / (gap(bodies[0].chest, bodies[0].pelvis) * STUBBY));
  const knees = action.gait ? stubbiness : gain * Math.sqrt(stubbiness);
  return bodies.map((sampled, at) => {
    const { pivot, travelled } = footings[at];
    const turn = (way: Vector): Vector => turnedBy(way, turns[at]);
    const body = movedBody(sampled, (point) => turn(subtract(point, pivot)), turn);
    const lying = lyingOf(body);
    const trunk = trunkOf(
      body,
      gain + (SEATED_LEAN + (1 - SEATED_LEAN) * ramp(lying, 0, 0.3) - gain) * ramp(body.pelvis[1], 0.6, 0.3),
      lying < 0.5 && !tumbles && !falls,
    );
    const { hip, shift } = hipOf(body, lying, gain, knees);
    const clearance = Math.min(lifts.r[at], lifts.l[at]) * FIGURE.leg * gain;
    const lowered = clearance - eased(clearance, HIGHEST);
    const liftOf = (side: Side): number =>
      clearance - lowered + (lifts[side][at] * FIGURE.leg - clearance / gain) * knees;
    const feet = bySide((side) => footOf(body, side, shift, liftOf(side), gain));
    const raised = add(hip, [0, -lowered, 0]);
    const lower = { hip: action.gait || lying > 0 ? raised : balanced(raised, feet, trunk.lean), feet };
    const [gazeX, gazeY, gazeZ] = lying > 0.5 ? rotate(body.gaze, 1, 2, -trunk.lean) : body.gaze;
    return {
      ...trunk,
      ...(action.isPerched ? seated(lower, sittingOf(body)) : lower),
      ground: scale(travelled, FIGURE.stride),
      turn: turns[at],
      look: wrapped(bearing(-gazeX, Math.abs(gazeY) > 0.8 ? Math.abs(gazeY) : gazeZ)),
      nod: bearing(-gazeY, Math.hypot(gazeX, gazeZ)) * gain,
      cock: bearing(body.crown[0], Math.hypot(body.crown[1], body.crown[2])) * gain,
      lying,
      hands: bySide((side) => offTheGround(handOf(body, side, action.take, trunk.twist, gain), lying)),
    };
  });
}

/** `shift` is how far the hips were drawn in toward the pivot, in lengths of a leg. The feet go along. */
function hipOf(body: Body, lying: number, gain: number, knees: number): { hip: Vector; shift: Vector } {
  const [x, height, z] = body.pelvis;
  const share = Math.max(0, height / STANDING);
  const standing = FIGURE.leg * (share < 1 ? share ** knees - 1 : Math.max(0, height - LOCKED) * gain);
  const up = standing + (-FIGURE.leg - standing) * Math.max(ramp(lying, 0.5, 1), ramp(share, 0.35, 0.2));
  const near: Vector = [eased(x * FIGURE.leg, MOST_STRAY), 0, eased(z * FIGURE.stride, MOST_STRAY)];
  const [right, , forward] = mix(near, scale(level(spineOf(body)), -LYING_SHIFT), lying);
  return { hip: [right, up, forward], shift: [x - right / FIGURE.leg, 0, z - forward / FIGURE.stride] };
}

/** An actor's chest is deeper than the sprite's, whose hands would go into the ground and prop it up. */
function offTheGround(hand: Hand, lying: number): Hand {
  const [outward, up, forward] = hand.to;
  return lying < 0.9
    ? hand
    : { ...hand, hangs: false, bend: [1, 0, 0], to: [outward, Math.max(0, up), forward] };
}

/** A figure with tiny legs can lean far out over its feet. One with longer legs would topple, so its hips stay back. */
function balanced(hip: Vector, { r, l }: Pair<Foot>, lean: number): Vector {
  const front = Math.max(r.at[2], l.at[2]) - COUNTERWEIGHT * sine(Math.max(0, lean));
  const planted = ramp(Math.max(r.at[1], l.at[1]), 2, 0.5);
  return [hip[0], hip[1], hip[2] - planted * Math.max(0, hip[2] - front)];
}

/** With no chair to be seen, dangling feet would read as a jump. So the figure sits as on a chair of its own size. */
function seated(
  { hip, feet }: { hip: Vector; feet: Pair<Foot> },
  share: number,
): { hip: Vector; feet: Pair<Foot> } {
  const [outward, , forward] = ON_A_CHAIR.foot;
  return {
    hip: mix([hip[0], Math.min(0, hip[1]), hip[2]], ON_A_CHAIR.hip, share),
    feet: bySide((side) => ({
      at: mix(level(feet[side].at), [outward, 0, forward], share),
      bend: [0, share, 1],
      pitch: 0,
    })),
  };
}

import { FORWARD, subtract, UP, unit, type Vector, ZERO } from "../../pixels/vector.ts";
import { carry, inverseOf } from "../gltf/placement.ts";
import type { Posed } from "../gltf/play.ts";
import { across, bySide, gap, middleOf, mix, type Pair, SIDES } from "../space.ts";
import type { Cast, Role } from "./bone-names.ts";

export interface Limb {
  readonly root: Vector;
  readonly middle: Vector;
  readonly end: Vector;
}

/** A skeleton at one moment, reduced to what a sprite can show. */
export interface Body {
  /** Halfway between the hip joints, and between the shoulders. */
  readonly pelvis: Vector;
  readonly chest: Vector;
  readonly arms: Pair<Limb>;
  readonly legs: Pair<Limb>;
  /** The ball of each foot, or its ankle if it has none. */
  readonly toes: Pair<Vector>;
  /** Directions: of the face, of the top of the head, of each foot, and of a blade in each fist. */
  readonly gaze: Vector;
  readonly crown: Vector;
  readonly soles: Pair<Vector>;
  readonly blades: Pair<Vector>;
}

export type Joints = Omit<Body, "gaze" | "crown" | "soles" | "blades">;

/** The share by which a grip tips a blade toward the fingers. A weapon's own bone needs none. */
const GRIP_TILT = 0.25;

export function jointsOf(cast: Cast, posed: Posed): Joints {
  const at = (role: Role): Vector => posed(cast[role] as number).origin;
  const arms = bySide((s) => ({
    root: at(`upper_arm_${s}`),
    middle: at(`forearm_${s}`),
    end: at(`hand_${s}`),
  }));
  const legs = bySide((s) => ({ root: at(`thigh_${s}`), middle: at(`shin_${s}`), end: at(`foot_${s}`) }));
  return {
    pelvis: mix(legs.r.root, legs.l.root, 0.5),
    chest: mix(arms.r.root, arms.l.root, 0.5),
    arms,
    legs,
    toes: bySide((side) => (`toe_${side}` in cast ? at(`toe_${side}`) : legs[side].end)),
  };
}

export const spanOf = ({ root, middle, end }: Limb): number => gap(root, middle) + gap(middle, end);
export const meanSpanOf = ({ r, l }: Pair<Limb>): number => (spanOf(r) + spanOf(l)) / 2;
export const rightOf = ({ r, l }: Pair<Limb>): Vector => unit(subtract(r.root, l.root), FORWARD);

/** From the ankles to the chest. */
export const riseOf = ({ chest, legs }: Joints): Vector =>
  subtract(chest, middleOf(SIDES.map((side) => legs[side].end)));

/**
 * Bones' own axes differ from one skeleton to the next, so each direction is learnt in the neutral pose. There the
 * face, the feet and the thumbs point forward, whether the arms are out or down.
 */
export function bodyReader(cast: Cast, neutral: Posed, up: Vector, forward: Vector): (posed: Posed) => Body {
  const follower = (bone: number, way: Vector): ((posed: Posed) => Vector) => {
    const own = carry(inverseOf(neutral(bone)), way);
    return (posed) => unit(carry(posed(bone), own), FORWARD);
  };
  const { arms } = jointsOf(cast, neutral);
  const { head } = cast;
  const [gaze, crown] = head === undefined ? [] : [follower(head, forward), follower(head, up)];
  const soles = bySide((side) => follower(cast[`foot_${side}`] as number, forward));
  const blades = bySide((side) => {
    const slot = cast[`weapon_${side}`];
    const forearm = unit(subtract(arms[side].end, arms[side].middle), up);
    const thumb = unit(across(forward, forearm), up);
    return follower(
      slot ?? (cast[`hand_${side}`] as number),
      mix(thumb, forearm, slot === undefined ? GRIP_TILT : 0),
    );
  });
  return (posed) => {
    const joints = jointsOf(cast, posed);
    return {
      ...joints,
      gaze: gaze?.(posed) ?? ZERO,
      crown: crown?.(posed) ?? unit(subtract(joints.chest, joints.pelvis), UP),
      soles: bySide((side) => soles[side](posed)),
      blades: bySide((side) => blades[side](posed)),
    };
  };
}

export function movedBody(body: Body, place: (point: Vector) => Vector, turn: (way: Vector) => Vector): Body {
  const limbs = (pair: Pair<Limb>): Pair<Limb> =>
    bySide((s) => ({ root: place(pair[s].root), middle: place(pair[s].middle), end: place(pair[s].end) }));
  return {
    pelvis: place(body.pelvis),
    chest: place(body.chest),
    arms: limbs(body.arms),
    legs: limbs(body.legs),
    toes: bySide((side) => place(body.toes[side])),
    gaze: turn(body.gaze),
    crown: turn(body.crown),
    soles: bySide((side) => turn(body.soles[side])),
    blades: bySide((side) => turn(body.blades[side])),
  };
}

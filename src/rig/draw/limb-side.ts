import { FORWARD, RIGHT } from "../../pixels/vector.ts";
import { isLarge } from "../measurements.ts";
import type { Limb } from "../model.ts";
import type { SolvedLimb } from "../solve/reach.ts";
import type { BoneEnd } from "./bone.ts";
import { type Posing, SIDE_ON } from "./piece.ts";

/** How nearly the figure's right must point along the view for a limb to have a far side. */
const OBLIQUE = 0.3;
/** Where a limb has no far side, a bone this far behind the trunk is shaded as a far limb is. */
const FAR_BONE = 2.2;
/** How far behind its shoulder a swinging hand goes into shade. */
const RECEDED = 1.2;
const THICK_ARM = 3;
/** In pixels inward of its shoulder. */
const CROSSING = 3;
/** The sine of the slope above which a thigh is raised. */
const RAISED_THIGH = -0.1;

/** Which side of the figure a limb is on in one view, and so how it is shaded and sorted. */
export class LimbSide {
  /** From −1, straight behind the trunk, to 1, straight before it. */
  readonly nearness: number;
  readonly isSideOn: boolean;
  private readonly posing: Posing;
  private readonly limb: Limb;
  private readonly isThick: boolean;

  constructor(posing: Posing, limb: Limb) {
    const { build } = posing.puppet;
    this.posing = posing;
    this.limb = limb;
    this.nearness = posing.view.orient(RIGHT)[2] * (limb.side === "left" ? -1 : 1);
    this.isSideOn = Math.abs(this.nearness) > SIDE_ON;
    this.isThick = isLarge(build) || build.limbs[limb.kind].widths[0] >= THICK_ARM;
  }

  /** The bias that brings an arm before the trunk is not for the far one, which belongs behind the legs too. */
  get bias(): number {
    return this.nearness < -OBLIQUE ? -Math.abs(this.limb.layer) : this.limb.layer;
  }

  /** On a diagonal, a far leg that was all in shade would be a slab, and so would a thick arm. */
  isBoneFar(depth: number): boolean {
    const { nearness, isThick } = this;
    const { stands } = this.limb;
    const { puppet, trunkLayer } = this.posing;
    if (stands || isThick ? this.isSideOn : Math.abs(nearness) > OBLIQUE) return nearness < 0;
    const isBehind = depth - trunkLayer < -FAR_BONE * puppet.build.scale + Math.min(0, nearness);
    return (stands || !isThick) && nearness < OBLIQUE && isBehind;
  }

  /** Of a hand or a foot. */
  isEndFar(depth: number, isBoneFar: boolean): boolean {
    if (this.limb.stands || this.isThick) return isBoneFar;
    return this.nearness < -OBLIQUE && depth < this.posing.trunkLayer;
  }

  /** Whether it is a hand that swings away from us, seen from the front or back. */
  isReceding(depth: number, root: BoneEnd): boolean {
    const { travels, build } = this.posing.puppet;
    const isBehind = depth < root.at[2] - RECEDED * build.scale;
    return travels && !this.limb.stands && Math.abs(this.nearness) < OBLIQUE && isBehind;
  }

  /** An arm that hangs beside the trunk is parted from it by the outline, and needs no light of its own. */
  isLit(crossesTrunk: boolean): boolean {
    return !this.limb.stands && this.nearness > OBLIQUE && (this.isSideOn || crossesTrunk);
  }

  /** Whether it is an arm that reaches in across the chest of a figure seen from behind, however its shoulder is twisted. */
  crossesBeyondTrunk({ root, end }: SolvedLimb): boolean {
    const isFromBehind = this.posing.view.orient(FORWARD)[2] < -SIDE_ON;
    return isFromBehind && (end[0] - root[0]) * (this.limb.side === "left" ? 1 : -1) > CROSSING;
  }

  /** A long thigh that is raised would be lost behind the belly, so on the near side it comes before it. */
  isThighOverTrunk({ upperAxis }: SolvedLimb, hip: BoneEnd, knee: BoneEnd): boolean {
    const isRaised = upperAxis[1] > RAISED_THIGH && knee.at[2] > hip.at[2] - 1;
    return this.limb.stands && isLarge(this.posing.puppet.build) && this.nearness > -OBLIQUE && isRaised;
  }
}

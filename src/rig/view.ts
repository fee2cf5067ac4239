import { type Facing, looksLeft, twinOf } from "../template/facing.ts";
import type { Vector } from "../template/model.ts";
import type { Skeleton } from "./skeleton.ts";
import { cosine, sine } from "./vector.ts";

/** How nearly the figure's right must point along the view for a limb to have a far side, or a profile. */
export const OBLIQUE = 0.3;
export const SIDE_ON = 0.9;

/** The camera for one facing: from the figure's [right, up, forward] to the screen's [right, down, near]. */
export class View {
  readonly facing: Facing;
  /** The share of its distance from the middle that a limb gives up at full reach forward or back. */
  readonly converge: number;
  /** Where a hand points what it holds, unless its pose says. */
  readonly aim: Vector;
  private readonly sin: number;
  private readonly cos: number;
  private readonly rightX: number;
  private readonly forwardX: number;
  private readonly forwardY: number;

  constructor(views: Skeleton["views"], facing: Facing) {
    const mirror = looksLeft(facing) ? -1 : 1;
    const { yaw, right, forward, converge, aim } =
      views[(mirror < 0 ? twinOf(facing) : facing) as keyof typeof views];
    this.facing = facing;
    this.converge = converge;
    this.aim = aim;
    this.sin = sine(yaw) * mirror;
    this.cos = cosine(yaw);
    this.rightX = right;
    this.forwardX = forward[0] * mirror;
    this.forwardY = forward[1];
  }

  /** Where an offset is drawn, with the cheats that keep both sides of the figure in sight. */
  project([right, up, forward]: Vector): Vector {
    return [
      right * this.rightX + forward * this.forwardX,
      forward * this.forwardY - up,
      right * this.sin + forward * this.cos,
    ];
  }

  /** Where a direction truly points. */
  orient([right, up, forward]: Vector): Vector {
    return [forward * this.sin - right * this.cos, -up, right * this.sin + forward * this.cos];
  }
}

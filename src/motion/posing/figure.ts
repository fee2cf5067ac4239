import type { Vector } from "../../pixels/vector.ts";
import type { Pair } from "../space.ts";

/** In pixels, for the figure that poses are written for. A leg covers more ground than its height, as in a cartoon. */
export const FIGURE = { leg: 7, stride: 8.5, arm: 5, shoulder: 5.5, trunk: 7, blade: 12 } as const;

export interface Hand {
  /** From between the shoulders, and from its own shoulder, as [outward, up, forward]. */
  readonly to: Vector;
  readonly at: Vector;
  readonly hangs: boolean;
  /** Absent if the limb is straight. */
  readonly bend?: Vector;
  readonly forearm: Vector;
  readonly blade: Vector;
}

export interface Foot {
  /** From the ground under its hip, as [outward, up, forward]. */
  readonly at: Vector;
  readonly bend?: Vector;
  /** In degrees: how far the toes point up. */
  readonly pitch: number;
}

/** One sample of a clip on the sprite's proportions, not yet rounded. The keys are a pose file's. */
export interface FigurePose {
  /** How far over the ground the game has moved the figure. */
  readonly ground: Vector;
  readonly hip: Vector;
  readonly turn: number;
  readonly lean: number;
  readonly tilt: number;
  readonly twist: number;
  /** In degrees: the head's turn to the left, its bow, and its tip to the right. */
  readonly look: number;
  readonly nod: number;
  readonly cock: number;
  readonly squash?: number;
  readonly lying: number;
  readonly hands: Pair<Hand>;
  readonly feet: Pair<Foot>;
}

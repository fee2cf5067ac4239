import type { CameraName } from "./camera.ts";
import type { Proportions } from "./proportions.ts";

/** In `moves`: every move that the rig has. */
export const ALL_MOVES = "all";
/** The posture that changes nothing. */
export const UPRIGHT = "upright";

/** What a rig needs to know of the thing in one hand. */
export interface Holding {
  readonly stance?: string;
  /** Pixels toward its tip from the first hand to the second, if that is not as its stance has it. */
  readonly secondGrip?: number;
  /** Whether it turns with the hand, as a sword does and a shield does not. */
  readonly isAimed: boolean;
}

export interface Hands {
  readonly right?: Holding;
  readonly left?: Holding;
}

/** What a recipe and its items ask of a rig. */
export interface RigRequest {
  readonly proportions?: Proportions;
  readonly camera?: CameraName;
  readonly posture?: string;
  /** It sits astride, and has only the animations of a rider. */
  readonly isRiding?: boolean;
  /** Sets and single animations, beyond the usual ones. */
  readonly moves?: readonly string[];
  /** That of something worn, such as a heavy pack. What the hands hold is laid over it. */
  readonly stance?: string;
  readonly hands?: Hands;
  /** By animation: what is held in it instead, while the usual things are put away. */
  readonly handsIn?: Readonly<Record<string, Hands>>;
}

import type { Place } from "../../base/problem.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { CameraName, PosedFacing } from "../../template/camera.ts";
import type { Facing } from "../../template/facing.ts";

type Named<T> = Readonly<Record<string, T>>;

/** What a piece leaves on the pieces behind it, along its border. One that is `apart` is inked behind them too. */
export const EDGES = ["none", "shade", "ink", "apart"] as const;
export type Edge = (typeof EDGES)[number];

/** Vectors here are [outward, up, forward], so that one reach suits either side. */
export interface Reach {
  readonly at: Vector;
  readonly nudge?: Vector;
  /** Pixels that the limb's root is raised by. */
  readonly shrug?: number;
  readonly bend: Vector;
  readonly aim?: Vector;
  readonly stamp: string;
  readonly layer?: number;
  readonly length?: number;
}

export interface Smear {
  readonly at: string;
  readonly through: readonly Vector[];
  readonly width: number;
}

export interface Flash {
  readonly at: readonly string[];
  readonly offset: Vector;
  readonly stamp: string;
}

/** The parts of a pose that are set joint by joint, or piece by piece. */
export interface PoseTables {
  readonly at: Named<Vector | undefined>;
  readonly nudge: Named<readonly [x: number, y: number] | undefined>;
  readonly stamp: Named<string | undefined>;
  readonly widths: Named<readonly number[]>;
  readonly edge: Named<Edge | undefined>;
}

/** One frame in one facing, with nothing left to inherit. Angles are in degrees. */
export interface RigPose extends PoseTables {
  readonly limbs: Named<Reach>;
  readonly lean: number;
  readonly tilt: number;
  readonly twist: number;
  readonly turn: number;
  readonly look: number;
  readonly roll: number;
  readonly squash: number;
  /** From −1 to 1: the head tips forward, and toward the right shoulder. */
  readonly nod: number;
  readonly cock: number;
  readonly face?: string;
  /** The kinds of limb whose two sides trade reaches. */
  readonly swap: readonly string[];
  /** These four name groups. */
  readonly far: readonly string[];
  readonly front: readonly string[];
  readonly back: readonly string[];
  readonly hide: readonly string[];
  /** The facing that the body is drawn in, when not the frame's own. */
  readonly view?: PosedFacing;
  readonly smear?: Smear;
  readonly flash?: Flash;
  /** The smear or flash is that of whatever the right hand holds. */
  readonly trail?: boolean;
}

/** What one table of a pose file says. Whatever it leaves out is inherited. */
export interface PoseKeys extends Partial<Omit<RigPose, "limbs">> {
  readonly limbs?: Named<Partial<Reach>>;
}

/** A table with its overrides, each of which is laid over the ones before. */
export interface PoseLayer {
  /** The skeleton's shapes to start from. */
  readonly use: readonly string[];
  readonly keys: PoseKeys;
  readonly facings: readonly (readonly [names: readonly string[], keys: PoseKeys])[];
  readonly builds: readonly (PoseLayer & { readonly name: string; readonly place: Place })[];
}

export interface KeyFrame extends PoseLayer {
  readonly ms: number;
  readonly events: readonly string[];
  readonly from?: number;
  /** What it starts from is seen in a mirror, or only has its two sides traded. */
  readonly mirror: boolean;
  readonly trades: boolean;
}

/** A drawing laid over one frame, or put in its place. */
export interface FramePatch {
  readonly frame: number;
  readonly facing: Facing;
  /** Absent means every build. */
  readonly builds?: readonly string[];
  readonly buildsPlace: Place;
  /** Absent means every camera. */
  readonly cameras?: readonly CameraName[];
  readonly replace: boolean;
  readonly box: Box;
  readonly tones: readonly string[];
  /** `NO_LABEL` where the part is to be taken from the rig's own frame. */
  readonly labels: readonly number[];
}

export interface PoseFile {
  readonly place: Place;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly loop: boolean;
  readonly speed?: number;
  readonly turnaround: boolean;
  readonly base: PoseLayer;
  readonly frames: readonly KeyFrame[];
  readonly patches: readonly FramePatch[];
}

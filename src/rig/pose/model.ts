import type { Place } from "../../base/problem.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { CameraName } from "../../template/camera.ts";
import type { Facing } from "../../template/facing.ts";

export type Named<T> = Readonly<Record<string, T>>;

/** What a piece leaves on the pieces behind it, along its border. One that is `apart` is inked behind them too. */
export const EDGES = ["none", "shade", "ink", "apart"] as const;
export type Edge = (typeof EDGES)[number];

/** Vectors here are [outward, up, forward], so that one reach suits either side. */
export interface Reach {
  readonly at: Vector;
  /** In place of `at`: a wrist from between the shoulders. */
  readonly to?: Vector;
  readonly nudge?: Vector;
  /** Pixels that the limb's root is raised by. */
  readonly shrug?: number;
  readonly bend: Vector;
  readonly aim?: Vector;
  readonly stamp: string;
  readonly layer?: number;
  readonly length?: number;
  /** Exactly where the thing in a hand points. */
  readonly point?: Vector;
  /** The share of its length that shows, as it points toward or away from the viewer. */
  readonly shorten?: number;
  /** Its edge faces the other way than usual. */
  readonly flip?: boolean;
  /** Whether its edge is on the clockwise side on screen, where a swing decides that. */
  readonly isClockwise?: boolean;
  /** The hand holds what the other points, this many pixels along it, or with `true` at its second grip. */
  readonly grip?: number | boolean;
  /** The end of the thing's line, from its tip. */
  readonly line?: Vector;
  /** In a hold: the share of the animation's own swing of the arm that is kept. */
  readonly follow?: number;
  /** No stance or posture takes this limb over. */
  readonly free?: boolean;
}

/** The directions from the chest through which a hand has swung, and the least radius of its smear. */
export interface SwingKeys {
  readonly from: Vector;
  readonly through: Vector;
  readonly reach: number;
}

/** The value of `hold` or `acts` that names nothing. */
export const NONE = "none";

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
  readonly view?: Facing;
  readonly smear?: Smear;
  readonly flash?: Flash;
  readonly swing?: SwingKeys;
  /** The flash is that of whatever the leading hand holds. */
  readonly trail?: boolean;
  /** The leading hand is the left. */
  readonly isLeftHanded?: boolean;
  /** The hand, foot or other anchor that strikes, or lets fly. */
  readonly acts?: string;
  /** Pixels by which the whole drawing is lifted off the ground, in flight. */
  readonly altitude?: number;
  /** Which of a stance's and a posture's holds are laid over it. */
  readonly hold?: string;
  /** Degrees by which the whole drawing is turned forward. */
  readonly spin?: number;
  /** Degrees by which the stamps of a head on a joint are turned clockwise. */
  readonly head_spin?: number;
  /** A hand that would cover the head, or be lost behind it, is moved out to its edge. */
  readonly clear_head?: boolean;
  /** It rests on the ground, and nothing is drawn below that. */
  readonly floor?: boolean;
  /** It is in water, to this many pixels below the neck, with a ring round it this many pixels out. */
  readonly water?: number;
  readonly ripple?: number;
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

export const NO_KEYS: PoseLayer = { use: [], keys: {}, facings: [], builds: [] };

export interface KeyFrame extends PoseLayer {
  readonly ms: number;
  readonly events: readonly string[];
  readonly from?: number;
  /** A frame of another animation to start from. */
  readonly like?: { readonly name: string; readonly position: number; readonly place: Place };
  /** How far the figure goes while it shows. */
  readonly travel?: Vector;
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
  /** Absent means all eight. */
  readonly facings?: readonly Facing[];
  /** It is written for a thing in the right hand, and is mirrored for one in the left. */
  readonly handed: boolean;
  /** In a stance: a rider plays the riding pose of this name instead. */
  readonly isOnFoot?: boolean;
  /** What the hands usually hold is put away: everything, or what is not in the leading hand. */
  readonly stow: boolean | "other";
  /** The item that appears in the hand. */
  readonly tool?: { readonly value: string; readonly place: Place };
  readonly base: PoseLayer;
  readonly frames: readonly KeyFrame[];
  readonly patches: readonly FramePatch[];
}

/** A pose file, with the files whose frames it starts from. */
export interface Written {
  readonly file: PoseFile;
  readonly liked: readonly Written[];
}

/** Every table among some, with their overrides. */
export function keysIn(layers: readonly PoseLayer[]): PoseKeys[] {
  return layers.flatMap(({ keys, facings, builds }) => [
    keys,
    ...facings.map(([, more]) => more),
    ...keysIn(builds),
  ]);
}

import type { Vector } from "../pixels/vector.ts";
import type { BodyPlan } from "../template/body-plan.ts";
import type { Camera, CameraName, PosedFacing, ViewSettings } from "../template/camera.ts";
import type { Named, PoseFile, PoseLayer } from "./pose/model.ts";
import type { StampSets } from "./stamps.ts";

export const NO_STAMP = "none";

/** The joints that a spine has, from the bottom up. */
export const SPINE_JOINTS = ["hip", "neck", "head"] as const;

type Pair = readonly [x: number, y: number];

/** A rig that has been read and checked. It is plain data, so the bundled ones are stored as JSON. */
export interface Rig {
  readonly skeleton: Skeleton;
  readonly stamps: StampSets;
  readonly builds: Named<Build>;
  readonly poses: readonly PoseFile[];
  /** By set: the animations that a recipe must ask for. */
  readonly moves: Named<readonly PoseFile[]>;
  /** What builds and items may ask for. */
  readonly stances: Named<Stance>;
  readonly postures: Named<Posture>;
  /** A rider's animations. `always` is the seat, and the holds put the hand that does not lead on the reins. */
  readonly riding?: Posture;
  /** The user's own poses, which win over all of those. */
  readonly added: readonly PoseFile[];
}

/** A way of standing and moving. */
export interface Manner {
  /** Each takes the place of the animation of its name. */
  readonly poses: readonly PoseFile[];
  /** By the name that a pose's `hold` gives. The limbs that one names replace the pose's, and its other keys are added. */
  readonly holds: Named<readonly PoseLayer[]>;
}

export interface Stance extends Manner {
  /** The stance that gives whatever poses and holds this one lacks. */
  readonly extends?: string;
  /** The stance that is taken instead while the other hand is full. */
  readonly fallback?: string;
  /** Its item is not the one that strikes: the other hand leads. */
  readonly offHand: boolean;
  /** The animations in which it wins over the other hand's stance. In the rest it gives way. */
  readonly leads: readonly string[];
  /** Further animations in which its item is put away. */
  readonly stows: readonly string[];
  /** Pixels toward the tip from the first hand to the second. */
  readonly secondGrip?: number;
}

export interface Posture extends Manner {
  /** Laid over every frame, as a hold is. */
  readonly always: PoseLayer;
}

/** Where a thing that is put away lies on the trunk. */
export interface Stow {
  /** Shares of the trunk's half width, of its length up from the hip, and of its half depth. */
  readonly at: Vector;
  readonly point: Vector;
}

/** What all of a rig's builds and poses share. A figure has a spine, limbs, joints and pieces in any mixture. */
export interface Skeleton extends Anatomy {
  readonly cell: Pair;
  readonly pivot: Pair;
  readonly order: readonly string[];
  /** The one of `cameras` that it is being drawn through. */
  readonly camera: RigCamera;
  readonly cameras: Readonly<Record<CameraName, RigCamera>>;
  /** The facings that look left are not posed, but are their twins flipped. */
  readonly isMirrored: boolean;
  /** The kinds of limb, each of which a build gives a size. */
  readonly kinds: readonly string[];
  /** The stamp file of flashes. */
  readonly flashes?: string;
  /** The part that smears and flashes are labelled as. */
  readonly effects: string;
  /** The joints that are anchors, besides those of the spine and the limbs. */
  readonly anchors: readonly string[];
  /** By part, for one that is drawn in a stamp. */
  readonly axes: Named<Axes | undefined>;
  readonly rest: PoseLayer;
  readonly shapes: Named<PoseLayer>;
  /** For the right hand's thing. The left's are their mirror image. */
  readonly stows?: Readonly<Record<"hip" | "back", Stow>>;
}

export interface Anatomy {
  readonly plan: BodyPlan;
  readonly spine?: Spine;
  /** Each comes after those that it is measured from. */
  readonly joints: readonly Joint[];
  readonly limbs: readonly Limb[];
  readonly pieces: readonly JointPiece[];
  /** The group that `look` turns, and whose box is the frame's head. */
  readonly head: string;
}

export interface RigCamera extends Camera {
  readonly views: Readonly<Record<PosedFacing, RigView>>;
  /** Pixels by which an upright spine's head is drawn lower, since from above the chin hides the neck. */
  readonly sink: number;
  /** What a pose's nudges up and down the screen are multiplied by, out of profile. */
  readonly nudges: number;
  /** How much further down the screen a weapon points for each pixel toward the viewer, so that it reads as a direction. */
  readonly pointing: number;
}

export interface RigView extends ViewSettings {
  /** In degrees: how far a spine's chest is turned toward the viewer. */
  readonly chest: number;
  /** The share of its distance from the middle that a limb gives up at full reach forward or back. */
  readonly converge: number;
  /** Where a hand points what it holds, unless its pose says. */
  readonly aim: Vector;
  /** The groups from back to front. Without this, pieces are sorted by depth. */
  readonly layers?: readonly string[];
}

/** An upright trunk that leans and twists from the hip, with a neck and a head on it. */
export interface Spine {
  /** Of the figure that poses are written for. */
  readonly hipHeight: number;
  readonly parts: Readonly<Record<"trunk" | "neck" | "head", string>>;
  /** The stamp files of the head and of its faces, and the usual stamp of each. */
  readonly head: Readonly<Record<"stamps" | "stamp" | "faces" | "face", string>>;
}

/** A joint that poses place directly. */
export interface Joint {
  readonly name: string;
  /** It is measured from the middle of these, or else from the ground under the pivot. */
  readonly on: readonly string[];
  /** Drawn from the side in every facing, as a tail must be to show its curve. */
  readonly profile: boolean;
}

/** Two bones that bend to reach a target, with a stamp on the end. It is named for the part there. */
export interface Limb {
  readonly name: string;
  readonly kind: string;
  readonly side: "right" | "left";
  readonly part: string;
  /** The names of its first two joints. */
  readonly joints: readonly [root: string, middle: string];
  /** The joint that it hangs from. */
  readonly root: string;
  readonly stands: boolean;
  /** What poses assume. */
  readonly length: number;
  /** How far out from the middle poses assume its root to be. */
  readonly outward?: number;
  readonly layer: number;
  readonly stamps: string;
}

/** A tube through some joints, or a stamp on one. */
export interface JointPiece {
  readonly name: string;
  readonly part: string;
  readonly joints: readonly string[];
  /** Its stamp file. A tube has none. */
  readonly stamps?: string;
  /** The piece that it is drawn with, as a paw is with its leg, or else its own name. */
  readonly group: string;
  /** Changes only the tones of its group, as a face does. */
  readonly overlay: boolean;
  /** Lit on top and shaded beneath. */
  readonly rounded: boolean;
  /** Over a rounded piece it only lends its tone, so that a leg leaves the markings of the flank whole. */
  readonly blends: boolean;
  /** It may wind over itself, and has a line where it does. */
  readonly coils: boolean;
}

/** The way that `along` grows on a part, and the way that `around` is 0. */
export interface Axes {
  readonly along: Vector;
  readonly front: Vector;
}

/** One row of the trunk: its size seen from the front and from the side, and how far forward it sits. */
export type Section = readonly [width: number, depth: number, forward: number];

export interface LimbSize {
  readonly root: Vector;
  readonly length: number;
  /** At the root, the middle joint and the end, or at those and halfway along each bone. */
  readonly widths: readonly number[];
  /** How far inward a hanging hand is drawn from where poses put it. */
  readonly tuck: number;
  /** The share that it takes of a reach past the length that poses assume. */
  readonly stretch: number;
  readonly root_depth?: number;
  readonly stamp_growth: number;
  readonly stamp_inset: number;
}

/** The proportions of a figure with no spine. */
export interface Shape {
  /** A factor. The others are pixels that are added after it. */
  readonly size: number;
  readonly legLength: number;
  readonly bulk: number;
}

/** A piece whose stamps draw the trunk and the legs as one, and the proportions that they are drawn for. */
export interface WholeBody {
  readonly piece: string;
  readonly leg_length: number;
  readonly bulk: number;
  /** The stamps that do not stand on their legs, and so follow `size` alone. */
  readonly lying: readonly string[];
}

/** A figure's measurements, in pixels of fill. Without a spine, those of the trunk are 0 or empty. */
export interface Build extends Pick<Skeleton, "cell" | "pivot"> {
  /** What a pose's steps are multiplied by, where that is not to follow from the legs. */
  readonly stride?: number;
  /** How far above the sole a leg ends. */
  readonly ankle?: number;
  /** Its size against the figure that poses are written for, head and all. */
  readonly scale: number;
  /** Stamp file → the file whose drawings it uses in place of those of the same name. */
  readonly stamps: Named<string | undefined>;
  /** The `size` that those stand-ins are drawn for, if it is not 1. */
  readonly stamps_size?: number;
  readonly whole?: WholeBody;
  /** The pieces that it goes without. */
  readonly hide?: readonly string[];
  /** Absent unless a recipe's proportions change it. */
  readonly shape?: Shape;
  /** The stance that it is usually in, which may give it timelines of its own. */
  readonly stance?: string;
  /** The stance whose animations it plays while its hands are empty. */
  readonly unarmed?: string;
  readonly hip_height: number;
  readonly neck: number;
  /** Where the head stands, from the top of the trunk. */
  readonly head?: Vector;
  readonly trunk: readonly Section[];
  /** How far the front of the belly hangs below the hips. */
  readonly sag?: number;
  /** By kind. */
  readonly limbs: Named<LimbSize>;
}

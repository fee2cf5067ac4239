import type { Place } from "../../input/problem.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import type { Vector } from "../../template/model.ts";
import type { Patch } from "../patch.ts";
import type { DrawingSet } from "./drawings.ts";

/** The facings that are posed. The other three are their twins in a mirror. */
export const POSED_FACINGS = ["down", "down_side", "side", "up_side", "up"] as const;
export type PosedFacing = (typeof POSED_FACINGS)[number];

/** What a piece leaves on the pieces behind it, along its border. One that is `apart` is inked behind them too. */
export const EDGES = ["none", "shade", "ink", "apart"] as const;
export type Edge = (typeof EDGES)[number];

export const NO_STAMP = "none";

type Pair = readonly [x: number, y: number];

export interface Joint {
  /** It is measured from the middle of these earlier joints, or else from the ground under the pivot. */
  readonly on: readonly string[];
  /** Drawn from the side in every facing, as a tail must be to show its curve. */
  readonly profile: boolean;
}

/** A tube through some joints, or a stamp on one. */
export interface PieceSpec {
  readonly part: string;
  readonly joints: readonly string[];
  /** Its stamp file. A tube has none. */
  readonly stamps?: string;
  /** The piece that it is drawn with, as a paw is with its leg. */
  readonly host?: string;
  /** Changes only the tones of its host, as a face does. */
  readonly overlay: boolean;
  /** Lit on top and shaded beneath. */
  readonly rounded: boolean;
  /** Over a rounded piece it only lends its tone, so that a leg leaves the markings of the flank whole. */
  readonly blends: boolean;
}

export interface CameraSpec {
  readonly yaw: number;
  readonly pitch: number;
  readonly right: Pair;
  readonly forward: Pair;
  readonly profile: number;
  readonly middle: number;
  readonly layers: readonly string[];
}

/** The way that `along` grows on a part drawn in a stamp, and the way that `around` is 0. */
export interface Axes {
  readonly along: Vector;
  readonly front: Vector;
}

/** Everything that a pose decides. Tables are by joint or by piece. */
export interface Pose {
  readonly at: Readonly<Record<string, Vector>>;
  readonly nudge: Readonly<Record<string, Pair>>;
  readonly stamp: Readonly<Record<string, string>>;
  readonly widths: Readonly<Record<string, readonly number[]>>;
  readonly edge: Readonly<Record<string, Edge>>;
  readonly far?: readonly string[];
  readonly front?: readonly string[];
  readonly back?: readonly string[];
  readonly hide?: readonly string[];
  /** The facing that the body is drawn in, when not the frame's own. */
  readonly view?: PosedFacing;
  readonly look?: number;
  readonly roll?: number;
}

/** One table of a pose file: shapes to start from, its own keys, and further keys for some facings. */
export interface Layer {
  readonly use: readonly string[];
  readonly keys: Pose;
  readonly facings: readonly (readonly [names: readonly string[], keys: Pose])[];
}

export interface Anatomy {
  readonly plan: BodyPlan;
  readonly joints: ReadonlyMap<string, Joint>;
  readonly pieces: ReadonlyMap<string, PieceSpec>;
  readonly stamps: ReadonlyMap<string, DrawingSet>;
}

export interface CreatureSkeleton extends Anatomy {
  readonly cell: Pair;
  readonly pivot: Pair;
  readonly order: readonly string[];
  /** The piece that `look` turns, and whose box is the frame's head. */
  readonly head: string;
  readonly anchors: readonly string[];
  readonly axes: Readonly<Record<string, Axes | undefined>>;
  readonly views: Readonly<Record<PosedFacing, CameraSpec>>;
  readonly rest: Layer;
  readonly shapes: ReadonlyMap<string, Layer>;
}

interface CreatureFrame extends Layer {
  readonly ms: number;
  readonly events: readonly string[];
  readonly from?: number;
  readonly swap: boolean;
}

export interface CreatureAnimation {
  readonly place: Place;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly loop: boolean;
  readonly speed?: number;
  readonly base: Layer;
  readonly frames: readonly CreatureFrame[];
  readonly patches: readonly Patch[];
}

/** A breed: stamp files that stand in for the skeleton's. */
export type CreatureBuild = ReadonlyMap<string, string>;

export interface Creature {
  readonly skeleton: CreatureSkeleton;
  readonly builds: ReadonlyMap<string, CreatureBuild>;
  readonly poses: readonly CreatureAnimation[];
}

/** A name itself, or both of the pair that it stands for. */
export function sidesOf(name: string, known: ReadonlyMap<string, unknown>): string[] {
  return known.has(name) ? [name] : [`${name}_r`, `${name}_l`];
}

/** Some names, and the name of each pair among them. */
export function withPairNames(names: Iterable<string>): string[] {
  return [...new Set([...names].flatMap((name) => [name.replace(/_[rl]$/, ""), name]))];
}

/** The pieces that are not drawn with another. */
export function hostsOf(pieces: ReadonlyMap<string, PieceSpec>): string[] {
  return [...pieces].filter(([, { host }]) => host === undefined).map(([name]) => name);
}

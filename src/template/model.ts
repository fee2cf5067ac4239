import type { Rgba } from "../pixels/color.ts";
import type { Box, Point, Size } from "../pixels/geometry.ts";
import type { Vector } from "../pixels/vector.ts";
import type { BodyPlan, LabelSet } from "./body-plan.ts";
import type { Camera, ScreenStep } from "./camera.ts";
import type { Direction, Facing } from "./facing.ts";
import type { RigRequest } from "./request.ts";
import type { FigureScale } from "./sizes.ts";

/** Animations × facings × frames, where every pixel knows its body part. Its size is one cell's. */
export interface DrawnTemplate<F = DrawnFrame> extends Size {
  readonly name: string;
  readonly plan: BodyPlan;
  /** The pixel corner on which the figure stands: between its feet, under its outline. */
  readonly pivot: Point;
  /** The colour of outlines, and of anything that a recipe leaves unpainted. */
  readonly ink: Rgba;
  readonly animations: readonly Animation<F>[];
  /** The size of the sheet that the frames were cut from, if any. */
  readonly sourceSize?: Size & { readonly scale?: number };
  readonly credit?: string;
  /** Absent where its files do not say how it is seen. */
  readonly camera?: Camera;
}

/** A template that can be dressed: it knows the figure's pose in every frame, and how the figure is seen. */
export interface Template extends DrawnTemplate<Frame>, FigureScale {
  readonly camera: Camera;
  /** Present while its heads are bare. */
  readonly faces?: Faces;
  /** Present if it was composed from a rig, which can then be asked for more. */
  readonly rig?: TemplateRig;
  /** What it is the answer to. */
  readonly request?: RigRequest;
  /** The same figure standing upright with empty hands, if this one does not. Clothes are measured on that. */
  readonly atEase?: Template;
  /** What the figure rides. Each frame then has its own `mount`. */
  readonly mount?: Mount;
}

export interface TemplateRig {
  /** The same for two requests that get the same template. */
  keyOf(request: RigRequest): string;
  /** By animation: a name that is the same for two requests that get the same frames in it. */
  variantsOf(request: RigRequest): Readonly<Record<string, string>>;
  /** @param mount what a request that `isRiding` is seated on. */
  ask(request: RigRequest, mount?: Mount): Template;
}

export interface Animation<F = Frame> {
  readonly name: string;
  /** Other names that recipes may use for it, such as `attack` for `punch`. */
  readonly aliases: readonly string[];
  readonly loop: boolean;
  /** Pixels a second over the ground at which the feet do not slide. */
  readonly speed?: number;
  /** In place of `speed`, for the facings whose stride is longer or shorter than the profile's. */
  readonly speeds?: Readonly<Partial<Record<Facing, number>>>;
  readonly strips: readonly Strip<F>[];
}

export interface Strip<F = Frame> {
  readonly direction: Direction;
  readonly steps: readonly Step<F>[];
}

/** One showing of a frame. Identical steps share the same `Frame` object, which is then dressed once. */
export interface Step<F = Frame> {
  readonly frame: F;
  readonly ms: number;
  /** What happens as it starts, such as `footstep` or `hit`. */
  readonly events: readonly string[];
  /** Pixels across and down the screen that a game should move the figure by while it shows. */
  readonly travel?: ScreenStep;
  /** The top left of its cell in the source sheet. Mirrored and generated steps have none. */
  readonly source?: Point;
}

/** Equal-sized row-major planes. Never changed once made, so whatever is derived from one can be cached. */
export interface DrawnFrame extends Size {
  readonly facing: Facing;
  readonly tone: Uint8Array;
  readonly label: Uint8Array;
  readonly feature?: Uint8Array;
  /** The artist's own colours, which pixels labelled as kept show. */
  readonly drawn?: Uint32Array;
  readonly head: Head;
  /** These two are absent where an artist's files do not give them. */
  readonly surface?: Surface;
  readonly anchors?: Anchors;
  /** Where no iris is marked: the positions of the ink that is taken for eyes. */
  readonly inkEyes?: readonly number[];
}

export interface Frame extends DrawnFrame {
  readonly surface: Surface;
  readonly anchors: Anchors;
  /** By label: how far a recipe's `shift` rules have moved each part from where the planes have it. */
  readonly shifts?: ReadonlyMap<number, Point>;
  /** With `shifts`: the template's own frame. */
  readonly unshifted?: Frame;
  /** What the figure sits on. It is in none of the planes, so the rider is dressed as if alone. */
  readonly mount?: FrameMount;
}

/** The box around the head, outline included, as it stands on screen. */
export interface Head extends Box {
  readonly facing: Facing;
  /** Clockwise quarter turns of the drawing, for a figure lying down. Absent means upright. */
  readonly turns?: 1 | 2 | 3;
  /** The way across the screen that its crown leans, in a nod or a tilt. */
  readonly tip?: 1 | -1;
  /** Which of the template's `faces` it gets. */
  readonly expression?: string;
}

/** Steps of a `depth` plane in one pixel. */
export const DEPTH_STEPS = 16;

/** Where each pixel lies on the body. An outline pixel has the values of the fill that it encloses. */
export interface Surface {
  /** 0–255 from the part's root: a head's or upright torso's top, a level torso's chest, a limb's joint. */
  readonly along: Uint8Array;
  /** Degrees from the part's front, −180 to 180, positive toward the figure's own right. */
  readonly around: Int16Array;
  /** Distance from the pivot toward the viewer, along the ground, in `DEPTH_STEPS` a pixel. */
  readonly depth: Int16Array;
  /** The unit normal's components to the right and up the screen, times 127. */
  readonly normalX: Int8Array;
  readonly normalY: Int8Array;
}

/** A named place on the body, in pixels from the cell's top left corner; a pixel's centre is at +0.5. */
export interface Anchor extends Point {
  /** In pixels, measured as `Surface.depth` is. */
  readonly depth: number;
  /** A unit vector: for a hand, the way a held blade points; for `neck` and `hip`, the body's front there. */
  readonly aim?: Vector;
}

/**
 * A humanoid has `neck` and `hip`; `shoulder`, `elbow`, `hand`, `knee` and `foot`, each with `_r` and `_l`;
 * and, where the face shows them, `eye_r`, `eye_l` and `mouth`. Any other plan has `neck`, `hip` and the
 * face's, and anchors named for its feet and other parts.
 */
export type Anchors = Readonly<Record<string, Anchor>>;

/** One expression in one facing. Its size is the upright head's. */
export interface Face extends Size {
  readonly pixels: readonly (readonly [x: number, y: number, tone: number, feature: number])[];
}

/** The faces that a template's bare heads are given when it is dressed. */
export interface Faces {
  /** The parts of a head. Any other that lies over it hides the face. */
  readonly on: LabelSet;
  /** By expression. */
  readonly drawings: Readonly<Record<string, Readonly<Record<Facing, Face>>>>;
}

/**
 * A creature that is dressed and ready to be ridden. In its frames, `drawn` holds positions in `colors`, and the depth
 * is that at which a pixel contests its rider's, counted from the saddle.
 */
export interface Mount extends Template {
  /** The first is transparent, and the last is that of the reins. */
  readonly colors: readonly { readonly color: Rgba; readonly glows: boolean }[];
  /** Round every place that the saddle takes, from the pivot. */
  readonly saddles: Box;
}

/** The mount in one of its rider's frames. The point is the top left of the mount's cell in the rider's. */
export interface FrameMount extends Point {
  readonly frame: Frame;
  /** In the mount's cell. */
  readonly reins: readonly Point[];
  /** The rider's parts that are behind it wherever they lie, and those that are behind only what is nearer than the saddle. */
  readonly hidden: LabelSet;
  readonly shown: LabelSet;
  /** The first row of its cell in which it may hide anything. */
  readonly top: number;
  /** In a shot: the parts that are in front of all of it, along with whatever is held. */
  readonly aiming?: LabelSet;
}

import type { Point } from "../../../pixels/geometry.ts";
import { type Facing, yawOf } from "../../../template/facing.ts";
import { type Actor, type ActorClip, durationOf, findClip, type Pose } from "./actor.ts";

export type Gait = "walk" | "run";

/** What someone is trying to do with their feet. */
export interface Stride {
  readonly facing: Facing;
  readonly gait: Gait;
}

export type CanStep = (person: Person, x: number, y: number) => boolean;

/** For templates that state no speed. */
const USUAL_SPEED: Record<Gait, number> = { walk: 30, run: 70 };
/** No step is longer than this, so that nobody passes through a thin post. */
const LONGEST_STEP = 2;

export function headingOf(facing: Facing): Point {
  const angle = (yawOf(facing) * Math.PI) / 180;
  const exact = (value: number): number => (Math.abs(value) < 0.01 ? 0 : value);
  return { x: exact(Math.sin(angle)), y: exact(Math.cos(angle)) };
}

/** Someone on the roof. `x` and `y` are the point between their feet. */
export class Person {
  x: number;
  y: number;
  facing: Facing = "down";
  /** Pixels above the floor, for someone on a seat. */
  lift = 0;
  /** How much faster than drawn each gait is played. The ground goes by faster to match. */
  tempo: Record<Gait, number> = { walk: 1, run: 1 };
  /** Whoever is steered goes as fast every way, though the feet then slide where the ground is foreshortened. */
  isSteered = false;
  /** The animation for standing still. */
  rest = "idle";
  says: readonly string[] = [];
  timesUsed = 0;
  actor: Actor;
  clip: ActorClip;
  /** Milliseconds into the clip. */
  clock = 0;
  private action?: { readonly endsAt: number; readonly allowsMoving: boolean };

  constructor(actor: Actor, at: Point) {
    this.actor = actor;
    this.clip = this.clipOr("idle");
    this.x = at.x;
    this.y = at.y;
  }

  get isBusy(): boolean {
    return this.action !== undefined;
  }

  get isHolding(): boolean {
    return this.action?.endsAt === Number.POSITIVE_INFINITY;
  }

  get poseIndex(): number {
    const poses = this.clip.strips[this.facing];
    let remaining = this.clip.loop ? this.clock % durationOf(poses) : this.clock;
    for (const [index, { ms }] of poses.entries()) {
      remaining -= ms;
      if (remaining < 0) return index;
    }
    return poses.length - 1;
  }

  get pose(): Pose {
    return this.clip.strips[this.facing][this.poseIndex];
  }

  /** The way that a walk in this facing leads, as a step of one pixel. */
  wayOf(facing: Facing): Point {
    const { x, y } = this.velocityOf({ facing, gait: "walk" });
    const pace = Math.hypot(x, y);
    return { x: x / pace, y: y / pace };
  }

  become(actor: Actor): void {
    this.actor = actor;
    this.action = undefined;
    this.play(this.clipOr(this.rest));
  }

  /** Plays the first of these animations that the actor has, once, or with `holds` until `stop`. Says whether it has any. */
  perform(names: readonly string[], { allowsMoving = false, holds = false } = {}): boolean {
    const clip = findClip(this.actor, ...names);
    if (!clip) return false;
    this.clip = clip;
    this.clock = 0;
    this.action = {
      endsAt: holds ? Number.POSITIVE_INFINITY : durationOf(clip.strips[this.facing]),
      allowsMoving,
    };
    return true;
  }

  stop(): void {
    this.action = undefined;
  }

  /** Moves and animates, and returns the events of the pose that this began, if it began one. */
  step(ms: number, stride: Stride | undefined, canStep: CanStep): readonly string[] {
    const before = this.pose;
    const { clip, poseIndex } = this;
    if (this.action) {
      if (stride && this.action.allowsMoving) this.move(stride, ms, canStep);
      else this.shift(this.travelIn(ms), canStep);
      this.clock += ms;
      if (this.clock >= this.action.endsAt) this.action = undefined;
    }
    if (!this.action) this.walkOrRest(ms, stride, canStep);
    const hasOnlyTurned = this.clip === clip && this.poseIndex === poseIndex;
    return this.pose === before || hasOnlyTurned ? [] : this.pose.events;
  }

  private walkOrRest(ms: number, stride: Stride | undefined, canStep: CanStep): void {
    const distance = stride ? this.move(stride, ms, canStep) : 0;
    if (stride && distance > 0) {
      this.play(this.clipOr(stride.gait, "walk"));
      // The stride is timed by the ground covered, so feet keep their grip even when a wall slows them.
      this.clock += (distance / this.paceOf(stride)) * 1000;
    } else {
      this.play(this.clipOr(this.rest));
      this.clock += ms;
    }
  }

  /** How far the poses that show in the next milliseconds carry the figure. */
  private travelIn(ms: number): Point {
    const total = { x: 0, y: 0 };
    let start = 0;
    for (const [index, pose] of this.clip.strips[this.facing].entries()) {
      const shown = Math.min(start + pose.ms, this.clock + ms) - Math.max(start, this.clock);
      start += pose.ms;
      if (shown <= 0) continue;
      const { x, y } = this.travelOf(index);
      total.x += (x * shown) / pose.ms;
      total.y += (y * shown) / pose.ms;
    }
    return total;
  }

  /** The sheet's, or where that was drawn on level ground, as far as in profile. */
  private travelOf(index: number): Point {
    const { strips } = this.clip;
    const own = strips[this.facing][index].travel ?? { x: 0, y: 0 };
    const [heading, ahead] = [headingOf(this.facing), strips.side[index]?.travel?.x ?? 0];
    return own.y === 0 && heading.y !== 0 ? { x: heading.x * ahead, y: heading.y * ahead } : own;
  }

  /** Returns the distance covered. */
  private move(stride: Stride, ms: number, canStep: CanStep): number {
    const { facing, gait } = stride;
    if (facing !== this.facing) {
      // From a whole pixel, a diagonal steps in both directions at once rather than in a zigzag.
      this.x = Math.round(this.x);
      this.y = Math.round(this.y);
      this.facing = facing;
    }
    const velocity = this.velocityOf(stride);
    const seconds = (this.tempo[gait] * ms) / 1000;
    return this.shift({ x: velocity.x * seconds, y: velocity.y * seconds }, canStep);
  }

  /** Returns the distance covered. Whoever meets an obstacle at a slant slides along it. */
  private shift(by: Point, canStep: CanStep): number {
    const steps = Math.ceil(Math.hypot(by.x, by.y) / LONGEST_STEP);
    const [dx, dy] = [by.x / steps, by.y / steps];
    const { x, y } = this;
    for (let step = 0; step < steps; step++) {
      if (canStep(this, this.x + dx, this.y)) this.x += dx;
      if (canStep(this, this.x, this.y + dy)) this.y += dy;
    }
    return Math.hypot(this.x - x, this.y - y);
  }

  /** The sheet's, unless that could not take it the way that it faces, as the side camera's level ground cannot. */
  private velocityOf({ facing, gait }: Stride): Point {
    const heading = headingOf(facing);
    const [x, y] = findClip(this.actor, gait)?.velocity?.[facing] ?? [0, 0];
    const leadsThere = Math.sign(x) === Math.sign(heading.x) && Math.sign(y) === Math.sign(heading.y);
    if (leadsThere && !this.isSteered) return { x, y };
    return { x: heading.x * this.speedOf(gait), y: heading.y * this.speedOf(gait) };
  }

  private paceOf(stride: Stride): number {
    const { x, y } = this.velocityOf(stride);
    return Math.hypot(x, y);
  }

  private speedOf(gait: Gait): number {
    return findClip(this.actor, gait)?.speed || USUAL_SPEED[gait];
  }

  private play(clip: ActorClip): void {
    if (clip === this.clip) return;
    this.clip = clip;
    this.clock = 0;
  }

  private clipOr(...names: string[]): ActorClip {
    return findClip(this.actor, ...names, "idle") ?? this.actor.clips[0];
  }
}

import { randomAt } from "../../../base/random.ts";
import { remembered } from "../../../base/remembered.ts";
import type { Box, Point } from "../../../pixels/geometry.ts";
import type { AtlasJson, AtlasSprite } from "../../../props/atlas-json.ts";
import type { SceneProp } from "../../../props/scene-schema.ts";
import { cutSprite, flipSprite, frameAt, type Layers, type SceneSprite } from "./sprite.ts";

const LONGEST_HEAD_START_MS = 5000;
const SHAKE_MS = 240;

/** A set of props, as `props build` writes it. */
export class PropSet {
  readonly json: AtlasJson;
  readonly layers: Layers;
  private readonly cut = new Map<string, SceneSprite[]>();

  constructor(json: AtlasJson, layers: Layers) {
    this.json = json;
    this.layers = layers;
  }

  framesOf(name: string, isFlipped: boolean): SceneSprite[] {
    const { w, h, frames } = this.json.sprites[name];
    return remembered(this.cut, `${isFlipped}/${name}`, () =>
      frames
        .map(({ x, y }) => cutSprite(this.layers, { x, y, width: w, height: h }, { x: w >> 1, y: h }))
        .map((sprite) => (isFlipped ? flipSprite(sprite) : sprite)),
    );
  }
}

/** A prop in its place. `x` and `y` are its bottom centre, on the ground. */
export class PlacedProp implements Point {
  readonly x: number;
  readonly y: number;
  readonly placed: SceneProp;
  readonly entry: AtlasSprite;
  readonly frames: readonly SceneSprite[];
  /** The ground that it blocks. A decal has none, nor has anything lifted off the floor. */
  readonly footprint?: Box;
  isOn = true;
  timesUsed = 0;
  struckAt = Number.NEGATIVE_INFINITY;
  /** So that two of a kind do not blink together. */
  private readonly headStart: number;

  constructor(placed: SceneProp, set: PropSet) {
    [this.x, this.y] = placed.at;
    this.placed = placed;
    this.entry = set.json.sprites[placed.prop];
    this.frames = set.framesOf(placed.prop, placed.flip);
    this.headStart = randomAt(0, this.x, this.y) * LONGEST_HEAD_START_MS;
    const { w, base = 2, kind } = this.entry;
    const [width, depth] = placed.footprint ?? [Math.max(2, w - 4), base];
    if (kind === "solid" && placed.lift === 0 && width * depth > 0)
      this.footprint = { x: this.x - (width >> 1), y: this.y - depth, width, height: depth };
  }

  get stands(): boolean {
    return this.entry.kind !== "decal";
  }

  /** Unless the scene says otherwise, whatever glows has a switch. */
  get hasSwitch(): boolean {
    return this.placed.switch ?? (this.stands && this.entry.glow !== undefined && !this.placed.says);
  }

  get isUsable(): boolean {
    return this.hasSwitch || Boolean(this.placed.says?.length);
  }

  frameIndexAt(time: number): number {
    const { anim } = this.entry;
    return anim && this.isOn ? frameAt(anim, time + this.headStart) : 0;
  }

  spriteAt(time: number): SceneSprite {
    return this.frames[this.frameIndexAt(time)];
  }

  /** Pixels sideways, for a moment after a blow. */
  shakeAt(time: number): number {
    const since = time - this.struckAt;
    return since < SHAKE_MS ? Math.round(Math.cos(since / 14)) : 0;
  }

  /** The place of something that the scene gives as [right, up] from the prop's bottom centre. */
  pointAt([right, up]: readonly [number, number]): Point {
    return { x: this.x + (this.placed.flip ? -right : right), y: this.y - this.placed.lift - up };
  }
}

import { cosine, sine, type Vector } from "../pixels/vector.ts";
import { type Facing, looksLeft, twinOf } from "./facing.ts";

/** The facings that a camera describes. The other three are their twins in a mirror. */
export const POSED_FACINGS = ["down", "down_side", "side", "up_side", "up"] as const;
export type PosedFacing = (typeof POSED_FACINGS)[number];

export const CAMERA_NAMES = ["top-down", "side", "isometric"] as const;
export type CameraName = (typeof CAMERA_NAMES)[number];

/** Across and down the screen. */
export type ScreenStep = readonly [x: number, y: number];

/** How one facing is drawn. Pixel art cheats the true angle, to keep both sides of a figure in sight. */
export interface ViewSettings {
  /** In degrees: how far the figure has turned from the viewer, and from how far above its tubes are seen. */
  readonly yaw: number;
  readonly pitch: number;
  /** How far a step to the figure's right, and one forward, moves across and down the screen. */
  readonly right: ScreenStep;
  readonly forward: ScreenStep;
  /** How far a step up moves up the screen: less than a pixel, from high above. */
  readonly up: number;
  /** How far a step forward moves across the screen, for what is always drawn from the side. */
  readonly profile: number;
  /** How far across from the pivot the figure stands. */
  readonly middle: number;
}

export interface Camera {
  readonly name: CameraName;
  /** How far down the screen a pixel toward the viewer takes what sweeps or trails around a figure. */
  readonly tilt: number;
  /** The facings in which the length of a step is known, as it is of all that a rig drew. */
  readonly views?: Readonly<Partial<Record<PosedFacing, Pick<ViewSettings, "forward">>>>;
}

/** Seen from the side, a level sweep still needs some tilt to show as an arc. */
export const TILTS: Readonly<Record<CameraName, number>> = { "top-down": 0.25, side: 0.15, isometric: 0.35 };

export const TOP_DOWN = { name: "top-down", tilt: TILTS["top-down"] } as const satisfies Camera;

/** Whether the ground is one line on screen, so that whatever is drawn below that is in it, however near. */
export function hasLevelGround(camera: Pick<Camera, "name"> | undefined): boolean {
  return camera?.name === "side";
}

export function posedTwin(facing: Facing): PosedFacing {
  return (looksLeft(facing) ? twinOf(facing) : facing) as PosedFacing;
}

/** Where a direction of the figure's own [right, up, forward] truly points, as [right, down, near] on screen. */
export function toScreen([right, up, forward]: Vector, yaw: number): Vector {
  const [sin, cos] = [sine(yaw), cosine(yaw)];
  return [forward * sin - right * cos, -up, right * sin + forward * cos];
}

/** A camera's view of one facing. */
export class View<Settings extends ViewSettings = ViewSettings> {
  readonly facing: Facing;
  /** For a facing that looks left, these are its twin's. */
  readonly settings: Settings;
  private readonly side: number;
  private readonly sin: number;
  private readonly cos: number;

  constructor(views: Readonly<Record<PosedFacing, Settings>>, facing: Facing) {
    this.facing = facing;
    this.settings = views[posedTwin(facing)];
    this.side = looksLeft(facing) ? -1 : 1;
    this.sin = sine(this.settings.yaw) * this.side;
    this.cos = cosine(this.settings.yaw);
  }

  /** Where the ground under the figure is drawn. */
  get origin(): Vector {
    return [this.settings.middle * this.side, 0, 0];
  }

  /** Where an offset is drawn. */
  project([right, up, forward]: Vector, isInProfile = false): Vector {
    const { settings, side } = this;
    return [
      right * settings.right[0] + forward * side * (isInProfile ? settings.profile : settings.forward[0]),
      right * side * settings.right[1] + (isInProfile ? 0 : forward * settings.forward[1]) - up * settings.up,
      right * this.sin + forward * this.cos,
    ];
  }

  /** `toScreen` at this view's yaw. */
  orient([right, up, forward]: Vector): Vector {
    return [forward * this.sin - right * this.cos, -up, right * this.sin + forward * this.cos];
  }
}

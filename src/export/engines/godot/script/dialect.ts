import type { GodotVersion } from "../document.ts";

/** The words in which GDScript and its classes differ between the versions. */
export interface Dialect {
  readonly exported: string;
  readonly setter: string;
  readonly frameCount: string;
  readonly playerSpeed: string;
  readonly pause: string;
  readonly frames: string;
  readonly instantiate: string;
  readonly shownShare: string;
  /** The size of a RectangleShape2D, after the shape and a dot. */
  readonly shapeSize: string;
  /** A point or a rectangle of a node, in the world. */
  inWorld(node: string, value: string): string;
}

export const DIALECTS: Readonly<Record<GodotVersion, Dialect>> = {
  4: {
    exported: "@export var",
    setter: ": set =",
    frameCount: "Engine.get_process_frames()",
    playerSpeed: "speed_scale",
    pause: "pause()",
    frames: "sprite_frames",
    instantiate: "instantiate()",
    shownShare: "visible_ratio",
    shapeSize: "size",
    inWorld: (node, value) => `${node}.global_transform * ${value}`,
  },
  3: {
    exported: "export var",
    setter: " setget",
    frameCount: "Engine.get_idle_frames()",
    playerSpeed: "playback_speed",
    pause: "stop(false)",
    frames: "frames",
    instantiate: "instance()",
    shownShare: "percent_visible",
    shapeSize: "extents * 2",
    inWorld: (node, value) => `${node}.global_transform.xform(${value})`,
  },
};

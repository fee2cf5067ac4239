import { startsOf } from "../../../base/lists.ts";
import type { Point } from "../../../pixels/geometry.ts";
import { ANCHOR_NAMES, type AnchorName, BOX_NAMES, type BoxName } from "../../marks.ts";
import type { ArrangedSheet, Clip, Shot } from "../../sheet/sheet.ts";
import { durationOf } from "../../timing.ts";
import { dictionary, type GodotDocument, list, type Properties, quoted, vector } from "./document.ts";
import { frameNumbers } from "./sprite-frames.ts";

export const ANCHOR_NODES: Readonly<Record<AnchorName, string>> = {
  head: "Head",
  hand_r: "HandR",
  hand_l: "HandL",
  tip: "Tip",
  projectile: "Projectile",
};
export const BOX_NODES: Readonly<Record<BoxName, string>> = {
  body: "Hurtbox/Body",
  head: "Hurtbox/Head",
  attack: "Hitbox/Attack",
};

type Value = string | number | boolean;
type ValueAt = (shot: Shot, position: number) => Value | undefined;

interface Track {
  readonly type: "value" | "method";
  readonly path: string;
  readonly keys: readonly { readonly seconds: number; readonly value: Value }[];
}

/** Adds the Animation that drives the scene's sprites, markers and boxes through one clip, and calls its events. */
export function addAnimation(
  document: GodotDocument,
  sheet: ArrangedSheet,
  clip: Clip,
  sprites: readonly string[],
): string {
  const numbers = frameNumbers(clip, document.version);
  const tracks = [
    ...sprites.flatMap((sprite) => [
      valueTrack(clip, `${sprite}:animation`, () => document.name(clip.name)),
      valueTrack(clip, `${sprite}:frame`, (_, position) => numbers[position]),
    ]),
    ...ANCHOR_NAMES.map((name) =>
      valueTrack(clip, `${ANCHOR_NODES[name]}:position`, ({ marks }) => {
        const anchor = marks.anchors[name];
        return anchor && fromPivot(sheet, { x: anchor[0], y: anchor[1] });
      }),
    ),
    ...BOX_NAMES.flatMap((name) => boxTracks(document, sheet, clip, name)),
    eventTrack(document, clip),
  ].filter(({ keys }) => keys.length > 0);

  const { loop } = clip.animation;
  return document.addResource("Animation", `Animation_${clip.name}`, {
    resource_name: quoted(clip.name),
    length: durationOf(clip) / 1000,
    ...(document.version === 4 ? { loop_mode: Number(loop) } : { loop }),
    step: 0.01,
    ...Object.assign({}, ...tracks.map((track, index) => trackProperties(document, track, index))),
  });
}

function boxTracks({ version }: GodotDocument, sheet: ArrangedSheet, clip: Clip, name: BoxName): Track[] {
  const node = BOX_NODES[name];
  // Godot 3 measures a rectangle from its centre.
  const [sizeProperty, share] = version === 4 ? ["size", 1] : ["extents", 0.5];
  return [
    valueTrack(clip, `${node}:position`, ({ marks }) => {
      const box = marks.boxes[name];
      return box && fromPivot(sheet, { x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 });
    }),
    valueTrack(clip, `${node}:shape:${sizeProperty}`, ({ marks }) => {
      const box = marks.boxes[name];
      return box && vector({ x: box[2] * share, y: box[3] * share });
    }),
    valueTrack(clip, `${node}:disabled`, ({ marks }) => !marks.boxes[name]),
  ];
}

/** A key wherever the value changes. */
function valueTrack(clip: Clip, path: string, valueAt: ValueAt): Track {
  const keys = keysOf(clip, valueAt);
  return { type: "value", path, keys: keys.filter(({ value }, index) => value !== keys[index - 1]?.value) };
}

/** A track holds one key at any moment, so a frame's events share a call. */
function eventTrack(document: GodotDocument, clip: Clip): Track {
  const callAt: ValueAt = ({ step: { events } }) =>
    events.length > 0
      ? dictionary({ args: list([list(events.map(quoted))]), method: document.name("_announce") })
      : undefined;
  return { type: "method", path: ".", keys: keysOf(clip, callAt) };
}

function keysOf({ shots }: Clip, valueAt: ValueAt): Track["keys"] {
  const starts = startsOf(shots.map(({ step }) => step.ms));
  return shots.flatMap((shot, position) => {
    const value = valueAt(shot, position);
    return value === undefined ? [] : [{ seconds: starts[position] / 1000, value }];
  });
}

function trackProperties({ version }: GodotDocument, { type, path, keys }: Track, index: number): Properties {
  const floats = (values: readonly number[]): string =>
    `${version === 4 ? "PackedFloat32Array" : "PoolRealArray"}(${values.join(", ")})`;
  const discrete = 1;
  return {
    [`tracks/${index}/type`]: quoted(type),
    [`tracks/${index}/path`]: `NodePath(${quoted(path)})`,
    [`tracks/${index}/keys`]: dictionary({
      times: floats(keys.map(({ seconds }) => seconds)),
      transitions: floats(keys.map(() => 1)),
      update: type === "value" ? discrete : undefined,
      values: list(keys.map(({ value }) => value)),
    }),
  };
}

function fromPivot({ pivot }: ArrangedSheet, { x, y }: Point): string {
  return vector({ x: x - pivot.x, y: y - pivot.y });
}

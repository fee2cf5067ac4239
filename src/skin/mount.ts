import { mapValues } from "../base/lists.ts";
import { hexToRgba, type Rgba } from "../pixels/color.ts";
import {
  type Box,
  boxAround,
  boxOf,
  indexIn,
  isInside,
  movedBy,
  type Point,
  padded,
  pointIn,
  pointsAround,
  stepBetween,
  unionOf,
} from "../pixels/geometry.ts";
import { rgbaToOklab } from "../pixels/oklab.ts";
import {
  type BodyPlan,
  FIGURE,
  hasLabel,
  KEPT_LABEL,
  type LabelSet,
  labelSetOf,
  NO_LABEL,
  rootOf,
} from "../template/body-plan.ts";
import { posedTwin } from "../template/camera.ts";
import { DEPTH_STEPS, type Frame, type Mount } from "../template/model.ts";
import { riddenAnimations, SADDLE } from "../template/mount.ts";
import { saddleIn } from "../template/seat.ts";
import { distinctFramesOf, mapFrames } from "../template/steps.ts";
import { Tone } from "../template/tone.ts";
import { NO_ORIGIN } from "./canvas/pixel.ts";
import type { DressedFrame } from "./character.ts";
import type { Outfit } from "./compile.ts";
import { dress } from "./dress.ts";
import { CLEAR } from "./materials.ts";

/** In pixels of depth: a mount's back counts as no nearer than this, so that a skirt or a cape lies over it. */
const BACK = -2;
/** A head or a tail that is this much nearer than the saddle is clear of the rider, and in front. */
const CLEAR_OF_RIDER = 4;
/** From behind, the rump is before the rider from this many pixels below the saddle. */
const CANTLE = 1;
/** Gear takes the depth of the body within this many pixels. */
const GEAR_REACH = 3;

const DARK_LEATHER = hexToRgba("#4a2a28");
const PALE_LEATHER = hexToRgba("#e0b878");
/** In Oklab: dark reins would be lost on a coat that is darker than this. */
const DARK_COAT = 0.55;

/** Dresses a creature for riding. Each of its frames must have a saddle. */
export function dressMount(outfit: Outfit, name: string): Mount {
  const { rig, request, atEase, ...template } = outfit.template;
  const animations = riddenAnimations(template.animations);
  const dressed = dress({ ...outfit, template: { ...outfit.template, animations } }, { name });
  const frames = distinctFramesOf(dressed);
  const cell = padded(frames.reduce<Box>(unionOf, frames[0]), 1);

  // Only the colours that show, since they go into packs.
  const used = [...new Set([CLEAR, ...frames.flatMap(({ material }) => [...new Set(material)])])];
  const colors = used
    .map((material) => dressed.materials[material])
    .map(({ color, glows }) => ({ color, glows }));
  const lightness = meanLightness(frames[0], (material) => dressed.materials[material].color);
  return {
    ...template,
    name,
    width: cell.width,
    height: cell.height,
    pivot: stepBetween(cell, template.pivot),
    animations: mapFrames(dressed.animations, (frame) => flattened(frame, cell, used, template.plan)),
    colors: [...colors, { color: lightness < DARK_COAT ? PALE_LEATHER : DARK_LEATHER, glows: false }],
    saddles: boxAround(frames.map(({ base }) => saddleIn(base, template.pivot))),
  };
}

function meanLightness({ material }: DressedFrame, colorOf: (material: number) => Rgba): number {
  const drawn = [...material].filter((one) => one !== CLEAR);
  return drawn.reduce((sum, one) => sum + rgbaToOklab(colorOf(one)).l, 0) / drawn.length;
}

function flattened(dressed: DressedFrame, cell: Box, used: readonly number[], plan: BodyPlan): Frame {
  const { base, material, origin, normal } = dressed;
  const { width, height } = cell;
  const size = width * height;
  const [tone, label, drawn] = [new Uint8Array(size), new Uint8Array(size), new Uint32Array(size)];
  const [depth, normalX, normalY] = [new Int16Array(size), new Int8Array(size), new Int8Array(size)];
  const prominent = prominentParts(base, plan);
  const trunk = labelSetOf(plan, [rootOf(plan).name]);
  // From the front a tail is behind the rider. A mane may share its label, but is well before the hip.
  const withTail = trunk | labelSetOf(plan, ["tail"]);
  const hindquarters = (base.anchors.hip?.depth ?? 0) - base.anchors[SADDLE].depth + CLEAR_OF_RIDER;
  const effects = labelSetOf(plan, plan.effectParts);

  for (let from = 0; from < material.length; from++) {
    if (material[from] === CLEAR) continue;
    const at = pointIn(dressed, from);
    const to = indexIn(cell, at.x, at.y);
    const isGear = origin[from] === NO_ORIGIN;
    const source = isGear ? bodyNear(base, at) : origin[from];
    // The rider would hide all but scraps of an effect that is over the saddle.
    if (!isGear && at.y < base.anchors[SADDLE].y && hasLabel(effects, base.label[origin[from]])) continue;
    tone[to] = Tone.base;
    label[to] = source === undefined ? KEPT_LABEL : base.label[source];
    drawn[to] = used.indexOf(material[from]);
    normalX[to] = isGear ? (normal[from] >> 8) - 127 : base.surface.normalX[origin[from]];
    normalY[to] = isGear ? (normal[from] & 255) - 127 : base.surface.normalY[origin[from]];

    const near =
      source === undefined ? BACK : base.surface.depth[source] / DEPTH_STEPS - base.anchors[SADDLE].depth;
    const isRump = base.facing === "up" && at.y > base.anchors[SADDLE].y + CANTLE;
    const isInFront =
      base.facing === "down"
        ? near > BACK && !hasLabel(near < hindquarters ? withTail : trunk, label[to])
        : (isRump && near > BACK && !hasLabel(trunk, label[to])) ||
          (near > CLEAR_OF_RIDER && hasLabel(prominent, label[to]));
    depth[to] = Math.round(DEPTH_STEPS * (isInFront ? Math.max(near, CLEAR_OF_RIDER) : Math.min(near, BACK)));
  }
  const by = { x: 0 - cell.x, y: 0 - cell.y };
  return {
    width,
    height,
    facing: base.facing,
    tone,
    label,
    drawn,
    head: movedBy(base.head, by),
    anchors: mapValues(base.anchors, (anchor) => movedBy(anchor, by)),
    surface: { along: new Uint8Array(size), around: new Int16Array(size), depth, normalX, normalY },
  };
}

/** Those that may come before a rider: a head that is turned our way, and a tail that stands up. */
function prominentParts(frame: Frame, plan: BodyPlan): LabelSet {
  const parts = labelSetOf(plan, [FIGURE]) & ~labelSetOf(plan, [rootOf(plan).name, "legs", ...plan.feet]);
  const facing = posedTwin(frame.facing);
  if (facing === "down_side" || facing === "side") return facing === "side" ? 0 : parts;
  const { y, depth } = frame.anchors[SADDLE];
  const aboveTheBack = frame.label.subarray(0, Math.max(0, Math.floor(y - 1) * frame.width));
  const isNear = (index: number): boolean =>
    frame.surface.depth[index] / DEPTH_STEPS > depth + CLEAR_OF_RIDER;
  return parts & aboveTheBack.reduce((set, label, index) => (isNear(index) ? set | (1 << label) : set), 0);
}

function bodyNear(frame: Frame, at: Point): number | undefined {
  const box = boxOf(frame);
  for (let reach = 0; reach <= GEAR_REACH; reach++) {
    const found = pointsAround([at], reach).find(
      ({ x, y }) => isInside(box, x, y) && frame.label[indexIn(box, x, y)] !== NO_LABEL,
    );
    if (found) return indexIn(box, found.x, found.y);
  }
  return undefined;
}

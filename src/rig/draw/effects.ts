import { type Box, boxAround, unionOf } from "../../pixels/geometry.ts";
import { BLANK } from "../../pixels/grid.ts";
import { add, cosine, scale, sine, snap, subtract, type Vector } from "../../pixels/vector.ts";
import { labelOf, NO_LABEL } from "../../template/body-plan.ts";
import { View } from "../../template/camera.ts";
import type { Facing } from "../../template/facing.ts";
import { anchorOf } from "../../template/holding.ts";
import { type Anchor, type Anchors, DEPTH_STEPS } from "../../template/model.ts";
import { sweptArc, THINNEST } from "../../template/swing.ts";
import { Tone } from "../../template/tone.ts";
import type { Limb } from "../model.ts";
import type { RigPose, SwingKeys } from "../pose/model.ts";
import type { Puppet } from "../solve/joints.ts";
import { spanOf } from "../solve/reach.ts";
import { type RigStamp, stampOf, TONE_OF_LETTER } from "../stamps.ts";
import type { RigCanvas } from "./canvas.ts";
import { leadingHand, pointed } from "./holding.ts";
import { anchorAt, boxOfDiscs } from "./piece.ts";

/** A smear or a flash. It is drawn only where the figure is not, so that the silhouette stays whole. */
export interface Effect {
  readonly box: Box;
  /** Those that give it to the thing in a hand to draw. */
  readonly anchors?: Anchors;
  draw(canvas: RigCanvas): void;
}

interface Dab {
  readonly at: Vector;
  readonly radius: number;
  readonly along: number;
}

const DAB_COUNT = 64;
/** Degrees of an ellipse to each side of a smear's middle. */
const HALF_ARC = 75;
/** How far along a smear it is widest, and where its faint tail ends. */
const WIDEST_AT = 0.62;
const TAIL = 0.3;
/** In pixels: the width of a bare hand's swing. */
const FIST_SMEAR = 5;
/** A swing grows with a build's scale, and by this much more, which takes a small build's round its head. */
const SMALL_SWING = 0.1;

/** Effects keep to the strip's own facing, however the body has turned. */
export function placeEffects(puppet: Puppet, pose: RigPose, anchors: Anchors, facing: Facing): Effect[] {
  const { skeleton, stamps, build } = puppet;
  const { smear, flash, swing } = pose;
  const { plan, spine, camera, flashes = "" } = skeleton;
  const label = labelOf(plan, skeleton.effects);
  const view = new View(camera.views, facing);
  const effects: Effect[] = [];
  if (swing) effects.push(swingEffect(puppet, swing, leadingHand(pose), anchors, view, label));
  if (smear) {
    // A smear that sweeps down to the feet of a tall figure would pass under those of a short one.
    const drop = spine ? Math.min(1, build.hip_height / (spine.hipHeight * build.scale)) : 1;
    const points = smear.through
      .map(([right, up, forward]) => view.project([right, up < 0 ? up * drop : up, forward]))
      // It is seen more steeply from above than the figure, which opens a level sweep into an arc.
      .map(([x, y, depth]): Vector => [x, y + depth * camera.tilt, depth]);
    effects.push(smearEffect(points, smear.width, anchors[smear.at], label));
  }
  if (flash) {
    const stamp = stampOf(stamps, flashes, flash.stamp, facing);
    const trail = pose.trail && !swing ? anchorOf("trail", leadingHand(pose)) : undefined;
    effects.push(
      ...flash.at.map((name) => flashEffect(view.project(flash.offset), stamp, anchors[name], label, trail)),
    );
  }
  return effects;
}

/** The arc of a bare hand about the chest. A weapon in that hand draws it again, at its own length. */
function swingEffect(
  { skeleton, build }: Puppet,
  { from, through, reach }: SwingKeys,
  hand: string,
  anchors: Anchors,
  view: View,
  label: number,
): Effect {
  const limb = skeleton.limbs.find(({ name }) => name === hand) as Limb;
  const size = build.limbs[limb.kind];
  const span = Math.min(spanOf(limb, size), build.scale + SMALL_SWING);
  const [first, middle] = [from, through].map((way) => pointed(way, view, skeleton.camera));
  const { neck, hip, [hand]: fist } = anchors;
  const share = -size.root[1] / build.trunk.length;
  const [x, y] = [neck.x + (hip.x - neck.x) * share, neck.y + (hip.y - neck.y) * share];
  const swing = {
    start: anchorAt([x, y, neck.depth], first),
    middle: anchorAt([x + reach * span, y, neck.depth], middle),
  };
  const pixels = sweptArc(swing, fist, fist.aim?.[2] ?? 0, FIST_SMEAR * build.scale);
  return {
    box: boxAround([...pixels, { x: Math.floor(x), y: Math.floor(y) }]),
    anchors: { [anchorOf("trail", hand)]: swing.start, [anchorOf("swing", hand)]: swing.middle },
    draw: (canvas) => {
      for (const pixel of pixels)
        putIfClear(canvas, canvas.indexOf(pixel.x, pixel.y), label, pixel.tone, pixel.along, fist.depth);
    },
  };
}

/** A crescent on an arc of an ellipse through three points, thin where the move began. */
function smearEffect(points: readonly Vector[], width: number, anchor: Anchor, label: number): Effect {
  const [start, middle, end] = points.map((point) => add([anchor.x, anchor.y, anchor.depth], point));
  const centre = scale(add(start, end), 0.5);
  const dabs = Array.from({ length: DAB_COUNT + 1 }, (_, step): Dab => {
    const along = step / DAB_COUNT;
    const angle = (2 * along - 1) * HALF_ARC;
    const across = scale(subtract(end, centre), sine(angle) / sine(HALF_ARC));
    const bow = scale(subtract(middle, centre), (cosine(angle) - cosine(HALF_ARC)) / (1 - cosine(HALF_ARC)));
    const swell = along < WIDEST_AT ? along / WIDEST_AT : (1 - along) / (1 - WIDEST_AT);
    return { at: add(centre, add(across, bow)), radius: Math.max(THINNEST, (swell * width) / 2), along };
  });
  const box = dabs.map(({ at, radius }) => boxOfDiscs(at, at, radius)).reduce(unionOf);
  return {
    box,
    draw: (canvas) => {
      for (const dab of dabs) drawDab(canvas, dab, label);
      shadeUnderside(canvas, box, label);
    },
  };
}

function drawDab(canvas: RigCanvas, { at, radius, along }: Dab, label: number): void {
  const tone = along < TAIL ? Tone.base : Tone.highlight;
  for (let y = Math.floor(at[1] - radius); y < at[1] + radius; y++) {
    for (let x = Math.floor(at[0] - radius); x < at[0] + radius; x++) {
      const isInside = (x + 0.5 - at[0]) ** 2 + (y + 0.5 - at[1]) ** 2 < radius * radius;
      if (isInside) putIfClear(canvas, canvas.indexOf(x, y), label, tone, along, at[2]);
    }
  }
}

/** Keeps a pale smear visible on a pale ground. */
function shadeUnderside(canvas: RigCanvas, box: Box, label: number): void {
  const { label: labels, tone, width } = canvas;
  for (let y = box.y; y < box.y + box.height; y++) {
    const start = canvas.indexOf(box.x, y);
    for (let index = start; index < start + box.width; index++) {
      const isThick = labels[index] === label && labels[index - width] === label;
      if (isThick && labels[index + width] === NO_LABEL) tone[index] = Tone.shade;
    }
  }
}

function flashEffect(
  offset: Vector,
  { width, height, cells }: RigStamp,
  anchor: Anchor,
  label: number,
  trail?: string,
): Effect {
  const x = snap(anchor.x + offset[0], width) - width / 2;
  const y = snap(anchor.y + offset[1], height) - height / 2;
  return {
    box: { x, y, width, height },
    anchors: trail ? { [trail]: { x: x + width / 2, y: y + height / 2, depth: anchor.depth } } : undefined,
    draw: (canvas) => {
      for (const [cell, letter] of [...cells].entries()) {
        const index = canvas.indexOf(x + (cell % width), y + Math.floor(cell / width));
        if (letter !== BLANK) putIfClear(canvas, index, label, TONE_OF_LETTER[letter], 0, anchor.depth);
      }
    },
  };
}

function putIfClear(
  canvas: RigCanvas,
  index: number,
  label: number,
  tone: number,
  along: number,
  depth: number,
): void {
  if (canvas.tone[index] !== Tone.none) return;
  canvas.tone[index] = tone;
  canvas.label[index] = label;
  canvas.along[index] = Math.round(along * 255);
  canvas.depth[index] = Math.round(depth * DEPTH_STEPS);
}

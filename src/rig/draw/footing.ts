import { mapValues, range } from "../../base/lists.ts";
import {
  type Box,
  boundsOf,
  movedBy,
  ONE_PIXEL,
  type Point,
  padded,
  unionOf,
} from "../../pixels/geometry.ts";
import { type Facing, looksLeft } from "../../template/facing.ts";
import { FLOOR, WATER } from "../../template/floor.ts";
import type { Anchor, Anchors, Head } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Build } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import { type RigCanvas, SOLE_OUTLINE } from "./canvas.ts";

/** How a figure that is not on its feet is set down once it is drawn: spun, laid on the floor, or sunk in water. */
export interface Footing {
  /** Clockwise quarter turns. */
  readonly turns: number;
  /** The row of the figure that comes to lie on the water, counted from the soles. */
  readonly waterline?: number;
  readonly ripple: number;
  /** In pixels: how far foam reaches past the body, and the rows that it takes below the surface. */
  readonly froth: number;
}

/** A figure's head and anchors, in the cell. */
interface Landmarks {
  readonly head: Head;
  readonly anchors: Anchors;
}

const FROTH = 2;
/** A smaller ring would not part from the foam. */
const LEAST_RING = 2;
/** In pixels: from one scallop of the foam to the next. */
const SCALLOP = 5;

export function footingOf(
  pose: RigPose,
  facing: Facing,
  { scale }: Build,
  { neck }: Anchors,
): Footing | undefined {
  const { spin = 0, floor, water, ripple = 0 } = pose;
  if (spin === 0 && !floor && water === undefined) return undefined;
  const turns = (looksLeft(facing) ? 4 - spin / 90 : spin / 90) % 4;
  const waterline = water === undefined ? undefined : Math.round(neck.y + water * scale);
  return {
    turns,
    waterline,
    ripple: Math.floor(ripple * scale),
    froth: Math.ceil(FROTH * Math.min(1, scale)),
  };
}

/** The room that a figure takes once it is set down. Both boxes are from the soles. */
export function roomFor({ turns, waterline, ripple, froth }: Footing, figure: Box): Box {
  if (waterline !== undefined) {
    const { x, width } = padded(figure, froth + ripple);
    return { x, width, y: figure.y - waterline, height: waterline - figure.y + SOLE_OUTLINE + froth + 1 };
  }
  const turned = turnedBox(figure, turns);
  const middle = figure.x + Math.floor((figure.width - turned.width) / 2);
  const bottom = turns === 0 ? Math.min(figure.y + figure.height, SOLE_OUTLINE + 1) : SOLE_OUTLINE + 1;
  return { ...turned, x: middle, y: bottom - turned.height };
}

/** Moves what is drawn on a canvas into its place. @param foam the label of effects. */
export function setDown(
  canvas: RigCanvas,
  footing: Footing,
  { head, anchors }: Landmarks,
  foam: number,
): Landmarks {
  const { turns, waterline } = footing;
  const { width, origin } = canvas;
  const ground = origin.y + SOLE_OUTLINE;
  const drawn = boundsOf(canvas, (index) => canvas.tone[index] !== Tone.none && canvas.label[index] !== foam);
  if (!drawn) return { head, anchors };
  const turned = turnedBox(drawn, turns);
  const resting = ground - turned.y - turned.height;
  const shift = {
    x: drawn.x + Math.floor((drawn.width - turned.width) / 2) - turned.x,
    y: waterline === undefined ? (turns === 0 ? Math.min(0, resting) : resting) : SOLE_OUTLINE - waterline,
  };
  const boxMoved = (box: Box): Box => movedBy(turnedBox(box, turns), shift);

  const firstPixel = boxMoved(ONE_PIXEL);
  const before = canvas.copy();
  canvas.clear();
  for (let from = 0; from < before.tone.length; from++) {
    const tone = before.tone[from];
    if (tone === Tone.none) continue;
    const { x, y } = movedBy(
      turnedPoint({ x: from % width, y: Math.floor(from / width) }, turns),
      firstPixel,
    );
    if (y >= ground || y < 0 || x < 0 || x >= width) continue;
    const to = y * width + x;
    canvas.copySurface(from, to, before);
    canvas.tone[to] = tone;
    canvas.feature[to] = before.feature[from];
    const normal = turnedPoint({ x: before.normalX[from], y: -before.normalY[from] }, turns);
    [canvas.normalX[to], canvas.normalY[to]] = [normal.x, -normal.y];
  }
  if (waterline !== undefined) drawFoam(canvas, ground, footing, foam);

  const moved = ({ aim, ...at }: Anchor): Anchor => {
    const way = aim && turnedPoint({ x: aim[0], y: aim[1] }, turns);
    return { ...at, ...movedBy(turnedPoint(at, turns), shift), ...(way && { aim: [way.x, way.y, aim[2]] }) };
  };
  const headTurns = (((head.turns ?? 0) + turns) % 4) as Head["turns"] | 0;
  return {
    head: { ...head, ...boxMoved(head), turns: headTurns || undefined },
    anchors: {
      ...mapValues(anchors, moved),
      [waterline === undefined ? FLOOR : WATER]: { x: origin.x, y: ground, depth: 0 },
    },
  };
}

/** Foam wherever the body goes in, and the two ends of a ring that spreads from it. */
function drawFoam(canvas: RigCanvas, surface: number, { ripple, froth }: Footing, foam: number): void {
  const { width, tone, label } = canvas;
  const wet = range(0, width - 1).filter((x) => {
    const index = (surface - 1) * width + x;
    return tone[index] !== Tone.none && label[index] !== foam;
  });
  if (wet.length === 0) return;
  const dab = (x: number, row: number, shade: number): void => {
    const index = (surface + row) * width + x;
    if (tone[index] === Tone.none) [tone[index], label[index]] = [shade, foam];
  };
  for (const x of wet) {
    for (const step of range(-froth, froth)) dab(x + step, -1, Tone.highlight);
    for (const step of range(-1, 1)) dab(x + step, 0, Tone.highlight);
    // The scallops drift as the ring spreads, so that the water is never still.
    if (froth === FROTH && (x - wet[0] + ripple) % SCALLOP < SCALLOP / 2) dab(x, 1, Tone.shade);
  }
  if (ripple < LEAST_RING) return;
  for (const [end, way] of [
    [wet[0], -1],
    [wet[wet.length - 1], 1],
  ]) {
    const far = end + way * (froth + ripple);
    for (const row of [-1, 0]) dab(far, row, Tone.base);
    for (const step of [1, 2]) dab(far - step * way, froth - 1, Tone.base);
  }
}

function turnedPoint({ x, y }: Point, turns: number): Point {
  return turns === 0 ? { x, y } : turnedPoint({ x: 0 - y, y: x }, turns - 1);
}

function turnedBox({ x, y, width, height }: Box, turns: number): Box {
  const corners = [turnedPoint({ x, y }, turns), turnedPoint({ x: x + width, y: y + height }, turns)];
  return corners.map((corner) => ({ ...corner, width: 0, height: 0 })).reduce(unionOf);
}

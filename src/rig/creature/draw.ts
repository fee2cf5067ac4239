import { type BodyPlan, hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas.ts";
import type { Dot } from "./dots.ts";
import type { Limb } from "./figure.ts";

/** Up to this `along`, of 255, a tube merges into what it grows from, and leaves no edge. */
const JOINED_ALONG = 70;

/** Draws a figure's limbs, parts them where they overlap, and outlines all but the effects. */
export function drawLimbs(canvas: Canvas, limbs: readonly Limb[], plan: BodyPlan): void {
  const effects = labelSetOf(plan, plan.effectParts);
  const isEffect = ({ label }: Dot): boolean => hasLabel(effects, label);
  for (const [position, { dots, overlay }] of limbs.entries()) {
    for (const dot of dots) if (!isEffect(dot)) put(canvas, dot, position + 1);
    for (const { x, y, tone, feature } of overlay) {
      const index = canvas.indexOf(x, y);
      if (canvas.order[index] !== position + 1) continue;
      canvas.tone[index] = tone;
      canvas.feature[index] = feature;
    }
  }
  fillPinholes(canvas);
  drawEdges(canvas, limbs);
  drawOutline(canvas);
  mergeOrphans(canvas, limbs);
  for (const dot of limbs.flatMap(({ dots }) => dots.filter(isEffect))) {
    if (canvas.tone[canvas.indexOf(dot.x, dot.y)] === Tone.none) put(canvas, dot, 0);
  }
}

function put(canvas: Canvas, dot: Dot, order: number): void {
  const index = canvas.put(dot.x, dot.y, dot.tone, dot.along, dot.depth);
  canvas.order[index] = order;
  canvas.label[index] = dot.label;
  canvas.feature[index] = dot.feature;
  canvas.around[index] = dot.around;
  canvas.setNormal(index, dot.normal[0], dot.normal[1]);
}

function sidesOf(index: number, width: number): number[] {
  return [index - width, index - 1, index + 1, index + width];
}

function fillOf({ tone }: Canvas): number[] {
  const fill: number[] = [];
  for (let index = 0; index < tone.length; index++)
    if (tone[index] !== Tone.none && tone[index] !== Tone.ink) fill.push(index);
  return fill;
}

/** A hole of one pixel would become a blot of ink. */
function fillPinholes(canvas: Canvas): void {
  const { order, tone, width } = canvas;
  for (const above of fillOf(canvas)) {
    const index = above + width;
    if (order[index] !== 0 || sidesOf(index, width).some((next) => order[next] === 0)) continue;
    canvas.copySurface(above, index);
    order[index] = order[above];
    tone[index] = Tone.shade;
  }
}

/** The farther of two limbs gives up a line of shade or ink. */
function drawEdges(canvas: Canvas, limbs: readonly Limb[]): void {
  const { order, tone, label, along, width } = canvas;
  const inked = new Map<number, number>();
  for (const index of fillOf(canvas)) {
    for (const next of sidesOf(index, width)) {
      if (order[next] <= order[index] || tone[next] === Tone.ink) continue;
      const { edge, rootLabel } = limbs[order[next] - 1];
      if (edge === "none" || (label[next] === rootLabel && along[next] < JOINED_ALONG)) continue;
      if (edge === "ink") inked.set(index, next);
      else tone[index] = Tone.shade;
    }
  }
  for (const [index, inside] of inked) {
    tone[index] = Tone.ink;
    canvas.copySurface(inside, index);
  }
}

/** Ink that is left enclosing nothing, at the figure's rim, is removed. */
function drawOutline(canvas: Canvas): void {
  const { order, tone, feature, width } = canvas;
  const isNeeded = new Uint8Array(tone.length);
  for (const index of fillOf(canvas).sort((a, b) => order[a] - order[b])) {
    for (const next of sidesOf(index, width)) {
      isNeeded[next] = 1;
      if (order[next] !== 0) continue;
      tone[next] = Tone.ink;
      canvas.copySurface(index, next);
    }
  }
  const isCorner = (index: number): boolean =>
    !(tone[index - 1] && tone[index + 1]) && !(tone[index - width] && tone[index + width]);
  for (let index = 0; index < tone.length; index++) {
    const isLine = tone[index] === Tone.ink && !feature[index];
    if (isLine && !isNeeded[index] && isCorner(index)) canvas.erase(index);
  }
}

/** A lone pixel of one tone on a tube takes a tone from beside it. Stamps are left as drawn. */
function mergeOrphans(canvas: Canvas, limbs: readonly Limb[]): void {
  const { order, tone, label, width } = canvas;
  for (const index of fillOf(canvas)) {
    if (label[index] !== limbs[order[index] - 1].rootLabel) continue;
    const corners = [-width - 1, -width + 1, width - 1, width + 1].map((step) => index + step);
    const neighbours = [...sidesOf(index, width), ...corners];
    if (neighbours.some((next) => tone[next] === tone[index])) continue;
    const beside = neighbours.find((next) => label[next] === label[index] && tone[next] !== Tone.ink);
    if (beside !== undefined) tone[index] = tone[beside];
  }
}

import { type BodyPlan, hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas.ts";
import type { Dot } from "./dots.ts";
import type { Limb } from "./figure.ts";
import type { Edge } from "./model.ts";

/** Up to this `along`, of 255, a tube merges into what it grows from, and leaves no edge. */
const JOINED_ALONG = 70;

/** Draws a figure's limbs, parts them where they overlap, and outlines all but the effects. */
export function drawLimbs(canvas: Canvas, limbs: readonly Limb[], plan: BodyPlan): void {
  const effects = labelSetOf(plan, plan.effectParts);
  const isEffect = ({ label }: Dot): boolean => hasLabel(effects, label);
  const blended = new Map<number, number>();
  for (const [position, { dots, overlay, blends, edge, tubeLabel }] of limbs.entries()) {
    for (const dot of dots.filter((one) => !isEffect(one))) {
      const index = canvas.indexOf(dot.x, dot.y);
      const isUnlined = edge === "none" || dot.along * 255 < JOINED_ALONG;
      const isOnTheTrunk = limbs[canvas.order[index] - 1]?.rounded;
      if (blends && isUnlined && isOnTheTrunk && dot.label === tubeLabel) {
        canvas.tone[index] = dot.tone;
        blended.set(index, position + 1);
      } else put(canvas, dot, position + 1);
    }
    for (const { x, y, tone, feature } of overlay) {
      const index = canvas.indexOf(x, y);
      if (canvas.order[index] !== position + 1) continue;
      canvas.tone[index] = tone;
      canvas.feature[index] = feature;
    }
  }
  smoothSilhouette(canvas, limbs);
  drawEdges(canvas, limbs, blended);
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

/** Trims spikes of one pixel from tubes, and fills pinholes, which would become blots of ink. */
function smoothSilhouette(canvas: Canvas, limbs: readonly Limb[]): void {
  const { order, tone, label, width } = canvas;
  const isTube = (index: number): boolean =>
    order[index] !== 0 && label[index] === limbs[order[index] - 1].tubeLabel;
  const drawnSides = (index: number): number[] => sidesOf(index, width).filter((next) => order[next] !== 0);
  for (const index of fillOf(canvas).filter((spike) => isTube(spike) && drawnSides(spike).length === 1)) {
    if (drawnSides(drawnSides(index)[0] ?? index).length < 4) continue;
    canvas.erase(index);
    order[index] = 0;
  }
  for (const above of fillOf(canvas)) {
    const index = above + width;
    const isWalled = order[index - 1] !== 0 && order[index + width] !== 0 && order[index + 1] !== 0;
    if (order[index] !== 0 || !isWalled) continue;
    canvas.copySurface(above, index);
    order[index] = order[above];
    tone[index] = Tone.shade;
  }
}

/**
 * The farther of two limbs gives up a line of shade or ink.
 * @param blended for pixels of the trunk that a limb has blended into, that limb's order.
 */
function drawEdges(canvas: Canvas, limbs: readonly Limb[], blended: ReadonlyMap<number, number>): void {
  const { order, tone, label, along, width } = canvas;
  const edgeAt = (index: number): Edge => {
    const { edge, tubeLabel, rounded } = limbs[order[index] - 1];
    return !rounded && label[index] === tubeLabel && along[index] < JOINED_ALONG ? "none" : edge;
  };
  const inked = new Map<number, number>();
  for (const index of fillOf(canvas)) {
    for (const next of sidesOf(index, width)) {
      if (order[next] <= (blended.get(index) ?? order[index]) || tone[next] === Tone.ink) continue;
      const edge = edgeAt(index) === "apart" ? "ink" : edgeAt(next);
      if (edge === "shade") tone[index] = Tone.shade;
      else if (edge !== "none") inked.set(index, next);
    }
  }
  for (const [index, inside] of inked) {
    tone[index] = Tone.ink;
    canvas.copySurface(inside, index);
  }
}

/** An outline pixel between two limbs goes to the nearer. */
function drawOutline(canvas: Canvas): void {
  const { order, tone, width } = canvas;
  for (const index of fillOf(canvas).sort((a, b) => order[a] - order[b])) {
    for (const next of sidesOf(index, width)) {
      if (order[next] !== 0) continue;
      tone[next] = Tone.ink;
      canvas.copySurface(index, next);
    }
  }
}

/** A lone pixel of one tone on a tube takes a tone from beside it. Stamps are left as drawn. */
function mergeOrphans(canvas: Canvas, limbs: readonly Limb[]): void {
  const { order, tone, label, width } = canvas;
  for (const index of fillOf(canvas)) {
    if (label[index] !== limbs[order[index] - 1].tubeLabel) continue;
    const corners = [-width - 1, -width + 1, width - 1, width + 1].map((step) => index + step);
    const neighbours = [...sidesOf(index, width), ...corners];
    if (neighbours.some((next) => tone[next] === tone[index])) continue;
    const beside = neighbours.find((next) => label[next] === label[index] && tone[next] !== Tone.ink);
    if (beside !== undefined) tone[index] = tone[beside];
  }
}

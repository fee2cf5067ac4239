import type { Box } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";
import type { RigCanvas } from "./canvas.ts";

/** Fills pinholes and notches one pixel deep, each of which would become a blot of ink. */
export function fillNotches(canvas: RigCanvas, box: Box): void {
  const { order, tone, width } = canvas;
  const isFill = (index: number): boolean => order[index] !== 0 && tone[index] !== Tone.ink;
  const isNotch = (index: number, inward: number, across: number): boolean => {
    const mouth = index - inward;
    const isWalled = isFill(index + inward) && isFill(index - across) && isFill(index + across);
    return isWalled && (isFill(mouth) || (order[mouth - across] === 0 && order[mouth + across] === 0));
  };
  for (let y = box.y; y < box.y + box.height; y++) {
    const start = canvas.indexOf(box.x, y);
    for (let index = start; index < start + box.width; index++) {
      if (order[index] !== 0) continue;
      if (order[index - 1] !== 0 && order[index + 1] === 0) narrowLegGap(canvas, index);
      if (order[index] !== 0 || order[index - width] === 0 || order[index + width] === 0) continue;
      if (!isNotch(index, 1, width) && !isNotch(index, -1, width)) continue;
      const above = index - width;
      if (canvas.pieceAt(above).group.edge !== undefined) continue;
      canvas.copySurface(above, index);
      order[index] = order[above];
      tone[index] = tone[above];
    }
  }
}

/** The outlines of legs two pixels apart would make a black bar, so one leg takes a pixel of it as shade. */
function narrowLegGap(canvas: RigCanvas, index: number): void {
  const { order, tone, pieces } = canvas;
  if (order[index + 2] === 0) return;
  const left = pieces[order[index - 1] - 1];
  const right = pieces[order[index + 2] - 1];
  if (
    !left.stands ||
    !right.stands ||
    left.isEnd ||
    right.isEnd ||
    left.isSideOn ||
    left.group === right.group
  )
    return;
  canvas.copySurface(index - 1, index);
  order[index] = order[index - 1];
  tone[index] = Tone.shade;
  if (!left.isFar) tone[index - 1] = Tone.base;
}

/** Trims spikes of one pixel from tubes, and fills the pinholes under pieces on joints. */
export function smoothTubes(canvas: RigCanvas, box: Box): void {
  const { order, tone, width } = canvas;
  const drawnSides = (index: number): number[] =>
    [index - width, index - 1, index + 1, index + width].filter((next) => order[next] !== 0);
  const isSpike = (index: number): boolean => isOnATube(canvas, index) && drawnSides(index).length === 1;
  for (const index of fillOf(canvas, box).filter(isSpike)) {
    if (drawnSides(drawnSides(index)[0] ?? index).length < 4) continue;
    canvas.erase(index);
    order[index] = 0;
  }
  for (const above of fillOf(canvas, box)) {
    const index = above + width;
    if (order[index] !== 0 || drawnSides(index).length < 4 || canvas.pieceAt(above).group.edge === undefined)
      continue;
    canvas.copySurface(above, index);
    order[index] = order[above];
    tone[index] = Tone.shade;
  }
}

export function isOnATube(canvas: RigCanvas, index: number): boolean {
  return canvas.label[index] === canvas.pieceAt(index).group.tubeLabel;
}

/** The pixels of the figure that are not ink, in reading order. */
export function fillOf(canvas: RigCanvas, box: Box): number[] {
  const fill: number[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    const start = canvas.indexOf(box.x, y);
    for (let index = start; index < start + box.width; index++) {
      if (canvas.order[index] !== 0 && canvas.tone[index] !== Tone.ink) fill.push(index);
    }
  }
  return fill;
}

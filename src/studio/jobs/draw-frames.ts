import { materialAt } from "../../finish/changes.ts";
import { paintableRoles } from "../../finish/role-picker.ts";
import { rowsAt, type Slot, type Subject } from "../../finish/slots.ts";
import { saysNothing } from "../../finish/take-in.ts";
import { throwIfAny } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { removeFile, writeFile } from "../../node/files.ts";
import { recipeName } from "../../node/recipes.ts";
import { formatPainting } from "../../recipe/painting.ts";
import { dress } from "../../skin/dress.ts";
import { Dresser } from "../../skin/dresser.ts";
import { withPaintings } from "../../skin/painting/compile.ts";
import { storedRole } from "../../skin/painting/roles.ts";
import type { Direction } from "../../template/facing.ts";
import { standingAnimation } from "../../template/steps.ts";
import { type Dab, type Layer, NO_INK, pointsOf, type Ramp } from "../pixel-editor/layer.ts";
import { takeDabs } from "./draw-frame-dabs.ts";
import { inRamps, outfitOf } from "./draw-outfit.ts";
import { sourcesGeneration } from "./loading.ts";

export interface PaintedFrame {
  readonly address: string;
  readonly ms: number;
  /** In roles, placed about the foot pivot. */
  readonly layer: Layer;
  /** The topmost painting on it. */
  readonly painting?: { readonly path: string; readonly isShared: boolean };
}

export interface FrameStrip {
  readonly animation: string;
  readonly direction: Direction;
  readonly animations: readonly string[];
  readonly directions: readonly Direction[];
  /** The addresses of every frame of the character that has a painting. */
  readonly painted: readonly string[];
  readonly frames: readonly PaintedFrame[];
  readonly palette: readonly Ramp[];
}

/** Dressing every frame takes too long to do for each stroke. */
let last: { key: string; subject: Subject } | undefined;

/** One strip to paint on. If the character lacks the one that is asked for, it is another. */
export async function frameStrip(request: {
  recipe: TextFile;
  animation: string;
  direction: string;
}): Promise<FrameStrip> {
  const subject = await subjectOf(request.recipe);
  const { animations } = subject.outfit.template;
  const animation =
    animations.find(({ name }) => name === request.animation) ?? standingAnimation(animations);
  const { direction } =
    animation.strips.find((strip) => strip.direction === request.direction) ?? animation.strips[0];
  const slots = rowsAt(subject, "all", request.recipe.path).flatMap((row) => row.slots);
  const shown = slots.filter((slot) => slot.animation === animation && slot.strip.direction === direction);
  return {
    animation: animation.name,
    direction,
    animations: animations.map(({ name }) => name),
    directions: animation.strips.map((strip) => strip.direction),
    painted: slots.filter(({ paintings }) => paintings.length > 0).map(({ address }) => address),
    frames: shown.map((slot) => {
      const top = slot.paintings.at(-1)?.painting;
      const isShared = top?.key !== undefined || top?.position === undefined;
      const painting = top && { path: top.path, isShared };
      return { address: slot.address, ms: slot.ms, layer: layerOf(subject, slot), painting };
    }),
    palette: paletteOf(subject),
  };
}

/** Stores strokes as paintings. Returns the frames as they then are, and what looks wrong with them. */
export async function storePaintings(request: {
  recipe: TextFile;
  frames: readonly (readonly [address: string, dabs: readonly Dab[]])[];
}): Promise<{ layers: [string, Layer][]; doubts: string[] }> {
  const { recipe, frames } = request;
  const before = await subjectOf(recipe);
  const taken = frames.flatMap(([address, dabs]) => takeDabs(before, slotAt(before, address), dabs));
  const refused = taken.filter(({ status }) => status === "skipped");
  throwIfAny(refused.map(({ reasons }) => ({ file: recipe.path, message: reasons[0] })));
  for (const { painting } of taken) {
    if (painting && saysNothing(painting)) removeFile(painting.path);
    else if (painting) writeFile(painting.path, formatPainting(painting));
  }
  const after = await subjectOf(recipe);
  return {
    layers: frames.map(([address]) => [address, layerOf(after, slotAt(after, address))]),
    doubts: taken.flatMap(({ address, reasons }) => reasons.map((reason) => `${address}: ${reason}`)),
  };
}

/** A frame as it would be if strokes were stored. Nothing is written. */
export async function tryPainting(request: {
  recipe: TextFile;
  address: string;
  dabs: readonly Dab[];
}): Promise<Layer> {
  const subject = await subjectOf(request.recipe);
  const slot = slotAt(subject, request.address);
  const painting = takeDabs(subject, slot, request.dabs).at(0)?.painting;
  if (!painting) return layerOf(subject, slot);
  const painted = withPaintings(subject.outfit, [painting], []);
  const own = slot.paintings.findIndex((other) => other.painting.path === painting.path);
  const layered =
    own < 0
      ? [...slot.paintings, ...painted.paintings]
      : slot.paintings.toSpliced(own, 1, ...painted.paintings);
  const frame = new Dresser(painted, false).dressStep(slot.animation, slot.strip, slot.position, layered);
  return layerOf(subject, { ...slot, frame });
}

export function removePainting(path: string): void {
  removeFile(path);
}

async function subjectOf(recipe: TextFile): Promise<Subject> {
  const key = JSON.stringify([recipe, sourcesGeneration()]);
  if (last?.key !== key) {
    const outfit = await outfitOf(recipe);
    last = { key, subject: { outfit, character: dress(outfit, { name: recipeName(recipe.path) }) } };
  }
  return last.subject;
}

function slotAt(subject: Subject, address: string): Slot {
  return rowsAt(subject, address, subject.outfit.recipe.path)[0].slots[0];
}

function paletteOf(subject: Subject): Ramp[] {
  const roles = paintableRoles(subject).filter(({ color }) => color !== 0);
  return inRamps(roles.map((role) => ({ ink: storedRole(subject.outfit, role), color: role.color })));
}

function layerOf(subject: Subject, { frame }: Slot): Layer {
  const { width, height, pivot, template } = subject.character;
  const box = { x: -pivot.x, y: -pivot.y, width, height };
  const inks = pointsOf(box).map(({ x, y }) => {
    const material = materialAt(subject, frame, { x: x + template.pivot.x, y: y + template.pivot.y });
    return material.color === 0 ? NO_INK : storedRole(subject.outfit, material);
  });
  return { ...box, inks };
}

import { join } from "pathe";
import { materialAt } from "../../finish/changes.ts";
import { paintableRoles } from "../../finish/role-picker.ts";
import { rowsAt, type Slot, type Subject } from "../../finish/slots.ts";
import { InputError, throwIfAny } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { removeFile } from "../../node/files.ts";
import { writePng } from "../../node/images.ts";
import { recipeName } from "../../node/recipes.ts";
import { formatPaintingName } from "../../recipe/painting-name.ts";
import { dress } from "../../skin/dress.ts";
import { storedRole } from "../../skin/painting/roles.ts";
import type { Direction } from "../../template/facing.ts";
import { standingAnimation } from "../../template/steps.ts";
import { withDraft } from "../host/disk.ts";
import { SCRATCH } from "../host/mounts.ts";
import {
  type Dab,
  indexIn,
  type Layer,
  layerImage,
  NO_INK,
  pointsOf,
  type Ramp,
  swatchesOf,
  withDabs,
} from "../pixel-editor/layer.ts";
import { inRamps, outfitOf } from "./draw-outfit.ts";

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
  const { importPaintings } = await import("../../node/paint.ts");
  const before = await subjectOf(recipe);
  const files = frames.map(([address, dabs]) => writePicture(before, address, dabs));
  // The checks are for pictures that went astray in another program. Here the artist has seen every pixel.
  const result = await withDraft(recipe, () => importPaintings(recipe.path, files, { force: true }));
  throwIfAny(result.errors.map((problem) => ({ ...problem, file: recipe.path })));
  const after = await subjectOf(recipe);
  return {
    layers: frames.map(([address]) => [address, layerOf(after, slotAt(after, address))]),
    doubts: result.frames.flatMap(({ address, reasons }) => reasons.map((reason) => `${address}: ${reason}`)),
  };
}

export function removePainting(path: string): void {
  removeFile(path);
}

async function subjectOf(recipe: TextFile): Promise<Subject> {
  const outfit = await outfitOf(recipe);
  return { outfit, character: dress(outfit, { name: recipeName(recipe.path) }) };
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

/** Writes the frame with its strokes to a picture whose name says where it goes, and returns its path. */
function writePicture(subject: Subject, address: string, dabs: readonly Dab[]): string {
  const slot = slotAt(subject, address);
  const layer = layerOf(subject, slot);
  const palette = paletteOf(subject);
  const refuse = (fault: string): never => {
    const message = `${address} is painted ${fault}; undo that change to the recipe, or revert the frame`;
    throw new InputError({ file: subject.outfit.recipe.path, message });
  };
  const inks = new Set([NO_INK, ...swatchesOf(palette).map(({ ink }) => ink)]);
  for (const dab of dabs) {
    if (!inks.has(dab.ink)) refuse(`in \`${dab.ink}\`, which the recipe no longer has`);
    if (dab.ink !== NO_INK && indexIn(layer, dab) < 0) refuse("outside the cell, which has shrunk");
  }
  const position = Number(address.split("/").at(-1));
  const name = formatPaintingName({
    animation: slot.animation.name,
    direction: slot.strip.direction,
    position,
  });
  const path = join(SCRATCH, `${name}.png`);
  writePng(path, layerImage(withDabs(layer, dabs), palette));
  return path;
}

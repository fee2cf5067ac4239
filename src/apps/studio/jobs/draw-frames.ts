import { formatProblem, throwIfAny } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { materialAt } from "../../../finish/changes.ts";
import { paintableRoles } from "../../../finish/role-picker.ts";
import { type FrameSlot, rowsAt, type Subject } from "../../../finish/slots.ts";
import { paintingEdits, paintingTexts } from "../../../project/finish/painting-edits.ts";
import { subjectOf } from "../../../project/finish/subject.ts";
import { keepBackup } from "../../../project/writing/backups.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import { Dresser } from "../../../skin/dresser.ts";
import { withPaintings } from "../../../skin/painting/compile.ts";
import { storedRole } from "../../../skin/painting/roles.ts";
import type { Direction } from "../../../template/facing.ts";
import { standingAnimation } from "../../../template/steps.ts";
import { type Dab, type InkLayer, NO_INK, pointsOf, type SwatchRow } from "../pixel-editor/layer.ts";
import { takeDabs } from "./draw-frame-dabs.ts";
import { inRamps, outfitOf } from "./draw-outfit.ts";
import { host } from "./host.ts";
import { sourcesGeneration } from "./loading.ts";

export interface PaintedFrame {
  readonly address: string;
  readonly ms: number;
  /** In roles, placed about the foot pivot. */
  readonly layer: InkLayer;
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
  readonly palette: readonly SwatchRow[];
}

export type Strokes = readonly (readonly [address: string, dabs: readonly Dab[]])[];

/** A recipe as it stands in the editor, with the strokes on its frames that are not saved. */
export interface Draft {
  readonly recipe: TextFile;
  readonly strokes: Strokes;
}

/** Dressing every frame takes too long to do for each stroke. */
let last: { key: string; subject: Subject } | undefined;

/** One strip to paint on. If the character lacks the one that is asked for, it is another. */
export async function frameStrip(request: {
  recipe: TextFile;
  animation: string;
  direction: string;
}): Promise<FrameStrip> {
  const subject = await subjectFor(request.recipe);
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
export async function storePaintings(
  draft: Draft,
): Promise<{ layers: [string, InkLayer][]; doubts: string[] }> {
  const doubts = await writeStrokes(draft);
  const after = await subjectFor(draft.recipe);
  return {
    layers: draft.strokes.map(([address]) => [address, layerOf(after, slotAt(after, address))]),
    doubts,
  };
}

/** Returns what looks wrong with the frames, and a line for each backup. */
export async function writeStrokes({ recipe, strokes }: Draft): Promise<string[]> {
  if (strokes.length === 0) return [];
  const subject = await subjectFor(recipe);
  const taken = strokes.flatMap(([address, dabs]) => takeDabs(subject, slotAt(subject, address), dabs));
  const refused = taken.filter(({ status }) => status === "skipped");
  throwIfAny(refused.map(({ reasons }) => ({ file: recipe.path, message: reasons[0] })));
  const edits = [...paintingEdits(taken, paintingTexts(host, subject.outfit)).values()];
  const backups = edits.filter(({ needsBackup }) => needsBackup).map(({ path }) => keepBackup(host, path));
  applyEdits(host, edits);
  const doubts = taken.flatMap(({ address, reasons }) => reasons.map((reason) => `${address}: ${reason}`));
  return [...doubts, ...backups.map(formatProblem)];
}

/** A frame as it would be if strokes were stored. Nothing is written. */
export async function tryPainting(request: {
  recipe: TextFile;
  address: string;
  dabs: readonly Dab[];
}): Promise<InkLayer> {
  const subject = await subjectFor(request.recipe);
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

/** Returns a line that names its backup. */
export function removePainting(path: string): string {
  const backup = keepBackup(host, path);
  applyEdits(host, [{ path, before: host.readBytes(path), after: undefined }]);
  return formatProblem(backup);
}

async function subjectFor(recipe: TextFile): Promise<Subject> {
  const key = JSON.stringify([recipe, sourcesGeneration()]);
  if (last?.key !== key) last = { key, subject: subjectOf(host, await outfitOf(recipe)) };
  return last.subject;
}

function slotAt(subject: Subject, address: string): FrameSlot {
  return rowsAt(subject, address, subject.outfit.recipe.path)[0].slots[0];
}

function paletteOf(subject: Subject): SwatchRow[] {
  const roles = paintableRoles(subject).filter(({ color }) => color !== 0);
  return inRamps(roles.map((role) => ({ ink: storedRole(subject.outfit, role), color: role.color })));
}

function layerOf(subject: Subject, { frame }: FrameSlot): InkLayer {
  const { width, height, pivot, template } = subject.character;
  const box = { x: -pivot.x, y: -pivot.y, width, height };
  const inks = pointsOf(box).map(({ x, y }) => {
    const material = materialAt(subject, frame, { x: x + template.pivot.x, y: y + template.pivot.y });
    return material.color === 0 ? NO_INK : storedRole(subject.outfit, material);
  });
  return { ...box, inks };
}

import { join } from "pathe";
import { formatProblem } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { cellOf } from "../../../export/cell.ts";
import { materialAt } from "../../../finish/changes.ts";
import { paintableRoles } from "../../../finish/role-picker.ts";
import { type FrameSlot, rowsAt, type Subject } from "../../../finish/slots.ts";
import { paintingFolders } from "../../../project/loading/paintings.ts";
import { keepBackup } from "../../../project/writing/backups.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { Dresser } from "../../../skin/dresser.ts";
import { withPaintings } from "../../../skin/painting/compile.ts";
import { storedRole } from "../../../skin/painting/roles.ts";
import type { Direction } from "../../../template/facing.ts";
import { standingAnimation } from "../../../template/steps.ts";
import { type Dab, type InkLayer, NO_INK, pointsOf, type SwatchRow } from "../pixel-editor/layer.ts";
import { dabChecker, slotAt, takeDabs } from "./draw-frame-dabs.ts";
import { subjectFor } from "./draw-outfit.ts";
import { type Draft, type StoreReport, writeStrokes } from "./draw-store.ts";
import { inRamps } from "./draw-swatches.ts";
import { host } from "./host.ts";

export interface PaintedFrame {
  readonly address: string;
  readonly ms: number;
  /** In roles, placed about the foot pivot. */
  readonly layer: InkLayer;
  /** The topmost painting on it. */
  readonly painting?: { readonly path: string; readonly isShared: boolean };
}

interface UnusedPainting {
  readonly path: string;
  readonly reason: string;
}

export interface FrameStrip {
  readonly animation: string;
  readonly direction: Direction;
  readonly animations: readonly string[];
  readonly directions: readonly Direction[];
  /** Of every frame of the character. */
  readonly addresses: readonly string[];
  readonly unused: readonly UnusedPainting[];
  /** The addresses of those that have a painting. */
  readonly painted: readonly string[];
  readonly frames: readonly PaintedFrame[];
  readonly palette: readonly SwatchRow[];
}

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
    addresses: slots.map(({ address }) => address),
    unused: unusedPaintings(subject.outfit),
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

/** Stores strokes as paintings, and returns the frames as they then are. */
export async function storePaintings(draft: Draft): Promise<StoreReport & { layers: [string, InkLayer][] }> {
  const report = await writeStrokes(draft);
  const after = await subjectFor(draft.recipe);
  const slots = draft.strokes.flatMap(({ address }) => slotAt(after, address) ?? []);
  return { ...report, layers: slots.map((slot) => [slot.address, layerOf(after, slot)]) };
}

/** A frame as it would be if strokes were stored. Nothing is written. */
export async function tryPainting(request: {
  recipe: TextFile;
  address: string;
  dabs: readonly Dab[];
}): Promise<InkLayer | undefined> {
  const subject = await subjectFor(request.recipe);
  const slot = slotAt(subject, request.address);
  if (!slot) return undefined;
  const faultsOf = dabChecker(subject, request.address);
  const dabs = request.dabs.filter((dab) => faultsOf(dab).length === 0);
  const painting = takeDabs(subject, slot, dabs).at(0)?.painting;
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

/** The recipe's own paintings that no frame has, and that can therefore not be reached through one. */
function unusedPaintings({ recipe, paintings, unplaced = [] }: Outfit): UnusedPainting[] {
  const [folder] = paintingFolders(host, recipe).own;
  const paths = host.listFolder(folder).map((name) => join(folder, name));
  const isUsed = (path: string): boolean => paintings.some(({ painting }) => painting.path === path);
  return paths
    .filter((path) => /\.toml$/i.test(path) && !isUsed(path))
    .map((path) => ({
      path,
      reason: unplaced.find(({ file }) => file === path)?.message ?? "it is not used",
    }));
}

function paletteOf(subject: Subject): SwatchRow[] {
  const roles = paintableRoles(subject).filter(({ color }) => color !== 0);
  return inRamps(roles.map((role) => ({ ink: storedRole(subject.outfit, role), color: role.color })));
}

function layerOf(subject: Subject, { frame }: FrameSlot): InkLayer {
  const { template } = subject.character;
  const box = cellOf(subject.character);
  const inks = pointsOf(box).map(({ x, y }) => {
    const material = materialAt(subject, frame, { x: x + template.pivot.x, y: y + template.pivot.y });
    return material.color === 0 ? NO_INK : storedRole(subject.outfit, material);
  });
  return { ...box, inks };
}

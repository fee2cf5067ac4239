import { boxAround, movedBy, type Point } from "../../pixels/geometry.ts";
import { type BodyPlan, hasLabel, KEPT_LABEL, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import type { Frame, Template } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { lookOf, withTone } from "../canvas/pixel.ts";
import type { Outfit } from "../compile.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import { isCoat, marked, showsMarkings } from "./markings.ts";
import type { CompiledCell, CompiledPainting, CompiledPatch } from "./model.ts";
import { rampOfRole, storedRole } from "./roles.ts";

/** A generated pixel, as it was before any painting. */
interface Former {
  readonly index: number;
  readonly ramp: string;
  readonly material: number;
  readonly form: number;
}

/** In pixels: how far a painting is taken to have moved something, at most. */
const MOVED_WITHIN = 8;

/** The pixel corner that a patch's cells are counted from, if the frame has it. */
export function patchOrigin(
  anchor: string | undefined,
  frame: Frame,
  { pivot }: Template,
): Point | undefined {
  if (anchor === undefined) return pivot;
  const point = anchor === "head" ? frame.head : frame.anchors[anchor];
  return point && { x: Math.floor(point.x), y: Math.floor(point.y) };
}

/** Lays paintings over the dressed frame. Each painted pixel joins a part, and the outline closes around it. */
export function applyPaintings(canvas: Canvas, paintings: readonly CompiledPainting[], outfit: Outfit): void {
  const { plan } = outfit.template;
  const rampOf = (material: number): string =>
    rampOfRole(storedRole(outfit, outfit.materials.list[material]));
  const formers = canvas.drawnPixels().map((index): Former => {
    const material = canvas.materialAt(index);
    return { index, ramp: rampOf(material), material, form: canvas.forms[index] };
  });
  const coat = formers.filter(({ index }) => isCoat(canvas, index, outfit));
  if (paintings[0].painting.whole) for (const { index } of formers) canvas.erase(index);

  const painted = new Map<number, { cell: CompiledCell; patch: CompiledPatch }>();
  const overMarkings = new Set(
    paintings.flatMap(({ painting, patches }) => (showsMarkings(painting, outfit) ? patches : [])),
  );
  for (const patch of paintings.flatMap(({ patches }) => patches)) {
    const { anchor } = patch.patch;
    const origin = patchOrigin(anchor, canvas.frame, outfit.template);
    if (!origin || patch.cells.length === 0) continue;
    if (!canvas.claim(movedBy(boxAround(patch.cells), origin))) return;
    const inFront = partsInFrontOf(anchor, plan);
    for (const cell of patch.cells) {
      const index = canvas.at(origin.x + cell.x, origin.y + cell.y);
      if (!hasLabel(inFront, canvas.labelAt(index))) painted.set(index, { cell, patch });
    }
  }

  const covered = formers.filter(({ index, ramp }) => {
    const cell = painted.get(index)?.cell;
    return cell ? rampOf(cell.material) !== ramp : paintings[0].painting.whole;
  });
  const byIndex = new Map(formers.map((former) => [former.index, former]));
  for (const [index, { cell, patch }] of painted) {
    canvas.erase(index);
    if (cell.material === CLEAR) continue;
    const ramp = rampOf(cell.material);
    const own = byIndex.get(index);
    const isAlike = (former: Former): boolean => former.ramp === ramp;
    // Skin that appears here as it vanishes nearby is a hand that has moved, and not a patch on the coat.
    const former =
      (own && isAlike(own) ? own : nearest(canvas, index, covered.filter(isAlike), MOVED_WITHIN)) ??
      own ??
      nearest(canvas, index, formers.filter(isAlike), 2) ??
      nearest(canvas, index, formers, Number.POSITIVE_INFINITY);
    const marking = overMarkings.has(patch) ? nearest(canvas, index, coat, MOVED_WITHIN) : undefined;
    const material = marking ? marked(cell.material, marking.material, outfit) : cell.material;
    const tone = cell.outline === CLEAR ? Tone.ink : Tone.base;
    canvas.put(index, lookOf(material, cell.painter), withTone(former?.form ?? 0, tone));
  }
  const unoutlined = labelSetOf(plan, plan.effectParts) | (1 << KEPT_LABEL);
  for (const [index, { cell, patch }] of painted)
    closeOutline(canvas, index, cell, patch.outliner, unoutlined);
}

/** A patch that rides on the head or the body passes behind the hands. */
function partsInFrontOf(anchor: string | undefined, plan: BodyPlan): LabelSet {
  return anchor === undefined || /^(?:shoulder|elbow|hand)/.test(anchor)
    ? 0
    : labelSetOf(plan, ["hands", ...plan.effectParts]);
}

function closeOutline(
  canvas: Canvas,
  index: number,
  cell: CompiledCell,
  painter: number,
  unoutlined: LabelSet,
): void {
  const { stride } = canvas;
  const ink = (at: number, material: number, like: number): void =>
    canvas.put(at, lookOf(material, painter), withTone(canvas.forms[like], Tone.ink));
  for (const neighbour of [index - 1, index + 1, index - stride, index + stride]) {
    const opensOutward =
      cell.outline !== CLEAR &&
      canvas.materialAt(neighbour) === CLEAR &&
      !hasLabel(unoutlined, canvas.labelAt(index));
    const bares =
      canvas.materialAt(index) === CLEAR &&
      canvas.materialAt(neighbour) !== CLEAR &&
      canvas.toneAt(neighbour) !== Tone.ink &&
      !hasLabel(unoutlined, canvas.labelAt(neighbour));
    if (opensOutward) ink(neighbour, cell.outline, index);
    else if (bares) ink(index, DEFAULT_INK, neighbour);
  }
}

function nearest(
  canvas: Canvas,
  index: number,
  formers: readonly Former[],
  within: number,
): Former | undefined {
  let best: Former | undefined;
  let least = within ** 2 + 1;
  for (const former of formers) {
    const distance =
      (canvas.xOf(former.index) - canvas.xOf(index)) ** 2 +
      (canvas.yOf(former.index) - canvas.yOf(index)) ** 2;
    if (distance >= least) continue;
    best = former;
    least = distance;
  }
  return best;
}

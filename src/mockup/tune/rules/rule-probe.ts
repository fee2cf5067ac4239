import { indexIn, keyOf, type Point, pointIn } from "../../../pixels/geometry.ts";
import { Canvas, TEMPLATE_PAINTER } from "../../../skin/canvas/canvas.ts";
import { drawKept } from "../../../skin/canvas/capture.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { Dresser } from "../../../skin/dresser.ts";
import { AT_REST } from "../../../skin/gear/sway.ts";
import { Stratum } from "../../../skin/items/strata.ts";
import { CLEAR } from "../../../skin/materials.ts";
import type { Operation } from "../../../skin/operation.ts";
import { ruleFacingOf } from "../../../skin/rule-facing.ts";
import type { Facing } from "../../../template/facing.ts";
import type { Strip } from "../../../template/model.ts";
import { standingAnimation } from "../../../template/steps.ts";
import { type ComparedView, indexInOverlay } from "../../compare.ts";

/** The painter that a rule given to a probe must paint as. No real one has this number. */
export const PROBE_PAINTER = 0xffff;

/** Where a paint rule shows in the finished view. */
export interface Coverage {
  /** Positions in the overlay. */
  readonly pixels: number[];
  readonly tones: number[];
}

/**
 * Finds where new last rules would show in a view. A paint rule changes no shape, so what the head grid,
 * gear and outline then cover is known beforehand, and trying one takes no more dressing than the rule itself.
 */
export function probeView(
  outfit: Outfit,
  view: ComparedView,
): (ruleFor: (facing: Facing) => Operation) => Coverage {
  const { template, recipe } = outfit;
  const { frame } = view;
  const canvas = new Canvas(template, outfit.needs.reach);
  const ruleFacing = ruleFacingOf(frame.base, recipe.ruleFacing, template.plan);
  canvas.load(frame.base.unshifted ?? frame.base, AT_REST);
  outfit.fill(canvas);
  outfit.eyes(canvas);
  drawKept(canvas, canvas.index.kept, outfit.materials);
  for (const rule of outfit.rules.select(standingAnimation(template.animations), ruleFacing).onBody)
    rule(canvas);

  const showing = uncoveredIn(outfit, view).flatMap(({ material, painter, ...point }) => {
    const onCanvas = canvas.at(point.x, point.y);
    const isUntouched = canvas.material[onCanvas] === material && canvas.painter[onCanvas] === painter;
    return isUntouched ? { onCanvas, inOverlay: indexInOverlay(view, point) } : [];
  });

  return (ruleFor) => {
    ruleFor(ruleFacing)(canvas);
    const painted = showing.filter(({ onCanvas }) => canvas.painter[onCanvas] === PROBE_PAINTER);
    for (const { onCanvas } of painted) canvas.painter[onCanvas] = TEMPLATE_PAINTER;
    return {
      pixels: painted.map(({ inOverlay }) => inOverlay),
      tones: painted.map(({ onCanvas }) => canvas.tone[onCanvas]),
    };
  };
}

/** The figure's own pixels that no gear or painting covers. A recipe's rules lie over the clothes that it wears. */
function uncoveredIn(
  outfit: Outfit,
  { facing, frame }: ComparedView,
): (Point & { material: number; painter: number })[] {
  const animation = standingAnimation(outfit.template.animations);
  const strip = animation.strips.find(({ direction }) => direction === facing) as Strip;
  const worn = new Dresser(outfit, false).loosePixels(animation, strip, 0, true);
  const covered = new Set(worn.filter(({ stratum }) => stratum > Stratum.details).map(keyOf));
  const bare = new Dresser({ ...outfit, wear: [] }, false).dressStep(animation, strip, 0, []);
  return [...bare.material].flatMap((material, index) => {
    const point = pointIn(bare, index);
    const top = outfit.painters.list[frame.painter[indexIn(frame, point.x, point.y)]];
    const isCovered = covered.has(keyOf(point)) || top === undefined || top.kind === "painting";
    return material === CLEAR || isCovered ? [] : { ...point, material, painter: bare.painter[index] };
  });
}

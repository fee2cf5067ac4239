import type { TomlTable } from "../../base/toml-text.ts";
import { indexIn, keyOf, type Point, pointIn } from "../../pixels/geometry.ts";
import { Canvas } from "../../skin/canvas/canvas.ts";
import { drawKept } from "../../skin/canvas/capture.ts";
import { TEMPLATE_PAINTER } from "../../skin/canvas/pixel.ts";
import type { Outfit } from "../../skin/compile.ts";
import { Dresser } from "../../skin/dresser.ts";
import { fitOf } from "../../skin/gear/fit.ts";
import { AT_REST } from "../../skin/gear/sway.ts";
import { Stratum } from "../../skin/items/strata.ts";
import { LooseDresser } from "../../skin/loose-dresser.ts";
import { CLEAR } from "../../skin/materials.ts";
import type { Operation } from "../../skin/operation.ts";
import { RULE_SCHEMAS } from "../../skin/read.ts";
import { ruleFacingOf } from "../../skin/rule-facing.ts";
import { compileRule } from "../../skin/rule-types.ts";
import type { Facing } from "../../template/facing.ts";
import type { Strip } from "../../template/model.ts";
import { standingAnimation } from "../../template/steps.ts";
import type { NameResolver } from "./name-resolver.ts";
import type { StandingView } from "./standing.ts";

/** A paint rule without its part and colour. */
export type RuleShape = TomlTable & {
  readonly type: "all" | "rows" | "band" | "stripe" | "region" | "edge" | "surface" | "pattern";
};

type ProbeRule = (facing: Facing) => Operation;

/** The painter that a rule given to a probe must paint as. No real one has this number. */
const PROBE_PAINTER = 0xffff;

/** Where a paint rule shows in the finished view. */
export interface Coverage {
  /** As the caller numbers them. */
  readonly pixels: number[];
  readonly tones: number[];
}

/**
 * Finds where new last rules would show in a view. A paint rule changes no shape, so what the head grid,
 * gear and outline then cover is known beforehand, and trying one takes no more dressing than the rule itself.
 * @param indexOf numbers a point of the template's cell.
 */
export function probeView(
  outfit: Outfit,
  view: StandingView,
  indexOf: (point: Point) => number,
): (ruleFor: ProbeRule) => Coverage {
  const { template, recipe } = outfit;
  const { frame } = view;
  const canvas = new Canvas(template, outfit.needs.reach);
  const ruleFacing = ruleFacingOf(frame.base, recipe.ruleFacing, template.plan);
  canvas.load(frame.base.unshifted ?? frame.base, AT_REST, outfit.fill);
  outfit.eyes(canvas);
  drawKept(canvas, canvas.index.kept, outfit.materials);
  for (const rule of outfit.rules.select(standingAnimation(template.animations), ruleFacing).onBody)
    rule(canvas);

  const showing = uncoveredIn(outfit, view).flatMap(({ material, painter, ...point }) => {
    const onCanvas = canvas.at(point.x, point.y);
    const isUntouched = canvas.materialAt(onCanvas) === material && canvas.painterAt(onCanvas) === painter;
    return isUntouched ? { onCanvas, index: indexOf(point) } : [];
  });

  return (ruleFor) => {
    ruleFor(ruleFacing)(canvas);
    const painted = showing.filter(({ onCanvas }) => canvas.painterAt(onCanvas) === PROBE_PAINTER);
    for (const { onCanvas } of painted)
      canvas.setMaterial(onCanvas, canvas.materialAt(onCanvas), TEMPLATE_PAINTER);
    return {
      pixels: painted.map(({ index }) => index),
      tones: painted.map(({ onCanvas }) => canvas.toneAt(onCanvas)),
    };
  };
}

/** A shape on a part, as a rule to give to a probe. */
export function probeRule(outfit: Outfit, resolver: NameResolver, shape: RuleShape, part: string): ProbeRule {
  const { recipe, template } = outfit;
  const keys = RULE_SCHEMAS[shape.type].parse({ ...shape, part, color: "#000000" });
  const placeOf = (): { file: string } => ({ file: recipe.path });
  const context = {
    scope: resolver.scope,
    fit: fitOf(template),
    isInItem: false,
    variant: { spec: { ...keys, type: shape.type }, placeOf, placeOfText: placeOf },
    part: resolver.parts(part),
    painter: PROBE_PAINTER,
    partMaterials: new Uint16Array(0),
    template,
    legend: recipe.legend,
    needs: { ...outfit.needs },
  };
  return (facing) => compileRule({ ...context, facing });
}

/** The figure's own pixels that no gear or painting covers. A recipe's rules lie over the clothes that it wears. */
function uncoveredIn(
  outfit: Outfit,
  { facing, frame }: StandingView,
): (Point & { material: number; painter: number })[] {
  const animation = standingAnimation(outfit.template.animations);
  const strip = animation.strips.find(({ direction }) => direction === facing) as Strip;
  const worn = new LooseDresser(outfit, false).loosePixels(animation, strip, 0, true);
  const covered = new Set(worn.filter(({ stratum }) => stratum > Stratum.details).map(keyOf));
  const bare = new Dresser({ ...outfit, wear: [] }, false).dressStep(animation, strip, 0, []);
  return [...bare.material].flatMap((material, index) => {
    const point = pointIn(bare, index);
    const top = outfit.painters.list[frame.painter[indexIn(frame, point.x, point.y)]];
    const isCovered = covered.has(keyOf(point)) || top === undefined || top.kind === "painting";
    return material === CLEAR || isCovered ? [] : { ...point, material, painter: bare.painter[index] };
  });
}

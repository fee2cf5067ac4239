import { LIMITS } from "../../base/limits.ts";
import { movedBy } from "../../pixels/geometry.ts";
import type { PaintedFigure, PartPlace, Patch } from "../../recipe/painting/model.ts";
import { atEase } from "../../template/at-ease.ts";
import { FIGURE, labelSetOf } from "../../template/body-plan.ts";
import { boxOfLabels } from "../../template/centroid.ts";
import type { Animation, Frame, Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";
import { ruleFacingOf } from "../rule-facing.ts";
import { stepOfPiece } from "./follow.ts";
import { type Posed, placeOfPart } from "./places.ts";

/** A template's frame with its parts where the recipe's `shift` rules put them. Nothing is drawn. */
export function frameAsWorn({ recipe, template, rules }: Outfit, animation: Animation, frame: Frame): Frame {
  const { onBody } = rules.select(animation, ruleFacingOf(frame, recipe.ruleFacing, template.plan));
  return onBody.reduce((shifted, { move }) => move?.(shifted) ?? shifted, frame);
}

/** A patch where its part now lies. Undefined if the frame has no place for it. */
export function movedPatch(patch: Patch, frame: Posed, template: Template): Patch | undefined {
  const { on, cells, moved } = patch;
  if (!on || cells.length === 0) return patch;
  const { part, ...then } = on;
  const now = placeOfPart(part, frame, template);
  if (!now) return undefined;
  if (isSamePlace(then, now)) return patch;
  const step = stepOfPiece(cells, then, now);
  const followed = cells.map((cell) => movedBy(cell, step));
  if (followed.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > LIMITS.cellSide)) return undefined;
  return {
    ...patch,
    cells: followed,
    on: { part, ...now },
    moved: { from: moved?.from ?? then, by: moved ? movedBy(moved.by, step) : step },
  };
}

export function isSamePlace(a: PartPlace, b: PartPlace): boolean {
  return a.width === b.width && String(a.joints) === String(b.joints);
}

export function figureOf(template: Template): PaintedFigure {
  const { name, plan } = template;
  const [standing] = standingFrames(atEase(template)).values();
  const height = boxOfLabels(standing, labelSetOf(plan, [FIGURE]))?.height ?? template.height;
  return { template: name, plan: plan.name, height };
}

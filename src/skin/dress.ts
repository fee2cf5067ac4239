import { type Box, unionOf } from "../pixels/geometry.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation, Frame } from "../template/model.ts";
import { distinctFramesOf } from "../template/steps.ts";
import { Canvas } from "./canvas.ts";
import { captureFrame, cropToCell, drawKept } from "./capture.ts";
import type { Character, DressedFrame } from "./character.ts";
import type { Outfit } from "./compile.ts";
import { CLEAR } from "./materials.ts";
import { ruleFacingOf } from "./rule-facing.ts";
import type { Operation } from "./rules/operation.ts";

export interface DressOptions {
  /** The name to use if the recipe gives none. */
  readonly name: string;
  /** Cut off what reaches past the template's cell, rather than growing the cell. */
  readonly keepCell?: boolean;
}

/** Dresses every frame of the outfit's template. Steps that would come out alike are dressed once. */
export function dress(outfit: Outfit, { name, keepCell = false }: DressOptions): Character {
  const { recipe, template } = outfit;
  const canvas = new Canvas(template, outfit.reach);
  const dressed = new Map<readonly Operation[], Map<Frame, DressedFrame>>();

  const animations = template.animations.map((animation): Animation<DressedFrame> => {
    const rulesByFacing = new Map<Facing, readonly Operation[]>();
    const dressOnce = (frame: Frame): DressedFrame => {
      const facing = ruleFacingOf(frame, recipe.ruleFacing, template.plan);
      const rules = rulesByFacing.get(facing) ?? outfit.rules.select(animation, facing);
      rulesByFacing.set(facing, rules);
      const alike = dressed.get(rules) ?? new Map<Frame, DressedFrame>();
      const result = alike.get(frame) ?? dressFrame(canvas, frame, outfit, rules, keepCell);
      dressed.set(rules, alike.set(frame, result));
      return result;
    };
    const strips = animation.strips.map(({ direction, steps }) => ({
      direction,
      steps: steps.map((step) => ({ ...step, frame: dressOnce(step.frame) })),
    }));
    return { ...animation, strips };
  });

  const cell = cellAround(distinctFramesOf({ animations }), {
    x: 0,
    y: 0,
    width: template.width,
    height: template.height,
  });
  const offset = { x: 0 - cell.x, y: 0 - cell.y };
  return {
    name: recipe.name ?? name,
    template,
    width: cell.width,
    height: cell.height,
    offset,
    pivot: { x: template.pivot.x + offset.x, y: template.pivot.y + offset.y },
    animations,
    materials: outfit.materials.list,
    painters: outfit.painters.list,
    glow: outfit.glow,
  };
}

function dressFrame(
  canvas: Canvas,
  frame: Frame,
  outfit: Outfit,
  rules: readonly Operation[],
  keepCell: boolean,
): DressedFrame {
  canvas.load(frame);
  outfit.fill(canvas);
  outfit.eyes(canvas);
  drawKept(canvas, canvas.index.kept, outfit.materials);
  for (const rule of rules) rule(canvas);
  outfit.headGrids.draw(canvas);
  const cropped = keepCell ? cropToCell(canvas) : 0;
  outfit.outline?.(canvas);
  const visibleShadow = canvas.index.shadow.filter((index) => canvas.material[index] === CLEAR);
  drawKept(canvas, visibleShadow, outfit.materials);
  return captureFrame(canvas, cropped);
}

/** The cell grown to hold every frame, equally on both sides, so that a flipped sprite keeps its pivot. */
function cellAround(frames: readonly Box[], cell: Box): Box {
  const all = frames.reduce(unionOf, cell);
  const sideways = Math.max(-all.x, all.x + all.width - cell.width);
  return { x: -sideways, y: all.y, width: cell.width + 2 * sideways, height: all.height };
}

import { LIMITS } from "../input/limits.ts";
import { InputError } from "../input/problem.ts";
import { type Box, unionOf } from "../pixels/geometry.ts";
import { remembered } from "../pixels/remembered.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation, Frame } from "../template/model.ts";
import { distinctFramesOf } from "../template/steps.ts";
import { Canvas } from "./canvas.ts";
import { captureFrame, cropToCell, drawKept } from "./capture.ts";
import type { Character, DressedFrame } from "./character.ts";
import type { Outfit } from "./compile.ts";
import { AT_REST, type Sway, swaysOf } from "./gear/sway.ts";
import { CLEAR } from "./materials.ts";
import { ruleFacingOf } from "./rule-facing.ts";
import type { Selection } from "./rule-list.ts";

export interface DressOptions {
  /** The name to use if the recipe gives none. */
  readonly name: string;
  /** Cut off what reaches past the template's cell, rather than growing the cell. */
  readonly keepCell?: boolean;
}

/** Dresses every frame of the outfit's template. Steps that would come out alike are dressed once. */
export function dress(outfit: Outfit, { name, keepCell = false }: DressOptions): Character {
  const { recipe, template } = outfit;
  let canvas = new Canvas(template, outfit.needs.reach);
  const dressed = new Map<Selection, Map<Frame, Map<string, DressedFrame>>>();

  const animations = template.animations.map((animation): Animation<DressedFrame> => {
    const rulesByFacing = new Map<Facing, Selection>();
    const dressOnce = (frame: Frame, sway: Sway): DressedFrame => {
      const facing = ruleFacingOf(frame, recipe.ruleFacing, template.plan);
      const rules = remembered(rulesByFacing, facing, () => outfit.rules.select(animation, facing));
      const bySway = remembered(
        remembered(dressed, rules, () => new Map()),
        frame,
        () => new Map(),
      );
      return remembered(bySway, sway.key, () => {
        for (;;) {
          canvas.load(frame, sway);
          const result = dressFrame(canvas, outfit, rules, keepCell);
          if (!canvas.hasOverflowed) return result;
          canvas = largerCanvas(canvas, outfit);
        }
      });
    };
    const strips = animation.strips.map((strip) => {
      const sways = outfit.needs.swings ? swaysOf(template, animation, strip) : [];
      const steps = strip.steps.map((step, position) => ({
        ...step,
        frame: dressOnce(step.frame, sways[position] ?? AT_REST),
      }));
      return { direction: strip.direction, steps };
    });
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

function dressFrame(canvas: Canvas, outfit: Outfit, rules: Selection, keepCell: boolean): DressedFrame {
  outfit.fill(canvas);
  outfit.eyes(canvas);
  drawKept(canvas, canvas.index.kept, outfit.materials);
  for (const rule of rules.onBody) rule(canvas);
  outfit.headGrids.draw(canvas);
  for (const rule of rules.gear) rule(canvas);
  const cropped = keepCell ? cropToCell(canvas) : 0;
  outfit.outline?.(canvas);
  const visibleShadow = canvas.index.shadow.filter((index) => canvas.material[index] === CLEAR);
  drawKept(canvas, visibleShadow, outfit.materials);
  return captureFrame(canvas, cropped);
}

function largerCanvas({ margin }: Canvas, { template, recipe }: Outfit): Canvas {
  if (margin < LIMITS.cellSide) return new Canvas(template, margin * 2);
  throw new InputError({
    file: recipe.path,
    message: `gear reaches over ${LIMITS.cellSide} pixels past the template's cell`,
  });
}

/** The cell grown to hold every frame, equally on both sides, so that a flipped sprite keeps its pivot. */
function cellAround(frames: readonly Box[], cell: Box): Box {
  const all = frames.reduce(unionOf, cell);
  const sideways = Math.max(-all.x, all.x + all.width - cell.width);
  return { x: -sideways, y: all.y, width: cell.width + 2 * sideways, height: all.height };
}

import { holdLatest } from "../base/hold.ts";
import { type Box, boxOf, movedBy, unionOf } from "../pixels/geometry.ts";
import type { Animation } from "../template/model.ts";
import { distinctFramesOf } from "../template/steps.ts";
import type { BufferPool } from "./canvas/buffer-pool.ts";
import type { Character, DressedFrame } from "./character.ts";
import type { Outfit } from "./compile.ts";
import { Dresser } from "./dresser.ts";

export interface DressOptions {
  /** The name to use if the recipe gives none. */
  readonly name: string;
  /** Cut off what reaches past the template's cell, rather than growing the cell. */
  readonly keepCell?: boolean;
  /** Room for its frames, from a caller who dresses many characters and is done with each before the next. */
  readonly pool?: BufferPool;
}

/** Dresses every frame of the outfit's template. Steps that would come out alike are dressed once. */
export function dress(outfit: Outfit, { name, keepCell = false, pool }: DressOptions): Character {
  const { recipe, template } = outfit;
  const dresser = holdLatest("dresser", new Dresser(outfit, keepCell, pool));
  const animations = template.animations.map((animation): Animation<DressedFrame> => {
    const strips = animation.strips.map((strip) => ({
      direction: strip.direction,
      steps: dresser.dressStrip(animation, strip),
    }));
    return { ...animation, strips };
  });

  // Erasing by hand does not shrink the cell, so a picture exported before it can still be imported after.
  const frames = distinctFramesOf({ animations });
  for (const { unpainted } of [...frames]) if (unpainted) frames.push(unpainted);
  const cell = cellAround(frames, boxOf(template));
  const offset = { x: 0 - cell.x, y: 0 - cell.y };
  return {
    name: recipe.name ?? name,
    template,
    width: cell.width,
    height: cell.height,
    offset,
    pivot: movedBy(template.pivot, offset),
    animations,
    materials: outfit.materials.list,
    painters: outfit.painters.list,
    glow: outfit.glow,
  };
}

/** The cell grown to hold every frame, equally on both sides, so that a flipped sprite keeps its pivot. */
function cellAround(frames: readonly Box[], cell: Box): Box {
  const all = frames.reduce(unionOf, cell);
  const sideways = Math.max(-all.x, all.x + all.width - cell.width);
  return { x: -sideways, y: all.y, width: cell.width + 2 * sideways, height: all.height };
}

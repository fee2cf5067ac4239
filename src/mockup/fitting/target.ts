import type { Rgba } from "../../pixels/color.ts";
import { type Box, indexIn } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { RampSlots } from "../../pixels/lock/ramp.ts";
import type { Item } from "../../recipe/model.ts";
import { growRamp } from "../../recipe/ramp.ts";
import { baseOf } from "../../recipe/retint.ts";
import { isFeature } from "../../recipe/slots.ts";
import type { Facing } from "../../template/facing.ts";
import { colorCost, nearestIndex } from "../score/distance.ts";
import type { MockupView } from "../views.ts";
import { mainColors } from "./colors.ts";
import { featureSizeOf } from "./likeness/item-rules.ts";

/** One view that a fit aims at. Its box is measured from the pivot. */
export interface TargetView extends Box, Image {
  readonly facing: Facing;
  /** Pixels of one kind cost the same to paint in any colour. Kind 0 is the background. */
  readonly kinds: Uint16Array;
}

/** What one pixel of a figure is painted with. */
export interface PixelColor {
  readonly color: Rgba;
  /** The base of its ramp. */
  readonly base: Rgba;
  readonly isInk: boolean;
}

/** Something to be coloured: the skin, the eyes, or one of an item's colours. */
export interface ColorSlot {
  readonly name: string;
  readonly item?: Item;
  readonly usual: RampSlots;
}

/** How a figure is held against a mockup. Costs are in wholly wrong pixels. */
export interface CostModel {
  readonly kindCount: number;
  /** The ramps that things may be coloured in. */
  readonly ramps: readonly RampSlots[];
  /** For a pixel that only the figure has. */
  readonly overhang: number;
  /** By kind: for a pixel that only the mockup has. */
  readonly uncovered: Float32Array;
  costOf(kind: number, paint: PixelColor): number;
  /** What an item must gain to be worn. It is not tried if that is infinite. */
  itemPenalty(item: Item): number;
  /** What it costs to wear these items together, and no others. */
  outfitPenalty?(items: readonly Item[]): number;
  /** The cost of giving a ramp, or none, to a colour slot that shows in so many pixels. */
  colorPenalty(slot: ColorSlot, ramp: number | undefined, pixels: number): number;
}

export interface FitTarget {
  readonly views: readonly TargetView[];
  readonly costModel: CostModel;
}

const KINDS = 72;

/** Of features that look alike where they show, the plainest wins, or a beard could hide fangs or a cat's muzzle. */
function tieBreakOf(item: Item): number {
  return isFeature(item) ? 0.01 * item.colors.size + 0.001 * featureSizeOf(item) : 0;
}

/** Aims at the mockup's very pixels. The views have yet to be placed. */
export function exactTarget(mockup: readonly MockupView[]): FitTarget {
  const colors = mainColors(
    mockup.flatMap(({ image }) => [...image.pixels]),
    KINDS,
  );
  const views = mockup.map(({ facing, image }): TargetView => {
    const kinds = Uint16Array.from(image.pixels, (color) =>
      color === 0 ? 0 : nearestIndex(color, colors) + 1,
    );
    return { ...image, facing, kinds, x: -(image.width >> 1), y: -image.height };
  });
  const costModel: CostModel = {
    kindCount: colors.length + 1,
    ramps: colors.map(growRamp),
    uncovered: new Float32Array(colors.length + 1).fill(1, 1),
    overhang: 1,
    costOf: (kind, { color }) => colorCost(colors[kind - 1], color),
    itemPenalty: (item) => 1.5 + 0.3 * views.length + tieBreakOf(item),
    // An item's default colour is its design, and wins a tie; the default skin is only a guess.
    colorPenalty: ({ item }, ramp, pixels) =>
      (ramp === undefined) === (item === undefined) ? 0.5 + 0.02 * pixels : 0,
  };
  return { views, costModel };
}

export function paintOf(ramp: RampSlots, slot: string): PixelColor {
  const base = baseOf(ramp);
  return { color: ramp.get(slot) ?? base, base, isInk: slot === "ink" };
}

export function colorAt(view: TargetView, x: number, y: number): Rgba {
  return view.pixels[indexIn(view, x, y)] ?? 0;
}

/** What a view costs with nothing drawn over it. */
export function costUncovered({ kinds }: TargetView, { uncovered }: CostModel): number {
  return kinds.reduce((total, kind) => total + uncovered[kind], 0);
}

export function areaOf(views: readonly TargetView[]): number {
  return views.reduce((total, { kinds }) => kinds.reduce((count, kind) => count + Math.sign(kind), total), 0);
}

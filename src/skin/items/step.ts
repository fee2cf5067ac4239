import type { ItemLayer } from "../layers.ts";
import type { SelectedRules } from "../rule-list.ts";
import type { ItemCache } from "./cache.ts";

/** One item, ready to be drawn on one frame. */
export interface ItemStep {
  readonly layer: ItemLayer;
  readonly rules: SelectedRules;
  /** The item's painters are numbered from this one, which takes whatever it moves without painting it. */
  readonly painter: number;
  readonly lastPainter: number;
  /** Absent where the recipe has drawn on the figure, or outlines it, and so changes what the item draws. */
  readonly cache?: ItemCache;
}

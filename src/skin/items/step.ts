import type { LabelSet } from "../../template/body-plan.ts";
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
  /** Its place in each stratum, and by how much it must be above what it covers. */
  readonly order: number;
  readonly lead: number;
  readonly isHeld: boolean;
  /** The depth under which its gear is behind the body. */
  readonly behind: number;
  /** The parts of the head. */
  readonly head: LabelSet;
  /** Absent where the recipe has drawn on the figure, or outlines it, and so changes what the item draws. */
  readonly cache: ItemCache | undefined;
}

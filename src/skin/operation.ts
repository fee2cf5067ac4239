import type { RuleVariant, Table } from "../recipe/model.ts";
import type { LabelSet } from "../template/body-plan.ts";
import { type Facing, looksLeft } from "../template/facing.ts";
import type { Frame, Template } from "../template/model.ts";
import type { Canvas } from "./canvas/canvas.ts";
import type { Fit } from "./gear/fit.ts";
import type { InHand } from "./layers.ts";
import type { Scope } from "./scope.ts";

/** One compiled step of dressing. It runs once a frame, so all look-ups by name are behind it. */
export interface Operation {
  (canvas: Canvas): void;
  /** For a rule that moves parts: what it makes of the frame's head and anchors. */
  readonly move?: (frame: Frame) => Frame;
}

/** What a rule is compiled against. */
export interface RuleContext {
  readonly scope: Scope;
  readonly variant: RuleVariant;
  readonly facing: Facing;
  /** The labels of its `part`, or one of them under `each`. Gear has none. */
  readonly part: LabelSet;
  readonly painter: number;
  /** Indexed by label: the base material that `[parts]` gave it. */
  readonly partMaterials: Uint16Array;
  readonly template: Template;
  /** The legend of the file that it stands in. */
  readonly legend: Table<string>;
  /** The row of the head above which something worn over this item cuts it. */
  readonly trimAbove?: number;
  readonly fit: Fit;
  /** An item is drawn for the mannequin and resized, where a recipe is written for its own template. */
  readonly isInItem: boolean;
  readonly inHand?: InHand;
  readonly needs: GearNeeds;
}

/** What the rules compiled so far ask of the canvas. Each raises it as far as it must. */
export interface GearNeeds {
  /** How far past the template's cell the body and head grids may reach. Gear gets more room when it asks. */
  reach: number;
  swings: boolean;
}

export type Side = "up" | "down" | "left" | "right" | "front" | "back";

/** 1 where the figure's front is screen-right, −1 where it is screen-left. */
export function frontSign(facing: Facing): 1 | -1 {
  return looksLeft(facing) ? -1 : 1;
}

/** A side as a step across and down the screen. */
export function stepOf(side: Side, facing: Facing): { dx: number; dy: number } {
  const across = { left: -1, right: 1, front: frontSign(facing), back: -frontSign(facing), up: 0, down: 0 };
  const down = { left: 0, right: 0, front: 0, back: 0, up: -1, down: 1 };
  return { dx: across[side], dy: down[side] };
}

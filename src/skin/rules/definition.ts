import type * as z from "zod";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import type { Facing } from "../../template/facing.ts";
import type { Template } from "../../template/model.ts";
import type { Operation, RuleContext } from "../operation.ts";

/**
 * - `paint` selects by a part's shape on screen.
 * - `surface` selects by place on the body, and so holds in any pose.
 * - `shape` changes the silhouette, and need paint no pixel of its own.
 * - `gear` draws off the body after all other rules, hiding and hidden by depth, and is outlined.
 */
export type RuleKind = "paint" | "surface" | "shape" | "gear";

/** All that is known of one `type` of rule. Its keys come with their defaults filled in. */
export interface RuleType<Schema extends z.ZodObject = z.ZodObject, Keys = z.output<Schema>> {
  readonly kind: RuleKind;
  /** Its own keys. The descriptions are the ones that editors show. */
  schema(fields: RuleFields): Schema;
  compile(keys: Keys, context: RuleContext): Operation;
  /** It is compiled for each facing. Any other follows the frame's own anchors and planes, so once serves them all. */
  readonly followsFacing?: boolean;
  /** A paint rule that lays a broad ground, rather than a detail. */
  readonly isGround?: boolean;
  /** A shape rule that works on the colours already there, and so belongs after the rules that paint them. */
  readonly followsPaint?: boolean;
  /** A warning for an item that uses it without `replaces`. */
  readonly warningInItem?: string;
  /** Why it means nothing on a template, and what to use instead. */
  objectionTo?(template: Template): string | undefined;
  /** The part that its gear is fixed to, whatever `on` says. */
  readonly wornOn?: string;
  /** Whether it draws something in the hand that `on` names. */
  isHeld?(keys: Keys): boolean;
  /** What it draws turns with the hand that holds it. */
  readonly isAimed?: boolean;
  /** The texts of its grids. Default: its `grid`, if it has one. */
  gridsOf?(keys: Keys): string[];
  /** Its keys without the drawings that no frame shows, for a sheet or pack to carry. */
  shownKeys?(keys: Keys, shown: ShownFacings): Keys;
}

/** The ways that the head and the body face in some frames. */
interface ShownFacings {
  readonly heads: ReadonlySet<Facing>;
  readonly bodies: ReadonlySet<Facing>;
}

export type KeysOf<Schema extends (fields: RuleFields) => z.ZodType> = z.output<ReturnType<Schema>>;

/** Gives a definition's functions the type of its own keys. */
export function defineRule<Schema extends z.ZodObject>(type: RuleType<Schema>): RuleType<Schema> {
  return type;
}

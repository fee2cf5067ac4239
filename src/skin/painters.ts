import { InputError, type Place } from "../base/problem.ts";
import type { LabelSet } from "../template/body-plan.ts";

/** Something that sets pixels. Each pixel of a character records the last one that did. */
export interface Painter {
  /** A `detail` is a rule that places single pixels on purpose, such as a decal or a pattern. */
  readonly kind: "template" | "part" | "eyes" | "rule" | "detail" | "grid" | "outline" | "painting";
  readonly place?: Place;
  /** The worn item that it belongs to. Without one, its pixels are the body's. */
  readonly item?: string;
  /** For a line of `[eyes]`: all that it paints. */
  readonly material?: number;
  /** For gear and head grids: the part that wears or holds what they draw off the body. */
  readonly wornOn?: string;
  /** For a grid character or a painting: the outline leaves its pixels alone. */
  readonly isKept?: boolean;
  /** For a rule on a creature's own skin: its markings lie under what it wears. */
  readonly isCoat?: boolean;
  /** For a recipe's rule: the parts on which it lies under the features of the recipe's face. */
  readonly underFace?: LabelSet;
}

const MOST_PAINTERS = 65_535;

export class PainterTable {
  readonly list: Painter[] = [{ kind: "template" }];

  add(painter: Painter & { place: Place }): number {
    if (this.list.length === MOST_PAINTERS) {
      throw new InputError({ ...painter.place, message: `over ${MOST_PAINTERS} lines paint this character` });
    }
    return this.list.push(painter) - 1;
  }
}

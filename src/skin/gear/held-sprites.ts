import { cheapest } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Point } from "../../pixels/geometry.ts";
import { alongLength, HEADINGS, QUARTER_TURN, turnedBy, turnedTo } from "../../pixels/headings.ts";
import { lengthened } from "../../pixels/lengthen.ts";
import { mirrorStamp, type Stamp } from "../../pixels/stamp.ts";
import type { GearColor } from "../scope.ts";
import { type GearSprite, stampToSprite } from "./sprite.ts";

/** How a held thing's drawing is turned. */
export interface Turn {
  /** Where its top points, counted toward its edge: clockwise, unless it is mirrored. */
  readonly heading: number;
  readonly isMirrored: boolean;
  /** The share of its length that shows. Default: all. */
  readonly length?: number;
}

/** A held thing in one turn. Its pixels are counted from its grip. */
export interface HeldSprite extends GearSprite {
  /** Unit vectors on screen: toward the top of its drawing, and the way that it strikes or shoots. */
  readonly upward: Point;
  readonly onward: Point;
  /** The pixel that reaches furthest onward. */
  readonly tip: Point;
  /** It is shortened, or turned to a heading between those that were drawn. */
  readonly isResampled: boolean;
}

/** A held thing in any of its turns, each made when it is first needed. */
export class HeldSprites {
  /** Steps from the top of its drawing to the way that it is pointed. */
  readonly lead: number;
  private readonly drawings: readonly Stamp[];
  private readonly colors: readonly GearColor[];
  private readonly made = new Map<string, HeldSprite>();

  /** @param drawings the upright one, and any diagonal one. */
  constructor(drawings: readonly Stamp[], colors: readonly GearColor[], shootsAcross: boolean) {
    this.drawings = drawings;
    this.colors = colors;
    this.lead = shootsAcross ? QUARTER_TURN : 0;
  }

  get upright(): Stamp {
    return this.drawings[0];
  }

  in({ heading, isMirrored, length = 1 }: Turn): HeldSprite {
    return remembered(this.made, `${heading} ${isMirrored} ${length}`, () => {
      const [upright, diagonal] =
        length < 1 ? [alongLength(this.upright, (tall) => lengthened(tall, length, false))] : this.drawings;
      const turned = turnedTo(heading, upright, diagonal);
      const sprite = stampToSprite(isMirrored ? mirrorStamp(turned, 1) : turned, this.colors);
      const [upward, onward] = [heading, turnedBy(heading, this.lead)].map((one) => {
        const { x, y } = HEADINGS[one];
        return { x: isMirrored ? 0 - x : x, y };
      });
      const shortfall = ({ x, y }: Point): number =>
        Math.abs(x * onward.y - y * onward.x) / 4 - (x * onward.x + y * onward.y);
      const { x = 0, y = 0 } = cheapest(sprite.pixels, shortfall) ?? {};
      return {
        ...sprite,
        upward,
        onward,
        tip: { x, y },
        isResampled: length < 1 || heading % (QUARTER_TURN / 2) !== 0,
      };
    });
  }
}

import { remembered } from "../../../base/remembered.ts";
import { commonest, mean, median, sum, tally } from "../../../base/statistics.ts";
import { indexIn, pointIn } from "../../../pixels/geometry.ts";
import type { Item } from "../../../recipe/model.ts";
import { type Facing, turnBetween } from "../../../template/facing.ts";
import { figureBox, headBox, type StandingBody } from "../body.ts";
import { bodyHolding, rendererFor } from "../search/outfit-renderer.ts";
import { type ItemPixel, skirtLengthOf } from "./item-rules.ts";

/** What an item looks like when it is all that a body wears. */
export interface Looks {
  /** From the front, both sides and the back. */
  readonly views: readonly (readonly ItemPixel[])[];
  /** Its colour slots that show, the largest first. */
  readonly colors: readonly string[];
  /** How many of its pixels, in one view, differ from the one beside or under them. */
  readonly busyness: number;
  /** For hair, whether it falls on the shoulders, and for clothes, whether they hide the legs. */
  readonly isLong: boolean;
  /** Whether it reaches far out on both sides, as wings do. */
  readonly isOutspread: boolean;
  /** Whether it comes down to the knees. */
  readonly reachesKnees: boolean;
  /** The colour slot of what it raises on both sides of the head, with nothing between. */
  readonly horn?: string;
}

const VIEWS = (["down", "side", "side_l", "up"] as const).map((facing) => ({ facing }));
/** The share of a haircut that lies under the chin, seen from behind, if it is long. */
const LONG_HAIR = 0.1;
/** A skirt longer than this hides the legs. */
const LONG_SKIRT = 0.45;
/** A share of the way from chin to sole. */
const KNEES = 0.68;
/** In widths of the body, from its middle. */
const OUTSPREAD = 0.75;

/** Measures a wardrobe by drawing it, so that nothing need be known of any item beforehand. */
export class ItemLooks {
  readonly body: StandingBody;
  readonly items: readonly Item[];
  private readonly looks = new Map<Item, Looks>();
  private readonly usualDrawings = new Map<string, ReadonlyMap<number, boolean>>();
  private readonly oddities = new Map<Item, number>();

  constructor(body: StandingBody, items: readonly Item[]) {
    this.body = body;
    this.items = items;
  }

  of(item: Item): Looks {
    return remembered(this.looks, item, () => this.measure(item));
  }

  /** In how many pixels of one view it differs from most items of its slot and length. Texture counts twice. */
  oddityOf(item: Item): number {
    return remembered(this.oddities, item, () => {
      const [own, usual] = [this.drawingOf(item), this.usualDrawingFor(item)];
      const places = [...new Set([...own.keys(), ...usual.keys()])];
      const differing = places.filter((place) => own.get(place) !== usual.get(place)).length / VIEWS.length;
      const usualBusyness = median(this.kinOf(item).map((other) => this.of(other).busyness));
      return differing + 2 * Math.max(0, this.of(item).busyness - usualBusyness);
    });
  }

  /** How many more pixels it shows from its best side than in the best of some facings. */
  unseenIn(item: Item, facings: readonly Facing[]): number {
    const sizes = this.of(item).views.map((pixels) => pixels.length);
    const shown = facings.map((facing) => {
      const near = sizes.filter((_, view) => turnBetween(VIEWS[view].facing, facing) <= 45);
      return mean(near);
    });
    return Math.max(...sizes) - Math.max(...shown);
  }

  /** From 0 to 1: the share of the wardrobe that has no theme in common with it. */
  strangenessOf({ themes }: Item): number {
    const themed = this.items.filter((other) => other.themes.length > 0);
    const strangers = themed.filter((other) => !other.themes.some((theme) => themes.includes(theme)));
    return themes.length === 0 ? 0 : strangers.length / Math.max(1, themed.length);
  }

  /** By place in the views: whether the item has its main colour there, or another. */
  private drawingOf(item: Item): Map<number, boolean> {
    const { views, colors } = this.of(item);
    return new Map(
      views.flatMap((pixels, view) =>
        pixels.map(({ x, y, color }) => [(view * 1024 + y) * 1024 + x, color === colors[0]] as const),
      ),
    );
  }

  private usualDrawingFor(item: Item): ReadonlyMap<number, boolean> {
    const { isLong } = this.of(item);
    return remembered(this.usualDrawings, `${item.slot} ${isLong}`, () => {
      const drawings = this.kinOf(item).map((other) => this.drawingOf(other));
      const places = new Set(drawings.flatMap((drawing) => [...drawing.keys()]));
      const votes = [...places].map(
        (place) => [place, commonest(drawings.map((drawing) => drawing.get(place)))] as const,
      );
      return new Map(votes.flatMap(([place, isMain]) => (isMain === undefined ? [] : [[place, isMain]])));
    });
  }

  private kinOf(item: Item): Item[] {
    return this.items.filter(
      (other) => other.slot === item.slot && this.of(other).isLong === this.of(item).isLong,
    );
  }

  private measure(item: Item): Looks {
    const outfit = [{ item, side: item.side }];
    const renderer = rendererFor(bodyHolding(this.body, outfit), this.items);
    const images = renderer.dress(outfit, VIEWS);
    const colorOf = (material: number): string | undefined => {
      const [owner, color] = renderer.materials[material].name.split(/[:.]/);
      return owner === item.name && item.colors.has(color) ? color : undefined;
    };
    const known = new Map<number, string | undefined>();
    const views = images.map((image) =>
      [...image.material].flatMap((material, index) => {
        const color = material && remembered(known, material, () => colorOf(material));
        return color ? [{ ...pointIn(image, index), color }] : [];
      }),
    );
    const changes = images.map(({ material, width }, view) =>
      views[view].filter((pixel) => {
        const index = indexIn(images[view], pixel.x, pixel.y);
        return [1, width].some(
          (step) => known.get(material[index + step]) && material[index + step] !== material[index],
        );
      }),
    );
    const back = views[VIEWS.length - 1];
    const head = headBox(this.body, "down");
    const underChin = sum(back.map(({ y }) => Number(y >= head.y + head.height)));
    const top = Math.min(head.y - 3, Math.min(...views[0].map(({ y }) => y)) + 1);
    const raised = views[0].filter(({ y }) => y <= top);
    const isHorned =
      [-1, 1].every((side) => raised.some(({ x }) => x * side > 0)) &&
      raised.every(({ x }) => Math.abs(x) > 2);
    const figure = figureBox(this.body, "down");

    const reach = OUTSPREAD * figure.width;
    const [chin, sole] = [head.y + head.height, figure.y + figure.height];
    return {
      views,
      reachesKnees: views[0].some(({ y }) => y > chin + KNEES * (sole - chin)),
      busyness: changes.flat().length / VIEWS.length,
      colors: [...tally(views.flat().map(({ color }) => color)).keys()],
      isLong: item.slot === "hair" ? underChin > LONG_HAIR * back.length : skirtLengthOf(item) > LONG_SKIRT,
      horn: isHorned ? commonest(raised.map(({ color }) => color)) : undefined,
      isOutspread: [-1, 1].every((side) => back.some(({ x }) => x * side > reach)),
    };
  }
}

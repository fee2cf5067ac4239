import { bestOf } from "../../base/lists.ts";
import { distance, lineBetween, ORIGIN } from "../../pixels/geometry.ts";
import { parseGrid } from "../../pixels/grid.ts";
import { EIGHTH_TURN, turnedBy, turnedTo } from "../../pixels/headings.ts";
import { hasShaft, lengthened } from "../../pixels/lengthen.ts";
import { drawnCellsOf, stampOfCells } from "../../pixels/stamp.ts";
import type { Item, RuleSpec, RuleVariant } from "../../recipe/model.ts";
import { rulesFor } from "../../recipe/sized-rules.ts";
import type { Outfit } from "../../skin/compile.ts";
import { type Drawing, longestSide } from "./drawing.ts";
import { fitted } from "./fit.ts";
import { drawnGrid } from "./grids.ts";

interface HeldSpec extends RuleSpec {
  readonly upright: string;
  readonly diagonal?: string;
  readonly string?: string;
  readonly shoots?: boolean;
}

/** A drawing this many times as long as it is broad is laid from corner to corner. */
const LONG = 1.6;
const LONG_GUN = 2.5;
/** A thin thing must reach further than a garment to fill the square. */
const LONG_ENOUGH = 26;
/** A pole is shortened to this before it is enlarged, so that its head can be told from another's. */
const LONGEST_POLE = 20;

/** The thing that an outfit's one item puts in a hand, from its most detailed drawing. */
export function heldDrawing(outfit: Outfit): Drawing | undefined {
  const [{ item }] = outfit.recipe.wear;
  const variant = heldRuleOf(item);
  if (!variant) return undefined;
  const spec = variant.spec as HeldSpec;
  const place = variant.placeOf();
  const own = Object.entries(spec.legend ?? {}).map(
    ([key, value]) => [key, { value, place, keyPlace: place }] as const,
  );
  const legend = new Map([...item.legend, ...own]);
  const [upright, diagonal] = [spec.upright, spec.diagonal ?? ""].map((text) =>
    drawnGrid(outfit, parseGrid(text, place), legend),
  );
  if (!upright) return undefined;

  const whole = fitted(slanted(upright, diagonal, spec), outfit, LONG_ENOUGH);
  if (spec.string === undefined) return whole;
  const cord = new Map([["s", { value: spec.string, place, keyPlace: place }]]);
  return strung(whole, drawnGrid(outfit, parseGrid("s", place), cord)?.cells[0] ?? 0);
}

function heldRuleOf(item: Item): RuleVariant | undefined {
  return rulesFor(item, "tall")
    .flatMap(({ variants }) => variants.get("side") ?? [...variants.values()].slice(0, 1))
    .find(({ spec }) => spec.type === "held");
}

function slanted(upright: Drawing, diagonal: Drawing | undefined, { shoots, string }: HeldSpec): Drawing {
  const { width, height } = upright;
  if (shoots && !string)
    return width > height * LONG_GUN ? turnedTo(turnedBy(0, -EIGHTH_TURN), upright) : upright;
  if (height < width * LONG && !hasShaft(upright)) return upright;
  const turned = diagonal ?? turnedTo(EIGHTH_TURN, upright);
  const share = LONGEST_POLE / longestSide(turned);
  return share < 1 && !string ? lengthened(turned, share, true) : turned;
}

/** With a string between the two cells that are farthest apart. */
function strung(bow: Drawing, cell: number): Drawing {
  const cells = drawnCellsOf({ ...bow, ...ORIGIN });
  const top = bestOf(cells, ({ x, y }) => x / 2 - y);
  const bottom = bestOf(cells, (one) => distance(top, one));
  return stampOfCells([...lineBetween(top, bottom).map((point) => ({ ...point, cell })), ...cells]);
}

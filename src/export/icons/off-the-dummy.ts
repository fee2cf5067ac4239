import { bestOf, groupBy } from "../../base/lists.ts";
import { keyOf, type Point, pointsAround, sidesOf } from "../../pixels/geometry.ts";
import { type DrawnCell, stampOfCells } from "../../pixels/stamp.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { Outfit } from "../../skin/compile.ts";
import { Stratum } from "../../skin/items/strata.ts";
import { LooseDresser, type LoosePixel } from "../../skin/loose-dresser.ts";
import { CLEAR, DEFAULT_INK, type Material } from "../../skin/materials.ts";
import { hasLabel, labelSetOf } from "../../template/body-plan.ts";
import type { Anchors } from "../../template/model.ts";
import { standingAnimation } from "../../template/steps.ts";
import { slotBeside } from "./alone.ts";
import type { Display } from "./displays.ts";
import { type Drawing, isInk, rampOf } from "./drawing.ts";
import { inOnePiece } from "./pieces.ts";

/** What an outfit's one item draws on the standing figure, with the figure taken away. */
export function offTheDummy(outfit: Outfit, display: Display): Drawing | undefined {
  const { template, materials } = outfit;
  const standing = standingAnimation(template.animations);
  const strip = standing.strips.find(({ direction }) => direction === display.facing) ?? standing.strips[0];
  const dresser = new LooseDresser(outfit, false);
  const [body, own] = [false, true].map((ofItems) => dresser.loosePixels(standing, strip, 0, ofItems));
  const bodyIn = (parts: readonly string[] = []): LoosePixel[] => {
    const labels = labelSetOf(template.plan, parts);
    return body.filter(({ label }) => hasLabel(labels, label));
  };

  const isSkin = ({ material }: LoosePixel): boolean => rampOf(materials.list[material]) === SKIN;
  const gear = own.filter(({ stratum }) => stratum < Stratum.body || stratum >= Stratum.front);
  const shown = display.isGearOnly && gear.length > 0 ? gear : own;
  // A tail may be made of skin, but a skirt only shows it through a slit.
  const mayBeSkin = new Set(display.hollow ? [] : gear);
  const leftOut = labelSetOf(template.plan, display.without ?? []);
  const item = shown
    .filter(({ material, label }) => material !== CLEAR && !hasLabel(leftOut, label))
    .filter((pixel) => mayBeSkin.has(pixel) || !isSkin(pixel));
  if (item.length === 0) return undefined;

  const byRamp = groupBy(item, ({ material }) => rampOf(materials.list[material]));
  const [{ material: commonest }] = bestOf([...byRamp.values()], ({ length }) => length);
  const inside = {
    material: slotBeside(outfit, commonest, display.inside ?? "deep"),
    stratum: Stratum.shadow,
  };
  const fill = item.filter(({ material }) => !isInk(materials.list[material]));
  const hollow = between(bodyIn(display.hollow), fill).map((pixel) => ({ ...pixel, ...inside }));
  const stand = withEyes(bodyIn(display.stand), strip.steps[0].frame.anchors, outfit);
  const stacked = [...hollow, ...stand, ...item].sort((a, b) => a.stratum - b.stratum);
  const cells = new Map(stacked.map(({ x, y, material }) => [keyOf({ x, y }), { x, y, cell: material }]));
  return inOnePiece(stampOfCells(withoutOutline(cells, materials.list)));
}

/** Two marks make a head of a grey egg. */
function withEyes(stand: readonly LoosePixel[], { eye_r, eye_l }: Anchors, outfit: Outfit): LoosePixel[] {
  const isEye = ({ x, y }: Point): boolean =>
    [eye_r, eye_l].some((eye) => eye && Math.abs(x + 0.5 - eye.x) < 1.6 && Math.abs(y + 0.5 - eye.y) < 2.6);
  return stand.map((pixel) =>
    isEye(pixel) ? { ...pixel, material: slotBeside(outfit, pixel.material, "deep") } : pixel,
  );
}

/** Those of some pixels that have one of `walls` on each side of them in their row. */
function between<P extends Point>(pixels: readonly P[], walls: readonly Point[]): P[] {
  const rows = groupBy(walls, ({ y }) => y);
  return pixels.filter(({ x, y }) => {
    const row = rows.get(y) ?? [];
    return row.some((wall) => wall.x < x) && row.some((wall) => wall.x > x);
  });
}

/** Ink with no fill near it is a line of the drawing's own, and stays. */
function withoutOutline(cells: ReadonlyMap<string, DrawnCell>, materials: readonly Material[]): DrawnCell[] {
  const isFill = (place: Point): boolean => !isInk(materials[cells.get(keyOf(place))?.cell ?? DEFAULT_INK]);
  const isOutline = ({ x, y, cell }: DrawnCell): boolean =>
    isInk(materials[cell]) &&
    sidesOf(x, y).some((side) => !cells.has(keyOf(side))) &&
    pointsAround([{ x, y }], 2).some(isFill);
  return [...cells.values()].filter((cell) => !isOutline(cell));
}

import type { TextFile } from "../../../base/text-file.ts";
import { hexToRgba, withAlpha } from "../../../pixels/color.ts";
import { type Box, indexIn, unionOf } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";
import type { DressedFrame } from "../../../skin/character.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { Dresser } from "../../../skin/dresser.ts";
import { type GridSource, gridFor, gridSourceOf } from "../../../skin/head/nearest.ts";
import { rampOfRole } from "../../../skin/painting/roles.ts";
import { hasLabel, labelSetOf, NO_LABEL } from "../../../template/body-plan.ts";
import type { Facing } from "../../../template/facing.ts";
import type { Frame } from "../../../template/model.ts";
import { answersTo, standingAnimation, standingFrames, stepsOf } from "../../../template/steps.ts";
import { type Dab, type InkLayer, NO_INK, pointsOf, type SwatchRow } from "../pixel-editor/layer.ts";
import type { TimedImage } from "../pixel-editor/reel.tsx";
import { gridOn, withHeadDabs } from "./draw-head-text.ts";
import { outfitOf } from "./draw-outfit.ts";
import { inRamps } from "./draw-swatches.ts";

export interface HeadBoard {
  readonly facing: Facing;
  /** In colour references, placed about the head's top left corner. */
  readonly layer: InkLayer;
  /** The figure with no grid and no items. It is faint where a grid does not paint. */
  readonly underlay: Image;
  /** The same, with each colour as an ink. */
  readonly beneath: InkLayer;
  /** The stretches of the head that a fill keeps to: each ramp, whatever its shade, and the outline. */
  readonly areas: InkLayer;
  readonly source: GridSource | "inherited";
  /** The facing whose grid it wears. */
  readonly lender?: Facing;
}

export interface HeadBoards {
  readonly boards: readonly HeadBoard[];
  readonly palette: readonly SwatchRow[];
  readonly wearsItems: boolean;
  readonly animation: string;
  readonly animations: readonly string[];
  /** The finished character in that animation. All frames are of one size. */
  readonly strips: readonly { readonly direction: string; readonly frames: readonly TimedImage[] }[];
}

/** How a legend's `clear`, which cuts into the head, is shown. */
const CUT_AWAY = hexToRgba("#131219");
const FAINT = 90;

/** The head grid of each facing, and the character moving in them. */
export async function headBoards(request: { recipe: TextFile; animation: string }): Promise<HeadBoards> {
  const outfit = await outfitOf(request.recipe);
  const { animations } = outfit.template;
  const animation =
    animations.find((other) => answersTo(other, request.animation)) ?? standingAnimation(animations);
  const dresser = new Dresser(outfit, false);
  const strips = animation.strips.map((strip) => ({ ...strip, steps: dresser.dressStrip(animation, strip) }));
  const cell = strips.flatMap(({ steps }) => steps.map(({ frame }): Box => frame)).reduce(unionOf);
  return {
    boards: [...headsOf(outfit).values()].map((frame) => boardOf(outfit, frame)),
    palette: paletteOf(outfit),
    wearsItems: outfit.items.length > 0,
    animation: animation.name,
    animations: animations.map(({ name }) => name),
    strips: strips.map(({ direction, steps }) => ({
      direction,
      frames: steps.map(({ frame, ms }) => ({ ms, image: pictureOf(outfit, frame, cell) })),
    })),
  };
}

/** The recipe's text with dabs on a head grid, and every facing's grid as it then is. */
export async function paintHeadGrid(request: {
  recipe: TextFile;
  facing: Facing;
  dabs: readonly Dab[];
}): Promise<{ text: string; layers: [Facing, InkLayer][] }> {
  const { recipe, facing, dabs } = request;
  let { text } = recipe;
  if (dabs.length > 0) {
    const before = await outfitOf(recipe);
    const frame = headsOf(before).get(facing);
    if (!frame) throw new Error(`the template has no head that faces ${facing}`);
    text = withHeadDabs(recipe, before, frame.head, dabs);
  }
  const outfit = await outfitOf({ ...recipe, text });
  return { text, layers: [...headsOf(outfit)].map(([other, frame]) => [other, layerOf(outfit, frame)]) };
}

/** A standing frame for each way that the head faces. */
function headsOf({ template }: Outfit): Map<Facing, Frame> {
  return new Map([...standingFrames(template).values()].map((frame) => [frame.head.facing, frame]));
}

function layerOf(outfit: Outfit, { head }: Frame): InkLayer {
  const grid = gridOn(outfit, head);
  return {
    ...grid,
    inks: grid.inks.map((character) => outfit.recipe.legend.get(character)?.value ?? NO_INK),
  };
}

function boardOf(outfit: Outfit, frame: Frame): HeadBoard {
  const { template, recipe, headGrids, materials } = outfit;
  const { head } = frame;
  const layer = layerOf(outfit, frame);
  const bald = new Dresser({ ...outfit, wear: [], headGrids: { ...headGrids, draw: () => {} } }, false);
  const [{ animation, strip, position }] = stepsOf(template).filter(({ step }) => step.frame === frame);
  const dressed = bald.dressStep(animation, strip, position, []);
  const box = { ...layer, x: head.x + layer.x, y: head.y + layer.y };
  const paintable = labelSetOf(template.plan, template.plan.headParts) | (1 << NO_LABEL);
  const under = pointsOf(box).map((at) => ({
    ...materials.list[dressed.material[indexIn(dressed, at.x, at.y)] ?? 0],
    isPaintable: hasLabel(paintable, frame.label[indexIn({ ...frame, x: 0, y: 0 }, at.x, at.y)] ?? NO_LABEL),
  }));
  const pixels = Uint32Array.from(under, ({ color, isPaintable }) =>
    isPaintable || color === 0 ? color : withAlpha(color, FAINT),
  );
  const written = recipe.grids.get(head.facing);
  const isInherited = written !== undefined && written.grid.place.file !== recipe.path;
  const areas = under.map(({ name, color, isPaintable }) => {
    if (color === 0 || !isPaintable) return NO_INK;
    return name.endsWith(".ink") ? name : rampOfRole(name);
  });
  return {
    facing: head.facing,
    layer,
    underlay: { width: box.width, height: box.height, pixels },
    beneath: { ...layer, inks: under.map(({ name, color }) => (color === 0 ? NO_INK : name)) },
    areas: { ...layer, inks: areas },
    source: isInherited ? "inherited" : gridSourceOf(recipe.grids, head.facing),
    lender: gridFor(recipe.grids, head.facing)?.facing,
  };
}

/** The slots of the recipe's own ramps, and whatever else its legend names. */
function paletteOf({ recipe, ramps }: Outfit): SwatchRow[] {
  const own = ramps.slice(0, recipe.palette.size);
  const slots = own.flatMap(({ name, slots }) =>
    [...slots].map(([slot, color]) => ({ ink: `${name}.${slot}`, color })),
  );
  const inLegend = [...recipe.legend.values()].map(({ value: ink }) => {
    const slot = slots.find((other) => other.ink === ink || other.ink === `${ink}.base`);
    return { ink, color: slot?.color ?? (ink.startsWith("#") ? hexToRgba(ink) : CUT_AWAY) };
  });
  return inRamps([...slots, ...inLegend]);
}

function pictureOf({ materials }: Outfit, frame: DressedFrame, box: Box): Image {
  const pixels = Uint32Array.from(
    pointsOf(box),
    ({ x, y }) => materials.list[frame.material[indexIn(frame, x, y)] ?? 0].color,
  );
  return { width: box.width, height: box.height, pixels };
}

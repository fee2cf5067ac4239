import { bestOf } from "../../base/lists.ts";
import { encodePng } from "../../codecs/png.ts";
import type { Rgba } from "../../pixels/color.ts";
import { sharedBounds } from "../../pixels/contact-sheet.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";
import { rgbaToOklab } from "../../pixels/oklab.ts";
import type { Worn } from "../../recipe/model.ts";
import type { Slot } from "../../recipe/slots.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import { DEFAULT_INK } from "../../skin/materials.ts";
import { atEase } from "../../template/at-ease.ts";
import { hasLabel, labelSetOf, NO_LABEL } from "../../template/body-plan.ts";
import type { Frame, Template } from "../../template/model.ts";
import { firstFramesOf, mapFrames, standingAnimation, standingFrames } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import { layerImages } from "../item-layers.ts";
import { type ExportJob, type OutputFile, warn } from "../job.ts";
import { standingFigure } from "../line-up.ts";
import { distinctSafeNames } from "../names.ts";
import { enlarged } from "../sheet/arrange.ts";
import { redressed } from "./redress.ts";

const SIZE_STEP = 8;
/** In Oklab: a pixel this dark is an outline already. */
const INK_LIGHTNESS = 0.33;
/** The front is how a thing is known, so another view must show this many times as much to be taken instead. */
const FRONT_BIAS = 1.6;
const SEEN_FROM_ANY_SIDE: readonly Slot[] = ["held", "back", "tail"];

/** Each worn item by itself, in squares of one size. */
export default function iconFiles(job: ExportJob): OutputFile[] {
  const { outfit, sheet, zlib } = job;
  const wear = outfit.recipe.wear.filter((worn, _, all) => !worn.anims || worn === firstOfItem(worn, all));
  if (wear.length === 0) warn(job, "icons: the recipe wears no items, so there are none");
  const names = distinctSafeNames(wear.map((worn) => ownerName(worn, outfit.recipe)));
  const icons = wear.flatMap((worn, index) => {
    const image = bestView(outfit, worn);
    if (!image)
      warn(job, `icons: \`${worn.item.name}\` was left out, since none of it shows on a standing figure`);
    return image
      ? [{ name: names[index], image: outlined(image, outfit.materials.list[DEFAULT_INK].color) }]
      : [];
  });

  const longest = Math.max(...icons.flatMap(({ image }) => [image.width, image.height]));
  const side = Math.ceil(longest / SIZE_STEP) * SIZE_STEP;
  return icons.map(({ name, image }) => {
    const icon = createImage(side, side);
    drawImage(icon, image, { x: (side - image.width) >> 1, y: (side - image.height) >> 1 });
    return { name: `icons/${name}.png`, content: encodePng(enlarged(icon, sheet.scale), zlib) };
  });
}

/** A tool that is held at other times too needs no second icon. */
function firstOfItem({ item }: Worn, wear: readonly Worn[]): Worn {
  const own = wear.filter((other) => other.item.name === item.name);
  return own.find(({ anims }) => !anims) ?? own[0];
}

/** The item is worn alone, so that nothing else covers it, on a figure at ease, which no stance has turned. */
function bestView(outfit: Outfit, { anims, ...worn }: Worn): Image | undefined {
  const template = { ...atEase(outfit.template), rig: undefined };
  const alone = redressed(
    { ...outfit, template },
    { wear: [worn], freeHands: [], rules: [], grids: new Map() },
  );
  const model = worn.slot === "held" ? { ...alone, template: trunkOf(alone.template) } : alone;
  const scored = [...standingFrames(template).keys()].map((facing) => {
    const { character, frame } = standingFigure(model, facing);
    const [, image] = layerImages(alone, character)(frame);
    const bias = facing === "down" && !SEEN_FROM_ANY_SIDE.includes(worn.slot) ? FRONT_BIAS : 1;
    return { image, score: bias * image.pixels.filter((color) => color !== 0).length };
  });
  const { image, score } = bestOf(scored, (view) => view.score);
  return score > 0 ? cropImage(image, sharedBounds([image])) : undefined;
}

/** The standing figure with no arms or head to cover a handle or a string, but with its anchors where they were. */
function trunkOf(template: Template): Template {
  const { plan } = template;
  const gone = labelSetOf(plan, ["arms", "hands", ...plan.headParts]);
  const cut = (frame: Frame): Frame => ({
    ...frame,
    tone: frame.tone.map((tone, index) => (hasLabel(gone, frame.label[index]) ? Tone.none : tone)),
    label: frame.label.map((label) => (hasLabel(gone, label) ? NO_LABEL : label)),
  });
  const standing = firstFramesOf(standingAnimation(template.animations));
  return { ...template, animations: mapFrames([standing], cut) };
}

/** On the figure, a garment has no outline where it meets skin. */
function outlined(image: Image, ink: Rgba): Image {
  const framed = createImage(image.width + 2, image.height + 2);
  drawImage(framed, image, { x: 1, y: 1 });
  const needsInk = (color: Rgba | undefined): boolean => !!color && rgbaToOklab(color).l > INK_LIGHTNESS;
  const steps = [-1, 1, -framed.width, framed.width];
  const pixels = framed.pixels.map((color, index) =>
    color === 0 && steps.some((step) => needsInk(framed.pixels[index + step])) ? ink : color,
  );
  const result = { ...framed, pixels };
  return cropImage(result, sharedBounds([result]));
}

import { encodePng } from "../../codecs/png.ts";
import { boundsOf, boxOf, indexIn, pointIn, stepBetween } from "../../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { labelAt } from "../../skin/landmarks.ts";
import { frameImage } from "../../skin/picture.ts";
import { FIGURE, hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { standingFrames } from "../../template/steps.ts";
import type { ExportJob, OutputFile } from "../job.ts";
import { type CharacterFrame, standingFigure } from "../line-up.ts";
import { enlarged } from "../sheet/arrange.ts";
import { redressed } from "./redress.ts";

/** How much shows below the chin, as a share of the head's height. */
const SHOULDERS = 0.45;
/** Portraits come in steps of this many pixels, so that most of a cast's are one size. */
const SIZE_STEP = 8;

/** Head and shoulders in a square, facing the viewer or else the first of the chosen facings. */
export default function portraitFiles({ outfit, character, sheet, zlib }: ExportJob): OutputFile[] {
  const [facing] = standingFrames(character).keys();
  // A blade beside the face would be cut off at the hilt.
  const emptyHanded = redressed(outfit, { wear: outfit.recipe.wear.filter(({ slot }) => slot !== "held") });
  const portrait = headAndShoulders(standingFigure(emptyHanded, facing));
  return [{ name: "portrait.png", content: encodePng(enlarged(portrait, sheet.scale), zlib) }];
}

function headAndShoulders({ character, frame }: CharacterFrame): Image {
  const image = frameImage(character, frame);
  const { head } = frame.base;
  const centre = character.offset.x + head.x + Math.floor(head.width / 2);
  const chin = character.offset.y + head.y + head.height;
  const bottom = Math.min(chin + Math.round(head.height * SHOULDERS), Math.max(chin, character.pivot.y));

  // An animal's back and tail are as high as its head, and may be cut off.
  const { plan } = character.template;
  const behind = plan.spine === "level" ? labelSetOf(plan, [FIGURE]) & ~labelSetOf(plan, plan.headParts) : 0;
  const isFramed = (index: number): boolean => {
    const { x, y } = stepBetween(character.offset, pointIn(boxOf(image), index));
    return image.pixels[index] !== 0 && !hasLabel(behind, labelAt(frame, indexIn(frame, x, y)));
  };
  const aboveChin = boundsOf({ width: image.width, height: chin }, isFramed);
  const { x, y, width } = aboveChin ?? { x: centre, y: chin, width: 0 };
  const needed = Math.max(bottom - y, 2 * (centre - x), 2 * (x + width - centre), 1);
  const side = Math.ceil(needed / SIZE_STEP) * SIZE_STEP;
  const portrait = createImage(side, side);
  drawImage(portrait, image, { x: side / 2 - centre, y: side - bottom });
  return portrait;
}

import { boundsOf, pointIn } from "../../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import type { Outfit } from "../../skin/compile.ts";
import { labelAt } from "../../skin/landmarks.ts";
import { FIGURE, hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { PORTRAIT_SIDE } from "../../template/portrait.ts";
import { standingFrames } from "../../template/steps.ts";
import { type CharacterFrame, standingFigure } from "../line-up.ts";
import { enlargedDrawing } from "./enlarge.ts";

/** How much shows below the chin, as a share of the head's height. */
const SHOULDERS = 0.45;
/** Pixels of the sprite that are left clear round it. */
const MARGIN = 1;
/** Any more, and an eye of one pixel is a blot. */
const MOST_ENLARGED = 4;

/** The head and shoulders of the standing figure, enlarged to fill a portrait. */
export function enlargedPortrait(outfit: Outfit): Image {
  const [facing] = standingFrames(outfit.template).keys();
  const figure = standingFigure(outfit, facing);
  const { frame, character } = figure;
  const { centre, bottom, side } = framingOf(figure);
  const scale = Math.max(1, Math.min(MOST_ENLARGED, PORTRAIT_SIDE / side));
  const size = { width: Math.round(frame.width * scale), height: Math.round(frame.height * scale) };
  const { cells } = enlargedDrawing({ ...frame, cells: frame.material }, size, character.materials);
  const pixels = Uint32Array.from(cells, (material) => character.materials[material].color);

  const portrait = createImage(PORTRAIT_SIDE, PORTRAIT_SIDE);
  drawImage(
    portrait,
    { ...size, pixels },
    {
      x: PORTRAIT_SIDE / 2 - Math.round((centre - frame.x) * scale),
      y: PORTRAIT_SIDE - Math.round((bottom - frame.y) * scale),
    },
  );
  return portrait;
}

/** The square of the template's cell that holds the head and whatever is on it. */
function framingOf({ character, frame }: CharacterFrame): { centre: number; bottom: number; side: number } {
  const { plan, pivot } = character.template;
  const { head } = frame.base;
  const centre = head.x + head.width / 2;
  const chin = head.y + head.height;
  const bottom = Math.min(chin + Math.round(head.height * SHOULDERS), Math.max(chin, pivot.y));

  // An animal's back and tail are as high as its head, and may be cut off.
  const behind = plan.spine === "level" ? labelSetOf(plan, [FIGURE]) & ~labelSetOf(plan, plan.headParts) : 0;
  const isFramed = (index: number): boolean =>
    frame.material[index] !== 0 && pointIn(frame, index).y < chin && !hasLabel(behind, labelAt(frame, index));
  const box = boundsOf(frame, isFramed);
  if (!box) return { centre, bottom, side: PORTRAIT_SIDE };
  const [left, top] = [frame.x + box.x, frame.y + box.y];
  const reach = Math.max(centre - left, left + box.width - centre);
  return { centre, bottom, side: Math.max(bottom - top + MARGIN, 2 * (reach + MARGIN)) };
}

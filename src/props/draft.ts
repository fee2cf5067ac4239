import { cheapest } from "../base/lists.ts";
import { InputError } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import { voteByArea, withoutFlatGround } from "../pixels/area-vote.ts";
import { alphaOf, type Rgba } from "../pixels/color.ts";
import type { Point } from "../pixels/geometry.ts";
import { boundsOf, boxOf, indexIn, pointIn, sidesOf } from "../pixels/geometry.ts";
import { BLANK } from "../pixels/grid.ts";
import { createImage, drawImage, type Image } from "../pixels/image.ts";
import { oklabDistance, rgbaToOklab } from "../pixels/oklab.ts";
import type { PropEntry } from "./manifest.ts";
import type { PropPalette } from "./palette.ts";
import type { PixelCells } from "./pixel-file.ts";

const OUTLINE = "#";

/**
 * A first draft of a prop from a concept picture: cut from its background, shrunk into the manifest's size
 * with its shape kept, snapped to the palette and outlined if the manifest allows. A tile is the whole picture, with no outline.
 */
export function draftProp(concept: Image, entry: PropEntry, palette: PropPalette, file: string): PixelCells {
  const shrunk = entry.sprite
    ? shrinkSubject(concept, entry, file)
    : voteByArea(concept, boxOf(concept), entry);
  const swatches = [...palette].map(([character, color]) => ({ character, ...rgbaToOklab(color) }));
  const known = new Map<Rgba, string>();
  const snapped = Array.from(shrunk.pixels, (color) => {
    if (alphaOf(color) < 128) return BLANK;
    return remembered(known, color, () => {
      const wanted = rgbaToOklab(color);
      return cheapest(swatches, (swatch) => oklabDistance(swatch, wanted)).character;
    });
  });
  if (!entry.isOutlined) return snapped;

  const ink = palette.has(OUTLINE) ? OUTLINE : cheapest(swatches, ({ l }) => l).character;
  const box = boxOf(entry);
  const isBlank = ({ x, y }: Point): boolean => (snapped[indexIn(box, x, y)] ?? BLANK) === BLANK;
  return snapped.map((cell, index) => {
    const { x, y } = pointIn(box, index);
    return cell !== BLANK && sidesOf(x, y).some(isBlank) ? ink : cell;
  });
}

/** It stands on the bottom edge, in the middle, as props are placed. */
function shrinkSubject(concept: Image, { width, height }: PropEntry, file: string): Image {
  const subject = withoutFlatGround(concept);
  const box = boundsOf(subject, (index) => alphaOf(subject.pixels[index]) >= 128);
  if (!box) throw new InputError({ file, message: "the picture is blank" });
  const scale = Math.min(width / box.width, height / box.height);
  const size = {
    width: Math.max(1, Math.round(box.width * scale)),
    height: Math.max(1, Math.round(box.height * scale)),
  };
  const placed = createImage(width, height);
  drawImage(placed, voteByArea(subject, box, size), {
    x: (width - size.width) >> 1,
    y: height - size.height,
  });
  return placed;
}

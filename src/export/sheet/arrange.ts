import { ORIGIN } from "../../pixels/geometry.ts";
import {
  createImage,
  cropImage,
  drawImage,
  extruded,
  type Image,
  type IndexedImage,
  indexedToImage,
} from "../../pixels/image.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { layOutStrips } from "../layout.ts";
import { emissiveSheet, normalSheet, shownColorSheet } from "../sheet-images.ts";
import { packedPlacement } from "./pack.ts";
import { gridPlacement, placedSheet } from "./placement.ts";
import { type ArrangedSheet, plainSheet, type Shot, type Spacing, shotsOf } from "./sheet.ts";

export interface SheetOptions extends Partial<Spacing> {
  /** Trim the frames, store equal ones once, and pack them tightly. */
  readonly pack?: boolean;
}

/** Three pictures with one layout. */
export interface SheetPictures {
  readonly color: Image | IndexedImage;
  readonly emissive: Image | IndexedImage;
  readonly normal: Image;
}

/** Lays a character's frames out as the options ask, and draws them. */
export function arrangeSheet(
  character: Character,
  { scale = 1, padding = 0, extrude = 0, pack = false }: SheetOptions = {},
  outfit?: Outfit,
): { sheet: ArrangedSheet; pictures: SheetPictures } {
  const layout = layOutStrips(character);
  const plain = plainSheet(character, layout, outfit);
  const indexed = shownColorSheet(character, layout);
  const emissive = emissiveSheet(character, layout);
  const normal = normalSheet(character, layout);
  if (scale === 1 && padding === 0 && extrude === 0 && !pack)
    return { sheet: plain, pictures: { color: indexed, emissive, normal } };

  const [color, glow] = [indexed, emissive].map(indexedToImage);
  const spacing = { scale, padding, extrude };
  const placement = pack
    ? packedPlacement(plain, [color, glow, normal], spacing)
    : gridPlacement(character, spacing);
  const sheet = placedSheet(plain, placement, spacing);
  const move = (picture: Image): Image => rearranged(picture, plain, sheet);
  return { sheet, pictures: { color: move(color), emissive: move(glow), normal: move(normal) } };
}

export function enlarged(image: Image, scale: number): Image {
  if (scale === 1) return image;
  const larger = createImage(image.width * scale, image.height * scale);
  drawImage(larger, image, ORIGIN, scale);
  return larger;
}

/** Returns a function that cuts a shot's whole cell out of one of the sheet's pictures. */
export function cellCutter({ cell }: ArrangedSheet, picture: Image | IndexedImage): (shot: Shot) => Image {
  const whole = "pixels" in picture ? picture : indexedToImage(picture);
  return ({ region, trim }) => {
    const image = createImage(cell.width, cell.height);
    drawImage(image, cropImage(whole, region), trim);
    return image;
  };
}

/** Moves every frame from its place in a plain sheet's picture to its place in another sheet. */
function rearranged(picture: Image, plain: ArrangedSheet, sheet: ArrangedSheet): Image {
  const { scale, extrude } = sheet;
  const image = createImage(sheet.width, sheet.height);
  const cells = shotsOf(plain);
  for (const [index, { region, trim }] of shotsOf(sheet).entries()) {
    const { x, y } = cells[index].region;
    const piece = cropImage(picture, {
      x: x + trim.x / scale,
      y: y + trim.y / scale,
      width: region.width / scale,
      height: region.height / scale,
    });
    drawImage(image, extruded(enlarged(piece, scale), extrude), {
      x: region.x - extrude,
      y: region.y - extrude,
    });
  }
  return image;
}

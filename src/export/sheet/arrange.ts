import type { Picture } from "../../codecs/png.ts";
import {
  createImage,
  cropImage,
  drawImage,
  enlarged,
  extruded,
  type Image,
  type IndexedImage,
  indexedToImage,
} from "../../pixels/image.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { layOutStrips, type SheetLayout } from "../layout.ts";
import { emissiveSheet, normalSheet, sheetsToEncode, shownColorSheet } from "../sheet-images.ts";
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
  /** The same three for their files, which may not need them drawn first. */
  toEncode(): Record<"color" | "emissive" | "normal", Picture>;
}

/** Lays a character's frames out as the options ask, and draws them. */
export function arrangeSheet(
  character: Character,
  { scale = 1, padding = 0, extrude = 0, pack = false }: SheetOptions = {},
  outfit?: Outfit,
): { sheet: ArrangedSheet; pictures: SheetPictures } {
  const layout = layOutStrips(character);
  const plain = plainSheet(character, layout, outfit);
  const pictures = plainPictures(character, layout);
  if (scale === 1 && padding === 0 && extrude === 0 && !pack) return { sheet: plain, pictures };

  const images = [indexedToImage(pictures.color), indexedToImage(pictures.emissive), pictures.normal];
  const spacing = { scale, padding, extrude };
  const placement = pack ? packedPlacement(plain, images, spacing) : gridPlacement(character, spacing);
  const sheet = placedSheet(plain, placement, spacing);
  const [color, emissive, normal] = images.map((picture) => rearranged(picture, plain, sheet));
  return { sheet, pictures: { color, emissive, normal, toEncode: () => ({ color, emissive, normal }) } };
}

/** Each is drawn when it is first asked for, which in most builds is never. */
function plainPictures(
  character: Character,
  layout: SheetLayout,
): SheetPictures & Record<"color" | "emissive", IndexedImage> {
  let color: IndexedImage | undefined;
  let emissive: IndexedImage | undefined;
  let normal: Image | undefined;
  return {
    get color() {
      color ??= shownColorSheet(character, layout);
      return color;
    },
    get emissive() {
      emissive ??= emissiveSheet(character, layout);
      return emissive;
    },
    get normal() {
      normal ??= normalSheet(character, layout);
      return normal;
    },
    toEncode: () => sheetsToEncode(character, layout),
  };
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

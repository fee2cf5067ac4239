import { writePng } from "../../src/hosts/node/index.ts";
import { alignPivots, type Portrait } from "../../src/pixels/align-pivots.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { dress } from "../../src/skin/dress.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { CAMERA_NAMES, type CameraName } from "../../src/template/camera.ts";
import { imagePath, outfitOf } from "./tools.ts";

/** Each recipe, with the frames that it shows as `animation/facing/position`. */
const SHOWN = {
  'extends = "courier"\ntemplate = "mannequin-tall"': [
    "idle/down/0",
    "idle/down_side/0",
    "idle/side/0",
    "walk/down_side/4",
    "walk/up_side/0",
    "run/side/0",
  ],
  'extends = "knight"': ["idle/down_side/0", "slash/down_side/2"],
  'extends = "beagle"': ["walk/down_side/0"],
};

const GROUND = hexToRgba("#8fb08a");
const MARGIN = 8;
/** Whether a place, from the pivot, is on the figure's tile. */
const TILES: Record<CameraName, (x: number, y: number) => boolean> = {
  "top-down": (x, y) => Math.abs(x) < 14 && Math.abs(y + 1) < 6,
  side: (x, y) => Math.abs(x) < 16 && y > 0 && y < 4,
  isometric: (x, y) => Math.abs(x) + 2 * Math.abs(y + 1) < 18,
};

/** The same frames, in a row for each camera. */
export async function drawCameras(): Promise<void> {
  const figures: Portrait[] = [];
  for (const camera of CAMERA_NAMES) {
    for (const [recipe, addresses] of Object.entries(SHOWN)) {
      const character = dress(await outfitOf(`${recipe}\ncamera = "${camera}"`), { name: camera });
      for (const [animation, facing, position] of addresses.map((address) => address.split("/"))) {
        const strips = character.animations.find(({ name }) => name === animation)?.strips ?? [];
        const [{ steps }] = strips.filter(({ direction }) => direction === facing);
        const image = frameImage(character, steps[Number(position)].frame);
        figures.push(onATile({ image, pivot: character.pivot }, camera));
      }
    }
  }
  const images = alignPivots(figures);
  const inARow = images.length / CAMERA_NAMES.length;
  const rows = CAMERA_NAMES.map((caption) => ({ caption, images: images.splice(0, inARow) }));
  writePng(imagePath("cameras.png"), contactSheet(rows, { scale: 3 }));
}

function onATile({ image, pivot }: Portrait, camera: CameraName): Portrait {
  const tiled = createImage(image.width, image.height + MARGIN);
  for (const index of tiled.pixels.keys()) {
    const [x, y] = [index % tiled.width, Math.floor(index / tiled.width)];
    if (TILES[camera](x + 0.5 - pivot.x, y + 0.5 - pivot.y)) tiled.pixels[index] = GROUND;
  }
  drawImage(tiled, image, { x: 0, y: 0 });
  return { image: tiled, pivot };
}

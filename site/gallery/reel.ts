import { sharedBounds } from "../../src/pixels/contact-sheet.ts";
import { createImage, cropImage, drawImage, type Image } from "../../src/pixels/image.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import { dress } from "../../src/skin/dress.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { answersTo } from "../../src/template/steps.ts";
import type { Reel } from "./model.ts";

/** Dresses one animation and nothing else, and lays it out in the smallest cells that hold it. */
export function drawReel(outfit: Outfit, name: string): Omit<Reel, "file"> & { sheet: Image } {
  const { template } = outfit;
  const animation = template.animations.find((one) => answersTo(one, name));
  if (!animation) throw new Error(`${template.name} has no animation \`${name}\``);
  const character = dress({ ...outfit, template: { ...template, animations: [animation] } }, { name });
  const [{ strips, loop }] = character.animations;
  const images = strips.map(({ steps }) => steps.map(({ frame }) => frameImage(character, frame)));

  const { pivot } = character;
  const bounds = sharedBounds(images.flat());
  const reach = Math.max(pivot.x - bounds.x, bounds.x + bounds.width - pivot.x);
  const cell = { ...bounds, x: pivot.x - reach, width: 2 * reach };
  const { width, height } = cell;
  const sheet = createImage(width * Math.max(...images.map(({ length }) => length)), height * images.length);
  for (const [row, strip] of images.entries())
    for (const [column, image] of strip.entries())
      drawImage(sheet, cropImage(image, cell), { x: column * width, y: row * height });

  const rows = strips.map(({ direction, steps }) => ({
    direction,
    ms: steps.map(({ ms }) => Math.round(ms)),
  }));
  return { sheet, width, height, ground: pivot.y - cell.y, loop, rows };
}

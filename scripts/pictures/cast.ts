import { encodeGif, type TimedImage } from "../../src/codecs/gif.ts";
import { type CharacterFrame, lineUp } from "../../src/export/line-up.ts";
import { bundledCharacterNames, Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { contactSheet, sharedBounds } from "../../src/pixels/contact-sheet.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import type { Character } from "../../src/skin/character.ts";
import { dress } from "../../src/skin/dress.ts";
import type { Facing } from "../../src/template/facing.ts";
import { imagePath } from "./tools.ts";

const SCENES: readonly (readonly [animation: string, facing: Facing, laps: number])[] = [
  ["walk", "down_side", 2],
  ["run", "side", 3],
  ["walk", "up_side", 1],
  ["walk", "up_side_l", 1],
  ["run", "down_side_l", 2],
  ["walk", "down", 1],
  ["jump", "down_side", 1],
  ["idle", "down_side", 1],
];

/** The README's picture: the whole cast, side by side and in step. */
export async function drawCast(): Promise<void> {
  const loader = new Loader();
  const cast: Character[] = [];
  for (const name of bundledCharacterNames())
    cast.push(dress(await loader.load(bundledRecipePath(nodeHost, name)), { name }));

  const moments = SCENES.flatMap(([animation, facing, laps]) => {
    const strips = cast.map(({ animations }) => {
      const strip = animations
        .find(({ name }) => name === animation)
        ?.strips.find(({ direction }) => direction === facing);
      return strip?.steps ?? [];
    });
    const lap = strips[0].map(({ ms }, position) => ({
      ms,
      figures: cast.map(
        (character, index): CharacterFrame => ({ character, frame: strips[index][position].frame }),
      ),
    }));
    return Array.from({ length: laps }, () => lap).flat();
  });
  const rows = moments.map(({ figures }) => lineUp(figures));
  const options = { scale: 3, background: hexToRgba("#8990a4"), crop: sharedBounds(rows.flat()) };
  const frames = moments.map(
    ({ ms }, index): TimedImage => ({ ms, image: contactSheet([{ images: rows[index] }], options) }),
  );
  writeFile(nodeHost, imagePath("cast.gif"), encodeGif(frames));
}

import { standingFigure } from "../../src/export/line-up.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { hexToRgba, type Rgba, rgba } from "../../src/pixels/color.ts";
import { clamp } from "../../src/pixels/geometry.ts";
import { createImage, type Image } from "../../src/pixels/image.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { frameImage } from "../../src/skin/picture.ts";
import type { Facing } from "../../src/template/facing.ts";
import { seededRandom, trimmed } from "../support/mockups.ts";

const loader = new Loader();

/** A bundled character's standing views, cropped. */
export async function castViews(
  name: string,
  facings: readonly Facing[] = ["down", "side", "up", "side_l"],
): Promise<Image[]> {
  const outfit = await loader.load(bundledRecipePath(nodeHost, name));
  return facings.map((facing) => {
    const { character, frame } = standingFigure(outfit, facing);
    return trimmed(frameImage(character, frame));
  });
}

const INK = hexToRgba("#20182c");
const PAINTS: Record<string, Rgba> = {
  "#": INK,
  s: hexToRgba("#e8b48c"),
  h: hexToRgba("#7a4a32"),
  c: hexToRgba("#3f7fb8"),
  d: hexToRgba("#2c558c"),
  t: hexToRgba("#4a8650"),
  y: hexToRgba("#f0c040"),
};

/** Hands on hips, which leaves a hole inside each arm; `w` is the whites of the eyes and a bib. */
const DOLL = `
.......######.......
.....##hhhhhh##.....
....#hhhhhhhhhh#....
....#hhshhhsshh#....
....#hsssssssss#....
....#sw#ssss#ws#....
....#sw#ssss#ws#....
....#ssssssssss#....
.....#sss##sss#.....
......##ssss##......
....###cc##cc###....
..##ccccwwwwcccc##..
.#cc###cwwwwc###cc#.
#cc#..#ccwwcd#..#cc#
#cd#..#cccccd#..#dc#
.#cd#.#ccyccd#.#dc#.
..#ss##cccddd##ss#..
...####yyyyyy####...
......#tttttt#......
.....#ttt##ttt#.....
.....#tt#..#tt#.....
.....#th#..#ht#.....
.....#tt#..#tt#.....
....#hhh#..#hhh#....
...#hhyh#..#hyhh#...
...######..######...`;

/** A small figure that no change to the bundled art can alter. `paints` replace or add colours by letter. */
export function doll(paints: Record<string, Rgba> = {}): Image {
  const colors: Record<string, Rgba> = { ...PAINTS, w: hexToRgba("#ffffff"), ...paints };
  const rows = DOLL.trim().split("\n");
  const pixels = Uint32Array.from(rows.join(""), (letter) => colors[letter] ?? 0);
  return { width: rows[0].length, height: rows.length, pixels };
}

/** Dolls that differ in their shirts, so that a test can tell their order. */
export function dolls(count: number): Image[] {
  return Array.from({ length: count }, (_, index) =>
    doll({ c: rgba(40 + index * 28, 150 - index * 16, 90) }),
  );
}

/** Smooth blotches at several scales, with grain: what a photograph is to a search for a grid. */
export function photograph(width: number, height: number, seed: number): Image {
  const random = seededRandom(seed);
  const waves = Array.from({ length: 9 }, (_, index) => ({
    across: (random() - 0.5) * 0.06 * (index + 1),
    down: (random() - 0.5) * 0.06 * (index + 1),
    phase: random() * 7,
    height: 70 / (2 + index / 3),
  }));
  const image = createImage(width, height);
  for (let index = 0; index < image.pixels.length; index++) {
    const channels = [128, 128, 128];
    waves.forEach((wave, order) => {
      const angle = wave.across * (index % width) + wave.down * Math.floor(index / width) + wave.phase;
      channels[order % 3] += wave.height * Math.tanh(3 * Math.sin(angle));
    });
    const [red, green, blue] = channels.map((value) => clamp(Math.round(value + random() * 8), 0, 255));
    image.pixels[index] = rgba(red, green, blue);
  }
  return image;
}

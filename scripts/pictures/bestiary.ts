import { standingFigure } from "../../src/export/line-up.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { REVIEW_GROUND } from "../../src/pixels/contact-sheet.ts";
import { createImage, cropImage, drawImage, type Image, opaqueBounds } from "../../src/pixels/image.ts";
import { frameImage } from "../../src/skin/picture.ts";
import type { Facing } from "../../src/template/facing.ts";
import { imagePath, outfitOf } from "./tools.ts";

const ROWS = [
  ["knight", "bay-horse", "holstein", "white-sheep", "pink-pig"],
  ["rooster", "robin", "vampire-bat", "black-widow", "coral-snake", "wraith"],
  ["deer", "boar", "bear", "rat", "dire-wolf"],
  ["red-dragon", "knight"],
];
const VIEWS: readonly Facing[] = ["down", "side", "up"];
const GAP = 3;
const SCALE = 2;

/** Their sizes differ too much for a grid, so each row is packed along the ground. */
export async function drawBestiary(): Promise<void> {
  const rows: Image[][] = [];
  for (const names of ROWS) {
    const outfits = await Promise.all(names.map((name) => outfitOf(`extends = "${name}"`)));
    rows.push(
      outfits.flatMap((outfit) =>
        VIEWS.flatMap((facing) => {
          const { character, frame } = standingFigure(outfit, facing);
          const image = frameImage(character, frame);
          const box = opaqueBounds(image);
          // What flies keeps the air under it.
          return box
            ? cropImage(image, { ...box, height: Math.max(box.height, character.pivot.y - box.y) })
            : [];
        }),
      ),
    );
  }
  const widthOf = (row: readonly Image[]): number => row.reduce((sum, { width }) => sum + width + GAP, GAP);
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)) + 2 * GAP);
  const width = Math.max(...rows.map(widthOf));
  const picture = createImage(
    width * SCALE,
    heights.reduce((sum, one) => sum + one, GAP) * SCALE,
    REVIEW_GROUND,
  );
  let ground = 0;
  for (const [at, row] of rows.entries()) {
    ground += heights[at];
    let x = GAP + ((width - widthOf(row)) >> 1);
    for (const image of row) {
      drawImage(picture, image, { x: x * SCALE, y: (ground - image.height) * SCALE }, SCALE);
      x += image.width + GAP;
    }
  }
  writePng(imagePath("bestiary.png"), picture);
}

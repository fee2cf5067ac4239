import { writePng } from "../../src/hosts/node/index.ts";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { REVIEW_GROUND } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { castViews } from "../../test/snap/figures.ts";
import { arrange, decode, degrade } from "../../test/support/mockups.ts";
import { imagePath } from "./tools.ts";

const SCALE = 6;

/** A blurred, off-grid JPEG of a bundled character, and beside it what snapping makes of that. */
export async function drawSnapping(): Promise<void> {
  const views = await castViews("ranger", ["down", "side"]);
  const mockup = await decode(await degrade(views, { pitch: SCALE + 0.1, seed: 1 }));
  const snapped = arrange(snapPicture(mockup, "mockup").figures, "row", REVIEW_GROUND);
  const picture = createImage(mockup.width + snapped.width * SCALE, mockup.height, REVIEW_GROUND);
  drawImage(picture, mockup, { x: 0, y: 0 });
  drawImage(picture, snapped, { x: mockup.width, y: 0 }, SCALE);
  writePng(imagePath("snapping.png"), picture);
}

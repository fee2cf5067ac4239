import { standingViews } from "../../src/fit/candidate/standing.ts";
import { compareOutfit } from "../../src/fit/compare.ts";
import { comparisonPicture } from "../../src/fit/inspect/picture.ts";
import { reviewPicture } from "../../src/fit/review/picture.ts";
import { trimmed } from "../../src/fit/score/overlay.ts";
import { writePng } from "../../src/node/index.ts";
import { imagePath, outfitOf } from "./tools.ts";

/** The courier, with a flesh arm, no visor and other shoes. */
const UNFINISHED = `extends = "courier"
[[wear]]
item = "none"
slot = "face"
[[wear]]
item = "none"
slot = "prosthetic_arm"
[[wear]]
item = "boots"
`;

export async function drawComparing(): Promise<void> {
  const finished = standingViews(await outfitOf('extends = "courier"'), ["down", "side"]);
  const views = finished.map(({ facing, image }) => ({ facing, image: trimmed(image) }));
  writePng(imagePath("compare.png"), comparisonPicture(compareOutfit(await outfitOf(UNFINISHED), { views })));
  writePng(imagePath("review.png"), reviewPicture(finished[0]));
}

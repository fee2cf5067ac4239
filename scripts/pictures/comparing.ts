import { writePng } from "../../src/hosts/node/index.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { compareOutfit } from "../../src/mockup/compare.ts";
import { comparisonPicture } from "../../src/mockup/inspect/picture.ts";
import { reviewPicture } from "../../src/mockup/review/picture.ts";
import { trimmed } from "../../src/mockup/score/overlay.ts";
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

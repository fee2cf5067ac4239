import { iconOf } from "../../src/export/icons/draw.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { dummyFinder } from "../../src/project/loading/dummies.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { byDrawingOrder, isInnate } from "../../src/recipe/slots.ts";
import { imagePath, outfitOf, wearing } from "./tools.ts";

export async function drawIcons(): Promise<void> {
  const wearer = await outfitOf(wearing("t-shirt"));
  const [worn] = wearer.recipe.wear;
  const items = new Wardrobe(nodeHost).ofEveryPlan().filter((item) => !isInnate(item));
  const icons = items
    .sort((a, b) => byDrawingOrder(a, b))
    .flatMap((item) => iconOf({ ...worn, item }, wearer, dummyFinder(nodeHost)) ?? []);
  const rows = icons.map((icon) => ({ images: [icon] }));
  writePng(imagePath("icons.png"), contactSheet(rows, { scale: 2, columns: 16 }));
}

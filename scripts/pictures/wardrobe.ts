import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lineUp, standingFigure } from "../../src/export/line-up.ts";
import { makeCrowd, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { contactSheet } from "../../src/pixels/contact-sheet.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import type { Item } from "../../src/recipe/model.ts";
import { WARDROBE_SLOTS } from "../../src/recipe/slots.ts";
import { QUADRUPED } from "../../src/template/plans.ts";
import { DUMMY, DUMMY_DOG, imagePath, outfitOf, wearing } from "./tools.ts";

const FACINGS = ["down", "down_side", "up_side"] as const;

/** The catalogue: a picture and a table for each slot, and for animals. */
export async function drawCatalogue(): Promise<void> {
  const items = new Wardrobe(nodeHost).all();
  const page = [
    "# Catalogue",
    "",
    "Every bundled item, in its default colours. `npm run pictures` writes this page.",
  ];
  for (const slot of WARDROBE_SLOTS) {
    const own = items.filter((item) => item.slot === slot);
    page.push(...(await drawSection(slot, own, DUMMY)));
  }
  page.push(...(await drawSection("animals", new Wardrobe(nodeHost).all([], QUADRUPED.name), DUMMY_DOG)));
  await drawSmallItems(items);
  writeFile(nodeHost, packagePath("docs", "catalogue.md"), `${page.join("\n")}\n`);
}

/** Draws the items on a dummy, and returns their lines of the page. */
async function drawSection(title: string, items: readonly Item[], dummy: string): Promise<string[]> {
  const outfits = await Promise.all(items.map(({ name }) => outfitOf(dummy + wearing(name))));
  const images = lineUp(outfits.flatMap((outfit) => FACINGS.map((facing) => standingFigure(outfit, facing))));
  const rows = items.map(({ name }, row) => ({
    caption: name,
    images: images.slice(row * FACINGS.length, (row + 1) * FACINGS.length),
  }));
  writePng(imagePath(`items-${title}.png`), contactSheet(rows, { scale: 3, columns: 4 }));
  return ["", `## ${title}`, "", `![Items: ${title}](images/items-${title}.png)`, "", ...tableOf(items)];
}

/** Every item on the small build, from whichever side shows it. */
async function drawSmallItems(items: readonly Item[]): Promise<void> {
  const worn = WARDROBE_SLOTS.flatMap((slot) => items.filter((item) => item.slot === slot));
  const outfits = await Promise.all(
    worn.map(({ name }) => outfitOf(`template = "mannequin-small"\n${DUMMY}${wearing(name)}`)),
  );
  const isBehind = ({ slot }: Item): boolean => slot === "back" || slot === "tail";
  const images = lineUp(
    outfits.map((outfit, index) => standingFigure(outfit, isBehind(worn[index]) ? "up" : "down")),
  );
  const rows = images.map((image) => ({ images: [image] }));
  writePng(imagePath("items-small.png"), contactSheet(rows, { scale: 3, columns: 13 }));
}

export async function drawCrowd(): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), "spriteskin-"));
  // Every shard draws the whole overview, so one member's sheets are all that need be made.
  const { overview } = await makeCrowd({ count: 64, seed: "7", out, shard: { index: 1, of: 64 } });
  copyFileSync(overview, imagePath("crowd.png"));
  rmSync(out, { recursive: true });
}

function tableOf(items: readonly Item[]): string[] {
  const rows = items.map(
    ({ name, about, colors, themes }) =>
      `| \`${name}\` | ${about} | ${[...colors.keys()].join(", ")} | ${themes.join(", ")} |`,
  );
  return ["| Item | What it is | Colour slots | Themes |", "|---|---|---|---|", ...rows];
}

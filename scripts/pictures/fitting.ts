import { standingViews } from "../../src/fit/candidate/standing.ts";
import { fitMockup } from "../../src/fit/fitting/fit.ts";
import { bundledBuilds } from "../../src/node/fit/fit.ts";
import { writePng } from "../../src/node/index.ts";
import { nodeHost } from "../../src/node/node-host.ts";
import { Wardrobe } from "../../src/node/wardrobe.ts";
import { type CaptionedRow, contactSheet } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { tallPerson } from "../../test/fit/person.ts";
import { degradedViews } from "../../test/fit/scores.ts";
import { imagePath, outfitOf } from "./tools.ts";

const CELL = { width: 44, height: 74 };

/** Two single front views, each beside the eight facings that are fitted to it. */
export async function drawFitting(): Promise<void> {
  const [ranger] = await degradedViews(await outfitOf('extends = "ranger"'), 7.3, 1);
  const mockups = [
    { caption: "one view, in the proportions of the body", image: ranger.image },
    { caption: "one view, in other proportions", image: tallPerson({ hasCape: true }) },
  ];
  const rows: CaptionedRow[] = [];
  for (const { caption, image } of mockups) {
    const { recipe } = fitMockup({
      views: [{ facing: "down", image }],
      builds: bundledBuilds(nodeHost),
      items: new Wardrobe(nodeHost).all(),
    });
    const fitted = standingViews(await outfitOf(recipe)).map((view) =>
      inCell(view.image, view.character.pivot.y),
    );
    rows.push({ caption, images: [inCell(image, image.height), ...fitted] });
  }
  writePng(imagePath("fitting.png"), contactSheet(rows, { scale: 3 }));
}

function inCell(image: Image, ground: number): Image {
  const cell = createImage(CELL.width, CELL.height);
  drawImage(cell, image, { x: Math.floor((CELL.width - image.width) / 2), y: CELL.height - 1 - ground });
  return cell;
}

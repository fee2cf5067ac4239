import { writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { fitMockup } from "../../src/mockup/fitting/fit.ts";
import { type CaptionedRow, contactSheet } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { bundledBuilds } from "../../src/project/mockup/fit.ts";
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

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { importToFolder, loadRigTemplate, loadTemplateFolder, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { doubtImage } from "../../src/import/review/pages.ts";
import { type CaptionedRow, contactSheet } from "../../src/pixels/contact-sheet.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { openLabelFolder } from "../../src/project/import/label-folder.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { labelOf, partOf } from "../../src/template/body-plan.ts";
import type { Frame, Template } from "../../src/template/model.ts";
import { bareImage, labelImage } from "../../src/template/picture.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { imagePath } from "./tools.ts";

const SCALE = 5;
const REVIEWED = ["idle/down/0", "run/side/1", "attack/down_side/2"];

/** The pictures of docs/labelling.md. */
export async function drawLabellingPictures(): Promise<void> {
  const mannequin = loadRigTemplate("mannequin");
  const write = (name: string, rows: readonly CaptionedRow[]): void =>
    writePng(imagePath(`labelling-${name}.png`), contactSheet(rows, { scale: SCALE, columns: rows.length }));
  write("conventions", conventionRows(mannequin));
  write("keys", keyRows(mannequin));
  write("review", await reviewRows(mannequin));
}

function frameAt(template: Template, address: string): Frame {
  const found = stepsOf(template).find((placed) => placed.address === address);
  if (!found) throw new Error(`the mannequin has no frame ${address}`);
  return found.step.frame;
}

function conventionRows(mannequin: Template): CaptionedRow[] {
  const fx = labelOf(mannequin.plan, "fx");
  const smeared = stepsOf(mannequin).find(
    ({ address, step }) => address.startsWith("attack/side/") && step.frame.label.includes(fx),
  );
  const shown = {
    front: "idle/down/0",
    back: "idle/up/0",
    "looking right": "walk/side/0",
    smear: smeared?.address ?? "attack/side/0",
  };
  return Object.entries(shown).map(([caption, address]) => {
    const frame = frameAt(mannequin, address);
    return { caption, images: [bareImage(frame), labelImage(frame, mannequin.plan, false)] };
  });
}

function keyRows(mannequin: Template): CaptionedRow[] {
  const { plan } = mannequin;
  const frame = frameAt(mannequin, "run/down_side/1");
  const sided = labelImage(frame, plan, false);
  const bare = bareImage(frame);
  const either = sided.pixels.map((color, index) => partOf(plan, frame.label[index])?.eitherColor ?? color);
  const isArm = (index: number): boolean => /^(arm|hand)/.test(partOf(plan, frame.label[index])?.name ?? "");
  return [
    { caption: "drawing", images: [bare] },
    { caption: "with sides", images: [sided] },
    { caption: "either", images: [{ ...sided, pixels: either }] },
    {
      caption: "arms only",
      images: [{ ...sided, pixels: sided.pixels.map((color, index) => (isArm(index) ? color : 0)) }],
    },
  ];
}

/** Some frames imported from a bare sheet, with no keys. */
async function reviewRows(mannequin: Template): Promise<CaptionedRow[]> {
  const { width, height, plan } = mannequin;
  const sheet = createImage(width, height * (REVIEWED.length + 2));
  const addresses = [...REVIEWED, "idle/side/0", "idle/down_side/0"];
  const entries = addresses.map((address, row) => {
    drawImage(sheet, bareImage(frameAt(mannequin, address)), { x: 0, y: row * height });
    const [name, facing] = address.split("/");
    return `[[animations]]\nname = "${name}"\nrows = { ${facing} = ${row} }\ncolumns = [0]\n`;
  });

  const folder = mkdtempSync(join(tmpdir(), "spriteskin-pictures-"));
  try {
    const [source, layout, out] = ["sheet.png", "layout.toml", "out"].map((name) => join(folder, name));
    writePng(source, sheet);
    writeFile(nodeHost, layout, `cell = [${width}, ${height}]\n${entries.join("")}`);
    await importToFolder({ source, layout, out });
    const [imported, { stateOf }] = [await loadTemplateFolder(out), await openLabelFolder(nodeHost, out)];
    return REVIEWED.map((address, number) => {
      const frame = frameAt(imported, address.replace(/\d+$/, "0"));
      const images = [
        bareImage(frame),
        labelImage(frame, plan, true),
        doubtImage(frame, stateOf(number).confidence),
      ];
      return { caption: address, images };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

import { loadRigTemplate, writePng } from "../../src/hosts/node/index.ts";
import { layoutPicture } from "../../src/import/layout/layout-picture.ts";
import { stacked } from "../../src/import/source/part.ts";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import type { Image } from "../../src/pixels/image.ts";
import { bareImage } from "../../src/template/picture.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { imagePath } from "./tools.ts";

/** The picture of docs/layouts.md: what is worked out of a bare sheet. */
export function drawLayout(): void {
  const steps = stepsOf(loadRigTemplate("mannequin"));
  const framesOf = (strip: string): Image[] =>
    steps.flatMap(({ address, step }) => (address.startsWith(`${strip}/`) ? bareImage(step.frame) : []));
  const rows = ["side", "down", "up"].map((facing) => [
    ...framesOf(`idle/${facing}`).slice(0, 2),
    ...framesOf(`walk/${facing}`),
  ]);
  const picture = layoutPicture(sourceOfSheet("sheet.png", stacked("sheet.png", rows), undefined));
  writePng(imagePath("import-layout.png"), picture as Image);
}

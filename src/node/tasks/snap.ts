import { join } from "node:path";
import { type SnapOptions, snapPicture } from "../../pixels/snap/snap.ts";
import { isFile } from "../files.ts";
import { readImage, writePng } from "../images.ts";
import { count, type Outcome } from "./outcome.ts";

export interface SnapRequest extends SnapOptions {
  readonly out: string;
}

/** Writes each figure of an off-grid picture in true pixels. */
export async function snapTask(file: string, options: SnapRequest): Promise<Outcome> {
  const snapped = snapPicture(await readImage(file), file, options);
  const pathOf = (index: number): string => join(options.out, `${index}.png`);
  const figures = snapped.figures.map((figure, index) => {
    writePng(pathOf(index), figure);
    const colors = new Set(figure.pixels.filter((color) => color !== 0)).size;
    return { file: pathOf(index), width: figure.width, height: figure.height, colors };
  });
  const pitch = Number(snapped.pitch.toFixed(2));
  const warnings = [pathOf(figures.length)]
    .filter(isFile)
    .map((stale) => ({ file: stale, message: "was there already, and is not from this picture" }));
  return {
    json: { pitch, figures, notes: snapped.notes, warnings },
    pictures: figures.map((one) => one.file),
    lines: [
      `Found ${count(figures.length, "figure")}, at ${count(pitch, "pixel")} a cell`,
      ...figures.map((one) => `  ${one.file}  ${one.width}×${one.height}, ${count(one.colors, "colour")}`),
      ...snapped.notes.map((note) => `note: ${note}`),
    ],
    warnings,
  };
}

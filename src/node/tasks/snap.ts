import { encodePng } from "../../codecs/png.ts";
import { type SnapOptions, snapPicture } from "../../fit/snap/snap.ts";
import { readImage } from "../images.ts";
import type { WriteOptions } from "../writing/outputs.ts";
import { nodeZlib } from "../zlib.ts";
import { writeNumbered } from "./numbered.ts";
import { count, type Outcome } from "./outcome.ts";

export interface SnapRequest extends SnapOptions, WriteOptions {
  readonly out: string;
}

/** Writes each figure of an off-grid picture in true pixels. */
export async function snapTask(file: string, options: SnapRequest): Promise<Outcome> {
  const snapped = snapPicture(await readImage(file), file, options);
  const pictures = snapped.figures.map((figure) => encodePng(figure, nodeZlib));
  const { paths, warnings } = writeNumbered(options.out, pictures, { ...options, job: "snap", from: file });
  const figures = snapped.figures.map((figure, index) => {
    const colors = new Set(figure.pixels.filter((color) => color !== 0)).size;
    return { file: paths[index], width: figure.width, height: figure.height, colors };
  });
  const pitch = Number(snapped.pitch.toFixed(2));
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

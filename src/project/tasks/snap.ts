import { encodePng } from "../../codecs/png.ts";
import { snapPicture } from "../../mockup/snap/snap.ts";
import { writeNumbered } from "./numbered.ts";
import { argument, needed, number, text } from "./option.ts";
import { count } from "./outcome.ts";
import { force } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const snapTask = defineTask({
  about: "turn an off-grid picture into true pixels: 0.png, 1.png, … for its figures",
  options: {
    image: argument(text("image", "a PNG, JPEG or WebP")),
    out: needed(text("dir", "the folder to write the figures in")),
    pitch: number("pixels", "the size of one cell in the picture, such as 7.5; default: measured", 1, 256),
    force,
  },
  examples: ["snap mockup.jpg --out views", "snap mockup.jpg --pitch 7.5 --out views"],
  async run(host, { image: file, ...options }) {
    const snapped = snapPicture(await host.readImage(file), file, options);
    const pictures = snapped.figures.map((figure) => encodePng(figure, host.zlib));
    const { paths, warnings } = writeNumbered(host, options.out, pictures, {
      ...options,
      job: "snap",
      from: file,
    });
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
  },
});

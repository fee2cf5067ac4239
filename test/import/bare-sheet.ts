import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import type { Template } from "../../src/template/model.ts";
import { bareImage, labelImage } from "../../src/template/picture.ts";

/** What an artist would hand over, made from a template whose labels are known. */
export interface BareSheet {
  readonly sheet: Image;
  readonly keys: Image;
  /** The text of a layout file. */
  readonly layout: string;
}

/** A row for each strip, without turn-arounds. `isKey` is asked of each frame's address. */
export function bareSheetOf(rigged: Template, isKey: (address: string) => boolean): BareSheet {
  const { width, height, plan } = rigged;
  const animations = rigged.animations.filter(({ strips }) => strips[0].direction !== "all");
  const rows = animations.flatMap(({ name, strips }) => strips.map((strip) => ({ name, strip })));
  const sheet = createImage(
    width * Math.max(...rows.map(({ strip }) => strip.steps.length)),
    height * rows.length,
  );
  const keys = createImage(sheet.width, sheet.height);
  for (const [row, { name, strip }] of rows.entries()) {
    for (const [column, { frame }] of strip.steps.entries()) {
      const at = { x: column * width, y: row * height };
      drawImage(sheet, bareImage(frame), at);
      if (isKey(`${name}/${strip.direction}/${column}`)) drawImage(keys, labelImage(frame, plan, false), at);
    }
  }
  const entries = animations.map(({ name, loop, strips }) => {
    const facings = strips.map(
      (strip) => `${strip.direction} = ${rows.findIndex((row) => row.strip === strip)}`,
    );
    return `[[animations]]\nname = "${name}"\nloop = ${loop}\nrows = { ${facings.join(", ")} }\ncolumns = [${[...strips[0].steps.keys()]}]\n`;
  });
  return { sheet, keys, layout: `cell = [${width}, ${height}]\n${entries.join("")}` };
}

import { rgbaToHex } from "../../src/pixels/color.ts";
import { bytesToImage } from "../../src/pixels/image.ts";

/** Drags the pointer through points of an element that is ruled into `columns` equal columns of square cells. */
export async function dragOver(element, columns, points) {
  const { mouse } = element.page();
  const box = await element.boundingBox();
  const side = box.width / columns;
  for (const [index, [x, y]] of points.entries()) {
    await mouse.move(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

/** The studio's pixel editor, once it shows what `name` says. */
export async function boardIn(panel, name) {
  const board = panel.getByRole("application", { name, exact: true });
  const width = await board.locator("canvas").last().getAttribute("width");
  return { drag: (...points) => dragOver(board, Number(width), points) };
}

/** The colours that a canvas shows, as hex. */
export async function colorsOn(canvas) {
  const bytes = await canvas.evaluate((element) => [
    ...element.getContext("2d").getImageData(0, 0, element.width, element.height).data,
  ]);
  return [...new Set(bytesToImage(bytes.length / 4, 1, Uint8Array.from(bytes)).pixels)].map(rgbaToHex);
}

export const wouldAskBeforeClosing = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

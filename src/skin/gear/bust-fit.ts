import { boundsOf } from "../../pixels/geometry.ts";
import { cellAt, type Stamp } from "../../pixels/stamp.ts";
import { NO_LABEL } from "../../template/body-plan.ts";
import type { Frame } from "../../template/model.ts";
import { PORTRAIT_HEAD, PORTRAIT_SIDE } from "../../template/portrait.ts";

/** The usual bust's, in the picture's last row and with its outline. */
const USUAL_HALF_WIDTH = 24;

/** The columns that give, counted from the middle. Those of the fastening and the collar stay as drawn. */
const NECK = { from: 4, count: 2 };
const SHOULDER = { from: 10, count: 12 };
/** The neck's share of a change in width. */
const NECK_SHARE = 0.25;

/**
 * Fits a drawing for the usual bust to this one, centred and standing on the picture's last row. It is placed from
 * the head's corner. Every drawing repeats or drops the same columns, so a coat lines up with the shirt under it.
 */
export function fittedToBust(drawing: Stamp, bust: Frame): Stamp {
  const half = Math.ceil(drawing.width / 2);
  const outward = columnsOutward(half, halfWidthOf(bust) - USUAL_HALF_WIDTH);
  const columns = [
    ...outward.map((step) => half - 1 - step).reverse(),
    ...outward.map((step) => half + step),
  ];
  const { height } = drawing;
  const width = columns.length;
  const cells = Uint16Array.from({ length: width * height }, (_, index) =>
    cellAt(drawing, columns[index % width], Math.floor(index / width)),
  );
  return {
    x: (PORTRAIT_HEAD.width - width) / 2,
    y: PORTRAIT_SIDE - PORTRAIT_HEAD.y - height,
    width,
    height,
    cells,
  };
}

function halfWidthOf({ label, width, head }: Frame): number {
  const lastRow = head.y - PORTRAIT_HEAD.y + PORTRAIT_SIDE - 1;
  const body = boundsOf({ width, height: 1 }, (x) => label[lastRow * width + x] !== NO_LABEL);
  return body ? Math.round(body.width / 2) : USUAL_HALF_WIDTH;
}

/** Which of the first `count` columns from the middle to use, on a bust that is wider by `extra` on each side. */
function columnsOutward(count: number, extra: number): number[] {
  const atNeck = Math.round(extra * NECK_SHARE);
  const columns = Array.from({ length: Math.max(count, USUAL_HALF_WIDTH) }, (_, step) => step);
  for (const [band, change] of [
    [SHOULDER, extra - atNeck],
    [NECK, atNeck],
  ] as const) {
    const length = Math.max(0, band.count + change);
    const spread = Array.from(
      { length },
      (_, at) => band.from + Math.floor(((at + 0.5) * band.count) / length),
    );
    columns.splice(band.from, band.count, ...spread);
  }
  return columns.filter((step) => step < count);
}

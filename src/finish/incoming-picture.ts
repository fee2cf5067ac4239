import { InputError } from "../base/problem.ts";
import { voteByArea, withoutFlatGround } from "../pixels/area-vote.ts";
import type { Image } from "../pixels/image.ts";
import type { Baseline } from "./baseline.ts";
import type { Incoming, IncomingFrame } from "./incoming.ts";
import { rowsAt, type Subject } from "./slots.ts";

/** In pixels of the cell: how far a picture's shape may be off and still be an enlargement of the cell. */
const SHAPE_SLACK = 0.6;

/**
 * Cuts a picture, at any scale, into the frames at an address. One strip may have more or fewer frames than it had.
 * @param baseline gives the cell and the rows, in place of the present.
 */
export function pictureToIncoming(
  subject: Subject,
  picture: Image,
  file: string,
  address: string,
  force: boolean,
  baseline?: Baseline,
): Incoming {
  const fault = (message: string): InputError => new InputError({ file, message });
  const { width, height, pivot } = baseline ?? subject.character;
  const rows =
    baseline?.strips.map((strip) => ({ address: strip.address, count: strip.frames.length })) ??
    rowsAt(subject, address, file).map((row) => ({ address: row.address, count: row.slots.length }));
  const scale = picture.height / (rows.length * height);
  const across = picture.width / (scale * width);
  const expected = Math.max(...rows.map(({ count }) => count));
  const isStrip = rows.length === 1 && address.split("/").length === 2;
  const columns = isStrip ? Math.max(1, Math.round(across)) : expected;

  const isOneCell = Math.abs((picture.width / picture.height) * height - width) <= SHAPE_SLACK;
  if (isOneCell && expected > 1 && (rows.length !== expected || scale < 1) && !(force && isStrip)) {
    const example = `${rows[0].address.replaceAll("/", "--")}--0.png`;
    throw fault(
      `this is a single still, but ${address} has ${expected} frames a strip; name it for one frame, as in ${example}`,
    );
  }
  if (!force && (scale < 1 || Math.abs(across - columns) * width > SHAPE_SLACK * columns)) {
    const size = `${expected * width}×${rows.length * height}`;
    throw fault(
      `the canvas is ${picture.width}×${picture.height}, but ${address} is ${size}, or that enlarged; export it again, and copy your strokes onto that`,
    );
  }

  const figures = withoutFlatGround(picture);
  const cellAt = (column: number, row: number): IncomingFrame => {
    const size = { width: picture.width / columns, height: picture.height / rows.length };
    return {
      ...voteByArea(figures, { ...size, x: column * size.width, y: row * size.height }, { width, height }),
      pivot,
    };
  };
  return {
    file,
    roles: baseline?.roles,
    rows: rows.map((row, y) => ({
      address: row.address,
      exported: baseline?.strips[y],
      frames: Array.from({ length: isStrip ? columns : row.count }, (_, x) => cellAt(x, y)),
    })),
  };
}

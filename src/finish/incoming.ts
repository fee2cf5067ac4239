import { InputError } from "../base/problem.ts";
import { voteByArea, withoutFlatGround } from "../pixels/area-vote.ts";
import type { Point } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import type { Baseline, ExportedStrip } from "./baseline.ts";
import type { SeenFrame } from "./merge/seen.ts";
import { rowsAt, type Subject } from "./slots.ts";

/** One frame as the artist saved it, at its true size. */
export interface IncomingFrame extends Image {
  /** Where the foot pivot lies in it. */
  readonly pivot: Point;
  /** For each pixel, how unsure its colour is. Absent for a file that is exact. */
  readonly spread?: Uint8Array;
  /** The frame as it was exported, if the file kept that. */
  readonly exported?: Image;
  /** Which exported frame the file says that it is, or is a copy of. */
  readonly label?: string;
  readonly ms?: number;
  /** The name of the topmost layer with a pixel at a position. */
  layerAt?(index: number): string | undefined;
}

export interface IncomingRow {
  /** Where its frames go. */
  readonly address: string;
  readonly frames: readonly IncomingFrame[];
  /** Without this, they are compared with the present. */
  readonly exported?: ExportedStrip;
  /** The row as it was when this file was last imported. */
  readonly seen?: readonly SeenFrame[];
}

/** A file's frames, and what was known when it was exported. */
export interface Incoming extends Partial<Pick<Baseline, "roles" | "items">> {
  readonly file: string;
  readonly rows: readonly IncomingRow[];
}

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

import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { InputError } from "../base/problem.ts";
import { refuseNewer } from "../base/version.ts";
import { HEX_COLOR } from "../pixels/color.ts";
import type { Baseline, ExportedFrame } from "./baseline.ts";

/** The hidden layer that holds each frame as it was exported, so that only the artist's changes come back. */
export const EXPORTED_LAYER = "as exported (keep this layer)";

const VERSION = 2;
/** The most that Aseprite's user data holds. */
const LONGEST_NOTE = 0xffff;
/** A frame's step, duration, picture and paintings, as in `2+1:100:9f3c01aa:`. A whole character must fit in a note. */
const FRAME = /^(\d+)(?:\+([\d.]+))?:(\d+):(\w+):(\w*)$/;

const pixels = z
  .int()
  .min(-8 * LIMITS.cellSide)
  .max(8 * LIMITS.cellSide);

const noteSchema = z.object({
  cell: z.tuple([pixels, pixels]),
  pivot: z.tuple([pixels, pixels]),
  roles: z.record(z.string(), z.string().regex(HEX_COLOR)),
  // Version 1 has neither of these.
  items: z.array(z.string()).default([]),
  strips: z.array(z.tuple([z.string(), z.string(), z.array(z.string().regex(FRAME)).min(1)])).default([]),
});

/** A baseline without its pictures, as that layer's user data. */
export function formatNote({ width, height, pivot, roles, items, strips }: Baseline): string {
  const frameText = ({ position, added, ms, picture, paint }: ExportedFrame): string =>
    [added === undefined ? position : `${position}+${added}`, ms, picture, paint].join(":");
  return JSON.stringify({
    version: VERSION,
    cell: [width, height],
    pivot: [pivot.x, pivot.y],
    roles,
    items,
    strips: strips.map(({ address, shapes, frames }) => [address, shapes.join(" "), frames.map(frameText)]),
  });
}

export function requireRoomFor(note: string, file: string): void {
  if (new TextEncoder().encode(note).length <= LONGEST_NOTE) return;
  const message =
    "these are too many frames for one Aseprite file to keep track of; export an animation at a time";
  throw new InputError({ file, message });
}

export function readNote(text: string | undefined, file: string): Baseline {
  try {
    const written = JSON.parse(text ?? "");
    refuseNewer("exported frames", written.version, VERSION, { file });
    const { cell, pivot, strips, ...rest } = noteSchema.parse(written);
    return {
      ...rest,
      width: cell[0],
      height: cell[1],
      pivot: { x: pivot[0], y: pivot[1] },
      strips: strips.map(([address, shapes, frames]) => ({
        address,
        shapes: shapes.split(" "),
        frames: frames.map(readFrame),
      })),
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      file,
      message: `the user data of the layer \`${EXPORTED_LAYER}\` was changed; delete the layer, or export again`,
    });
  }
}

function readFrame(text: string): ExportedFrame {
  const [, position, added, ms, picture, paint] = FRAME.exec(text) ?? [];
  return {
    position: Number(position),
    added: added === undefined ? undefined : Number(added),
    ms: Number(ms),
    picture,
    paint,
  };
}

/** The user data of a frame's cel on that layer. Aseprite copies it with the frame, so it says what a copy is of. */
export function frameLabel(strip: string, index: number): string {
  return `${strip} #${index}`;
}

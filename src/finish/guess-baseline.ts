import { checksumOf } from "../base/checksum.ts";
import { hexToRgba } from "../pixels/color.ts";
import { indexIn, movedBy } from "../pixels/geometry.ts";
import { storedRole } from "../skin/painting/roles.ts";
import { pixelsApart } from "./align.ts";
import { type ExportedFrame, type ExportKey, exportedStrip } from "./baseline.ts";
import { materialAt } from "./changes.ts";
import type { IncomingFrame, IncomingRow } from "./incoming.ts";
import { matchFrames } from "./merge/match.ts";
import { asExported, type Stroke } from "./merge/seen.ts";
import { compareSteps, type FrameRow, type FrameSlot, rowsAt, type Subject } from "./slots.ts";

/** What is known of an Aseprite file whose note, as in version 1, does not have the exported timeline. */
export interface Evidence {
  /** The file's name, by which version 1 marked the patches that came from it. */
  readonly source: string;
  /** Somebody has worked in it. */
  readonly isTouched: boolean;
  /** Whether nobody can have changed an animation's pose. */
  isPoseFixed(animation: string): boolean;
  readonly force?: boolean;
}

/** In pixels: a frame that is this near its hidden cel has not been redrawn. */
const SAME_DRAWING = 8;
/** The position of a frame that the pose no longer has. */
const NO_STEP = -1;

/**
 * Works out what such a row was exported as. Its pixels are on the hidden layer. A timeline that is not the present
 * one is the artist's only if nothing else can have changed, and is otherwise left alone and marked as a guess.
 */
export function withGuessedExport(
  subject: Subject,
  incoming: IncomingRow,
  key: ExportKey,
  evidence: Evidence,
): IncomingRow {
  const { frames } = incoming;
  const [row] = rowsAt(subject, incoming.address, evidence.source);
  const now = exportedStrip(subject, row, key);
  if (frames.every(({ exported }) => !exported)) return { ...incoming, exported: now };

  const slots = row.slots.map((slot) => ({ ...slot, frame: slot.frame.unpainted ?? slot.frame }));
  const bare = exportedStrip(subject, { ...row, slots }, key);
  const hidden = frames.map(({ exported, width, height, pixels, pivot }) => ({
    width,
    height,
    pivot,
    pixels: exported?.pixels ?? pixels,
  }));
  // A hidden cel may be from before the frame was painted, or from after.
  const painted = asExported(bare).map((one, at) => {
    const { image, painted: indices = [] } = now.frames[at];
    return {
      ...one,
      strokes: indices.map((index) => ({ index, color: image?.pixels[index] ?? 0, role: "", was: "" })),
    };
  });
  const matches = matchFrames(hidden, bare, painted, ({ origin }) => slots[origin].added !== undefined);
  const origins = matches.map(({ kind, seen }) => (kind === "copied" ? undefined : seen.origin));
  const asInFile = (frame: IncomingFrame, origin: number | undefined): ExportedFrame => {
    const image = frame.exported ?? (origin === undefined ? frame : now.frames[origin].image) ?? frame;
    const { position = NO_STEP, added, ms = 0, paint = "" } = origin === undefined ? {} : now.frames[origin];
    return { position, added, ms, paint, image, picture: checksumOf(image.pixels) };
  };

  const agrees =
    frames.length === slots.length && frames.every(({ ms }, at) => origins[at] === at && ms === slots[at].ms);
  const isSameDrawing = origins.every(
    (origin, at) =>
      origin === undefined ||
      [bare, now].some(
        ({ frames: own }) => pixelsApart(hidden[at], own[origin].image ?? hidden[at]) <= SAME_DRAWING,
      ),
  );
  const isArtists =
    evidence.force ||
    ((evidence.isTouched || hasDuplicate(frames, origins)) &&
      evidence.isPoseFixed(slots[0].animation.name) &&
      isAsPosed(row) &&
      isSameDrawing);
  const exported =
    agrees || isArtists
      ? {
          ...now,
          frames: now.frames.map((frame, origin) =>
            origins.includes(origin)
              ? asInFile(frames[origins.indexOf(origin)], origin)
              : { ...frame, paint: "" },
          ),
        }
      : {
          ...now,
          isGuessed: true,
          frames: frames.map((frame, at) => ({ ...asInFile(frame, origins[at]), ms: frame.ms ?? 0 })),
        };
  const seen = asExported(exported).map((one) => {
    const frame = exported.frames[one.origin];
    const slot = row.slots.find((other) => compareSteps(other, frame) === 0);
    return { ...one, strokes: slot ? strokesFrom(subject, slot, frame, key, evidence.source) : [] };
  });
  return { ...incoming, exported, seen };
}

function hasDuplicate(frames: readonly IncomingFrame[], origins: readonly (number | undefined)[]): boolean {
  const pictures = frames.map(({ exported }) => exported && checksumOf(exported.pixels));
  return pictures.some(
    (picture, at) =>
      origins[at] === undefined && (!picture || pictures.indexOf(picture) !== pictures.lastIndexOf(picture)),
  );
}

/** No painting has added, dropped or retimed a frame. */
function isAsPosed({ slots }: FrameRow): boolean {
  return slots.every(
    ({ strip, position, added, ms }, at) =>
      added === undefined &&
      ms === strip.steps[position].ms &&
      (slots.length === 1 || (position === at && slots.length === strip.steps.length)),
  );
}

/** What version 1 took from the file. */
function strokesFrom(
  subject: Subject,
  slot: FrameSlot,
  { image }: ExportedFrame,
  key: ExportKey,
  source: string,
): Stroke[] {
  const { outfit } = subject;
  const { pivot } = outfit.template;
  const box = { ...key, x: -key.pivot.x, y: -key.pivot.y };
  const patches = slot.paintings
    .flatMap(({ painting }) => painting.patches)
    .filter((patch) => patch.source === source && patch.anchor === undefined);
  return patches.flatMap(({ cells }) =>
    cells.flatMap(({ x, y, role }) => {
      const index = indexIn(box, x, y);
      const color = Object.hasOwn(key.roles, role) ? hexToRgba(key.roles[role]) : undefined;
      if (index < 0 || color === undefined || color === image?.pixels[index]) return [];
      const under = materialAt(subject, slot.frame.unpainted ?? slot.frame, movedBy({ x, y }, pivot));
      return { index, color, role, was: storedRole(outfit, under) };
    }),
  );
}

import { checksumOf, textChecksum } from "../base/checksum.ts";
import { hexToRgba, rgbaToHex } from "../pixels/color.ts";
import { type Point, pointIn, type Size } from "../pixels/geometry.ts";
import { createImage, type Image } from "../pixels/image.ts";
import type { Painting } from "../recipe/painting/model.ts";
import type { DressedFrame } from "../skin/character.ts";
import { type PartMap, partMapOf } from "../skin/painting/part-map.ts";
import type { Strip } from "../template/model.ts";
import { paintableRoles } from "./role-picker.ts";
import type { FrameRow, StepName, Subject } from "./slots.ts";

/** How an export's pixels are to be read. Its size is one frame's. */
export interface ExportKey extends Size {
  readonly pivot: Point;
  /** Role → its colour. */
  readonly roles: Readonly<Record<string, string>>;
  /** The items that were worn, each of which has a layer in an Aseprite file. */
  readonly items: readonly string[];
}

/** What was exported for painting. What comes back is compared with this, and not with the present. */
export interface Baseline extends ExportKey {
  readonly strips: readonly ExportedStrip[];
}

export interface ExportedStrip {
  /** A strip's, or a single frame's. */
  readonly address: string;
  /** A checksum of each of the template's steps, by which they are found again once a pose has gained or lost some. */
  readonly shapes: readonly string[];
  readonly frames: readonly ExportedFrame[];
  /** The file did not say what its timeline had been, and nothing showed who had changed it. */
  readonly isGuessed?: boolean;
}

export interface ExportedFrame extends StepName {
  readonly ms: number;
  /** A checksum of its pixels. */
  readonly picture: string;
  /** A checksum of the paintings on it. */
  readonly paint: string;
  /** An Aseprite file loses this when the frame is deleted from it. */
  readonly image?: Image;
  /** The pixels of `image` that paintings made. */
  readonly painted?: readonly number[];
  /** Where the body's parts lay. An Aseprite file does not keep this. */
  readonly parts?: PartMap;
}

/** Some frames as they are now. */
export function baselineOf(subject: Subject, rows: readonly FrameRow[]): Baseline {
  const key = exportKeyOf(subject);
  const strips = rows.map((row) => {
    const strip = exportedStrip(subject, row, key);
    const frames = row.slots.map(({ frame }, at) => ({
      ...strip.frames[at],
      parts: partMapOf(subject.outfit, frame.unpainted ?? frame),
    }));
    return { ...strip, frames };
  });
  return { ...key, strips };
}

export function exportKeyOf(subject: Subject): ExportKey {
  const { width, height, pivot } = subject.character;
  const roles = Object.fromEntries(
    paintableRoles(subject).map(({ name, color }) => [name, rgbaToHex(color)]),
  );
  return { width, height, pivot, roles, items: subject.outfit.items };
}

/** A row as it is now, but in an export's cell and colours. */
export function exportedStrip(subject: Subject, { address, slots }: FrameRow, key: ExportKey): ExportedStrip {
  const colors = subject.character.materials.map(({ name, color }) =>
    color !== 0 && Object.hasOwn(key.roles, name) ? hexToRgba(key.roles[name]) : color,
  );
  const draw = (frame: DressedFrame): Image => drawInCell(subject, frame, key, colors);
  const frames = slots.map(({ position, added, ms, frame, paintings }): ExportedFrame => {
    const image = draw(frame);
    const generated = frame.unpainted && draw(frame.unpainted).pixels;
    return {
      position,
      added,
      ms,
      picture: checksumOf(image.pixels),
      paint: paintChecksum(paintings.map(({ painting }) => painting)),
      image,
      painted: generated && [...generated.keys()].filter((index) => generated[index] !== image.pixels[index]),
    };
  });
  return { address, shapes: shapesOf(slots[0].strip), frames };
}

export function shapesOf({ steps }: Strip): string[] {
  return steps.map(({ frame }) => checksumOf(frame.label));
}

/** Counts the roles in a frame's own paintings, and so stays the same when they follow the body. */
export function paintChecksum(paintings: readonly Painting[]): string {
  const roles = paintings
    .filter(({ position }) => position !== undefined)
    .flatMap(({ patches }) => patches.flatMap(({ cells }) => cells.map(({ role }) => role)));
  return roles.length === 0 ? "" : textChecksum(roles.sort().join());
}

function drawInCell(
  { outfit }: Subject,
  frame: DressedFrame,
  { width, height, pivot }: ExportKey,
  colors: readonly number[],
): Image {
  const image = createImage(width, height);
  const from = outfit.template.pivot;
  const box = { ...frame, x: frame.x + pivot.x - from.x, y: frame.y + pivot.y - from.y };
  for (const [index, material] of frame.material.entries()) {
    const { x, y } = pointIn(box, index);
    if (x >= 0 && x < width && y >= 0 && y < height) image.pixels[y * width + x] = colors[material];
  }
  return image;
}

import { join } from "node:path";
import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { fromBase64, toBase64 } from "../../codecs/base64.ts";
import type { Baseline, ExportedStrip } from "../../finish/baseline.ts";
import type { Seen, SeenFrame } from "../../finish/merge/seen.ts";
import type { Size } from "../../pixels/geometry.ts";
import { createImage, type Image } from "../../pixels/image.ts";
import type { Host } from "../host/host.ts";
import {
  damagedRecord,
  type ExportRecord,
  pathIn,
  type RecordedPicture,
  type RecordFolder,
} from "./records.ts";

const step = { position: z.int(), added: z.number().optional() };
const [text, number, flag] = [z.string().optional(), z.number().optional(), z.boolean().optional()];
const numbers = z.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isInteger));

const pair = z.tuple([z.number(), z.number()]);

const partsSchema = z.object({
  places: z.record(z.string(), z.object({ joints: z.array(pair).min(1), width: number })),
  at: pair,
  rows: z.array(z.string()),
});

const stripSchema = z.object({
  shapes: z.array(z.string()),
  isGuessed: flag,
  frames: z
    .array(
      z.object({
        ...step,
        ms: z.int(),
        picture: z.string(),
        paint: z.string(),
        runs: numbers.optional(),
        painted: numbers.optional(),
        parts: partsSchema.optional(),
      }),
    )
    .min(1),
});

const strokeSchema = z.object({
  index: z.int(),
  color: z.int(),
  role: z.string(),
  was: z.string(),
  wasPainted: flag,
  isStray: flag,
});

const seenFrameSchema = z.object({
  origin: z.int().min(0),
  isCopy: flag,
  isDeleted: flag,
  at: z.object(step).optional(),
  ms: z.int(),
  isRetimed: flag,
  wasMs: number,
  playedMs: number,
  paint: z.string(),
  strokes: z.array(strokeSchema),
  painting: text,
  removed: text,
});

const seenSchema = z.array(z.tuple([z.string(), z.array(seenFrameSchema).min(1)]));

/** What a record holds of a baseline. */
export function packBaseline(
  host: Host,
  { strips, width, height, pivot, roles, items }: Baseline,
): Pick<ExportRecord, "key" | "strips"> {
  return {
    key: { width, height, pivot, roles, items: [...items] },
    strips: strips.map((one) => packStrip(host, one)),
  };
}

export function packStrip(
  host: Host,
  { address, frames, ...rest }: ExportedStrip,
): [address: string, packed: string] {
  return [
    address,
    pack(host, {
      ...rest,
      frames: frames.map(({ image, ...frame }) => ({ ...frame, runs: image && runsOf(image) })),
    }),
  ];
}

/** @param isWanted spares the work of unpacking the other strips. */
export function baselineFrom(
  host: Host,
  { path, key, strips }: ExportRecord,
  isWanted: (address: string) => boolean = () => true,
): Baseline {
  const unpacked = strips
    .filter(([address]) => isWanted(address))
    .map(([address, packed]): ExportedStrip => {
      const { frames, ...rest } = unpack(host, packed, stripSchema, path);
      return {
        ...rest,
        address,
        frames: frames.map(({ runs, ...frame }) => ({ ...frame, image: runs && imageOf(runs, key) })),
      };
    });
  return { ...key, strips: unpacked };
}

export function packSeen(seen: Seen, folder: RecordFolder): string {
  return pack(
    folder.host,
    [...withPaths(seen, (path) => pathIn(folder, path))].map((entry) => seenSchema.element.parse(entry)),
  );
}

export function seenFrom(
  { path }: ExportRecord,
  { seen }: RecordedPicture,
  { host, home }: RecordFolder,
): Seen {
  return withPaths(new Map(seen === undefined ? [] : unpack(host, seen, seenSchema, path)), (name) =>
    join(home, name),
  );
}

function withPaths(seen: Seen, convert: (path: string) => string): Seen {
  const converted = ({ painting, removed, ...frame }: SeenFrame): SeenFrame => ({
    ...frame,
    painting: painting && convert(painting),
    removed: removed && convert(removed),
  });
  return new Map([...seen].map(([address, frames]) => [address, frames.map(converted)]));
}

function pack(host: Host, value: unknown): string {
  return toBase64(host.zlib.deflate(new TextEncoder().encode(JSON.stringify(value))));
}

function unpack<T>(host: Host, packed: string, schema: z.ZodType<T>, file: string): T {
  try {
    return schema.parse(
      JSON.parse(new TextDecoder().decode(host.zlib.inflate(fromBase64(packed), LIMITS.inflatedBytes))),
    );
  } catch {
    throw damagedRecord(file);
  }
}

/** A colour, how many pixels in a row have it, the next colour, and so on. */
function runsOf({ pixels }: Image): number[] {
  const runs: number[] = [];
  for (const color of pixels) {
    if (color === runs.at(-2)) runs[runs.length - 1]++;
    else runs.push(color, 1);
  }
  return runs;
}

function imageOf(runs: readonly number[], { width, height }: Size): Image {
  const image = createImage(width, height);
  for (let at = 0, index = 0; at < runs.length; index += runs[at + 1], at += 2)
    image.pixels.fill(runs[at], index, index + runs[at + 1]);
  return image;
}

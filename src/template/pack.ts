import type { Animation, Frame, Step, Strip, Surface, Template } from "./model.ts";
import { distinctFramesOf } from "./steps.ts";
import { Tone } from "./tone.ts";

/** A frame without its planes. */
interface PackedFrame extends Pick<Frame, "facing" | "head" | "anchors"> {
  readonly pixels: number;
  readonly hasFeature: boolean;
  readonly hasSurface: boolean;
}

type PackedStrip = Omit<Strip, "steps"> & { steps: (Omit<Step, "frame"> & { frame: number })[] };

interface Header extends Omit<Template, "animations"> {
  readonly animations: (Omit<Animation, "strips"> & { strips: PackedStrip[] })[];
  readonly frames: PackedFrame[];
}

/** Where each value lies in a drawn pixel's record. */
const AT = {
  index: 0,
  around: 4,
  depth: 6,
  tone: 8,
  label: 9,
  feature: 10,
  along: 11,
  x: 12,
  y: 13,
} as const;
const RECORD_BYTES = 14;
const LENGTH_BYTES = 4;
const PLANE_BYTES = 10;

/**
 * A picture-less template as bytes: the length of a JSON header, the header, and a record for each drawn
 * pixel. It is a cache for the version that wrote it, not a format to exchange.
 */
export function packTemplate(template: Template): Uint8Array {
  const frames = distinctFramesOf(template);
  if (frames.some(({ drawn }) => drawn)) throw new Error("a template with a picture cannot be packed");
  const numbers = new Map(frames.map((frame, number) => [frame, number]));
  const drawnPixels = frames.map(({ tone }) => [...tone.keys()].filter((index) => tone[index] !== Tone.none));
  const header: Header = {
    ...template,
    animations: template.animations.map((animation) => ({
      ...animation,
      strips: animation.strips.map(({ direction, steps }) => ({
        direction,
        steps: steps.map((step) => ({ ...step, frame: numbers.get(step.frame) as number })),
      })),
    })),
    frames: frames.map(({ facing, head, anchors, feature, surface }, number) => ({
      facing,
      head,
      anchors,
      pixels: drawnPixels[number].length,
      hasFeature: feature !== undefined,
      hasSurface: surface !== undefined,
    })),
  };

  const text = new TextEncoder().encode(JSON.stringify(header));
  let offset = LENGTH_BYTES + text.length;
  const bytes = new Uint8Array(offset + drawnPixels.flat().length * RECORD_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, text.length, true);
  bytes.set(text, LENGTH_BYTES);
  for (const [number, frame] of frames.entries()) {
    for (const index of drawnPixels[number]) {
      writeRecord(view, offset, frame, index);
      offset += RECORD_BYTES;
    }
  }
  return bytes;
}

export function unpackTemplate(bytes: Uint8Array): Template {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let offset = LENGTH_BYTES + view.getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, offset)));
  const { frames: packedFrames, animations, ...template } = header;
  const frames = packedFrames.map((packed) => {
    const frame = readFrame(view, offset, packed, template.width, template.height);
    offset += packed.pixels * RECORD_BYTES;
    return frame;
  });
  return {
    ...template,
    animations: animations.map((animation) => ({
      ...animation,
      strips: animation.strips.map(({ direction, steps }) => ({
        direction,
        steps: steps.map((step) => ({ ...step, frame: frames[step.frame] })),
      })),
    })),
  };
}

function writeRecord(view: DataView, offset: number, frame: Frame, index: number): void {
  const { tone, label, feature, surface } = frame;
  view.setUint32(offset + AT.index, index, true);
  view.setUint8(offset + AT.tone, tone[index]);
  view.setUint8(offset + AT.label, label[index]);
  view.setUint8(offset + AT.feature, feature?.[index] ?? 0);
  if (!surface) return;
  view.setUint8(offset + AT.along, surface.along[index]);
  view.setInt16(offset + AT.around, surface.around[index], true);
  view.setInt16(offset + AT.depth, surface.depth[index], true);
  view.setInt8(offset + AT.x, surface.normalX[index]);
  view.setInt8(offset + AT.y, surface.normalY[index]);
}

function readFrame(view: DataView, start: number, packed: PackedFrame, width: number, height: number): Frame {
  const count = width * height;
  const buffer = new ArrayBuffer(count * PLANE_BYTES);
  const around = new Int16Array(buffer, 0, count);
  const depth = new Int16Array(buffer, count * 2, count);
  const tone = new Uint8Array(buffer, count * 4, count);
  const label = new Uint8Array(buffer, count * 5, count);
  const feature = new Uint8Array(buffer, count * 6, count);
  const along = new Uint8Array(buffer, count * 7, count);
  const normalX = new Int8Array(buffer, count * 8, count);
  const normalY = new Int8Array(buffer, count * 9, count);

  const end = start + packed.pixels * RECORD_BYTES;
  for (let offset = start; offset < end; offset += RECORD_BYTES) {
    const index = view.getUint32(offset + AT.index, true);
    tone[index] = view.getUint8(offset + AT.tone);
    label[index] = view.getUint8(offset + AT.label);
    feature[index] = view.getUint8(offset + AT.feature);
    along[index] = view.getUint8(offset + AT.along);
    around[index] = view.getInt16(offset + AT.around, true);
    depth[index] = view.getInt16(offset + AT.depth, true);
    normalX[index] = view.getInt8(offset + AT.x);
    normalY[index] = view.getInt8(offset + AT.y);
  }
  const surface: Surface = { along, around, depth, normalX, normalY };
  return {
    width,
    height,
    facing: packed.facing,
    tone,
    label,
    feature: packed.hasFeature ? feature : undefined,
    head: packed.head,
    surface: packed.hasSurface ? surface : undefined,
    anchors: packed.anchors,
  };
}

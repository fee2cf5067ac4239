import { concatenate, littleEndian } from "../base/bytes.ts";
import type { Plane } from "../pixels/image.ts";
import type { Animation, DrawnFrame, DrawnTemplate, Frame, Surface, Template } from "./model.ts";
import { distinctFramesOf, mapFrames } from "./steps.ts";
import { Tone } from "./tone.ts";

/** A frame without its planes. */
interface PackedFrame extends Pick<Frame, "facing" | "head" | "anchors" | "inkEyes"> {
  readonly pixels: number;
  readonly hasFeature: boolean;
  readonly hasDrawn: boolean;
  readonly hasSurface: boolean;
}

interface Header extends Omit<Template, "animations"> {
  readonly animations: Animation<number>[];
  readonly frames: PackedFrame[];
}

const PLANE_KINDS: readonly ((frame: DrawnFrame) => Plane | undefined)[] = [
  ({ tone }) => tone,
  ({ label }) => label,
  ({ feature }) => feature,
  ({ drawn }) => drawn,
  ({ surface }) => surface?.along,
  ({ surface }) => surface?.around,
  ({ surface }) => surface?.depth,
  ({ surface }) => surface?.normalX,
  ({ surface }) => surface?.normalY,
];

const LENGTH_BYTES = 4;
/** For each pixel, in the one buffer that holds all of a frame's planes but `drawn`. */
const PLANE_BYTES = 10;
/** A gap between drawn pixels is a sum of bytes, which ends with the first that is not this. */
const GAP_GOES_ON = 255;

/**
 * A template as bytes: the length of a JSON header, the header, and each frame's drawn pixels. Like values lie
 * together, which is what deflates well. It is a cache for the version that wrote it, not a format to exchange.
 */
export function packTemplate({ rig, request, atEase, ...template }: Template): Uint8Array {
  const frames = distinctFramesOf(template);
  const numbers = new Map(frames.map((frame, number) => [frame, number]));
  const drawnPixels = frames.map(drawnPixelsOf);
  const header: Header = {
    ...template,
    animations: mapFrames(template.animations, (frame) => numbers.get(frame) as number),
    frames: frames.map(({ facing, head, anchors, inkEyes, feature, drawn, surface }, number) => ({
      facing,
      head,
      anchors,
      inkEyes,
      pixels: drawnPixels[number].length,
      hasFeature: feature !== undefined,
      hasDrawn: drawn !== undefined,
      hasSurface: surface !== undefined,
    })),
  };

  const text = new TextEncoder().encode(JSON.stringify(header));
  return concatenate([
    littleEndian(text.length),
    text,
    ...drawnPixels.map(gapsBetween),
    ...byKind(frames, (plane, number) => gather(plane, drawnPixels[number])),
  ]);
}

export function unpackTemplate(bytes: Uint8Array): DrawnTemplate {
  let offset = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, offset)));
  const { frames: packedFrames, animations, ...template } = header;

  const drawnPixels = packedFrames.map(({ pixels }) => {
    const indices = new Uint32Array(pixels);
    for (let pixel = 0, index = 0; pixel < pixels; pixel++) {
      do index += bytes[offset];
      while (bytes[offset++] === GAP_GOES_ON);
      indices[pixel] = index;
    }
    return indices;
  });
  const frames = packedFrames.map((packed) => blankFrame(packed, template.width, template.height));
  byKind(frames, (plane, number) => {
    offset = scatter(bytes, offset, plane, drawnPixels[number]);
  });
  return { ...template, animations: mapFrames(animations, (number) => frames[number]) };
}

/** A kept pixel, such as a ground shadow, may have a label or a colour and no tone. */
function drawnPixelsOf({ tone, label, drawn }: Frame): number[] {
  return [...tone.keys()].filter((index) => tone[index] !== Tone.none || label[index] || drawn?.[index]);
}

/** Each index as its distance from the one before. */
function gapsBetween(indices: readonly number[]): Uint8Array {
  const gaps = indices.flatMap((index, position) => {
    const gap = index - (indices[position - 1] ?? 0);
    return [...Array<number>(Math.floor(gap / GAP_GOES_ON)).fill(GAP_GOES_ON), gap % GAP_GOES_ON];
  });
  return Uint8Array.from(gaps);
}

/** Visits the planes in the order that they are stored: every frame's tones, then every frame's labels, and so on. */
function byKind<Result>(
  frames: readonly DrawnFrame[],
  visit: (plane: Plane, frame: number) => Result,
): Result[] {
  return PLANE_KINDS.flatMap((planeOf) =>
    frames.flatMap((frame, number) => {
      const plane = planeOf(frame);
      return plane ? [visit(plane, number)] : [];
    }),
  );
}

/** The lowest byte of each listed value, then the next byte of each, and so on. */
function gather(plane: Plane, indices: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(indices.length * plane.BYTES_PER_ELEMENT);
  let offset = 0;
  for (let shift = 0; shift < plane.BYTES_PER_ELEMENT * 8; shift += 8) {
    for (const index of indices) bytes[offset++] = plane[index] >> shift;
  }
  return bytes;
}

/** Undoes `gather` into a blank plane, and returns where the next one starts. */
function scatter(bytes: Uint8Array, start: number, plane: Plane, indices: Uint32Array): number {
  const size = plane.BYTES_PER_ELEMENT;
  // Seen as bytes, every plane is one kind of array, which keeps this loop fast.
  const target = new Uint8Array(plane.buffer, plane.byteOffset, plane.byteLength);
  let offset = start;
  for (let byte = 0; byte < size; byte++) {
    for (let pixel = 0; pixel < indices.length; pixel++)
      target[indices[pixel] * size + byte] = bytes[offset++];
  }
  return offset;
}

function blankFrame(packed: PackedFrame, width: number, height: number): DrawnFrame {
  const count = width * height;
  const buffer = new ArrayBuffer(count * PLANE_BYTES);
  const surface: Surface = {
    around: new Int16Array(buffer, 0, count),
    depth: new Int16Array(buffer, count * 2, count),
    along: new Uint8Array(buffer, count * 4, count),
    normalX: new Int8Array(buffer, count * 5, count),
    normalY: new Int8Array(buffer, count * 6, count),
  };
  return {
    width,
    height,
    facing: packed.facing,
    tone: new Uint8Array(buffer, count * 7, count),
    label: new Uint8Array(buffer, count * 8, count),
    feature: packed.hasFeature ? new Uint8Array(buffer, count * 9, count) : undefined,
    drawn: packed.hasDrawn ? new Uint32Array(count) : undefined,
    head: packed.head,
    surface: packed.hasSurface ? surface : undefined,
    anchors: packed.anchors,
    inkEyes: packed.inkEyes,
  };
}

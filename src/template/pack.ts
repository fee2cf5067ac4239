import { concatenate, dataViewOf, littleEndian } from "../base/bytes.ts";
import { startsOf } from "../base/lists.ts";
import { sum } from "../base/statistics.ts";
import type { Plane } from "../pixels/image.ts";
import { NO_LABEL } from "./body-plan.ts";
import type { Animation, DrawnFrame, DrawnTemplate, Frame, Surface, Template } from "./model.ts";
import { distinctFramesOf, mapFrames, stepsOf } from "./steps.ts";
import { Tone } from "./tone.ts";

/** A frame without its planes. */
interface PackedFrame extends Pick<Frame, "facing" | "head" | "anchors" | "inkEyes"> {
  readonly pixels: number;
  readonly hasFeature: boolean;
  readonly hasDrawn: boolean;
  readonly hasSurface: boolean;
  /** It has only the pixels that differ from this frame of another template. */
  readonly over?: number;
}

interface Header extends Omit<Template, "animations"> {
  readonly animations: Animation<number>[];
  readonly frames: PackedFrame[];
}

/** In the order that they are stored. */
function planesOf({ tone, label, feature, drawn, surface }: DrawnFrame): (Plane | undefined)[] {
  const { along, around, depth, normalX, normalY }: Partial<Surface> = surface ?? {};
  return [tone, label, feature, drawn, along, around, depth, normalX, normalY];
}

/** The bytes to a pixel in each of those. */
const PLANE_SIZES = [1, 1, 1, 4, 1, 2, 2, 1, 1];

function hasPlane({ hasFeature, hasDrawn, hasSurface }: PackedFrame, kind: number): boolean {
  return kind < 2 || (kind === 2 ? hasFeature : kind === 3 ? hasDrawn : hasSurface);
}

const LENGTH_BYTES = 4;
/** For each pixel, in the one buffer that holds all of a frame's planes but `drawn`. */
const PLANE_BYTES = 10;
/** A gap between drawn pixels is a sum of bytes, which ends with the first that is not this. */
const GAP_GOES_ON = 255;

/** A template's bytes, with the place of each frame's pixels among them. */
interface Opened {
  readonly header: Header;
  /** Writes the pixels of one of its frames into a frame. */
  draw(number: number, onto: DrawnFrame): void;
}

/**
 * A template as bytes: the length of a JSON header, the header, and each frame's drawn pixels. Like values lie
 * together, which is what deflates well. It is a cache for the version that wrote it, not a format to exchange.
 * @param under a template in the same cell. A frame is stored as its changes from the one at its address there.
 */
export function packTemplate(
  { rig, request, atEase, ...template }: Template,
  under: Pick<Template, "animations"> = { animations: [] },
): Uint8Array {
  const frames = distinctFramesOf(template);
  const numbers = new Map(frames.map((frame, number) => [frame, number]));
  const others = distinctFramesOf(under);
  const likes = new Map(stepsOf(under).map(({ address, step }) => [address, others.indexOf(step.frame)]));
  const overs = new Map(stepsOf(template).map(({ address, step }) => [step.frame, likes.get(address)]));
  const storedPixels = frames.map((frame) => storedPixelsOf(frame, others[overs.get(frame) ?? -1]));
  const header: Header = {
    ...template,
    animations: mapFrames(template.animations, (frame) => numbers.get(frame) as number),
    frames: frames.map(({ facing, head, anchors, inkEyes, feature, drawn, surface }, number) => ({
      facing,
      head,
      anchors,
      inkEyes,
      pixels: storedPixels[number].length,
      hasFeature: feature !== undefined,
      hasDrawn: drawn !== undefined,
      hasSurface: surface !== undefined,
      over: overs.get(frames[number]),
    })),
  };

  const text = new TextEncoder().encode(JSON.stringify(header));
  const planes = frames.map(planesOf);
  return concatenate([
    littleEndian(text.length),
    text,
    ...storedPixels.map(gapsBetween),
    // Every frame's tones, then every frame's labels, and so on.
    ...PLANE_SIZES.flatMap((_, kind) =>
      planes.flatMap(({ [kind]: plane }, number) => (plane ? gather(plane, storedPixels[number]) : [])),
    ),
  ]);
}

/** @param under the bytes of the template that it was packed over, if any. Its cell may be another. */
export function unpackTemplate(bytes: Uint8Array, under?: Uint8Array): DrawnTemplate {
  const own = opened(bytes);
  const other = under && opened(under, own.header);
  const { frames: packedFrames, animations, ...template } = own.header;
  const frames = packedFrames.map((packed, number) => {
    const frame = blankFrame(packed, template.width, template.height);
    if (packed.over !== undefined) other?.draw(packed.over, frame);
    own.draw(number, frame);
    return frame;
  });
  return { ...template, animations: mapFrames(animations, (number) => frames[number]) };
}

/** @param cell that of the frames which it will be drawn into. Default: its own. */
function opened(bytes: Uint8Array, cell?: Header): Opened {
  let offset = LENGTH_BYTES + dataViewOf(bytes).getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, offset)));
  const { frames } = header;
  const counts = frames.map(({ pixels }) => pixels);
  const firsts = startsOf(counts);
  const indices = new Uint32Array(sum(counts));
  for (let number = 0; number < frames.length; number++)
    offset = readGaps(bytes, offset, indices, firsts[number], counts[number]);
  if (cell) moveIndices(indices, header, cell);

  const starts = PLANE_SIZES.map((size, kind) =>
    frames.map((packed) => {
      const start = offset;
      if (hasPlane(packed, kind)) offset += packed.pixels * size;
      return start;
    }),
  );
  const draw = (number: number, onto: DrawnFrame): void => {
    const planes = planesOf(onto);
    const own = indices.subarray(firsts[number], firsts[number] + counts[number]);
    for (let kind = 0; kind < planes.length; kind++) {
      const plane = planes[kind];
      if (plane && hasPlane(frames[number], kind)) scatter(bytes, starts[kind][number], plane, own);
    }
  };
  return { header, draw };
}

/** From one cell to another, pivot on pivot. What falls outside goes past the end, where writing does nothing. */
function moveIndices(indices: Uint32Array, from: Header, { width, height, pivot }: Header): void {
  const [right, down] = [pivot.x - from.pivot.x, pivot.y - from.pivot.y];
  const stride = from.width;
  if (right === 0 && down === 0 && width === stride) return;
  for (let at = 0; at < indices.length; at++) {
    const x = (indices[at] % stride) + right;
    const y = Math.floor(indices[at] / stride) + down;
    indices[at] = x < 0 || x >= width || y < 0 ? width * height : y * width + x;
  }
}

/** A kept pixel, such as a ground shadow, may have a label or a colour and no tone. */
function isDrawn({ tone, label, drawn }: Frame, index: number): boolean {
  return tone[index] !== Tone.none || label[index] !== NO_LABEL || Boolean(drawn?.[index]);
}

function storedPixelsOf(frame: Frame, under?: Frame): number[] {
  const [own, others] = [frame, under ?? frame].map(planesOf);
  const differs = (index: number): boolean =>
    own.some((plane, kind) => plane?.[index] !== others[kind]?.[index]);
  const pixels: number[] = [];
  for (let index = 0; index < frame.tone.length; index++) {
    const isStored = under
      ? (isDrawn(frame, index) || isDrawn(under, index)) && differs(index)
      : isDrawn(frame, index);
    if (isStored) pixels.push(index);
  }
  return pixels;
}

/** Each index as its distance from the one before. */
function gapsBetween(indices: readonly number[]): Uint8Array {
  const gaps: number[] = [];
  for (let position = 0; position < indices.length; position++) {
    let gap = indices[position] - (position > 0 ? indices[position - 1] : 0);
    for (; gap >= GAP_GOES_ON; gap -= GAP_GOES_ON) gaps.push(GAP_GOES_ON);
    gaps.push(gap);
  }
  return Uint8Array.from(gaps);
}

/** Undoes `gapsBetween` into a run of `indices`, and returns where the next gaps start. */
function readGaps(
  bytes: Uint8Array,
  start: number,
  indices: Uint32Array,
  first: number,
  count: number,
): number {
  let offset = start;
  for (let pixel = first, index = 0; pixel < first + count; pixel++) {
    do index += bytes[offset];
    while (bytes[offset++] === GAP_GOES_ON);
    indices[pixel] = index;
  }
  return offset;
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

/** Undoes `gather`. */
function scatter(bytes: Uint8Array, start: number, plane: Plane, indices: Uint32Array): void {
  const size = plane.BYTES_PER_ELEMENT;
  // Seen as bytes, every plane is one kind of array, which keeps this loop fast.
  const target = new Uint8Array(plane.buffer, plane.byteOffset, plane.byteLength);
  let offset = start;
  for (let byte = 0; byte < size; byte++) {
    for (let pixel = 0; pixel < indices.length; pixel++)
      target[indices[pixel] * size + byte] = bytes[offset++];
  }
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

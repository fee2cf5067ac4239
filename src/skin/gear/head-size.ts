import { isInside, type Size } from "../../pixels/geometry.ts";
import { NEAR_ENOUGH } from "../../template/sizes.ts";
import type { HeadDrawing } from "../head/fit.ts";
import type { GearColor } from "../scope.ts";
import { enlarged } from "./enlarge.ts";
import { HANGING_SHRINK } from "./fit.ts";
import { type LineMap, reduced } from "./reduce.ts";

/** A place on the larger head, and where it lies on the smaller. */
type Landmark = readonly [from: number, to: number];

/**
 * A drawing remade for a head of quite another size. One near its own is left to be fitted by whole lines.
 * @param eyeLine that head's, if it shows eyes.
 */
export function sizedToHead(
  drawing: Required<HeadDrawing>,
  head: Size,
  eyeLine: number | undefined,
  colors: readonly GearColor[],
): HeadDrawing {
  const ratios = [head.width / drawing.size.width, head.height / drawing.size.height];
  if (Math.min(...ratios) > NEAR_ENOUGH) return grown(drawing, head, colors);
  if (Math.max(...ratios) >= 1 / NEAR_ENOUGH) return drawing;
  const usualLine = Math.round(drawing.eyeLine * ratios[1]);
  const line = eyeLine !== undefined && eyeLine > 0 && eyeLine < head.height ? eyeLine : usualLine;
  return shrunk(drawing, head, line, colors);
}

function grown(drawing: Required<HeadDrawing>, head: Size, colors: readonly GearColor[]): HeadDrawing {
  const { stamp, size, eyeLine } = drawing;
  const [across, down] = [head.width / size.width, head.height / size.height];
  const x = Math.round(stamp.x * across);
  const y = Math.round(stamp.y * down);
  const width = Math.round((stamp.x + stamp.width) * across) - x;
  const height = Math.round((stamp.y + stamp.height) * down) - y;
  return {
    stamp: { ...enlarged(stamp, { width, height }, colors), x, y },
    size: head,
    eyeLine: Math.round(eyeLine * down),
  };
}

/** The rim gives up more than the face does, and takes in the first pixel that stands out from it. */
function shrunk(
  { stamp, size, eyeLine }: Required<HeadDrawing>,
  head: Size,
  line: number,
  colors: readonly GearColor[],
): HeadDrawing {
  const [temple, eye] = [3 / 14, 5 / 14];
  const leftHalf = through(
    [
      [-1, 0],
      [size.width * temple, head.width * 0.2],
      [size.width * eye, head.width * 0.4],
      [size.width / 2, head.width / 2],
    ],
    head.width / size.width,
  );
  const across: LineMap = (column) =>
    column < size.width / 2 ? leftHalf(column) : head.width - 1 - leftHalf(size.width - 1 - column);
  const down = through(
    [
      [-1, 0],
      [(eyeLine - 2) / 2, (line - 1) * 0.4],
      [eyeLine - 2, line - 1],
      [eyeLine + 1, line + 1],
      [size.height, head.height],
      [size.height * 3, head.height * (1 + 2 * HANGING_SHRINK)],
    ],
    head.height / size.height,
  );
  const face = { x: 2, y: line - 2, width: head.width - 4, height: 3 };
  return { stamp: reduced(stamp, across, down, colors, ({ x, y }) => isInside(face, x, y)) };
}

/** Evenly between landmarks, and at `slope` past the first and last. One that would skip a line is passed over. */
function through(landmarks: readonly Landmark[], slope: number): LineMap {
  const last = landmarks[landmarks.length - 1];
  const leadsTo = ([from, to]: Landmark, [nextFrom, nextTo]: Landmark): boolean =>
    nextTo >= to && nextTo - to <= nextFrom - from + 0.001 && nextFrom > from;
  const usable = [landmarks[0]];
  for (const landmark of landmarks.slice(1, -1))
    if (leadsTo(usable[usable.length - 1], landmark) && leadsTo(landmark, last)) usable.push(landmark);
  usable.push(last);

  return (line) => {
    const middle = line + 0.5;
    const next = usable.findIndex(([from]) => from > middle);
    const [from, to] = next < 0 ? last : usable[next];
    const rate = next > 0 ? (to - usable[next - 1][1]) / (from - usable[next - 1][0]) : slope;
    return Math.floor(to + (middle - from) * rate + 0.001);
  };
}

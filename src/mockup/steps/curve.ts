import { captionWidth, drawCaption } from "../../pixels/caption.ts";
import { hexToRgba, type Rgba } from "../../pixels/color.ts";
import type { Point } from "../../pixels/geometry.ts";
import { createImage, fillBox, type Image } from "../../pixels/image.ts";
import type { LoggedStep } from "./log.ts";

const SERIES = [
  { name: "ceiling", color: hexToRgba("#8a90a6") },
  { name: "similarity", color: hexToRgba("#5ab4f0") },
  { name: "coherence", color: hexToRgba("#6fd08c") },
  { name: "review", color: hexToRgba("#e879b8") },
  { name: "total", color: hexToRgba("#ffd45e") },
] as const;

const GROUND = hexToRgba("#1d1b2b");
const RULE = hexToRgba("#35334a");
const TEXT = hexToRgba("#c9c6d8");
const PLOT = { x: 56, y: 40, width: 560, height: 260 };
const TEXT_SCALE = 2;
const MOST_NUMBERS = 12;
const BARS = "▁▂▃▄▅▆▇█";

/** The totals as one line of text, from the lowest to the highest. A step with none is a space. */
export function sparkline(steps: readonly LoggedStep[]): string {
  const totals = steps.flatMap(({ scores }) => scores?.total ?? []);
  const lowest = Math.min(...totals);
  const span = Math.max(...totals) - lowest || 1;
  return steps
    .map(({ scores }) =>
      scores ? BARS[Math.round(((scores.total - lowest) / span) * (BARS.length - 1))] : " ",
    )
    .join("");
}

/** Every score against the steps. */
export function curvePicture(steps: readonly LoggedStep[]): Image {
  const picture = createImage(PLOT.x + PLOT.width + 24, PLOT.y + PLOT.height + 32, GROUND);
  const values = steps.flatMap(({ scores }) => SERIES.flatMap(({ name }) => scores?.[name] ?? []));
  const lowestTenth = Math.floor(Math.min(0.9, ...values) * 10);
  const xOf = (position: number): number =>
    PLOT.x + Math.round((position / Math.max(1, steps.length - 1)) * PLOT.width);
  const yOf = (score: number): number =>
    PLOT.y + Math.round(((1 - score) / (1 - lowestTenth / 10)) * PLOT.height);

  for (let tenth = lowestTenth; tenth <= 10; tenth++) {
    fillBox(picture, { ...PLOT, y: yOf(tenth / 10), height: 1 }, RULE);
    drawCaption(picture, (tenth / 10).toFixed(1), { x: 16, y: yOf(tenth / 10) - 5 }, TEXT, TEXT_SCALE);
  }
  for (let position = 0; position < steps.length; position += Math.ceil(steps.length / MOST_NUMBERS)) {
    const number = String(steps[position].number);
    const at = { x: xOf(position) - captionWidth(number), y: PLOT.y + PLOT.height + 12 };
    drawCaption(picture, number, at, TEXT, TEXT_SCALE);
  }
  let left = PLOT.x;
  for (const { name, color } of SERIES) {
    drawCaption(picture, name, { x: left, y: 14 }, color, TEXT_SCALE);
    left += captionWidth(name) * TEXT_SCALE + 20;
    const points = steps.map(({ scores }, position) => {
      const score = scores?.[name];
      return score === undefined ? undefined : { x: xOf(position), y: yOf(score) };
    });
    drawSeries(picture, points, color);
  }
  return picture;
}

/** A missing point leaves a gap. */
function drawSeries(picture: Image, points: readonly (Point | undefined)[], color: Rgba): void {
  const dot = (x: number, y: number, size: number): void =>
    fillBox(
      picture,
      { x: Math.round(x - size / 2), y: Math.round(y - size / 2), width: size, height: size },
      color,
    );
  for (const [position, point] of points.entries()) {
    if (!point) continue;
    dot(point.x, point.y, 6);
    const { x, y } = points[position - 1] ?? point;
    const length = Math.hypot(point.x - x, point.y - y);
    for (let along = 0; along < length; along++)
      dot(x + ((point.x - x) * along) / length, y + ((point.y - y) * along) / length, 2);
  }
}

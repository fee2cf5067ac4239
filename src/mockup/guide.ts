import { InputError } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import { alphaOf, hexToRgba, type Rgba, rgbaToHex, withAlpha } from "../pixels/color.ts";
import { sharedBounds } from "../pixels/contact-sheet.ts";
import type { Size } from "../pixels/geometry.ts";
import { createImage, cropImage, drawImage, type Image } from "../pixels/image.ts";
import type { Facing } from "../template/facing.ts";
import type { Frame, Template } from "../template/model.ts";
import { bareImage } from "../template/picture.ts";
import { standingFrames } from "../template/steps.ts";
import { channelGap } from "./snap/measures.ts";

/** A picture for an image generator to draw over, and the words to send with it. */
export interface Guide {
  readonly image: Image;
  /** In reading order. */
  readonly views: Facing[];
  /** Picture pixels to one of the template's. */
  readonly scale: number;
  readonly key: Rgba;
  readonly prompt: string;
}

const USUAL_VIEWS: readonly Facing[] = ["down", "side", "up", "side_l"];
const KEYS = [
  { name: "magenta", color: hexToRgba("#ff00ff") },
  { name: "green", color: hexToRgba("#00ff00") },
  { name: "cyan", color: hexToRgba("#00ffff") },
];
const KEY_CLEARANCE = 110;
/** Sizes that generators return, so that they need not rescale the picture. */
const SQUARE: Size = { width: 1024, height: 1024 };
const LANDSCAPE: Size = { width: 1536, height: 1024 };
const MOST_IN_A_ROW = 5;
/** Room for a hat above a figure and for gear beside it, as a share of its height. */
const ROOM = 0.4;
const LARGEST_SCALE = 16;

const VIEW_WORDS: Record<Facing, string> = {
  down: "from the front",
  down_side: "three-quarter front, turned to the picture's right",
  side: "in profile, facing the picture's right",
  up_side: "three-quarter back, turned to the picture's right",
  up: "from behind",
  up_side_l: "three-quarter back, turned to the picture's left",
  side_l: "in profile, facing the picture's left",
  down_side_l: "three-quarter front, turned to the picture's left",
};

/**
 * Draws a template's standing views, enlarged by a whole number, on a colour that they do not use.
 * @throws InputError if the template lacks one of the views named.
 * @example const { image, prompt } = drawGuide(template, ["down", "side", "up"]);
 */
export function drawGuide(template: Template, names?: readonly string[]): Guide {
  const frames = chosenFrames(template, names);
  const whole = [...frames.values()].map(solidImage);
  const bounds = sharedBounds(whole);
  const figures = whole.map((figure) => cropImage(figure, bounds));
  const isUnused = (key: Rgba): boolean =>
    figures.every(({ pixels }) => pixels.every((color) => channelGap(color, key) > KEY_CLEARANCE));
  const key = KEYS.find(({ color }) => isUnused(color)) ?? KEYS[0];
  const { image, scale, rows } = layOut(figures, key.color);
  const views = [...frames.keys()];
  const order = rows > 1 ? "row by row, left to right" : "left to right";
  const prompt = [
    "Redraw the attached pixel-art figure as this character: [describe the character].",
    "",
    views.length === 1
      ? "Keep its one view:"
      : `Show the same character in all ${views.length} views, ${order}:`,
    ...views.map((view, index) => `${index + 1}. ${VIEW_WORDS[view]}`),
    "",
    "Keep each figure's place, pose, proportions and size. Hair, hats and gear may reach beyond the body.",
    `Keep the picture ${image.width}×${image.height}. Every art pixel is a square of ${scale}×${scale}, on one ` +
      `grid, and the body is ${bounds.height} art pixels tall.`,
    "Use flat colours, at most 32, and a dark outline one art pixel thick. No anti-aliasing, gradients or dithering.",
    `Keep the background plain ${key.name} (${rgbaToHex(key.color)}), and use that colour nowhere else.`,
    "No shadows, floor, text or borders. Figures must not touch.",
  ].join("\n");
  return { image, views, scale, key: key.color, prompt };
}

function chosenFrames(template: Template, names: readonly string[] | undefined): Map<Facing, Frame> {
  const standing = [...standingFrames(template)];
  if (!names?.length) {
    const usual = standing.filter(([facing]) => USUAL_VIEWS.includes(facing));
    return new Map(usual.length > 0 ? usual : standing);
  }
  const refusal = (message: string): InputError => new InputError({ file: template.name, message });
  const known = standing.map(([facing]) => facing);
  const chosen = names.map((name, index) => {
    const entry = standing.find(([facing]) => facing === name);
    if (!entry) throw refusal(unknownName("view", name, known));
    if (names.indexOf(name) < index) throw refusal(`the view \`${name}\` is named twice`);
    return entry;
  });
  return new Map(chosen);
}

/** A translucent pixel would mix with the key colour, so it is made solid, or dropped if it is faint. */
function solidImage(frame: Frame): Image {
  const image = bareImage(frame);
  return { ...image, pixels: image.pixels.map((color) => withAlpha(color, alphaOf(color) < 128 ? 0 : 255)) };
}

/** Spreads equal-sized figures evenly, all on one grid of the largest scale that leaves them room. */
function layOut(figures: readonly Image[], key: Rgba): { image: Image; scale: number; rows: number } {
  const [{ width, height }] = figures;
  const rows = Math.ceil(figures.length / MOST_IN_A_ROW);
  const columns = Math.ceil(figures.length / rows);
  const room = Math.max(4, Math.ceil(height * ROOM));
  const needed = { width: columns * (width + room), height: rows * (height + room) };
  const usual = figures.length === 1 ? SQUARE : LANDSCAPE;
  const fits = Math.floor(Math.min(usual.width / needed.width, usual.height / needed.height, LARGEST_SCALE));
  const scale = Math.max(1, fits);
  const size = fits > 0 ? usual : needed;
  const image = createImage(size.width, size.height, key);
  figures.forEach((figure, index) => {
    const x = (((index % columns) + 0.5) * size.width) / columns / scale - width / 2;
    // Below the middle, since hats need more room than shoes.
    const y = ((Math.floor(index / columns) + 0.5) * size.height) / rows / scale - height / 2 + room / 5;
    drawImage(image, figure, { x: Math.round(x) * scale, y: Math.round(y) * scale }, scale);
  });
  return { image, scale, rows };
}

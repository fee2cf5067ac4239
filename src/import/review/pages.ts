import { freeName } from "../../base/free-name.ts";
import { hexToRgba } from "../../pixels/color.ts";
import { contactSheet, sharedBounds } from "../../pixels/contact-sheet.ts";
import type { Point } from "../../pixels/geometry.ts";
import { clamp } from "../../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { KEPT_LABEL } from "../../template/body-plan.ts";
import type { Direction } from "../../template/facing.ts";
import type { Animation, DrawnFrame, DrawnTemplate, Step } from "../../template/model.ts";
import { bareImage, labelImage } from "../../template/picture.ts";
import { stepsOf } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import { DOUBTFUL } from "./confidence.ts";

/** A contact sheet of one animation, or of one part of a long one. */
export interface ReviewPage {
  /** Safe as a file's name, and different for each page. */
  readonly name: string;
  draw(): Image;
}

/** Where a frame's labels come from, and how sure they are. */
export interface LabelState {
  /** The name of its label file. */
  readonly file: string;
  readonly isKey: boolean;
  readonly confidence: Uint8Array;
}

/** Undefined for a mirrored step, which has no labels of its own. */
export type StateOfStep = (
  animation: string,
  direction: Direction,
  position: number,
) => LabelState | undefined;

const FIGURE_HEIGHT = 160;
const MOST_COLUMNS = 6;
const STEPS_A_PAGE = 64;
const SURE_COLORS = { fill: hexToRgba("#c4c8d4"), ink: hexToRgba("#4a4e5c") } as const;
const DOUBT_COLORS = { fill: hexToRgba("#ff3b30"), ink: hexToRgba("#8c1410") } as const;

/** Pictures for checking labels by eye: each drawn frame, its labels and what is doubtful, under its address and file. */
export function reviewPages(template: DrawnTemplate, stateOf: StateOfStep): ReviewPage[] {
  const names = new Set<string>();
  return template.animations.flatMap((animation) => {
    const entries = entriesOf(animation, stateOf);
    const columns = Math.min(MOST_COLUMNS, Math.max(...animation.strips.map(({ steps }) => steps.length)));
    return Array.from({ length: Math.ceil(entries.length / STEPS_A_PAGE) }, (_, page) => {
      const shown = entries.slice(page * STEPS_A_PAGE, (page + 1) * STEPS_A_PAGE);
      return { name: claimName(animation.name, names), draw: () => drawPage(shown, template, columns) };
    });
  });
}

/**
 * The labels in their key colours, at the frames' places in the source sheet. What is kept as drawn is left clear.
 * @param only the top left corners of the cells to draw; default: all.
 */
export function labelSheet(template: DrawnTemplate, only?: readonly Point[]): Image {
  const steps = stepsOf(template).map(({ step }) => step);
  const { sourceSize } = template;
  const sheet = createImage(sourceSize?.width ?? 0, sourceSize?.height ?? 0);
  for (const { frame, source } of steps) {
    if (!source || (only && !only.some(({ x, y }) => x === source.x && y === source.y))) continue;
    const image = labelImage(frame, template.plan, false);
    const pixels = image.pixels.map((color, index) => (frame.label[index] === KEPT_LABEL ? 0 : color));
    drawImage(sheet, { ...image, pixels }, source);
  }
  return sheet;
}

interface Entry {
  readonly caption: string;
  readonly step: Step<DrawnFrame>;
  readonly confidence: Uint8Array;
}

function entriesOf({ name, strips }: Animation<DrawnFrame>, stateOf: StateOfStep): Entry[] {
  return strips.flatMap(({ direction, steps }) =>
    steps.flatMap((step, position) => {
      const state = stateOf(name, direction, position);
      if (!state) return [];
      const caption = `${name}/${direction}/${position} ${state.file}${state.isKey ? " key" : ""}`;
      return [{ caption, step, confidence: state.confidence }];
    }),
  );
}

function drawPage(entries: readonly Entry[], { plan }: DrawnTemplate, columns: number): Image {
  const rows = entries.map(({ caption, step: { frame }, confidence }) => ({
    caption,
    images: [bareImage(frame), labelImage(frame, plan, true), doubtImage(frame, confidence)],
  }));
  const { height } = sharedBounds(rows.map(({ images }) => images[0]));
  return contactSheet(rows, { scale: clamp(Math.round(FIGURE_HEIGHT / height), 1, 8), columns });
}

/** The frame in greys, with red where its labels are doubtful. */
export function doubtImage({ width, height, tone }: DrawnFrame, confidence: Uint8Array): Image {
  const pixels = Uint32Array.from(tone, (value, index) => {
    if (value === Tone.none) return 0;
    const colors = confidence[index] < DOUBTFUL ? DOUBT_COLORS : SURE_COLORS;
    return value === Tone.ink ? colors.ink : colors.fill;
  });
  return { width, height, pixels };
}

function claimName(wanted: string, taken: Set<string>): string {
  const stem = wanted
    .toLowerCase()
    .replace(/[^\p{L}\d_-]+/gu, "_")
    .slice(0, 60);
  const name = freeName(stem, (other) => taken.has(other), "-");
  taken.add(name);
  return name;
}

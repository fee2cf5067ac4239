import { contactSheet, sharedBounds } from "../pixels/contact-sheet.ts";
import { clamp } from "../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../pixels/image.ts";
import { KEPT_LABEL } from "../template/body-plan.ts";
import type { Direction } from "../template/facing.ts";
import type { Animation, Step, Template } from "../template/model.ts";
import { bareImage, labelImage } from "../template/picture.ts";
import { stepsOf } from "../template/steps.ts";

/** A contact sheet of one animation, or of one part of a long one. */
export interface ReviewPage {
  /** Safe as a file's name, and different for each page. */
  readonly name: string;
  draw(): Image;
}

/** The name of the label file behind a step, or undefined for a mirrored step, which has none of its own. */
export type FileOfStep = (animation: string, direction: Direction, position: number) => string | undefined;

const FIGURE_HEIGHT = 160;
const MOST_COLUMNS = 8;
const STEPS_A_PAGE = 64;

/** Pictures for checking labels by eye: each drawn frame beside its labels, under its address and file. */
export function reviewPages(template: Template, fileOf: FileOfStep): ReviewPage[] {
  const names = new Set<string>();
  return template.animations.flatMap((animation) => {
    const entries = entriesOf(animation, fileOf);
    const columns = Math.min(MOST_COLUMNS, Math.max(...animation.strips.map(({ steps }) => steps.length)));
    return Array.from({ length: Math.ceil(entries.length / STEPS_A_PAGE) }, (_, page) => {
      const shown = entries.slice(page * STEPS_A_PAGE, (page + 1) * STEPS_A_PAGE);
      return { name: claimName(animation.name, names), draw: () => drawPage(shown, template, columns) };
    });
  });
}

/** The labels in their key colours, at the frames' places in the source sheet. What is kept as drawn is left clear. */
export function labelSheet(template: Template): Image {
  const steps = stepsOf(template).map(({ step }) => step);
  const { sourceSize } = template;
  const sheet = createImage(sourceSize?.width ?? 0, sourceSize?.height ?? 0);
  for (const { frame, source } of steps) {
    if (!source) continue;
    const image = labelImage(frame, template.plan, false);
    const pixels = image.pixels.map((color, index) => (frame.label[index] === KEPT_LABEL ? 0 : color));
    drawImage(sheet, { ...image, pixels }, source);
  }
  return sheet;
}

interface Entry {
  readonly caption: string;
  readonly step: Step;
}

function entriesOf({ name, strips }: Animation, fileOf: FileOfStep): Entry[] {
  return strips.flatMap(({ direction, steps }) =>
    steps.flatMap((step, position) => {
      const file = fileOf(name, direction, position);
      return file === undefined ? [] : [{ caption: `${name}/${direction}/${position} ${file}`, step }];
    }),
  );
}

function drawPage(entries: readonly Entry[], { plan }: Template, columns: number): Image {
  const rows = entries.map(({ caption, step: { frame } }) => ({
    caption,
    images: [bareImage(frame), labelImage(frame, plan, true)],
  }));
  const { height } = sharedBounds(rows.map(({ images }) => images[0]));
  return contactSheet(rows, { scale: clamp(Math.round(FIGURE_HEIGHT / height), 1, 8), columns });
}

function claimName(wanted: string, taken: Set<string>): string {
  const stem = wanted
    .toLowerCase()
    .replace(/[^\p{L}\d_-]+/gu, "_")
    .slice(0, 60);
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  taken.add(name);
  return name;
}

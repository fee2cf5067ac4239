import { InputError } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import { boundsOf } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import { FACINGS, type Facing, isFacing } from "../template/facing.ts";
import type { Template } from "../template/model.ts";
import { standingFrames } from "../template/steps.ts";
import { rescaleFigure } from "./rescale.ts";

/** One figure of a mockup, in true pixels and cut to its bounds. */
export interface MockupView {
  readonly facing: Facing;
  readonly image: Image;
}

/** A mockup's views, with remarks on what was done to get them. */
export interface Mockup {
  readonly views: MockupView[];
  readonly notes: string[];
}

/** Multiples of the bare figure's height. Between them, proportions and hats account for the difference. */
const SHORTEST_AS_IT_IS = 0.8;
const TALLEST_AS_IT_IS = 1.45;
const ROWS_OF_HAIR = 2;

const USUAL_VIEWS = new Map<number, readonly Facing[]>([
  [1, ["down"]],
  [3, ["down", "side", "up"]],
  [4, ["down", "side", "up", "side_l"]],
  [5, FACINGS.slice(0, 5)],
  [8, FACINGS],
]);

/**
 * Gives each figure of a mockup its facing: by `names`, in reading order, or else by how many there are.
 * @throws InputError that says what was found, if the count fits neither.
 */
export function viewsOf(figures: Image[], names: readonly string[] | undefined, file: string): MockupView[] {
  const facings = names ? facingsNamed(names, file) : USUAL_VIEWS.get(figures.length);
  if (facings?.length === figures.length && figures.length > 0)
    return figures.map((image, index) => ({ facing: facings[index], image }));
  throw new InputError({
    file,
    message: `found ${describeFigures(figures)}${advice(figures.length, names)}`,
  });
}

/** Scales all views alike, so that the tallest is `height` pixels tall. The note says so, if it was not already. */
export function rescaleViews(views: readonly MockupView[], height: number): Mockup {
  const tallest = tallestView(views);
  if (tallest === height) return { views: [...views], notes: [] };
  const scaled = (length: number): number => Math.max(1, Math.round((length * height) / tallest));
  const verb = height < tallest ? "reduced" : "enlarged";
  return {
    views: views.map(({ facing, image }) => ({
      facing,
      image: rescaleFigure(image, { width: scaled(image.width), height: scaled(image.height) }),
    })),
    notes: [
      `the mockup's figure is ${tallest} pixels tall, so it was ${verb} to ${height} to match the body`,
    ],
  };
}

/**
 * The views at the size that a template is compared at. On a rig, a mockup of another size than the figure is
 * rescaled; an artist's template is never second-guessed.
 * @param dressedHeight how tall the recipe's figure is, if there is one yet. A mockup that tall is left alone.
 */
export function sizeViewsFor(views: readonly MockupView[], template: Template, dressedHeight = 0): Mockup {
  const frames = [...standingFrames(template).values()];
  const isRig = template.sourceSize === undefined && frames.every(({ surface }) => surface !== undefined);
  const bare = Math.max(
    ...frames.map((frame) => boundsOf(frame, (index) => frame.tone[index] !== 0)?.height ?? 1),
  );
  const tallest = tallestView(views);
  const isNear =
    tallest >= bare * SHORTEST_AS_IT_IS &&
    tallest <= Math.max(bare * TALLEST_AS_IT_IS, dressedHeight + ROWS_OF_HAIR);
  return rescaleViews(views, isRig && !isNear ? Math.max(bare + ROWS_OF_HAIR, dressedHeight) : tallest);
}

export function tallestView(views: readonly MockupView[]): number {
  return Math.max(...views.map(({ image }) => image.height));
}

function facingsNamed(names: readonly string[], file: string): Facing[] {
  return names.map((name, index) => {
    if (!isFacing(name)) throw new InputError({ file, message: unknownName("view", name, FACINGS) });
    if (names.indexOf(name) < index)
      throw new InputError({ file, message: `the view \`${name}\` is named twice; name each figure once` });
    return name;
  });
}

function describeFigures(figures: readonly Image[]): string {
  if (figures.length === 0) return "no figures";
  const sizes = figures.slice(0, FACINGS.length).map(({ width, height }) => `${width}×${height}`);
  const more = figures.length > sizes.length ? ", …" : "";
  return `${figures.length} ${figures.length === 1 ? "figure" : "figures"} (${sizes.join(", ")}${more})`;
}

function advice(found: number, names: readonly string[] | undefined): string {
  if (found === 0) return "; a mockup shows a figure on a plain background";
  if (found > FACINGS.length)
    return `, and a mockup has at most ${FACINGS.length}; crop it to one turnaround`;
  if (names)
    return `, but --views names ${names.length} (${names.join(", ")}); name each figure, in reading order`;
  const example = FACINGS.slice(0, found).join(",");
  return `, and only 1, 3, 4, 5 or 8 have a usual order; name their facings, as in --views ${example}`;
}

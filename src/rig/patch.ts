import * as z from "zod";
import { LIMITS } from "../input/limits.ts";
import { type Place, type Problem, throwIfAny } from "../input/problem.ts";
import type { KeyPath, TomlDocument } from "../input/toml.ts";
import type { Box } from "../pixels/geometry.ts";
import { BLANK, parseGrid } from "../pixels/grid.ts";
import { cheapest } from "../pixels/lists.ts";
import { type BodyPlan, NO_LABEL } from "../template/body-plan.ts";
import { FACINGS, type Facing } from "../template/facing.ts";
import { type Canvas, SOLE_OUTLINE } from "./canvas.ts";
import { FEATURE_OF_LETTER, TONE_OF_LETTER, unknownLetters } from "./stamps.ts";

const ERASE = "x";
const LARGEST_PATCH = 128;
const offset = z.int().min(-LARGEST_PATCH).max(LARGEST_PATCH);

export const patchSchema = z.strictObject({
  frame: z.int().min(0).max(LIMITS.frames),
  facing: z.enum(FACINGS),
  builds: z.array(z.string()).optional(),
  replace: z.boolean().default(false),
  at: z.tuple([offset, offset]),
  tones: z.string(),
  labels: z.string().optional(),
});

/** A drawing laid over one frame, or put in its place. */
export interface Patch {
  readonly frame: number;
  readonly facing: Facing;
  /** Absent means every build. */
  readonly builds?: readonly string[];
  readonly buildsPlace: Place;
  readonly replace: boolean;
  readonly box: Box;
  readonly tones: readonly string[];
  /** `NO_LABEL` where the part is to be taken from the rig's own frame. */
  readonly labels: readonly number[];
}

interface PatchSource {
  readonly document: TomlDocument;
  readonly plan: BodyPlan;
  readonly frameCount: number;
}

export function readPatch(table: z.output<typeof patchSchema>, path: KeyPath, source: PatchSource): Patch {
  const { document, plan, frameCount } = source;
  const tones = parseGrid(table.tones, document.placeOfText([...path, "tones"]));
  const labels = parseGrid(table.labels ?? "", document.placeOfText([...path, "labels"]));
  const partLetters = plan.parts.map(({ letter }) => letter);
  const problems: Problem[] = [
    ...unknownLetters(tones, [...Object.keys(TONE_OF_LETTER), ERASE]),
    ...unknownLetters(labels, partLetters),
  ];
  const report = (key: string, message: string): number =>
    problems.push(document.problemAt([...path, key], message));
  const size = `${tones.width}×${tones.height}`;
  if (table.frame >= frameCount) {
    report("frame", `there is no frame ${table.frame}; they run from 0 to ${frameCount - 1}`);
  }
  if (tones.width === 0 || Math.max(tones.width, tones.height) > LARGEST_PATCH) {
    report("tones", `a patch is 1 to ${LARGEST_PATCH} pixels a side, but this is ${size}`);
  }
  if (table.labels !== undefined && (labels.width !== tones.width || labels.height !== tones.height)) {
    report("labels", `\`labels\` is ${labels.width}×${labels.height}, but should match \`tones\`, ${size}`);
  }
  throwIfAny(problems);
  return {
    ...table,
    buildsPlace: document.placeOf([...path, "builds"]),
    box: { x: table.at[0], y: table.at[1] + SOLE_OUTLINE, width: tones.width, height: tones.height },
    tones: tones.cells,
    labels: tones.cells.map((_, index) => partLetters.indexOf(labels.cells[index]) + 1),
  };
}

/** Each drawn pixel takes its surface values from the nearest pixel of its part in the rig's own frame. */
export function applyPatch(canvas: Canvas, { box, tones, labels, replace }: Patch): void {
  const before = canvas.copy();
  const figure = [...before.label.keys()].filter((index) => before.label[index] !== NO_LABEL);
  if (replace) for (const index of figure) canvas.erase(index);

  for (const [cell, letter] of tones.entries()) {
    if (letter === BLANK) continue;
    const index = canvas.indexOf(box.x + (cell % box.width), box.y + Math.floor(cell / box.width));
    canvas.erase(index);
    if (letter === ERASE) continue;
    const samePart = figure.filter((other) => before.label[other] === labels[cell]);
    canvas.copySurface(
      nearestOf(samePart.length > 0 ? samePart : figure, index, canvas.width),
      index,
      before,
    );
    if (labels[cell] !== NO_LABEL) canvas.label[index] = labels[cell];
    canvas.tone[index] = TONE_OF_LETTER[letter];
    canvas.feature[index] = FEATURE_OF_LETTER[letter] ?? 0;
  }
}

function nearestOf(candidates: readonly number[], index: number, width: number): number {
  const distanceTo = (other: number): number =>
    ((other % width) - (index % width)) ** 2 + (Math.floor(other / width) - Math.floor(index / width)) ** 2;
  return cheapest(candidates, distanceTo);
}

import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { type Problem, throwIfAny } from "../../base/problem.ts";
import type { KeyPath, TomlDocument } from "../../base/toml.ts";
import { parseGrid } from "../../pixels/grid.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { CAMERA_NAMES } from "../../template/camera.ts";
import { FACINGS } from "../../template/facing.ts";
import { SOLE_OUTLINE } from "../draw/canvas.ts";
import type { FramePatch } from "../pose/model.ts";
import { ERASE, TONE_OF_LETTER } from "../stamps.ts";
import { unknownLetters } from "./stamps.ts";

const LARGEST_PATCH = 128;
const offset = z.int().min(-LARGEST_PATCH).max(LARGEST_PATCH);

export const patchSchema = z.strictObject({
  frame: z.int().min(0).max(LIMITS.frames),
  facing: z.enum(FACINGS),
  builds: z.array(z.string()).optional(),
  cameras: z.array(z.enum(CAMERA_NAMES)).optional(),
  replace: z.boolean().default(false),
  at: z.tuple([offset, offset]),
  tones: z.string(),
  labels: z.string().optional(),
});

interface PatchSource {
  readonly document: TomlDocument;
  readonly plan: BodyPlan;
  readonly frameCount: number;
}

export function readPatch(
  table: z.output<typeof patchSchema>,
  path: KeyPath,
  source: PatchSource,
): FramePatch {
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

import * as z from "zod";
import { collecting, type Problem, throwIfAny } from "../input/problem.ts";
import type { TomlDocument } from "../input/toml.ts";
import type { BodyPlan } from "../template/body-plan.ts";
import { poseVersion } from "./fields.ts";
import { type Patch, type patchSchema, readPatch } from "./patch.ts";

/** What the pose files of mannequins and of creatures have in common. */

export const MOST_FRAMES = 64;
export const MOST_PATCHES = 1000;

export const animationShape = {
  version: poseVersion,
  aliases: z.array(z.string()).default([]),
  loop: z.boolean(),
  speed: z.number().positive().max(1000).optional(),
};

export const timingShape = {
  ms: z.int().min(1).max(65_535),
  events: z.array(z.string()).default([]),
  from: z.int().min(0).max(MOST_FRAMES).optional(),
};

interface Tables {
  readonly frames: readonly { readonly from?: number }[];
  readonly patches: readonly z.output<typeof patchSchema>[];
}

/**
 * Checks each frame's `from`, and reads the patches.
 * @throws InputError with the faults of both.
 */
export function checkedPatches(document: TomlDocument, { frames, patches }: Tables, plan: BodyPlan): Patch[] {
  const problems: Problem[] = [];
  for (const [position, { from }] of frames.entries()) {
    if (from === undefined || from < position) continue;
    const message = `\`from\` should name an earlier frame, counted from 0; this is frame ${position}`;
    problems.push(document.problemAt(["frames", position, "from"], message));
  }
  const source = { document, plan, frameCount: frames.length };
  const drawn = patches.flatMap(
    (patch, index) => collecting(problems, () => readPatch(patch, ["patches", index], source)) ?? [],
  );
  throwIfAny(problems);
  return drawn;
}

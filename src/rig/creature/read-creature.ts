import * as z from "zod";
import { type Problem, throwIfAny } from "../../input/problem.ts";
import { readToml } from "../../input/schema.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import { version } from "../fields.ts";
import { patchSchema } from "../patch.ts";
import { animationShape, checkedPatches, MOST_FRAMES, MOST_PATCHES, timingShape } from "../pose-fields.ts";
import { checkContents, inOrder, type RigFiles, readEach, stemOf } from "../rig-files.ts";
import { layerShapeOf, toLayer } from "./layer.ts";
import {
  type Creature,
  type CreatureAnimation,
  type CreatureBuild,
  type CreatureSkeleton,
  POSED_FACINGS,
} from "./model.ts";
import { readCreatureSkeleton } from "./skeleton.ts";

/** A creature's skeleton names its body plan or lists its own joints, and a mannequin's does neither. */
export function isCreature(skeleton: TextFile): boolean {
  return /^[\uFEFF \t]*(plan\s*=|\[joints\b)/m.test(skeleton.text);
}

/** @throws InputError with the faults of all of the files. */
export function readCreature(files: RigFiles): Creature {
  const skeleton = readCreatureSkeleton(files.skeleton, files.stamps);
  const problems: Problem[] = [];
  const builds = readEach(files.builds, problems, (file) => readBuild(file, skeleton));
  const poses = [...readEach(files.poses, problems, createPoseReader(skeleton)).values()];
  throwIfAny(problems);
  checkContents(files.skeleton, builds, poses);
  return { skeleton, builds, poses: inOrder(poses, skeleton.order) };
}

function readBuild(file: TextFile, { stamps }: CreatureSkeleton): CreatureBuild {
  const document = parseToml(file);
  const stampFile = z.enum([...stamps.keys()]);
  const schema = z.strictObject({ version, stamps: z.partialRecord(stampFile, stampFile).default({}) });
  const build = new Map(Object.entries(readToml(document, schema).stamps as Record<string, string>));
  const problems = [...build].flatMap(([usual, own]) => {
    const missing = [...(stamps.get(usual)?.keys() ?? [])].filter((name) => !stamps.get(own)?.has(name));
    const message = `\`${own}\` stands in for \`${usual}\`, so it should also draw ${missing.join(", ")}`;
    return missing.length > 0 ? [document.problemAt(["stamps", usual], message)] : [];
  });
  throwIfAny(problems);
  return build;
}

function createPoseReader(skeleton: CreatureSkeleton): (file: TextFile) => CreatureAnimation {
  const layerShape = layerShapeOf(skeleton, [...skeleton.shapes.keys()]);
  const frameSchema = z.strictObject({
    ...layerShape,
    ...timingShape,
    swap: z.boolean().default(false),
  });
  const schema = z.strictObject({
    ...animationShape,
    base: z.strictObject(layerShape).default({}),
    frames: z.array(frameSchema).min(1).max(MOST_FRAMES),
    patches: z
      .array(patchSchema.extend({ facing: z.enum(POSED_FACINGS) }))
      .max(MOST_PATCHES)
      .default([]),
  });

  return (file) => {
    const document = parseToml(file);
    const { base, frames, patches, aliases, loop, speed } = readToml(document, schema);
    const drawn = checkedPatches(document, { frames, patches }, skeleton.plan);
    const keyFrames = frames.map(({ ms, events, from, swap, ...table }) => ({
      ...toLayer(table, skeleton),
      ms,
      events,
      from,
      swap,
    }));
    return {
      place: { file: file.path, line: 1 },
      name: stemOf(file.path),
      aliases,
      loop,
      speed,
      base: toLayer(base, skeleton),
      frames: keyFrames,
      patches: drawn,
    };
  };
}

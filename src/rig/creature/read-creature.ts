import * as z from "zod";
import { collecting, InputError, type Problem, throwIfAny } from "../../input/problem.ts";
import { readToml } from "../../input/schema.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import { poseVersion, version } from "../fields.ts";
import { patchSchema, readPatch } from "../patch.ts";
import { type RigFiles, stemOf } from "../read-rig.ts";
import { layerShapeOf, toLayer } from "./layer.ts";
import {
  type Creature,
  type CreatureAnimation,
  type CreatureBuild,
  type CreatureSkeleton,
  POSED_FACINGS,
} from "./model.ts";
import { readCreatureSkeleton } from "./skeleton.ts";

const MOST_FRAMES = 64;
const MOST_KEY_FRAMES = 1000;

/** A creature's skeleton names its body plan or lists its own joints, and a mannequin's does neither. */
export function isCreature(skeleton: TextFile): boolean {
  return /^[\uFEFF \t]*(plan\s*=|\[joints\b)/m.test(skeleton.text);
}

/** @throws InputError with the faults of all of the files. */
export function readCreature(files: RigFiles): Creature {
  const skeleton = readCreatureSkeleton(files.skeleton, files.stamps);
  const problems: Problem[] = [];
  const readAll = <T>(list: readonly TextFile[], read: (file: TextFile) => T): Map<string, T> => {
    const results = new Map<string, T>();
    for (const file of list) collecting(problems, () => results.set(stemOf(file.path), read(file)));
    return results;
  };
  const builds = readAll(files.builds, (file) => readBuild(file, skeleton));
  const poses = [...readAll(files.poses, createPoseReader(skeleton)).values()];
  throwIfAny(problems);

  const fault = (message: string): InputError =>
    new InputError({ file: files.skeleton.path, line: 1, message });
  if (builds.size === 0) throw fault("the rig has no builds; add a .toml file to builds/ beside this file");
  if (poses.length === 0)
    throw fault("the rig has no animations; add a .toml file to poses/ beside this file");
  const keyFrames = poses.reduce((sum, { frames }) => sum + frames.length, 0);
  if (keyFrames > MOST_KEY_FRAMES)
    throw fault(`the rig's pose files have ${keyFrames} frames, past the limit of ${MOST_KEY_FRAMES}`);

  const { order } = skeleton;
  const rank = ({ name }: CreatureAnimation): number =>
    order.includes(name) ? order.indexOf(name) : order.length;
  return { skeleton, builds, poses: poses.sort((a, b) => rank(a) - rank(b)) };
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
    ms: z.int().min(1).max(65_535),
    events: z.array(z.string()).default([]),
    from: z.int().min(0).max(MOST_FRAMES).optional(),
    swap: z.boolean().default(false),
  });
  const schema = z.strictObject({
    version: poseVersion,
    aliases: z.array(z.string()).default([]),
    loop: z.boolean(),
    speed: z.number().positive().max(1000).optional(),
    base: z.strictObject(layerShape).default({}),
    frames: z.array(frameSchema).min(1).max(MOST_FRAMES),
    patches: z
      .array(patchSchema.extend({ facing: z.enum(POSED_FACINGS) }))
      .max(1000)
      .default([]),
  });

  return (file) => {
    const document = parseToml(file);
    const { base, frames, patches, aliases, loop, speed } = readToml(document, schema);
    const problems: Problem[] = [];
    const keyFrames = frames.map(({ ms, events, from, swap, ...table }, position) => {
      if (from !== undefined && from >= position) {
        const message = `\`from\` should name an earlier frame, counted from 0; this is frame ${position}`;
        problems.push(document.problemAt(["frames", position, "from"], message));
      }
      return { ...toLayer(table, skeleton), ms, events, from, swap };
    });
    const source = { document, plan: skeleton.plan, frameCount: frames.length };
    const drawn = patches.flatMap(
      (patch, index) => collecting(problems, () => readPatch(patch, ["patches", index], source)) ?? [],
    );
    throwIfAny(problems);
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

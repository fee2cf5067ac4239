import * as z from "zod";
import { type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { Scene } from "../gltf/model.ts";
import { type Cast, ROLES } from "./bone-names.ts";

export const AXES = {
  y: [0, 1, 0],
  z: [0, 0, 1],
  x: [1, 0, 0],
  "-y": [0, -1, 0],
  "-z": [0, 0, -1],
  "-x": [-1, 0, 0],
} as const satisfies Record<string, Vector>;

const axis = z.enum(Object.keys(AXES) as (keyof typeof AXES)[]).optional();
const bones = z.strictObject(Object.fromEntries(ROLES.map((role) => [role, z.string().optional()])));
export const boneMapSchema = z.strictObject({
  version: formatVersion("bone map", 1),
  up: axis,
  forward: axis,
  bones: bones.default({}),
});

/** What a user has settled about a skeleton. The rest is found. */
export interface BoneMap {
  readonly cast: Cast;
  readonly up?: Vector;
  readonly forward?: Vector;
}

export function readBoneMap(file: TextFile, scene: Scene): BoneMap {
  const document = parseToml(file);
  const { up, forward, bones } = readToml(document, boneMapSchema);
  const names = scene.bones.map(({ name }) => name);
  const problems: Problem[] = [];
  const cast: Record<string, number> = {};
  for (const [role, name = ""] of Object.entries(bones)) {
    // A mesh often has its bone's name.
    const joint = scene.bones.findIndex((bone) => bone.isJoint && bone.name === name);
    const index = joint < 0 ? names.indexOf(name) : joint;
    const rival = Object.keys(cast).find((other) => cast[other] === index);
    if (index < 0) problems.push(document.problemAt(["bones", role], unknownName("bone", name, names)));
    else if (rival) problems.push(document.problemAt(["bones", role], `this bone is already \`${rival}\``));
    else cast[role] = index;
  }
  if (up && up.at(-1) === forward?.at(-1))
    problems.push(document.problemAt(["forward"], "`up` and `forward` should be different axes"));
  throwIfAny(problems);
  return { cast, up: up && AXES[up], forward: forward && AXES[forward] };
}

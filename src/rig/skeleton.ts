import * as z from "zod";
import { type Problem, throwIfAny } from "../input/problem.ts";
import { readToml } from "../input/schema.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { type KeyPath, parseToml } from "../input/toml.ts";
import { type BodyPlan, HUMANOID } from "../template/body-plan.ts";
import { cell, direction, distance, pivot, thickness, vector, version } from "./fields.ts";
import { MARKS, type StampSets } from "./stamps.ts";

const share = z.number().min(-1).max(1);

const viewSchema = z.strictObject({
  yaw: z.number().min(0).max(180),
  right: share,
  forward: z.tuple([share, share]),
  converge: z.number().min(0).max(1).default(0),
  aim: direction.default([1, 1, 0]),
});

const kindSchema = z.strictObject({
  root: z.enum(["neck", "hip"]),
  stands: z.boolean().default(false),
  length: thickness,
  layer: distance.default(0),
  stamps: z.string(),
  rest: z.strictObject({ at: vector, bend: direction, aim: direction.optional(), stamp: z.string() }),
});

const limbSchema = z.strictObject({
  kind: z.string(),
  side: z.enum(["right", "left"]),
  part: z.string(),
  joints: z.tuple([z.string(), z.string()]),
});

const skeletonSchema = z.strictObject({
  version,
  cell,
  pivot,
  hip_height: thickness,
  flashes: z.string(),
  order: z.array(z.string()).default([]),
  parts: z.strictObject({ trunk: z.string(), neck: z.string(), head: z.string(), effects: z.string() }),
  head: z.strictObject({ stamps: z.string(), stamp: z.string(), faces: z.string(), face: z.string() }),
  views: z.record(z.enum(["down", "down_side", "side", "up_side", "up"]), viewSchema),
  kinds: z.record(z.string(), kindSchema),
  limbs: z.record(z.string(), limbSchema).refine((limbs) => Object.keys(limbs).length <= 16, {
    error: "a skeleton has at most 16 limbs",
  }),
});

/** What all of a rig's builds and poses share. A limb is named for the part at its end. */
export type Skeleton = z.output<typeof skeletonSchema> & { readonly plan: BodyPlan };
export type Limb = z.output<typeof limbSchema>;

export function readSkeleton(file: TextFile, stamps: StampSets): Skeleton {
  const document = parseToml(file);
  const skeleton = { ...readToml(document, skeletonSchema), plan: HUMANOID };
  const problems: Problem[] = [];
  const expect = (path: KeyPath, kind: string, name: string, known: readonly string[]): void => {
    if (!known.includes(name)) problems.push(document.problemAt(path, unknownName(kind, name, known)));
  };
  const expectStamp = (setPath: KeyPath, set: string, path: KeyPath, name: string): void => {
    expect(setPath, "stamp file", set, [...stamps.keys()]);
    const known = stamps.get(set);
    if (known)
      expect(
        path,
        "stamp",
        name,
        [...known.keys()].filter((other) => other !== MARKS),
      );
  };

  const partNames = skeleton.plan.parts.map(({ name }) => name);
  for (const [role, part] of Object.entries(skeleton.parts)) expect(["parts", role], "part", part, partNames);
  expectStamp(["head", "stamps"], skeleton.head.stamps, ["head", "stamp"], skeleton.head.stamp);
  expectStamp(["head", "faces"], skeleton.head.faces, ["head", "face"], skeleton.head.face);
  expect(["flashes"], "stamp file", skeleton.flashes, [...stamps.keys()]);
  for (const [name, kind] of Object.entries(skeleton.kinds)) {
    expectStamp(["kinds", name, "stamps"], kind.stamps, ["kinds", name, "rest", "stamp"], kind.rest.stamp);
  }
  const freeParts = partNames.filter((name) => !Object.values(skeleton.parts).includes(name));
  for (const [name, limb] of Object.entries(skeleton.limbs)) {
    expect(["limbs", name], "end of a limb", name, freeParts);
    expect(["limbs", name, "part"], "part", limb.part, partNames);
    expect(["limbs", name, "kind"], "kind", limb.kind, Object.keys(skeleton.kinds));
  }
  throwIfAny(problems);
  return skeleton;
}

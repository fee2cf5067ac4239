import * as z from "zod";
import { throwIfAny } from "../../base/problem.ts";
import { readToml } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { Build, Skeleton } from "../model.ts";
import type { StampSets } from "../stamps.ts";
import { cell, distance, isCentred, OFF_CENTRE, pivot, thickness, vector, version } from "./fields.ts";

const limbSizeSchema = z.strictObject({
  root: vector,
  length: distance.min(1),
  widths: z
    .array(thickness)
    .refine(
      ({ length }) => length === 3 || length === 5,
      "give three widths, or five with those halfway along each bone",
    ),
  tuck: distance.default(0),
  stretch: z.number().min(0).max(1).default(1),
  root_depth: thickness.optional(),
  stamp_growth: z.int().min(-1).max(4).default(0),
  stamp_inset: z.number().min(0).max(8).default(0),
});

const trunkShape = {
  sag: z.number().min(0).max(8).optional(),
  hip_height: thickness,
  neck: thickness,
  head: vector.optional(),
  trunk: z
    .array(z.tuple([thickness, thickness, distance]))
    .min(2)
    .max(48),
};

export const buildSchema = (skeleton: Skeleton, stamps: StampSets) => {
  const stampFile = z.enum(Object.keys(stamps));
  const sizes = skeleton.kinds.map((kind) => [kind, limbSizeSchema] as const);
  return z.strictObject({
    version,
    cell: cell.default(skeleton.cell),
    pivot: pivot.default(skeleton.pivot),
    scale: z.number().min(0.25).max(4).default(1),
    stride: z.number().min(0.25).max(4).optional(),
    ankle: z.int().min(1).max(16).optional(),
    stance: z.string().optional(),
    unarmed: z.string().optional(),
    stamps: z.partialRecord(stampFile, stampFile).default({}),
    stamps_size: z.number().min(0.5).max(2.5).optional(),
    whole: z
      .strictObject({
        piece: z.enum(skeleton.pieces.filter((piece) => piece.stamps).map(({ name }) => name)),
        leg_length: z.int().min(-4).max(6).default(0),
        bulk: z.int().min(-2).max(8).default(0),
        lying: z.array(z.string()).default([]),
      })
      .optional(),
    hide: z
      .array(z.enum(skeleton.pieces.map(({ name }) => name).filter((name) => name !== skeleton.head)))
      .optional(),
    ...(skeleton.spine && trunkShape),
    ...(sizes.length > 0 && { limbs: z.strictObject(Object.fromEntries(sizes)) }),
  });
};

export function readBuild(
  file: TextFile,
  skeleton: Skeleton,
  stamps: StampSets,
  stances: readonly string[],
): Build {
  const schema = buildSchema(skeleton, stamps);
  const document = parseToml(file);
  const build = { hip_height: 0, neck: 0, trunk: [], limbs: {}, ...readToml(document, schema) } as Build;
  const problems = Object.entries(build.stamps).flatMap(([usual, own = usual]) => {
    // The stamps on one joint, such as ears, are a matching set.
    const missing = Object.keys(stamps[usual]).filter((name) => !Object.hasOwn(stamps[own], name));
    if (missing.length === 0 || !skeleton.pieces.some((piece) => piece.stamps === usual)) return [];
    const message = `\`${own}\` stands in for \`${usual}\`, so it should also draw ${missing.join(", ")}`;
    return document.problemAt(["stamps", usual], message);
  });
  for (const key of ["stance", "unarmed"] as const)
    if (build[key] !== undefined && !stances.includes(build[key]))
      problems.push(document.problemAt([key], `the rig has no folder \`stances/${build[key]}\``));
  if (skeleton.isMirrored && !isCentred(build)) problems.push(document.problemAt(["pivot"], OFF_CENTRE));
  throwIfAny(problems);
  return build;
}

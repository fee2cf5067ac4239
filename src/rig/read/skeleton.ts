import * as z from "zod";
import { mapValues } from "../../base/lists.ts";
import { throwIfAny } from "../../base/problem.ts";
import { readToml } from "../../base/schema.ts";
import { isTable, type KeyPath, type TomlDocument } from "../../base/toml.ts";
import { type BodyPlan, EFFECT_PART } from "../../template/body-plan.ts";
import { POSED_FACINGS, TOP_DOWN } from "../../template/camera.ts";
import { planSchema } from "../../template/plan-schema.ts";
import type { Anatomy, RigView, Skeleton } from "../model.ts";
import { groupNamesOf, sidesOf, withPairNames } from "../names.ts";
import type { PoseLayer } from "../pose/model.ts";
import type { StampSets } from "../stamps.ts";
import { anatomyShape, readAnatomy, spineShape } from "./anatomy.ts";
import { cell, direction, isCentred, OFF_CENTRE, pivot, version } from "./fields.ts";
import { NameChecker } from "./name-checker.ts";
import { LayerReader } from "./pose-keys.ts";

const step = z.number().min(-2).max(2);
const table = z.record(z.string(), z.unknown());

const viewSchema = z.strictObject({
  yaw: z.number().min(0).max(180),
  pitch: z.number().min(0).max(60).default(0),
  right: z.union([step, z.tuple([step, step])]),
  forward: z.tuple([step, step]),
  profile: step.default(1),
  middle: step.default(0),
  converge: z.number().min(0).max(1).default(0),
  aim: direction.default([1, 1, 0]),
  layers: z.array(z.string()).optional(),
});

const sharedShape = {
  version,
  plan: planSchema.optional(),
  cell,
  pivot,
  order: z.array(z.string()).default([]),
  mirrored: z.boolean().optional(),
  flashes: z.string().optional(),
  anchors: z.array(z.string()).default([]),
  ...anatomyShape,
  axes: z.record(z.string(), z.strictObject({ along: direction, front: direction })).default({}),
  views: z.record(z.enum(POSED_FACINGS), viewSchema),
  rest: table.default({}),
  shapes: z.record(z.string(), table).default({}),
};

const withSpine = z.strictObject({ ...sharedShape, ...spineShape });
const withoutSpine = z.strictObject({ ...sharedShape, head: z.string() });

export type SkeletonKeys = z.output<typeof withSpine | typeof withoutSpine>;

/** A skeleton has a spine if it names the spine's `parts`, or gives the stamps of its `head`. */
export function readSkeletonKeys(document: TomlDocument): SkeletonKeys {
  const { parts, head } = document.value;
  return parts !== undefined || isTable(head)
    ? readToml(document, withSpine)
    : readToml(document, withoutSpine);
}

export function readSkeleton(
  document: TomlDocument,
  keys: SkeletonKeys,
  plan: BodyPlan,
  stamps: StampSets,
): Skeleton {
  const names = new NameChecker(document, plan, stamps);
  const anatomy = readAnatomy(keys, plan, names);
  const { cell: size, pivot: middle, order, flashes, axes, mirrored: isMirrored = !anatomy.spine } = keys;
  const joints = anatomy.joints.map(({ name }) => name);
  if (flashes !== undefined) names.expect(["flashes"], "stamp file", flashes, Object.keys(stamps));
  for (const anchor of keys.anchors) names.expect(["anchors"], "joint", anchor, withPairNames(joints));
  for (const part in axes) names.expect(["axes", part], "part", part, withPairNames(names.parts));
  if (isMirrored && !isCentred(keys)) names.report(["pivot"], OFF_CENTRE);
  const views = mapValues(keys.views, (view, facing) =>
    readView(view, ["views", facing, "layers"], anatomy, names),
  );
  throwIfAny(names.problems);

  const anchors = keys.anchors.flatMap((name) => sidesOf(name, joints));
  const posable = { ...anatomy, isMirrored, flashes, anchors, kinds: Object.keys(keys.kinds) };
  const read = (path: KeyPath, shapes: readonly string[]): PoseLayer =>
    new LayerReader(posable, stamps, shapes).readAt(document, path);
  const rest = read(["rest"], Object.keys(keys.shapes));
  for (const { name, stamps: file } of anatomy.pieces)
    if (file === undefined && !rest.keys.widths?.[name])
      names.report(["rest"], `\`widths.${name}\` is missing`);
  throwIfAny(names.problems);

  const reaches = anatomy.limbs.map(({ name, kind }) => [
    name,
    { ...keys.kinds[kind].rest, ...rest.keys.limbs?.[name] },
  ]);
  return {
    ...posable,
    cell: size,
    pivot: middle,
    order,
    camera: { ...TOP_DOWN, views: views as Skeleton["camera"]["views"] },
    effects: "parts" in keys ? keys.parts.effects : EFFECT_PART.name,
    axes,
    rest: {
      ...rest,
      keys: { face: anatomy.spine?.head.face, ...rest.keys, limbs: Object.fromEntries(reaches) },
    },
    shapes: mapValues(keys.shapes, (_, name) => read(["shapes", name], [])),
  };
}

function readView(
  { right, layers, ...view }: z.output<typeof viewSchema>,
  path: KeyPath,
  anatomy: Anatomy,
  names: NameChecker,
): RigView {
  const groups = groupNamesOf(anatomy);
  for (const name of layers ?? []) names.expect(path, "piece", name, withPairNames(groups));
  const listed = layers?.flatMap((name) => sidesOf(name, groups));
  const missing = groups.filter((name) => listed && !listed.includes(name));
  if (missing.length > 0) names.report(path, `\`layers\` should also list ${missing.join(", ")}`);
  return { ...view, right: typeof right === "number" ? [right, 0] : right, layers: listed };
}

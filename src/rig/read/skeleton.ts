import * as z from "zod";
import { groupBy, mapValues } from "../../base/lists.ts";
import { throwIfAny } from "../../base/problem.ts";
import { readToml } from "../../base/schema.ts";
import { isTable, type KeyPath, type TomlDocument } from "../../base/toml.ts";
import { type BodyPlan, EFFECT_PART } from "../../template/body-plan.ts";
import { TOP_DOWN } from "../../template/camera.ts";
import { planSchema } from "../../template/plan-schema.ts";
import type { Skeleton } from "../model.ts";
import { pairNameOf, sidesOf, withPairNames } from "../names.ts";
import type { PoseLayer } from "../pose/model.ts";
import type { StampSets } from "../stamps.ts";
import { anatomyShape, readAnatomy, spineShape } from "./anatomy.ts";
import { cameraShape, readCameras } from "./cameras.ts";
import { cell, direction, isCentred, OFF_CENTRE, pivot, vector, version } from "./fields.ts";
import { NameChecker } from "./name-checker.ts";
import { LayerReader } from "./pose-keys.ts";

const table = z.record(z.string(), z.unknown());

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
  ...cameraShape,
  rest: table.default({}),
  shapes: z.record(z.string(), table).default({}),
};

const stow = z.strictObject({ at: vector, point: direction });
const stows = z.strictObject({ hip: stow, back: stow }).optional();

export const withSpine = z.strictObject({ ...sharedShape, ...spineShape, stows });
export const withoutSpine = z.strictObject({ ...sharedShape, head: z.string().optional() });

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
  const cameras = readCameras(keys, anatomy, names);
  throwIfAny(names.problems);

  const anchors = keys.anchors.flatMap((name) => sidesOf(name, joints));
  const posable = { ...anatomy, isMirrored, flashes, anchors, kinds: Object.keys(keys.kinds) };
  const read = (path: KeyPath, shapes: readonly string[]): PoseLayer =>
    new LayerReader(posable, stamps, shapes).readAt(document, path);
  const rest = read(["rest"], Object.keys(keys.shapes));
  const widthless = anatomy.pieces.filter(
    ({ name, stamps: file }) => file === undefined && !rest.keys.widths?.[name],
  );
  for (const [name, [{ joints: own }]] of groupBy(widthless, (piece) => pairNameOf(piece.name))) {
    const example = `widths.${name} = [${own.map(() => 2).join(", ")}]`;
    names.report(
      ["rest"],
      `\`[rest]\` should give the tube \`${name}\` a width at each joint, as in \`${example}\``,
    );
  }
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
    camera: cameras[TOP_DOWN.name],
    cameras,
    effects: "parts" in keys ? keys.parts.effects : EFFECT_PART.name,
    axes,
    stows: "parts" in keys ? keys.stows : undefined,
    rest: {
      ...rest,
      keys: { face: anatomy.spine?.head.face, ...rest.keys, limbs: Object.fromEntries(reaches) },
    },
    shapes: mapValues(keys.shapes, (_, name) => read(["shapes", name], [])),
  };
}

import * as z from "zod";
import { LIMITS } from "../../input/limits.ts";
import { collecting, type Problem, throwIfAny } from "../../input/problem.ts";
import { readToml } from "../../input/schema.ts";
import { unknownName } from "../../input/suggest.ts";
import type { TextFile } from "../../input/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../../input/toml.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { BUILT_IN_PLANS } from "../../template/plans.ts";
import { direction, version } from "../fields.ts";
import { stemOf } from "../rig-files.ts";
import { anatomyShape, readAnatomy } from "./anatomy.ts";
import { type DrawingSet, readDrawings } from "./drawings.ts";
import { layerShapeOf, toLayer } from "./layer.ts";
import { type CreatureSkeleton, hostsOf, POSED_FACINGS, sidesOf, withPairNames } from "./model.ts";

const side = z.int().min(1).max(LIMITS.cellSide);
const step = z.number().min(-2).max(2);
const table = z.record(z.string(), z.unknown());

const viewSchema = z.strictObject({
  yaw: z.number().min(0).max(180),
  pitch: z.number().min(0).max(60).default(0),
  right: z.tuple([step, step]),
  forward: z.tuple([step, step]),
  profile: step.default(1),
  middle: step.default(0),
  layers: z.array(z.string()),
});

const skeletonSchema = z.strictObject({
  version,
  plan: z.enum(BUILT_IN_PLANS.map(({ name }) => name)),
  cell: z.tuple([side, side]),
  pivot: z.tuple([side, side]),
  order: z.array(z.string()).default([]),
  head: z.string(),
  anchors: z.array(z.string()).default([]),
  ...anatomyShape,
  axes: z.record(z.string(), z.strictObject({ along: direction, front: direction })).default({}),
  views: z.record(z.enum(POSED_FACINGS), viewSchema),
  rest: table,
  shapes: z.record(z.string(), table).default({}),
});

export function readCreatureSkeleton(file: TextFile, stampFiles: readonly TextFile[]): CreatureSkeleton {
  const document = parseToml(file);
  const tables = readToml(document, skeletonSchema);
  const plan = BUILT_IN_PLANS.find(({ name }) => name === tables.plan) as BodyPlan;
  const problems: Problem[] = [];
  const stamps = new Map<string, DrawingSet>();
  for (const stampFile of stampFiles)
    collecting(problems, () => stamps.set(stemOf(stampFile.path), readDrawings(stampFile, plan)));
  throwIfAny(problems);

  const anatomy = readAnatomy(document, tables, plan, stamps);
  const shapeNames = Object.keys(tables.shapes);
  const rest = readToml(document, z.strictObject(layerShapeOf(anatomy, shapeNames)), ["rest"]);
  const shapeSchema = z.strictObject(layerShapeOf(anatomy, []));
  const shapes = shapeNames.map((name) => [name, readToml(document, shapeSchema, ["shapes", name])] as const);
  const skeleton: CreatureSkeleton = {
    ...tables,
    ...anatomy,
    rest: toLayer(rest, anatomy),
    shapes: new Map(shapes.map(([name, shape]) => [name, toLayer(shape, anatomy)])),
  };
  throwIfAny(faultsOf(skeleton, document));
  return skeleton;
}

function faultsOf(skeleton: CreatureSkeleton, document: TomlDocument): Problem[] {
  const { plan, cell, pivot, joints, pieces, views, rest, head } = skeleton;
  const problems: Problem[] = [];
  const report = (path: KeyPath, message: string): number => problems.push(document.problemAt(path, message));
  const expect = (kind: string, names: readonly string[], known: string[], path: KeyPath): void => {
    for (const name of names) if (!known.includes(name)) report(path, unknownName(kind, name, known));
  };
  const hosts = hostsOf(pieces);
  const stampHosts = hosts.filter((name) => pieces.get(name)?.stamps !== undefined);
  const partNames = withPairNames(plan.parts.map(({ name }) => name));

  if (pivot[0] * 2 !== cell[0] || pivot[1] > cell[1])
    report(["pivot"], "`pivot` should lie in the cell, exactly halfway across, since facings are mirrored");
  expect("piece with stamps", [head], stampHosts, ["head"]);
  expect("joint", skeleton.anchors, withPairNames(joints.keys()), ["anchors"]);
  for (const part in skeleton.axes) expect("part", [part], partNames, ["axes", part]);
  for (const [facing, { layers }] of Object.entries(views)) {
    const path = ["views", facing, "layers"];
    expect("piece", layers, withPairNames(hosts), path);
    const listed = layers.flatMap((name) => sidesOf(name, pieces));
    const missing = hosts.filter((name) => !listed.includes(name));
    if (missing.length > 0) report(path, `\`layers\` should also list ${missing.join(", ")}`);
  }
  for (const [name, { stamps }] of pieces) {
    if (stamps === undefined && !rest.keys.widths[name]) report(["rest"], `\`widths.${name}\` is missing`);
  }
  return problems;
}

import * as z from "zod";
import type { KeyPath } from "../../base/toml.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { type Anatomy, type Joint, type JointPiece, type Limb, SPINE_JOINTS } from "../model.ts";
import { groupNamesOf, withPairNames } from "../names.ts";
import { direction, distance, thickness, vector } from "./fields.ts";
import type { NameChecker } from "./name-checker.ts";
import { RESERVED_NAMES } from "./pose-keys.ts";

/** A frame numbers its pieces in a byte, and each of these may be a pair. */
const MOST_PIECES = 64;
const MOST_LIMBS = 16;

const ownName = z
  .string()
  .regex(/^(?!.*_[rl]$)[a-z][a-z0-9_]*$/, "a name is in lower case, and `paired = true` adds its _r and _l");
const flag = z.boolean().default(false);

const kindSchema = z.strictObject({
  root: z.string(),
  stands: flag,
  length: thickness,
  outward: distance.positive().optional(),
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

const pieceSchema = z.strictObject({
  part: z.string().optional(),
  joints: z.array(z.string()).min(1).max(16),
  stamps: z.string().optional(),
  with: z.string().optional(),
  paired: flag,
  overlay: flag,
  rounded: flag,
  blends: flag,
  coils: flag,
});

/** The keys of a skeleton that has a spine. */
export const spineShape = {
  hip_height: thickness,
  parts: z.strictObject({ trunk: z.string(), neck: z.string(), head: z.string(), effects: z.string() }),
  head: z.strictObject({ stamps: z.string(), stamp: z.string(), faces: z.string(), face: z.string() }),
};

export const anatomyShape = {
  joints: z
    .record(ownName, z.strictObject({ on: z.array(z.string()).default([]), paired: flag, profile: flag }))
    .default({}),
  kinds: z.record(z.string(), kindSchema).default({}),
  limbs: z.record(z.string(), limbSchema).default({}),
  pieces: z.record(ownName, pieceSchema).default({}),
};

type Tables = z.output<z.ZodObject<typeof anatomyShape>> &
  (z.output<z.ZodObject<typeof spineShape>> | { head?: string });

/** Checks the names that a skeleton's tables refer to, and makes two of whatever is paired. */
export function readAnatomy(tables: Tables, plan: BodyPlan, names: NameChecker): Anatomy {
  const spine =
    "parts" in tables ? { hipHeight: tables.hip_height, parts: tables.parts, head: tables.head } : undefined;
  if (spine) {
    for (const [role, part] of Object.entries(spine.parts)) names.part(["parts", role], part);
    names.stamp(["head", "stamps"], spine.head.stamps, ["head", "stamp"], spine.head.stamp);
    names.stamp(["head", "faces"], spine.head.faces, ["head", "face"], spine.head.face);
  }
  const known: string[] = spine ? [...SPINE_JOINTS] : [];
  const joints = readJoints(tables, known, names);
  const limbs = readLimbs(tables, known, Object.values(spine?.parts ?? {}), plan, names);
  known.push(...limbs.flatMap(({ name, joints: own }) => [...own, name]));
  const pieces = readPieces(tables, known, groupNamesOf({ spine, limbs, pieces: [] }), names);

  const head = "parts" in tables ? tables.parts.head : tables.head;
  const stampHosts = pieces.flatMap(({ name, group, stamps }) =>
    name === group && stamps !== undefined ? name : [],
  );
  if (head === undefined) names.report([], noHead(stampHosts));
  else if (!spine) names.expect(["head"], "piece with stamps", head, stampHosts);
  return { plan, spine, joints, limbs, pieces, head: head ?? "" };
}

function noHead(stampHosts: readonly string[]): string {
  const choice = stampHosts.length > 0 ? `choose from ${stampHosts.join(", ")}` : "it needs `stamps`";
  return `\`head\` should name the piece that carries the face; ${choice}`;
}

function sides(paired: boolean): string[] {
  return paired ? ["_r", "_l"] : [""];
}

/** @param known is given their names. */
function readJoints({ joints }: Tables, known: string[], names: NameChecker): Joint[] {
  return Object.entries(joints).flatMap(([name, { on, paired, profile }]) => {
    if (RESERVED_NAMES.includes(name) || known.includes(name))
      names.report(["joints", name], `\`${name}\` is a pose key; rename the joint`);
    const earlier = [...known];
    return sides(paired).map((side) => {
      known.push(name + side);
      const parents = on.map((parent) =>
        names.find(["joints", name, "on"], "earlier joint", parent, side, earlier),
      );
      return { name: name + side, on: parents, profile };
    });
  });
}

function readLimbs(
  { kinds, limbs }: Tables,
  joints: readonly string[],
  takenParts: readonly string[],
  plan: BodyPlan,
  names: NameChecker,
): Limb[] {
  if (Object.keys(limbs).length > MOST_LIMBS)
    names.report(["limbs"], `a skeleton has at most ${MOST_LIMBS} limbs`);
  for (const [name, { root, stamps, rest }] of Object.entries(kinds)) {
    names.expect(["kinds", name, "root"], "joint", root, withPairNames(joints));
    names.stamp(["kinds", name, "stamps"], stamps, ["kinds", name, "rest", "stamp"], rest.stamp);
  }
  const ends = plan.parts
    .map(({ name }) => name)
    .filter((name) => !takenParts.includes(name) && !joints.includes(name));
  return Object.entries(limbs).flatMap(([name, limb]) => {
    names.expect(["limbs", name], "end of a limb", name, ends);
    names.part(["limbs", name, "part"], limb.part);
    if (!names.expect(["limbs", name, "kind"], "kind", limb.kind, Object.keys(kinds))) return [];
    const { rest, root, ...kind } = kinds[limb.kind];
    return { ...limb, ...kind, name, root: joints.includes(root) ? root : `${root}_${limb.side[0]}` };
  });
}

/** @param taken the names of the spine's and the limbs' groups. */
function readPieces(
  { pieces }: Tables,
  joints: string[],
  taken: readonly string[],
  names: NameChecker,
): JointPiece[] {
  if (Object.keys(pieces).length > MOST_PIECES)
    names.report(["pieces"], `a skeleton has at most ${MOST_PIECES} pieces`);
  const hosts: string[] = [];
  return Object.entries(pieces).flatMap(([name, { paired, with: host, stamps, ...piece }]) => {
    const at = (key: string): KeyPath => ["pieces", name, key];
    if ((stamps !== undefined) !== (piece.joints.length === 1))
      names.report(
        at("joints"),
        "a piece with `stamps` lies on one joint, and a tube runs through two or more",
      );
    if (piece.overlay && (stamps === undefined || host === undefined))
      names.report(at("overlay"), "an overlay needs `stamps`, and `with` to name the piece that it lies on");
    if (sides(paired).some((side) => taken.includes(name + side)))
      names.report(["pieces", name], `the spine or a limb is called \`${name}\` already; rename the piece`);
    const earlier = [...hosts];
    return sides(paired).map((side) => {
      if (host === undefined) hosts.push(name + side);
      return {
        ...piece,
        name: name + side,
        part: names.find(at("part"), "part", piece.part ?? name, side, names.parts),
        joints: piece.joints.map((joint) => names.find(at("joints"), "joint", joint, side, joints)),
        stamps: stamps && names.find(at("stamps"), "stamp file", stamps, side, Object.keys(names.stamps)),
        group:
          host === undefined ? name + side : names.find(at("with"), "earlier piece", host, side, earlier),
      };
    });
  });
}

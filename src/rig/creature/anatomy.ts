import * as z from "zod";
import { type Problem, throwIfAny } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import type { KeyPath, TomlDocument } from "../../input/toml.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import type { DrawingSet } from "./drawings.ts";
import { RESERVED_NAMES } from "./layer.ts";
import { type Anatomy, hostsOf, type Joint, type PieceSpec } from "./model.ts";

/** A frame numbers its pieces in a byte, and each of these may be a pair. */
const MOST_PIECES = 64;

const ownName = z
  .string()
  .regex(/^(?!.*_[rl]$)[a-z][a-z0-9_]*$/, "a name is in lower case, and `paired = true` adds its _r and _l");

export const anatomyShape = {
  joints: z.record(
    ownName,
    z.strictObject({
      on: z.array(z.string()).default([]),
      paired: z.boolean().default(false),
      profile: z.boolean().default(false),
    }),
  ),
  pieces: z.record(
    ownName,
    z.strictObject({
      part: z.string().optional(),
      joints: z.array(z.string()).min(1).max(16),
      stamps: z.string().optional(),
      with: z.string().optional(),
      paired: z.boolean().default(false),
      overlay: z.boolean().default(false),
      rounded: z.boolean().default(false),
      blends: z.boolean().default(false),
    }),
  ),
};

type Tables = z.output<z.ZodObject<typeof anatomyShape>>;

/** Checks the names that joints and pieces refer to, and makes two of each that is paired. */
export function readAnatomy(
  document: TomlDocument,
  tables: Tables,
  plan: BodyPlan,
  stamps: ReadonlyMap<string, DrawingSet>,
): Anatomy {
  const problems: Problem[] = [];
  const report = (path: KeyPath, message: string): number => problems.push(document.problemAt(path, message));
  const find = (kind: string, name: string, side: string, known: string[], path: KeyPath): string => {
    const found = [name + side, name].find((candidate) => known.includes(candidate));
    if (found === undefined && side !== "_l") report(path, unknownName(kind, name, known));
    return found ?? name;
  };
  const sides = (paired: boolean): string[] => (paired ? ["_r", "_l"] : [""]);

  const joints = new Map<string, Joint>();
  for (const [name, { on, paired, profile }] of Object.entries(tables.joints)) {
    if (RESERVED_NAMES.includes(name))
      report(["joints", name], `\`${name}\` is a pose key; rename the joint`);
    const earlier = [...joints.keys()];
    for (const side of sides(paired)) {
      const parents = on.map((parent) =>
        find("earlier joint", parent, side, earlier, ["joints", name, "on"]),
      );
      joints.set(name + side, { on: parents, profile });
    }
  }

  const partNames = plan.parts.map(({ name }) => name);
  const pieces = new Map<string, PieceSpec>();
  for (const [name, table] of Object.entries(tables.pieces)) {
    const at = (key: string): KeyPath => ["pieces", name, key];
    const hosts = hostsOf(pieces);
    const isStamp = table.stamps !== undefined;
    if (isStamp !== (table.joints.length === 1))
      report(at("joints"), "a piece with `stamps` lies on one joint, and a tube runs through two or more");
    if (table.overlay && (!isStamp || table.with === undefined))
      report(at("overlay"), "an overlay needs `stamps`, and `with` to name the piece that it lies on");
    for (const side of sides(table.paired)) {
      pieces.set(name + side, {
        part: find("part", table.part ?? name, side, partNames, at("part")),
        joints: table.joints.map((joint) => find("joint", joint, side, [...joints.keys()], at("joints"))),
        stamps: table.stamps && find("stamp file", table.stamps, side, [...stamps.keys()], at("stamps")),
        host: table.with && find("earlier piece", table.with, side, hosts, at("with")),
        overlay: table.overlay,
        rounded: table.rounded,
        blends: table.blends,
      });
    }
  }
  if (Object.keys(tables.pieces).length > MOST_PIECES)
    report(["pieces"], `a creature has at most ${MOST_PIECES} pieces`);
  throwIfAny(problems);
  return { plan, joints, pieces, stamps };
}

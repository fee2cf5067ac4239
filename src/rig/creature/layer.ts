import * as z from "zod";
import { unknownName } from "../../input/suggest.ts";
import { distance, vector } from "../fields.ts";
import { stampNames } from "../stamps.ts";
import {
  type Anatomy,
  EDGES,
  hostsOf,
  type Layer,
  NO_STAMP,
  type PieceSpec,
  POSED_FACINGS,
  type Pose,
  sidesOf,
  withPairNames,
} from "./model.ts";

type Table = Record<string, unknown>;

/** Pose keys, which no joint may be named for. */
export const RESERVED_NAMES = [
  ...["nudge", "stamp", "widths", "edge", "far", "front", "back", "hide", "view", "look", "roll"],
  ...["use", "facings", "ms", "events", "from", "swap"],
];

const WIDEST_TUBE = 24;

const angle = z.number().min(-180).max(180);
const facingList = z.string().superRefine((list, context) => {
  for (const name of list.split("+").filter((word) => !POSED_FACINGS.some((facing) => facing === word))) {
    const message = `${unknownName("facing", name, POSED_FACINGS)} (the others are these, mirrored)`;
    context.addIssue({ code: "custom", message });
  }
});

/** The keys of a table that poses a creature. They depend on its joints, pieces and stamps. */
export function layerShapeOf(anatomy: Anatomy, shapeNames: readonly string[]): z.ZodRawShape {
  const keys = keysShapeOf(anatomy);
  return {
    ...keys,
    ...(shapeNames.length > 0 && { use: z.array(z.enum(shapeNames)).optional() }),
    facings: z.record(facingList, z.strictObject(keys)).optional(),
  };
}

/** @param table has been checked against `layerShapeOf`. */
export function toLayer(table: Table, anatomy: Anatomy): Layer {
  const { use = [], facings = {}, ...keys } = table as { use?: string[]; facings?: Record<string, Table> };
  return {
    use,
    keys: toPose(keys, anatomy),
    facings: Object.entries(facings).map(([names, more]) => [names.split("+"), toPose(more, anatomy)]),
  };
}

function keysShapeOf({ joints, pieces, stamps }: Anatomy): z.ZodRawShape {
  const byJoint = (schema: z.ZodType): z.ZodRawShape =>
    Object.fromEntries(withPairNames(joints.keys()).map((name) => [name, schema.optional()]));
  const byPiece = (schemaOf: (piece: PieceSpec) => z.ZodType | false): z.ZodType => {
    const entries = withPairNames(pieces.keys()).flatMap((name) => {
      const schema = schemaOf(pieces.get(sidesOf(name, pieces)[0]) as PieceSpec);
      return schema ? [[name, schema.optional()]] : [];
    });
    return z.strictObject(Object.fromEntries(entries)).optional();
  };
  const widthsOf = ({ length }: readonly string[]): z.ZodType =>
    z.array(z.int().min(1).max(WIDEST_TUBE)).length(length, `give ${length} widths, one for each joint`);
  const hosts = hostsOf(pieces);
  const hostList = z.array(z.enum(withPairNames(hosts))).optional();

  return {
    ...byJoint(vector),
    nudge: z.strictObject(byJoint(z.tuple([distance, distance]))).optional(),
    stamp: byPiece(
      (piece) => piece.stamps !== undefined && z.enum([...stampNames(stamps, piece.stamps), NO_STAMP]),
    ),
    widths: byPiece((piece) => piece.stamps === undefined && widthsOf(piece.joints)),
    edge: byPiece((piece) => piece.host === undefined && z.enum(EDGES)),
    far: hostList,
    front: hostList,
    back: hostList,
    hide: hostList,
    view: z.enum(POSED_FACINGS).optional(),
    look: angle.multipleOf(45, "this angle should be a multiple of 45").optional(),
    roll: angle.optional(),
  };
}

/** Spells out each pair's name as its two sides. A side that is named itself wins. */
function toPose(table: Table, { joints, pieces }: Anatomy): Pose {
  const bySide = (values: unknown, known: ReadonlyMap<string, unknown>): Table => {
    const entries = Object.entries((values ?? {}) as Table);
    const pairsFirst = entries.sort(([a], [b]) => Number(known.has(a)) - Number(known.has(b)));
    return Object.fromEntries(
      pairsFirst.flatMap(([name, value]) => sidesOf(name, known).map((side) => [side, value])),
    );
  };
  const { nudge, stamp, widths, edge, ...others } = table;
  const entries = Object.entries(others);
  const settings = entries
    .filter(([key]) => RESERVED_NAMES.includes(key))
    .map(([key, value]) => [
      key,
      Array.isArray(value) ? value.flatMap((name) => sidesOf(name, pieces)) : value,
    ]);
  return {
    ...Object.fromEntries(settings),
    at: bySide(Object.fromEntries(entries.filter(([key]) => !RESERVED_NAMES.includes(key))), joints),
    nudge: bySide(nudge, joints),
    stamp: bySide(stamp, pieces),
    widths: bySide(widths, pieces),
    edge: bySide(edge, pieces),
  };
}

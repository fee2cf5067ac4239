import * as z from "zod";
import { mapValues } from "../../base/lists.ts";
import { readToml } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import type { KeyPath, TomlDocument } from "../../base/toml.ts";
import { ZERO } from "../../pixels/vector.ts";
import { POSED_FACINGS } from "../../template/camera.ts";
import { FACINGS } from "../../template/facing.ts";
import { HANDS } from "../../template/holding.ts";
import { type Anatomy, type JointPiece, type Limb, NO_STAMP, type Skeleton } from "../model.ts";
import { groupNamesOf, sidesOf, withPairNames } from "../names.ts";
import { EDGES, NONE, type PoseKeys, type PoseLayer } from "../pose/model.ts";
import { type StampSets, stampNames } from "../stamps.ts";
import { direction, distance, vector } from "./fields.ts";

type Table = Record<string, unknown>;
type Shape = Record<string, z.ZodType>;

/** What a pose's keys depend on. */
export type Posable = Anatomy & Pick<Skeleton, "isMirrored" | "flashes" | "anchors" | "kinds">;

/** No joint may have one of these names. One that is named for any other key takes that key's place. */
export const RESERVED_NAMES = [
  ...["nudge", "stamp", "widths", "edge", "far", "front", "back", "hide", "view", "look", "roll"],
  ...["use", "facings", "ms", "events", "from", "swap"],
];

const GROUP_LISTS = ["far", "front", "back", "hide"];
const WIDEST_TUBE = 48;
const HIGHEST_FLIGHT = 128;
/** In pixels from the chest: far enough to pass the head. */
const USUAL_SWING = 13;

const angle = z.number().min(-180).max(180);
const eighths = angle.multipleOf(45, "this angle should be a multiple of 45");
const quarters = z.literal([0, 90, 180, 270]);

/** Reads the tables that pose a figure. Their keys depend on its skeleton, and on the stamps that exist. */
export class LayerReader {
  /** The keys of one such table, with its overrides. */
  readonly shape: Shape;
  private readonly skeleton: Posable;
  private readonly joints: readonly string[];
  private readonly jointKeys: ReadonlySet<string>;

  /** @param allowed the only keys that a table may have. Default: all. */
  constructor(
    skeleton: Posable,
    stamps: StampSets,
    shapeNames: readonly string[],
    allowed?: readonly string[],
  ) {
    this.skeleton = skeleton;
    this.joints = [...(skeleton.spine ? ["hip", "head"] : []), ...skeleton.joints.map(({ name }) => name)];
    this.jointKeys = new Set(withPairNames(this.joints));
    const places = this.byName(this.joints, () => vector);
    const all = Object.entries({ ...figureKeys(skeleton, stamps), ...this.pieceKeys(stamps), ...places });
    const keys = optional(Object.fromEntries(all.filter(([key]) => allowed?.includes(key) ?? true)));
    const faced = {
      ...keys,
      ...(shapeNames.length > 0 && { use: z.array(z.enum(shapeNames)).optional() }),
      facings: z.record(facingList(skeleton), z.strictObject(keys)).optional(),
    };
    this.shape = { builds: z.record(z.string(), z.strictObject(faced)).optional(), ...faced };
  }

  readAt(document: TomlDocument, path: KeyPath): PoseLayer {
    return this.toLayer(readToml(document, z.strictObject(this.shape).default({}), path), document, path);
  }

  isJoint(key: string): boolean {
    return this.jointKeys.has(key);
  }

  /** @param table has been checked against `shape`. */
  toLayer(table: Table, document: Pick<TomlDocument, "placeOfKey">, path: KeyPath): PoseLayer {
    const {
      use = [],
      facings = {},
      ...keys
    } = table as Table & { use?: string[]; facings?: Record<string, Table> };
    const builds = Object.entries((!this.isJoint("builds") && keys.builds) || {}).flatMap(([names, own]) => {
      const layer = this.toLayer(own, document, path);
      const place = document.placeOfKey([...path, "builds", names]);
      return names.split("+").map((name) => ({ ...layer, name, place }));
    });
    return {
      use,
      keys: this.toKeys(keys),
      facings: Object.entries(facings).map(([names, more]) => [names.split("+"), this.toKeys(more)]),
      builds,
    };
  }

  private toKeys(table: Table): PoseKeys {
    const { limbs, pieces } = this.skeleton;
    const [keys, at, reaches]: Table[] = [{}, {}, {}];
    for (const [key, value] of Object.entries(table)) {
      if (this.isJoint(key)) at[key] = value;
      else if (limbs.some(({ name }) => name === key)) reaches[key] = value;
      else if (GROUP_LISTS.includes(key))
        keys[key] = (value as string[]).flatMap((name) => sidesOf(name, groupNamesOf(this.skeleton)));
      else if (key === "nudge") keys[key] = bySide(value as Table, this.joints);
      else if (["stamp", "widths", "edge"].includes(key))
        keys[key] = bySide(
          value as Table,
          pieces.map(({ name }) => name),
        );
      else if (key !== "builds") keys[key] = value;
    }
    return {
      ...keys,
      ...(Object.keys(at).length > 0 && { at: bySide(at, this.joints) }),
      limbs: reaches,
    } as PoseKeys;
  }

  private pieceKeys(stamps: StampSets): Shape {
    const { joints, pieces } = this.skeleton;
    if (joints.length + pieces.length === 0) return {};
    const byPiece = (schemaOf: (piece: JointPiece) => z.ZodType | false): z.ZodType => {
      const names = pieces.map(({ name }) => name);
      return z.strictObject(optional(this.byName(names, (name) => schemaOf(pieces[names.indexOf(name)]))));
    };
    const widthsOf = ({ length }: readonly string[]): z.ZodType =>
      z.array(z.int().min(1).max(WIDEST_TUBE)).length(length, `give ${length} widths, one for each joint`);
    const nudges = this.byName(
      joints.map(({ name }) => name),
      () => z.tuple([distance, distance]),
    );
    return {
      nudge: z.strictObject(optional(nudges)),
      stamp: byPiece(
        ({ stamps: file }) => file !== undefined && z.enum([...stampNames(stamps, file), NO_STAMP]),
      ),
      widths: byPiece((piece) => piece.stamps === undefined && widthsOf(piece.joints)),
      edge: byPiece(({ name, group }) => name === group && z.enum(EDGES)),
      roll: angle,
      ...(!this.skeleton.spine && { head_spin: quarters }),
    };
  }

  /** A key for each name that has a schema, and one for each pair among them. */
  private byName(names: readonly string[], schemaOf: (name: string) => z.ZodType | false): Shape {
    const entries = withPairNames(names).map((name) => [name, schemaOf(sidesOf(name, names)[0])]);
    return Object.fromEntries(entries.filter(([, schema]) => schema));
  }
}

function figureKeys(skeleton: Posable, stamps: StampSets): Shape {
  const { spine, limbs, kinds, flashes } = skeleton;
  const stampName = (file: string): z.ZodType => z.enum(stampNames(stamps, file));
  const ends = [...limbs.map(({ name }) => name), ...skeleton.anchors];
  const anchor = anchorName([...(spine ? ["neck", "hip"] : []), ...ends], skeleton);
  const isHand = ({ name }: Limb): boolean => spine !== undefined && HANDS.includes(name);
  const groups = z.array(z.enum(withPairNames(groupNamesOf(skeleton))));
  const reachOf = (limb: Limb): z.ZodType =>
    z.strictObject(
      optional({
        at: vector,
        ...(isHand(limb) && {
          to: vector,
          point: direction,
          shorten: z.number().min(0.3).max(1),
          flip: z.boolean(),
          grip: z.union([z.boolean(), distance]),
          line: vector,
          follow: z.number().min(0).max(1),
        }),
        nudge: vector,
        shrug: z.number().min(-8).max(8),
        bend: direction,
        aim: direction,
        stamp: stampName(limb.stamps),
        layer: distance,
        length: distance.min(1),
        free: z.boolean(),
      }),
    );
  return {
    ...(spine && {
      lean: angle,
      tilt: angle,
      twist: angle,
      squash: z.int().min(-3).max(3),
      nod: z.int().min(-1).max(1),
      cock: z.int().min(-1).max(1),
      face: stampName(spine.head.faces),
      hold: z.string(),
      spin: quarters,
      floor: z.boolean(),
      clear_head: z.boolean(),
      water: distance,
      ripple: z.int().min(0).max(8),
    }),
    altitude: z.int().min(0).max(HIGHEST_FLIGHT),
    turn: eighths,
    look: eighths,
    view: z.enum(POSED_FACINGS),
    ...Object.fromEntries(GROUP_LISTS.map((key) => [key, groups])),
    smear: z.strictObject({
      at: anchor,
      through: z.tuple([vector, vector, vector]),
      width: z.number().min(1).max(12),
    }),
    ...(limbs.some(isHand) && {
      swing: z.strictObject({
        from: direction,
        through: direction,
        reach: distance.min(0).default(USUAL_SWING),
      }),
      trail: z.boolean(),
    }),
    acts: anchorName([...ends, NONE], skeleton),
    flash:
      flashes === undefined
        ? z
            .unknown()
            .refine(() => false, "a `flash` needs a stamp file; name one with `flashes` in the skeleton")
        : z.strictObject({
            at: z.array(anchor).max(16),
            offset: vector.default(ZERO),
            stamp: stampName(flashes),
          }),
    ...(kinds.length > 0 && { swap: z.array(z.enum(kinds)) }),
    ...Object.fromEntries(limbs.map((limb) => [limb.name, reachOf(limb)])),
  };
}

/** A joint is an anchor only if the skeleton lists it, which is easy to forget. */
function anchorName(known: readonly string[], { joints }: Posable): z.ZodType {
  const unlisted = joints.map(({ name }) => name).filter((name) => !known.includes(name));
  if (unlisted.length === 0) return z.enum(known);
  return z.string().superRefine((name, context) => {
    if (known.includes(name)) return;
    const message = unlisted.includes(name)
      ? `the joint \`${name}\` is not an anchor; add it to \`anchors\` in the skeleton`
      : unknownName("anchor", name, known);
    context.addIssue({ code: "custom", message });
  });
}

function facingList({ isMirrored }: Posable): z.ZodString {
  const known: readonly string[] = isMirrored ? POSED_FACINGS : FACINGS;
  return z.string().superRefine((list, context) => {
    for (const name of list.split("+").filter((word) => !known.includes(word))) {
      const hint = isMirrored ? " (the others are these, mirrored)" : "";
      context.addIssue({ code: "custom", message: unknownName("facing", name, known) + hint });
    }
  });
}

function optional(shape: Shape): Shape {
  return mapValues(shape, (schema) => schema.optional());
}

/** Spells out each pair's name as its two sides. A side that is named itself wins. */
function bySide(values: Table, known: readonly string[]): Table {
  const pairsFirst = Object.entries(values).sort(
    ([a], [b]) => Number(known.includes(a)) - Number(known.includes(b)),
  );
  return Object.fromEntries(
    pairsFirst.flatMap(([name, value]) => sidesOf(name, known).map((side) => [side, value])),
  );
}

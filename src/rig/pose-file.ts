import * as z from "zod";
import type { Place } from "../input/problem.ts";
import { readToml } from "../input/schema.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { type KeyPath, parseToml } from "../input/toml.ts";
import { FACINGS, isFacing } from "../template/facing.ts";
import type { Vector } from "../template/model.ts";
import { direction, distance, vector } from "./fields.ts";
import { type Patch, patchSchema } from "./patch.ts";
import { animationShape, checkedPatches, MOST_FRAMES, MOST_PATCHES, timingShape } from "./pose-fields.ts";
import type { Skeleton } from "./skeleton.ts";
import { type StampSets, stampNames } from "./stamps.ts";

/** Vectors here are [outward, up, forward], so that one reach suits either side. */
export interface Reach {
  readonly at: Vector;
  readonly nudge?: Vector;
  readonly bend: Vector;
  readonly aim?: Vector;
  readonly stamp: string;
  readonly layer?: number;
  readonly length?: number;
}

const angle = z.number().min(-180).max(180);
const eighths = angle.multipleOf(45, "this angle should be a multiple of 45");

const smearSchema = z.strictObject({
  at: z.string(),
  through: z.tuple([vector, vector, vector]),
  width: z.number().min(1).max(12),
});

const flashSchema = z.strictObject({
  at: z.array(z.string()),
  offset: vector.default([0, 0, 0]),
  stamp: z.string(),
});

const bodyShape = {
  hip: vector.optional(),
  head: vector.optional(),
  lean: angle.optional(),
  tilt: angle.optional(),
  twist: angle.optional(),
  turn: eighths.optional(),
  look: eighths.optional(),
  squash: z.int().min(-3).max(3).optional(),
  swap: z.array(z.string()).optional(),
  flash: flashSchema.optional(),
  smear: smearSchema.optional(),
};

export type BodyKeys = z.output<z.ZodObject<typeof bodyShape>> & { readonly face?: string };

/** What one table of a pose file says. Whatever it leaves out is inherited. */
export interface PoseKeys {
  readonly body: BodyKeys;
  readonly limbs: Readonly<Record<string, Partial<Reach>>>;
}

export interface PoseLayer extends PoseKeys {
  /** Further keys for some facings, in file order. */
  readonly facings: readonly (readonly [names: readonly string[], keys: PoseKeys])[];
  /** Further keys for single builds, laid over all of the above. */
  readonly builds: readonly (PoseLayer & { readonly name: string; readonly place: Place })[];
}

interface KeyFrame extends PoseLayer {
  readonly ms: number;
  readonly events: readonly string[];
  readonly from?: number;
  readonly mirror: boolean;
}

export interface PoseFile {
  readonly place: Place;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly loop: boolean;
  readonly speed?: number;
  readonly turnaround: boolean;
  readonly base: PoseLayer;
  readonly frames: readonly KeyFrame[];
  readonly patches: readonly Patch[];
}

export type PoseReader = (file: TextFile, name: string) => PoseFile;

type Table = Record<string, unknown>;
type LayerTable = Table & { facings?: Record<string, Table>; builds?: Record<string, Table> };

const facingList = z.string().superRefine((list, context) => {
  for (const name of list.split("+").filter((word) => !isFacing(word))) {
    context.addIssue({ code: "custom", message: unknownName("facing", name, FACINGS) });
  }
});

/** The keys of a pose file depend on the skeleton's limbs and on the stamps that exist. */
export function createPoseReader(skeleton: Skeleton, stamps: StampSets): PoseReader {
  const keysShape = keysShapeOf(skeleton, stamps);
  const facedShape = { ...keysShape, facings: z.record(facingList, z.strictObject(keysShape)).optional() };
  const layerShape = { ...facedShape, builds: z.record(z.string(), z.strictObject(facedShape)).optional() };
  const schema = z.strictObject({
    ...animationShape,
    turnaround: z.boolean().default(false),
    base: z.strictObject(layerShape).default({}),
    frames: z
      .array(z.strictObject({ ...layerShape, ...timingShape, mirror: z.boolean().default(false) }))
      .min(1)
      .max(MOST_FRAMES),
    patches: z.array(patchSchema).max(MOST_PATCHES).default([]),
  });

  const toKeys = (table: Table): PoseKeys => {
    const entries = Object.entries(table);
    const isLimb = ([key]: [string, unknown]): boolean => Object.hasOwn(skeleton.limbs, key);
    return {
      body: Object.fromEntries(entries.filter((entry) => !isLimb(entry))),
      limbs: Object.fromEntries(entries.filter(isLimb)) as PoseKeys["limbs"],
    };
  };

  return (file, name) => {
    const document = parseToml(file);
    const toLayer = ({ facings = {}, builds = {}, ...table }: LayerTable, path: KeyPath): PoseLayer => ({
      ...toKeys(table),
      facings: Object.entries(facings).map(([names, keys]) => [names.split("+"), toKeys(keys)]),
      builds: Object.entries(builds).map(([build, keys]) => ({
        ...toLayer(keys, path),
        name: build,
        place: document.placeOfKey([...path, "builds", build]),
      })),
    });
    const { base, frames, patches, ...animation } = readToml(document, schema);
    const drawn = checkedPatches(document, { frames, patches }, skeleton.plan);
    const keyFrames = frames.map(
      ({ ms, events, from, mirror, ...table }, position): KeyFrame => ({
        ...toLayer(table, ["frames", position]),
        ms,
        events,
        from,
        mirror,
      }),
    );
    return {
      ...animation,
      place: { file: file.path, line: 1 },
      name,
      base: toLayer(base, ["base"]),
      frames: keyFrames,
      patches: drawn,
    };
  };
}

function keysShapeOf(skeleton: Skeleton, stamps: StampSets): typeof bodyShape {
  const stampName = (set: string): z.ZodType => z.enum(stampNames(stamps, set));
  const limbs = Object.entries(skeleton.limbs).map(([name, { kind }]) => {
    const reach = z.strictObject({
      at: vector.optional(),
      nudge: vector.optional(),
      bend: direction.optional(),
      aim: direction.optional(),
      stamp: stampName(skeleton.kinds[kind].stamps).optional(),
      layer: distance.optional(),
      length: distance.min(1).optional(),
    });
    return [name, reach.optional()];
  });
  const anchor = z.enum(["neck", "hip", ...Object.keys(skeleton.limbs)]);
  return {
    ...bodyShape,
    face: stampName(skeleton.head.faces).optional(),
    swap: z.array(z.enum(Object.keys(skeleton.kinds))).optional(),
    smear: smearSchema.extend({ at: anchor }).optional(),
    flash: flashSchema.extend({ at: z.array(anchor).max(16), stamp: stampName(skeleton.flashes) }).optional(),
    ...Object.fromEntries(limbs),
  };
}

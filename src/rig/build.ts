import * as z from "zod";
import { readToml } from "../input/schema.ts";
import type { TextFile } from "../input/text-file.ts";
import { parseToml } from "../input/toml.ts";
import type { Proportions } from "../template/proportions.ts";
import { cell, distance, pivot, thickness, vector, version } from "./fields.ts";
import { resizeFromMiddle } from "./resize.ts";
import type { Skeleton } from "./skeleton.ts";
import type { StampSets } from "./stamps.ts";

const sectionSchema = z.tuple([thickness, thickness, distance]);

const limbSizeSchema = z.strictObject({
  root: vector,
  length: distance.min(1),
  widths: z.tuple([thickness, thickness, thickness]),
  root_depth: thickness.optional(),
  stamp_growth: z.int().min(-1).max(4).default(0),
  stamp_inset: z.number().min(0).max(8).default(0),
});

/** One row of the trunk: its size seen from the front and from the side, and how far forward it sits. */
export type Section = readonly [width: number, depth: number, forward: number];
type LimbSize = z.output<typeof limbSizeSchema>;

/** A figure's measurements, in pixels of fill. */
export interface Build extends Pick<Skeleton, "cell" | "pivot"> {
  /** Its size against the figure that poses are written for, head and all. */
  readonly scale: number;
  /** Stamp file → the file whose drawings it uses in place of those of the same name. */
  readonly stamps: Readonly<Partial<Record<string, string>>>;
  readonly hip_height: number;
  readonly neck: number;
  readonly trunk: readonly Section[];
  readonly limbs: Readonly<Record<string, LimbSize>>;
}

const SMALL_SCALE = 0.7;
const THINNEST_LIMB = 2;
const SHORTEST_LIMB = 3;
const SMALLEST_TRUNK = 4;

export function readBuild(file: TextFile, skeleton: Skeleton, stamps: StampSets): Build {
  const stampFile = z.enum([...stamps.keys()]);
  const kinds = Object.keys(skeleton.kinds).map((kind) => [kind, limbSizeSchema] as const);
  const schema = z.strictObject({
    version,
    cell: cell.default(skeleton.cell),
    pivot: pivot.default(skeleton.pivot),
    scale: z.number().min(0.25).max(4).default(1),
    stamps: z.partialRecord(stampFile, stampFile).default({}),
    hip_height: thickness,
    neck: thickness,
    trunk: z.array(sectionSchema).min(2).max(48),
    limbs: z.strictObject(Object.fromEntries(kinds)),
  });
  return readToml(parseToml(file), schema);
}

/** Whether it is too small for a neck, or for lines between its trunk and its limbs. */
export function isSmall({ scale }: Build): boolean {
  return scale < SMALL_SCALE;
}

/** The rig's stamps, with the build's own laid over them. */
export function stampsFor(build: Build, stamps: StampSets): StampSets {
  return new Map(
    [...stamps].map(([name, set]) => [
      name,
      new Map([...set, ...(stamps.get(build.stamps[name] ?? name) ?? [])]),
    ]),
  );
}

/** Height goes half to the legs and half to the trunk, and the arms keep up. */
export function withProportions(build: Build, skeleton: Skeleton, proportions: Proportions): Build {
  const [height, limb_width, torso_width, foot_size] = (
    ["height", "limb_width", "torso_width", "foot_size"] as const
  ).map((key) => Math.trunc((proportions[key] ?? 0) * build.scale));
  const legGrowth = Math.ceil(height / 2);
  const grow = (size: number, by: number, least: number): number =>
    Math.max(Math.min(size, least), size + by);

  const limbs = Object.entries(build.limbs).map(([kind, size]): [string, LimbSize] => {
    const { stands } = skeleton.kinds[kind];
    const [outward, up, forward] = size.root;
    const spread = stands ? Math.max(torso_width / 4, limb_width / 2) : (torso_width + limb_width) / 2;
    const [root, middle, end] = size.widths.map((width) => grow(width, limb_width, THINNEST_LIMB));
    return [
      kind,
      {
        ...size,
        root: [outward + spread, up, forward],
        length: grow(size.length, stands ? legGrowth : Math.round(height / 3), SHORTEST_LIMB),
        widths: [root, middle, end],
        root_depth: size.root_depth && grow(size.root_depth, limb_width, THINNEST_LIMB),
        stamp_growth: Math.max(-1, size.stamp_growth + (stands ? foot_size : Math.max(0, limb_width))),
      },
    ];
  });
  const rows = grow(build.trunk.length, height - legGrowth, SMALLEST_TRUNK);
  const trunk = resizeFromMiddle(build.trunk, rows).map(
    ([width, depth, forward]): Section => [
      grow(width, torso_width, SMALLEST_TRUNK),
      grow(depth, Math.trunc(torso_width / 2), SMALLEST_TRUNK),
      forward,
    ],
  );
  const hip_height = grow(build.hip_height, legGrowth, SHORTEST_LIMB);
  return { ...build, hip_height, trunk, limbs: Object.fromEntries(limbs) };
}

import { isTable } from "../../base/toml.ts";
import { FACINGS, type Facing, twinOf } from "../../template/facing.ts";
import type { CarriedTable } from "../carried/toml-text.ts";

/** What is drawn from one pose file. */
export interface PoseUse {
  readonly build: string;
  /** For each frame from the first, the facings that it is drawn in. Frames past the last of these are not drawn. */
  readonly drawn: readonly (readonly Facing[])[];
  /** Whether a frame may be posed as another facing is, and so read that one's keys. */
  readonly borrowsViews: boolean;
}

/** A parsed pose file without the frames, overrides and patches that are not drawn. */
export function shownPoseTable(pose: CarriedTable, { build, drawn, borrowsViews }: PoseUse): CarriedTable {
  const frames = tablesIn(pose.frames).slice(0, drawn.length);
  // A frame reads the one that it starts from, or else the base, and in a mirror reads that one's twin facing.
  const read = drawn.map((facings) => new Set(borrowsViews ? FACINGS : facings));
  const readOfBase = new Set<Facing>();
  for (const [position, { from, mirror }] of [...frames.entries()].toReversed()) {
    const source = typeof from === "number" ? read[from] : readOfBase;
    for (const facing of read[position]) source.add(mirror ? twinOf(facing) : facing);
  }
  const patches = tablesIn(pose.patches)
    .filter(({ frame, facing }) => drawn[frame as number]?.includes(facing as Facing))
    .filter(({ builds }) => !Array.isArray(builds) || builds.includes(build))
    .map((patch) => ({ ...patch, builds: patch.builds && [build] }));
  return {
    ...pose,
    base: isTable(pose.base) ? shownLayer(pose.base, readOfBase, build) : undefined,
    frames: frames.map((frame, position) => shownLayer(frame, read[position], build)),
    patches: patches.length > 0 ? patches : undefined,
  };
}

function shownLayer(layer: CarriedTable, facings: ReadonlySet<Facing>, build: string): CarriedTable {
  const own = isTable(layer.builds) && Object.hasOwn(layer.builds, build) ? layer.builds[build] : undefined;
  return {
    ...layer,
    facings: overridesFor(layer.facings, facings),
    builds: isTable(own) ? { [build]: shownLayer(own, facings, build) } : undefined,
  };
}

function overridesFor(overrides: unknown, facings: ReadonlySet<string>): CarriedTable | undefined {
  const entries = Object.entries(isTable(overrides) ? overrides : {}).filter(([names]) =>
    names.split("+").some((name) => facings.has(name)),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function tablesIn(list: unknown): CarriedTable[] {
  return Array.isArray(list) ? list.filter(isTable) : [];
}

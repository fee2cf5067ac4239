import type { Build } from "./build.ts";
import type { Rig } from "./read-rig.ts";
import type { FacingStamps } from "./stamps.ts";

interface PlainRig extends Omit<Rig, "stamps" | "builds"> {
  readonly stamps: [string, [string, FacingStamps][]][];
  readonly builds: [string, Build][];
}

/** A rig that has been read and checked, as JSON, which loads many times faster than its TOML. */
export function rigToJson({ skeleton, poses, stamps, builds }: Rig): string {
  const plain: PlainRig = {
    skeleton,
    poses,
    stamps: [...stamps].map(([name, set]) => [name, [...set]]),
    builds: [...builds],
  };
  // Places in files are only for messages, and would tell of the machine that compiled the rig.
  return JSON.stringify(plain, (key, value) => (key === "file" ? "" : value));
}

export function jsonToRig(json: string): Rig {
  const { skeleton, poses, stamps, builds }: PlainRig = JSON.parse(json);
  const sets = new Map(stamps.map(([name, set]) => [name, new Map(set)]));
  return { skeleton, poses, stamps: sets, builds: new Map(builds) };
}

import { isTable } from "../../base/toml.ts";
import { labelFileName } from "../../template/label-file.ts";
import type { Manifest } from "../../template/manifest.ts";
import { type MergedAnimations, mergeAnimations } from "./merge-animations.ts";
import type { Renumber } from "./merge-strip.ts";
import { keysOf, mergeValue, type OnConflict, type Versions } from "./three-way.ts";

export interface MergedManifest extends Omit<Manifest, "animations"> {
  readonly animations: MergedAnimations;
}

/** A frame that a person has given another's label file, with the numbers that both have now. */
export interface SharedLabels {
  readonly copy: number;
  readonly owner: number;
  /** It still has a file of its own, which comes first. */
  readonly hasFile: boolean;
}

/** Carries the changes between two generated manifests into a person's edited copy of the first, value by value. */
export function mergeManifest(
  { base, own, fresh }: Versions<Manifest> & { fresh: Manifest },
  sharing: readonly SharedLabels[],
  follow: Renumber,
  conflict: OnConflict,
): MergedManifest {
  const [old, mine, offered] = [base, own, fresh].map((manifest) => manifest && settingsOf(manifest));
  const merge = (path: readonly string[], ...[was, is, next]: unknown[]): unknown => {
    // A body plan's parts depend on each other, so it is one value.
    if (!isTable(is) || !isTable(next) || path[0] === "plan")
      return mergeValue(`\`${path.join(".")}\``, { base: was, own: is, fresh: next }, conflict);
    const earlier = isTable(was) ? was : {};
    const keys = keysOf(is, next);
    return Object.fromEntries(
      keys.map((key) => [key, merge([...path, key], earlier[key], is[key], next[key])]),
    );
  };
  const settings = merge([], old, mine, offered) as Manifest;
  const spelling = new Map(Object.keys(own.tones).map((hex) => [hex.toLowerCase(), hex]));
  const animations = { base: base?.animations, own: own.animations, fresh: fresh.animations };
  return {
    ...settings,
    version: own.version,
    tones: withKeys(settings.tones, (hex) => spelling.get(hex) ?? hex),
    animations: mergeAnimations(animations, follow, conflict),
    shared: mergeShared(fresh.shared, sharing),
  };
}

/**
 * The entries of `[shared]` that are a person's own.
 * @param fits whether one frame's labels suit another, by their new numbers.
 */
export function ownSharing(
  { base, own }: Omit<Versions<Manifest>, "fresh">,
  frames: { follow: Renumber; hasFile(number: number): boolean; fits(a: number, b: number): boolean },
  conflict: OnConflict,
): SharedLabels[] {
  const sharing: SharedLabels[] = [];
  for (const [key, owner] of Object.entries(own.shared)) {
    const copy = frames.follow(Number(key));
    if (base?.shared[key] === owner || copy === undefined) continue;
    const home = frames.follow(owner);
    if (home !== undefined && frames.fits(copy, home))
      sharing.push({ copy, owner: home, hasFile: frames.hasFile(Number(key)) });
    else
      conflict(
        `frame ${copy} no longer shares the labels that you gave it, which were ${labelFileName(owner)}: one of the two has gone, or changed its shape`,
      );
  }
  return sharing;
}

/** Every entry must lead straight to a file. */
function mergeShared(generated: Manifest["shared"], sharing: readonly SharedLabels[]): Manifest["shared"] {
  const fileOf = (number: number): number => generated[number] ?? number;
  const lent = new Map(
    sharing.filter(({ hasFile }) => !hasFile).map(({ copy, owner }) => [copy, fileOf(owner)]),
  );
  const entries = [
    ...Object.entries(generated).map(([copy, owner]) => [Number(copy), lent.get(owner) ?? owner]),
    ...sharing.map(({ copy, owner }) => [copy, fileOf(owner)]),
  ];
  return Object.fromEntries(entries.filter(([copy, owner]) => copy !== owner));
}

/** All that names no frame. Colours may be written in either case. */
function settingsOf({ version, animations, shared, tones, ...rest }: Manifest): object {
  return { ...rest, tones: withKeys(tones, (hex) => hex.toLowerCase()) };
}

function withKeys<T>(table: Record<string, T>, rename: (key: string) => string): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [rename(key), value]));
}

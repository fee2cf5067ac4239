import { bestOf } from "../../base/lists.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { showingsOf } from "../source/source.ts";
import { mergeStrip, type Renumber } from "./merge-strip.ts";
import { areSame, keysOf, mergeValue, type OnConflict, type Versions } from "./three-way.ts";

type Animations = readonly ManifestAnimation[];

/** One for each of the person's, in their order and undefined if it is dropped, and then the source's new ones. */
export type MergedAnimations = (ManifestAnimation | undefined)[];

const SETTINGS = ["name", "aliases", "loop", "speed", "speeds"] as const;

const stay: Renumber = (number) => number;

export function mergeAnimations(
  { base = [], own, fresh = [] }: Versions<Animations>,
  follow: Renumber,
  conflict: OnConflict,
): MergedAnimations {
  const [ownOf, freshOf] = [successors(base, own, stay), successors(base, fresh, follow)];
  const baseOf = new Map([...ownOf].map(([old, mine]) => [mine, old]));
  const unclaimed = new Set(fresh.filter((animation) => ![...freshOf.values()].includes(animation)));

  const merged = own.map((mine) => {
    const old = baseOf.get(mine);
    const offered = old ? freshOf.get(old) : [...unclaimed].find(({ name }) => name === mine.name);
    if (offered) unclaimed.delete(offered);
    // The source's new name for it may be one that the person has given to another.
    const isTaken = own.some((other) => other !== mine && other.name === offered?.name);
    const named = offered && old && isTaken ? { ...offered, name: old.name } : offered;
    return mergeAnimation({ base: old, own: mine, fresh: named }, follow, conflict);
  });
  for (const [old, offered] of freshOf) {
    if (!ownOf.has(old) && !areSame(framesOf(old, follow), framesOf(offered, stay)))
      conflict(`\`${offered.name}\` has changed in the source, and stays out as you removed it`);
  }
  const added = [...unclaimed].filter(({ name }) => {
    const isTaken = merged.some((other) => other?.name === name);
    if (isTaken)
      conflict(
        `the source's new \`${name}\` is left out, since you gave its name to another; rename its tag`,
      );
    return !isTaken;
  });
  return [...merged, ...added];
}

function mergeAnimation(
  { base, own, fresh }: Versions<ManifestAnimation>,
  follow: Renumber,
  conflict: OnConflict,
): ManifestAnimation | undefined {
  const strips = keysOf(own.facings, fresh?.facings).flatMap((direction) => {
    const [old, mine, offered] = [base, own, fresh].map((animation) => animation?.facings[direction]);
    const strip = mergeStrip(
      `${own.name}/${direction}`,
      { base: old, own: mine, fresh: offered },
      follow,
      conflict,
    );
    return strip ? [[direction, strip]] : [];
  });
  if (strips.length === 0) {
    const edited = SETTINGS.filter((key) => !areSame(own[key], base?.[key]));
    if (base && edited.length > 0)
      conflict(`your edits to \`${own.name}\` go with it: its ${edited.join(", ")}`);
    return undefined;
  }
  const settings = SETTINGS.map((key) => {
    const versions = { base: base?.[key], own: own[key], fresh: fresh?.[key] };
    return [key, fresh ? mergeValue(`the \`${key}\` of \`${own.name}\``, versions, conflict) : own[key]];
  });
  return { ...Object.fromEntries(settings), facings: Object.fromEntries(strips) };
}

/** What each animation has become in a later list. One that was renamed is known by sharing most of its frames. */
function successors(
  earlier: Animations,
  later: Animations,
  follow: Renumber,
): Map<ManifestAnimation, ManifestAnimation> {
  const renamed = new Set(later.filter(({ name }) => !earlier.some((other) => other.name === name)));
  const found = new Map<ManifestAnimation, ManifestAnimation>();
  for (const animation of earlier) {
    const frames = new Set(framesOf(animation, follow));
    const overlap = (other: ManifestAnimation): number => {
      const others = new Set(framesOf(other, stay));
      return [...others].filter((number) => frames.has(number)).length / Math.max(frames.size, others.size);
    };
    const successor =
      later.find(({ name }) => name === animation.name) ??
      bestOf(
        [...renamed].filter((other) => overlap(other) >= 0.5),
        overlap,
      );
    if (successor === undefined) continue;
    found.set(animation, successor);
    renamed.delete(successor);
  }
  return found;
}

function framesOf(animation: ManifestAnimation, follow: Renumber): (number | undefined)[] {
  return showingsOf([animation]).map(({ number }) => follow(number));
}

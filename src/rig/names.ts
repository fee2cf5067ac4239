import type { Anatomy } from "./model.ts";

/** A name itself, or both of the pair that it stands for. */
export function sidesOf(name: string, known: readonly string[]): string[] {
  return known.includes(name) ? [name] : [`${name}_r`, `${name}_l`];
}

export function pairNameOf(name: string): string {
  return name.replace(/_[rl]$/, "");
}

/** Some names, and the name of each pair among them. */
export function withPairNames(names: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => [pairNameOf(name), name]))];
}

/** What a pose or a view may name in order to shade, hide or sort it. */
export function groupNamesOf({
  spine,
  limbs,
  pieces,
}: Pick<Anatomy, "spine" | "limbs" | "pieces">): string[] {
  const ofSpine = spine ? [spine.parts.trunk, spine.parts.head] : [];
  return [...new Set([...ofSpine, ...limbs.map(({ name }) => name), ...pieces.map(({ group }) => group)])];
}

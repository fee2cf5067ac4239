import { FACINGS, facingAtYaw, isFacing, yawOf } from "../template/facing.ts";

/** A fit can use two pictures of one facing, but other commands cannot, so the second takes the nearest free facing. */
export function withoutRepeats(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name, position) => {
    if (!isFacing(name) || names.indexOf(name) === position) return name;
    const nearestFirst = FACINGS.flatMap((_, steps) =>
      [1, -1].map((way) => facingAtYaw(yawOf(name) + way * 45 * steps)),
    );
    const free = nearestFirst.find((facing) => !taken.has(facing)) ?? name;
    taken.add(free);
    return free;
  });
}

/** Says what becomes of each figure whose facing an earlier one has. */
export function repeatNotes(names: readonly string[]): string[] {
  return withoutRepeats(names).flatMap((taken, position) => {
    const name = names[position];
    const both = `figures ${names.indexOf(name) + 1} and ${position + 1} are both \`${name}\``;
    return taken === name
      ? []
      : `${both}, and a facing is compared once, so figure ${position + 1} is compared as \`${taken}\``;
  });
}

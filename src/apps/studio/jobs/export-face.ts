import { isSame, isTable } from "../../../base/toml.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { featureNames } from "../../../recipe/face.ts";
import type { Item } from "../../../recipe/model.ts";
import { NOTHING } from "../../../recipe/read-wear.ts";
import { FEATURES, isFeature, MARKS } from "../../../recipe/slots.ts";

/** A line of `[[wear]]` that says only what differs from its item, which is absent if it cannot be read. */
export interface WearLine {
  readonly keys: TomlTable;
  readonly item?: Item;
}

/** A sheet lists its features among what is worn. They go back into `[face]`, less those that the head brings. */
export function withFaceTable(lines: readonly WearLine[]): { face?: TomlTable; wear: TomlTable[] } {
  const features = lines.filter(
    ({ keys, item }) => item && isFeature(item) && !keys.slot && namesOf(item).length > 0,
  );
  const brought = features.find(({ item }) => item?.slot === "head")?.item?.face;
  const face: Record<string, TomlTable[string]> = {};
  const emptied: TomlTable[] = [];
  for (const slot of FEATURES) {
    const names = features.flatMap(({ item }) => (item?.slot === slot ? namesOf(item) : []));
    if (isSame(names, brought?.[slot]?.map(({ value }) => value) ?? [])) continue;
    if (slot === MARKS) face[slot] = names;
    else if (names.length > 0) face[slot] = names[0];
    else emptied.push({ item: NOTHING, slot });
  }

  // `face.colors` goes to every feature that has the slot, so a colour that they differ in stays on its line.
  const isShared = ([name, color]: [string, unknown]): boolean =>
    features.every((line) => !line.item?.colors.has(name) || colorsOf(line)[name] === color);
  const shared = features.flatMap((line) => Object.entries(colorsOf(line)).filter(isShared));
  if (shared.length > 0) face.colors = Object.fromEntries(shared);
  const isSaid = (line: WearLine): boolean =>
    features.includes(line) && !line.keys.side && Object.entries(colorsOf(line)).every(isShared);
  return {
    face: Object.keys(face).length > 0 ? face : undefined,
    wear: [...emptied, ...lines.filter((line) => !isSaid(line)).map(({ keys }) => keys)],
  };
}

function namesOf({ slot, name }: Item): string[] {
  return featureNames(slot, [name]);
}

function colorsOf({ keys: { colors } }: WearLine): TomlTable {
  return isTable(colors) ? (colors as TomlTable) : {};
}

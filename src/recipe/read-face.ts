import * as z from "zod";
import { collecting, type Report } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import type { TomlDocument } from "../base/toml.ts";
import { featureItemName, withFeatures } from "./face.ts";
import { colorReference } from "./fields.ts";
import type { FaceChoice, Item, Located, Worn } from "./model.ts";
import { locatedList, tableOf } from "./read-lenient.ts";
import { FEATURES, type FeatureSlot, isFeature } from "./slots.ts";

const MOST_MARKS = 16;

/** The features that may come with a head. */
export const headFeaturesSchema = z
  .strictObject({
    eyes: z.string(),
    brows: z.string(),
    nose: z.string(),
    mouth: z.string(),
    ears: z.string(),
    marks: z.array(z.string()).max(MOST_MARKS),
  })
  .partial();

export const faceSchema = headFeaturesSchema.extend({
  head: z.string().optional(),
  colors: z.record(z.string(), colorReference).optional(),
});

type FaceKeys = z.output<typeof faceSchema>;

/** Finds a feature's item, or throws an InputError at its name. */
type FindItem = (name: Located<string>, feature: FeatureSlot) => Item;

export function readFaceChoice(document: TomlDocument, keys: FaceKeys): FaceChoice {
  const entries = FEATURES.flatMap((slot) => {
    const value = keys[slot];
    if (value === undefined) return [];
    const path = ["face", slot];
    const names = Array.isArray(value)
      ? locatedList(document, path, value)
      : [{ value, place: document.placeOf(path) }];
    return [[slot, names]];
  });
  return Object.fromEntries(entries);
}

/** One file's `[face]` over what its parents wear. */
export function overlayFace(
  inherited: readonly Worn[],
  document: TomlDocument,
  keys: FaceKeys | undefined,
  findItem: FindItem,
  { errors }: Report,
): readonly Worn[] {
  if (!keys) return inherited;
  const wear = withFeatures(inherited, readFaceChoice(document, keys), (slot, { value, place }) =>
    collecting(errors, () => findItem({ value: featureItemName(slot, value), place }, slot)),
  );
  const colors = [...tableOf(document, ["face", "colors"], keys.colors)];
  const known = new Set(wear.filter(isFeature).flatMap(({ item }) => [...item.colors.keys()]));
  for (const [name, { keyPlace }] of colors.filter(([one]) => !known.has(one)))
    errors.push({ ...keyPlace, message: `on this face: ${unknownName("colour slot", name, known)}` });
  return wear.map((worn) => {
    const own = isFeature(worn) ? colors.filter(([name]) => worn.item.colors.has(name)) : [];
    return own.length > 0 ? { ...worn, colors: new Map([...worn.colors, ...own]) } : worn;
  });
}

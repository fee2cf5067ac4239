import type * as z from "zod";
import { collecting, type Place, type Report } from "../base/problem.ts";
import { readToml, valueAt } from "../base/schema.ts";
import { closestName, unknownName } from "../base/suggest.ts";
import type { TextFile } from "../base/text-file.ts";
import { isTable, type KeyPath, parseToml, type TomlDocument } from "../base/toml.ts";
import type { Size } from "../pixels/geometry.ts";
import type { AtlasSprite } from "./atlas-json.ts";
import { manifestSchema, propSchema, sheetSchema } from "./manifest-schema.ts";
import { type PropPalette, toPalette } from "./palette.ts";

/** A prop or a tile, as the manifest describes it. */
export interface PropEntry extends Size {
  readonly name: string;
  readonly place: Place;
  readonly frameCount: number;
  /** Character → how strongly it glows, from 0 to 1. */
  readonly glowing: ReadonlyMap<string, number>;
  readonly variants: ReadonlyMap<string, PropPalette>;
  /** Whether a draft of it is given an outline. */
  readonly isOutlined: boolean;
  /** What a prop carries into the atlas. A tile has nothing. */
  readonly sprite?: Omit<AtlasSprite, "x" | "y" | "frames">;
}

/** The characters that glow on a prop that casts light and does not say which. */
const USUAL_GLOWING = "MnZxyY";

/** Reads `props.toml`. An entry with errors is reported and left out. */
export function readPropManifest(file: TextFile, palette: PropPalette, report: Report): PropEntry[] {
  const document = parseToml(file);
  const reading = { document, palette, report };
  const manifest = readToml(document, manifestSchema);
  const entries = manifest.sheets.flatMap((_, index) => {
    const path = ["sheets", index];
    const sheet = readTable(reading, sheetSchema, path);
    if (!sheet) return [];
    if (sheet.kind !== undefined && sheet.kind !== "tiles" && closestName(sheet.kind, ["tiles"])) {
      report.errors.push(document.problemAt([...path, "kind"], unknownName("kind", sheet.kind, ["tiles"])));
      return [];
    }
    const names = Object.keys(sheet.items);
    for (const stray of Object.keys(sheet.emissive_tiles).filter((tile) => !names.includes(tile))) {
      report.errors.push({
        ...document.placeOfKey([...path, "emissive_tiles", stray]),
        message: unknownName("tile", stray, names),
      });
    }
    return names.flatMap((item) =>
      sheet.kind === "tiles"
        ? readTile(reading, sheet, path, item)
        : (readProp(reading, [...path, "items", item], item, sheet.outline ?? manifest.outline) ?? []),
    );
  });

  const taken = new Set<string>();
  for (const { name: own, variants, place, sprite } of entries) {
    for (const full of [own, ...[...variants.keys()].map((variant) => `${own}_${variant}`)]) {
      if (taken.has(full))
        report.errors.push({
          ...place,
          message: `there is already a ${sprite ? "prop" : "tile"} or variant named \`${full}\``,
        });
      taken.add(full);
    }
  }
  return entries;
}

interface Reading {
  readonly document: TomlDocument;
  readonly palette: PropPalette;
  readonly report: Report;
}

function readTile(
  reading: Reading,
  sheet: z.output<typeof sheetSchema>,
  path: KeyPath,
  tile: string,
): PropEntry {
  const characters = Object.hasOwn(sheet.emissive_tiles, tile) ? [...sheet.emissive_tiles[tile]] : [];
  checkCharacters(reading, characters, [...path, "emissive_tiles", tile]);
  const place = reading.document.placeOfKey([...path, "items", tile]);
  const glowing = new Map(characters.map((character) => [character, 1]));
  return {
    name: tile,
    place,
    width: sheet.tile,
    height: sheet.tile,
    frameCount: 1,
    isOutlined: false,
    glowing,
    variants: new Map(),
  };
}

/** @param outline what its sheet or the file says. */
function readProp(reading: Reading, path: KeyPath, prop: string, outline = true): PropEntry | undefined {
  const { document, report } = reading;
  const fault = (key: string, message: string): number =>
    report.errors.push(document.problemAt([...path, key], message));
  const keys = readTable(reading, propSchema, path);
  if (!keys) return undefined;
  const { w, h, kind, base, anim, glow, emissive, emissive_partial: partial, variants } = keys;
  const frameCount = anim?.length ?? 1;
  if (keys.glow_anim && keys.glow_anim.length !== frameCount)
    fault("glow_anim", `there are ${keys.glow_anim.length} strengths for ${frameCount} frames`);
  if ((base ?? 0) > h) fault("base", `the footprint is ${base} deep, but the prop is only ${h} tall`);
  checkCharacters(reading, [...(emissive ?? "")], [...path, "emissive"]);
  checkCharacters(reading, Object.keys(partial), [...path, "emissive_partial"]);
  for (const [variant, colors] of Object.entries(variants))
    checkCharacters(reading, Object.keys(colors), [...path, "variants", variant]);

  const fully = [...(emissive ?? (glow ? USUAL_GLOWING : ""))].map((character): [string, number] => [
    character,
    1,
  ]);
  const written = Object.entries(valueAt(document.value, path) as object);
  const ownKeys = Object.fromEntries(written.filter(([key]) => !(key in propSchema.shape)));
  return {
    name: prop,
    place: document.placeOfKey(path),
    width: w,
    height: h,
    frameCount,
    isOutlined: keys.outline ?? (outline && kind !== "decal"),
    glowing: new Map([...fully, ...Object.entries(partial)]),
    variants: new Map(Object.entries(variants).map(([variant, colors]) => [variant, toPalette(colors)])),
    sprite: { ...ownKeys, w, h, kind, base, anim, glow, glow_anim: keys.glow_anim },
  };
}

/** A likely misspelling is an error. Any other unknown key may be a game's own, so it is only a warning. */
function readTable<T>(
  { document, report }: Reading,
  schema: z.ZodType<T> & { shape: object },
  path: KeyPath,
): T | undefined {
  const table = valueAt(document.value, path);
  const known = Object.keys(schema.shape);
  const strays = isTable(table) ? Object.keys(table).filter((key) => !known.includes(key)) : [];
  for (const key of strays) {
    const place = document.placeOfKey([...path, key]);
    if (closestName(key, known)) report.errors.push({ ...place, message: unknownName("key", key, known) });
    else report.warnings.push({ ...place, message: `spriteskin does not read \`${key}\`` });
  }
  return collecting(report.errors, () => readToml(document, schema, path));
}

function checkCharacters(
  { document, palette, report }: Reading,
  characters: readonly string[],
  path: KeyPath,
): void {
  for (const character of characters.filter((other) => !palette.has(other))) {
    report.warnings.push(document.problemAt(path, `\`${character}\` is not in palette.toml`));
  }
}

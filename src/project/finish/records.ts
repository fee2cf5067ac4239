import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { compareTexts } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { refuseNewer } from "../../base/version.ts";
import { HEX_COLOR } from "../../pixels/color.ts";
import type { Host } from "../host/host.ts";
import { isBundledRecipe, isSheetPath, recipeName } from "../loading/recipes.ts";
import type { Edit } from "../writing/edits.ts";

/** Editors drop what a PNG carries, so what was exported is kept here, beside the recipe. */
export const EXPORTS_FOLDER = ".spriteskin-exports";

const HEADING = {
  version: 1,
  about: "Frames as they were exported for painting, so that only the artist's changes come back. Commit it.",
};

const side = z
  .int()
  .min(1)
  .max(8 * LIMITS.cellSide);

const pictureSchema = z.object({
  /** By a path from the record's home. Absent once another export has been written there. */
  file: z.string().optional(),
  /** Where a PNG's frames go. */
  address: z.string().optional(),
  /** Of its bytes, when all that they held had been taken. */
  digest: z.string().optional(),
  /** Packed: what the last import found in it. */
  seen: z.string().optional(),
});

const contentSchema = z.object({
  /** Its file's name, or a bundled one's own. */
  recipe: z.string(),
  pictures: z.array(pictureSchema),
  key: z.object({
    width: side,
    height: side,
    pivot: z.object({ x: z.int(), y: z.int() }),
    roles: z.record(z.string(), z.string().regex(HEX_COLOR)),
    items: z.array(z.string()),
  }),
  /** Each one's address, and its packed frames. */
  strips: z.array(z.tuple([z.string(), z.string()])),
});

/** A file that was exported, or has been imported. */
export type RecordedPicture = z.output<typeof pictureSchema>;

/** One export, and the pictures that were painted on it. */
export interface ExportRecord extends z.output<typeof contentSchema> {
  readonly path: string;
  /** What its file holds, if it has been written. */
  readonly text?: string;
}

/** One recipe's records, with where they are and what they call it. */
export interface RecordFolder {
  readonly host: Host;
  readonly home: string;
  readonly recipe: string;
  readonly records: readonly ExportRecord[];
}

/**
 * A recipe's records, and those of any beside it that is gone, since that may be this one under its former name.
 * One that is bundled or inside a sheet has no folder of its own, so its records go with the project or the picture.
 */
export function openRecords(host: Host, path: string, picture: string, projectFolder?: string): RecordFolder {
  const [home, recipe] =
    isBundledRecipe(host, path) || isSheetPath(path)
      ? [projectFolder ?? dirname(picture), recipeName(host, path)]
      : [dirname(path), basename(path)];
  const isRenamed = (other: string): boolean =>
    [other, recipe].every((name) => /\.toml$/i.test(name)) && !host.isFile(join(home, other));
  const records = host
    .listFolder(join(home, EXPORTS_FOLDER))
    .filter((name) => name.endsWith(".json"))
    .map((name) => readRecord(host, join(home, EXPORTS_FOLDER, name)))
    .filter((record) => record.recipe === recipe || isRenamed(record.recipe));
  return { host, home, recipe, records };
}

export function recordPath({ home, recipe }: RecordFolder, id: string): string {
  return join(home, EXPORTS_FOLDER, `${basename(recipe, ".toml")}.${id}.json`);
}

/** How a record names a file. */
export function pathIn({ host, home }: RecordFolder, file: string): string {
  return host.portablePath(home, file).normalize();
}

/** Where a PNG's frames go, if it was exported or has been imported. */
export function recordedAddress(folder: RecordFolder, file: string): string | undefined {
  const name = pathIn(folder, file);
  return folder.records.flatMap(({ pictures }) => pictures).find((picture) => picture.file === name)?.address;
}

/** Writes a record with one of its pictures as given, and takes that picture's path from any other that had it. */
export function editsToKeep(
  record: ExportRecord,
  picture: RecordedPicture,
  others: readonly ExportRecord[],
  replaces?: RecordedPicture,
): Edit[] {
  const without = ({ pictures }: ExportRecord): RecordedPicture[] =>
    pictures.flatMap((other) => {
      if (other === replaces) return [];
      if (other.file !== picture.file) return other;
      // What was taken from it still counts if it turns up under another name.
      return other.seen === undefined ? [] : { address: other.address, seen: other.seen };
    });
  const rivals = others.filter(
    ({ path, pictures }) => path !== record.path && pictures.some(({ file }) => file === picture.file),
  );
  const edits = [
    editOf({ ...record, pictures: [...without(record), picture] }),
    ...rivals.map((other) => editOf({ ...other, pictures: without(other) })),
  ];
  return edits.filter(({ before, after }) => before !== after);
}

export function damagedRecord(file: string): InputError {
  const message =
    "this record of exported frames is damaged; restore it, or delete it, after which pictures of that export are compared with the present";
  return new InputError({ file, message });
}

function editOf({ path, text, recipe, pictures, key, strips }: ExportRecord): Edit {
  const sorted = pictures.toSorted((a, b) => compareTexts(a.file ?? "", b.file ?? ""));
  const content = { ...HEADING, recipe, pictures: sorted, key, strips };
  return { path, before: text, after: `${JSON.stringify(content, undefined, 1)}\n` };
}

function readRecord(host: Host, path: string): ExportRecord {
  const text = new TextDecoder().decode(host.readBytes(path));
  try {
    const written = JSON.parse(text);
    refuseNewer("export record", written.version, HEADING.version, { file: path });
    return { ...contentSchema.parse(written), path, text };
  } catch (error) {
    throw error instanceof InputError ? error : damagedRecord(path);
  }
}

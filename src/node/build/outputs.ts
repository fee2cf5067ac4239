import { join } from "node:path";
import * as z from "zod";
import { hasSameContent } from "../../codecs/same-content.ts";
import type { OutputFile } from "../../export/job.ts";
import { SHEET_FILES } from "../../export/sheet-json.ts";
import { isFile, listFolder, readBytes, readText, writeFile } from "../files.ts";
import { RECIPE_FILE } from "../recipes.ts";
import { nodeZlib } from "../zlib.ts";

/** The files that a project's builds have made, which tells them from those that an engine or a person put there. */
const RECORD_FILE = "spriteskin-files.json";

/** The record is committed and merged like any file, so nothing in it may lead out of the folder. */
const recordSchema = z.array(z.string());
const LEAVES_THE_FOLDER = /^\/|[\\:]|(?:^|\/)\.\.(?:\/|$)/;

/** An output that was not as it should be. */
export interface Change {
  readonly file: string;
  readonly kind: "missing" | "stale";
}

/** An output folder, in which a file is written only if its content is new. */
export class Outputs {
  readonly folder: string;
  /** Every file that the build makes, by its path inside the folder. */
  readonly names = new Set<string>();
  readonly changes: Change[] = [];
  private readonly isDry: boolean;

  /** @param isDry only note what would be written. */
  constructor(folder: string, isDry = false) {
    this.folder = folder;
    this.isDry = isDry;
  }

  /** Returns the paths of the files that were not up to date. */
  put(files: readonly OutputFile[]): string[] {
    return files.flatMap(({ name, content }) => {
      const file = join(this.folder, name);
      this.names.add(name);
      const exists = isFile(file);
      if (exists && hasSameContent(readBytes(file), content, nodeZlib)) return [];
      this.changes.push({ file, kind: exists ? "stale" : "missing" });
      if (!this.isDry) writeFile(file, content);
      return file;
    });
  }

  /** The folders that hold a character's sheet. */
  characters(): string[] {
    return listFolder(this.folder).filter((name) => isFile(join(this.folder, name, SHEET_FILES.json)));
  }

  /** What earlier builds made that is still there, and that this one has not made. */
  earlier(): string[] {
    // A sheet with its recipe beside it is a crowd's, and no build's.
    const sheets = this.characters()
      .filter((name) => !isFile(join(this.folder, name, RECIPE_FILE)))
      .flatMap((name) => Object.values(SHEET_FILES).map((file) => `${name}/${file}`));
    // Where case is ignored, a renamed `Hero` is the very folder that `hero` was just written to.
    const made = new Set([...this.names, RECORD_FILE].map(folded));
    return [...new Set([...this.recorded(), ...sheets])].filter(
      (name) => !made.has(folded(name)) && isFile(join(this.folder, name)),
    );
  }

  /** @param others earlier files that are still there. */
  putRecord(others: readonly string[]): void {
    const content = `${JSON.stringify([...this.names, ...others].sort(), null, 1)}\n`;
    this.put([{ name: RECORD_FILE, content }]);
  }

  private recorded(): string[] {
    const file = join(this.folder, RECORD_FILE);
    if (!isFile(file)) return [];
    try {
      return recordSchema
        .parse(JSON.parse(readText(file).text))
        .filter((name) => !LEAVES_THE_FOLDER.test(name));
    } catch {
      // One that a merge has broken is stale, like any other output, and is written afresh.
      return [];
    }
  }
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}

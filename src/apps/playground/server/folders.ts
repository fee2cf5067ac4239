import { createHash } from "node:crypto";
import type { OutputFile } from "../../../export/job.ts";
import type { SiteFolder } from "../scene/site.ts";

/** A character's folder, whose files may be made only when they are first asked for. */
export interface CharacterFolder extends SiteFolder {
  readonly files: () => Promise<readonly OutputFile[]>;
}

/** A failure is not kept, since whatever caused it may be mended. */
export function lazyFolder(
  path: string,
  revision: string,
  make: () => Promise<OutputFile[]>,
): CharacterFolder {
  let made: Promise<OutputFile[]> | undefined;
  const files = (): Promise<OutputFile[]> => {
    made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    });
    return made;
  };
  return { path, revision, files };
}

/** Animals with the same files share a folder. */
export function animalFolders(sheets: readonly (readonly OutputFile[])[]): CharacterFolder[] {
  const distinct = [...new Set(sheets)];
  const folders = distinct.map((files, number) => builtFolder(`animals/${number}`, files));
  return sheets.map((files) => folders[distinct.indexOf(files)]);
}

export function builtFolder(path: string, files: readonly OutputFile[]): CharacterFolder {
  return { path, revision: digest(files.map(({ content }) => content)), files: async () => files };
}

export async function filesIn({ path, files }: CharacterFolder): Promise<OutputFile[]> {
  return (await files()).map(({ name, content }) => ({ name: `${path}/${name}`, content }));
}

export function digest(contents: readonly OutputFile["content"][]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

import * as z from "zod";
import type { Host } from "../../host/host.ts";
import { pathFrom, pathToWrite } from "../../loading/recipes.ts";
import { digestOf } from "../../writing/digest.ts";
import type { Edit } from "../../writing/edits.ts";
import { packZip, readZip } from "../../writing/stored-zip.ts";

/** A recipe, and the user's files that it is drawn from, at one time. All paths are absolute. */
export interface Snapshot {
  readonly recipe: Uint8Array;
  /** Undefined: there was no such file. */
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
  /** The nearest first. */
  readonly parents: readonly string[];
  /** The template's name, which says whose shared paintings apply. */
  readonly template?: string;
  /** False for a step that has its recipe's text and nothing else. */
  readonly isWhole: boolean;
}

/**
 * In a zip, nothing is taken for a recipe, an item or a painting, and git changes no line endings.
 * Paths count from the recipe's folder, and the contents of the first file are in `0.toml`.
 */
const STEP_FILES = {
  name: "step",
  listFile: "step.json",
  schema: z.object({
    files: z.array(z.string()),
    parents: z.array(z.string()),
    template: z.string().optional(),
  }),
  remedy: "move it away, and this step gives back its recipe's text alone",
};

/** Line endings do not count, since git changes them. */
export function isSameContent(
  host: Host,
  first: Uint8Array | undefined,
  second: Uint8Array | undefined,
): boolean {
  return first && second ? digestOf(host, first) === digestOf(host, second) : first === second;
}

/** The paths whose contents differ, apart from the recipe's. */
export function differingFiles(host: Host, first: Snapshot, second: Snapshot): string[] {
  const paths = new Set([...first.files.keys(), ...second.files.keys()]);
  return [...paths].filter((path) => !isSameContent(host, first.files.get(path), second.files.get(path)));
}

/** @param stem a step's path without an extension. */
export function storingEdits(
  host: Host,
  stem: string,
  recipePath: string,
  { recipe, files, parents, template }: Snapshot,
): Edit[] {
  const written = (paths: Iterable<string>): string[] =>
    [...paths].map((path) => pathToWrite(host, recipePath, path));
  const list = { files: written(files.keys()), parents: written(parents), template };
  const contents = [...files.values()].map((content, index) => [`${index}.toml`, content] as const);
  return [
    { path: `${stem}.zip`, before: undefined, after: packZip(STEP_FILES, list, contents) },
    { path: `${stem}.toml`, before: undefined, after: recipe },
  ];
}

export function readSnapshot(host: Host, stem: string, recipePath: string): Snapshot {
  const recipe = host.readBytes(`${stem}.toml`);
  if (!host.isFile(`${stem}.zip`)) return { recipe, files: new Map(), parents: [], isWhole: false };
  const { list, contents } = readZip(host, STEP_FILES, `${stem}.zip`);
  const absolute = (path: string): string => host.resolve(pathFrom(recipePath, path));
  return {
    recipe,
    files: new Map(list.files.map((path, index) => [absolute(path), contents.get(`${index}.toml`)])),
    parents: list.parents.map(absolute),
    template: list.template,
    isWhole: true,
  };
}

import { join } from "node:path";
import type { Problem } from "../../base/problem.ts";
import type { OutputFile } from "../../export/job.ts";
import { SHEET_FILES } from "../../export/sheet-json.ts";
import { folded, type Host } from "../host/host.ts";
import { type Change, type OutputOptions, Outputs } from "../writing/outputs.ts";
import { GALLERY_FILE, galleryPage } from "./gallery.ts";

export const PROPS_FOLDER = "props";
const INDEX_FILE = "index.json";
/** Every file that a project's builds have made, for scripts that copy or ship them. */
const LIST_FILE = "spriteskin-files.json";
const JOB = "build";

/** What one recipe or set of props makes. */
export interface Product {
  /** Its folder's path inside the output folder. */
  readonly name: string;
  readonly files: readonly OutputFile[];
  /** The whole of it as a ZIP, which lies beside its folder. */
  readonly archive?: Uint8Array;
  /** The user's file that it is made from. A bundled one has no claim to its folder. */
  readonly source?: string;
  /** The recipe's parents, which may be sheets. */
  readonly inputs?: readonly string[];
}

/** The folder that `build` writes. Each product's folder has its own record, so that one edit touches one folder. */
export class BuildFolder {
  private readonly host: Host;
  readonly path: string;
  private readonly changes: Change[] = [];
  private readonly options: Pick<OutputOptions, "force" | "dry">;
  private readonly root: Outputs;
  private readonly opened: Outputs[] = [];
  /** Each product's folder → the names of the files that this build makes there. The root is "". */
  private readonly made = new Map<string, string[]>([["", []]]);
  private recorded?: ReadonlySet<string>;

  constructor(host: Host, path: string, options: Pick<OutputOptions, "force" | "dry">) {
    this.host = host;
    this.path = path;
    this.options = options;
    this.root = this.open("");
  }

  /** The outputs that were found missing or stale since this was last asked. */
  takeChanges(): Change[] {
    return this.changes.splice(0);
  }

  /** One for each backup that was kept since this was last asked. */
  takeWarnings(): Problem[] {
    return [this.root, ...this.opened.splice(0)].flatMap(({ warnings }) => warnings.splice(0));
  }

  /**
   * Returns the paths of the files that were not up to date.
   * @throws Refusal, having written nothing, if a file that is not ours is in the way.
   */
  put(product: Product): string[] {
    return this.host.unnoted(() => this.write(product));
  }

  /** False if a product has an archive that the root's record has lost. The cache watches only the product's own record. */
  vouchesFor(name: string, paths: readonly string[]): boolean {
    const archive = archiveOf(name);
    if (!paths.includes(join(this.path, archive)) || this.made.get("")?.includes(archive)) return true;
    this.recorded ??= new Set(this.root.names());
    return this.recorded.has(archive);
  }

  private write({ name, files, archive, source, inputs }: Product): string[] {
    const outputs = this.open(name, inputs);
    const sheet = SHEET_FILES.color;
    // A sheet may be built again where it lies. It gets a backup, since it may be all that is left of its recipe.
    const isInPlace =
      source !== undefined && this.host.identityOf(source) === this.host.identityOf(outputs.pathOf(sheet));
    const owner = isInPlace ? outputs.sourceOf(sheet) : source;
    const own = files.map((file) => ({ ...file, replaces: () => isInPlace && file.name === sheet }));
    const archives = archive ? [{ name: archiveOf(name), content: archive }] : [];

    if (archive) this.root.refuseClashes(archives, owner);
    const changes = [...outputs.put(own, owner), ...(archive ? this.root.put(archives, owner) : [])];
    this.changes.push(...changes);
    this.made.set(
      name,
      files.map((file) => file.name),
    );
    this.made.get("")?.push(...archives.map((file) => file.name));
    return changes.map(({ file }) => file);
  }

  /** Notes the paths of a product's files as made by this build, when they are known to be up to date. */
  keep(name: string, paths: readonly string[]): void {
    const archive = join(this.path, archiveOf(name));
    const inside = (path: string): string => this.host.portablePath(join(this.path, name), path);
    this.made.set(name, paths.filter((path) => path !== archive).map(inside));
    if (paths.includes(archive)) this.made.get("")?.push(archiveOf(name));
  }

  /** @param isWhole these are all of the characters, and not only more of them. */
  putIndex(characters: readonly string[], isWhole: boolean): void {
    const present = this.host
      .listFolder(this.path)
      .filter((name) => this.host.isFile(join(this.path, name, SHEET_FILES.json)));
    const content = indexText([...characters, ...(isWhole ? [] : present)]);
    this.putAtRoot(INDEX_FILE, content, (found) => this.isAnIndex(new TextDecoder().decode(found)));
  }

  /** An earlier build wrote the page, and nobody has edited or deleted it. */
  get hasGallery(): boolean {
    return this.root.isIntact(GALLERY_FILE);
  }

  /** Returns the page's path. With `keepsOthers`, the page goes on showing those that it shows now. */
  putGallery(characters: readonly string[], { keepsOthers = false } = {}): string {
    const path = join(this.path, GALLERY_FILE);
    const earlier = keepsOthers ? this.host.readBytes(path) : undefined;
    this.putAtRoot(GALLERY_FILE, galleryPage(this.host, this.path, characters, earlier), () => false);
    return path;
  }

  putList(): void {
    const names = [...new Set([...this.made.keys(), ...this.folders()])].flatMap((folder) =>
      [...(this.made.get(folder) ?? []), ...this.open(folder).names()].map((name) =>
        folder === "" ? name : `${folder}/${name}`,
      ),
    );
    const listed = [...new Set(names)].filter((name) => name !== LIST_FILE).sort();
    // Nobody else has a file of this name, and a merge in git may have left it in any state.
    this.putAtRoot(LIST_FILE, `${JSON.stringify(listed, null, 1)}\n`, () => true);
  }

  /**
   * The untouched files that earlier builds made and this one did not. With `prune`, they are deleted.
   * @param isWhole look in every product's folder, and not only in those that were built.
   * @param inputs files that the build read, which stay.
   */
  leftOvers(isWhole: boolean, inputs: Iterable<string>, prune: boolean): string[] {
    const built = [...this.made.keys()];
    return (isWhole ? [...new Set([...built, ...this.folders()])] : built).flatMap((folder) => {
      const outputs = this.open(folder, inputs);
      const isOthers = (name: string): boolean => !isWhole && !built.map(archiveOf).includes(name);
      const spared = folder === "" ? [LIST_FILE, ...outputs.names().filter(isOthers)] : [];
      const kept = [...(this.made.get(folder) ?? []), ...spared];
      return prune ? outputs.prune(kept) : outputs.leftOvers(kept).map((name) => outputs.pathOf(name));
    });
  }

  private putAtRoot(name: string, content: string, replaces: (found: Uint8Array) => boolean): void {
    this.made.get("")?.push(name);
    this.changes.push(...this.root.put([{ name, content, replaces }]));
  }

  /** One that builds on two branches, or an earlier release, could have written. */
  private isAnIndex(text: string): boolean {
    const lists = text.split(/\r?\n/).filter((line) => !/^(?:[<=>|]{7}|$)/.test(line));
    const namesIn = (line: string): string[] => [...line.matchAll(/"([^"\\]+)"/g)].map(([, name]) => name);
    const isOurs = (name: string): boolean =>
      this.host.listFolder(this.path).includes(name) && this.open(name).names().length > 0;
    return (
      lists.every((line) => `${line}\n` === indexText(namesIn(line))) && lists.flatMap(namesIn).some(isOurs)
    );
  }

  /** Where products may lie. Where case is ignored, a renamed `Hero` is the folder that `hero` was just written to. */
  private folders(): string[] {
    const names = [
      ...this.host.listFolder(this.path),
      ...this.host.listFolder(join(this.path, PROPS_FOLDER)).map((name) => `${PROPS_FOLDER}/${name}`),
    ];
    const unlisted = [...this.made.keys()].filter((name) => !names.includes(name)).map(folded);
    return names.filter(
      (name) => this.host.isFolder(join(this.path, name)) && !unlisted.includes(folded(name)),
    );
  }

  private open(name: string, inputs?: Iterable<string>): Outputs {
    const outputs = new Outputs(this.host, join(this.path, name), { ...this.options, job: JOB, inputs });
    this.opened.push(outputs);
    return outputs;
  }
}

export function archiveOf(name: string): string {
  return `${name}.zip`;
}

function indexText(characters: readonly string[]): string {
  const names = [...new Set(characters)].sort();
  return `${JSON.stringify(names.sort((a, b) => Number(b === "template") - Number(a === "template")))}\n`;
}

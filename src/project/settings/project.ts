import { dirname } from "node:path";
import { InputError, type Place, type Problem, throwIfAny } from "../../base/problem.ts";
import { readToml, valueAt } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../../base/toml.ts";
import type { Located } from "../../recipe/model.ts";
import type { Host } from "../host/host.ts";
import { pathFrom } from "../loading/recipes.ts";
import { bundledBuildNames } from "../loading/rigs.ts";
import { isBundledTemplate, templateNamed } from "../loading/template-names.ts";
import { type ProjectKeys, projectSchema } from "./schema.ts";

export const DEFAULT_TEMPLATE = "mannequin";
export const DEFAULT_OUT = "out";

export function refuseMissing(missing: readonly [path: string, problem: Problem][]): void {
  throwIfAny(missing.map(([, problem]) => problem));
}

/** For a bundled build, the one that it is a variant of, as `mannequin` is for `mannequin-slim`. */
export function familyOf(host: Host, reference: string): string {
  const isBundled = isBundledTemplate(host, reference);
  return bundledBuildNames(host).find((name) => isBundled && reference.startsWith(`${name}-`)) ?? reference;
}

/** A `spriteskin.toml` that has been read and checked. */
export class Project {
  readonly host: Host;
  readonly file: string;
  readonly keys: ProjectKeys;
  private readonly document: TomlDocument;

  /**
   * @param onMissing is given the files and folders that it names and that are not there, by their paths.
   * @throws InputError with all that is wrong with it.
   */
  constructor(host: Host, file: string, onMissing = refuseMissing) {
    this.host = host;
    this.file = file;
    this.document = parseToml(host.readText(file));
    this.keys = readToml(this.document, projectSchema);
    const missing = (entries: readonly Located<string>[], kind: string, exists: (path: string) => boolean) =>
      entries
        .filter((entry) => !exists(this.pathOf(entry)))
        .map(({ value, place }): [string, Problem] => [
          this.pathOf({ value }),
          { ...place, message: `there is no ${kind} \`${value}\`` },
        ]);
    const folders = [...this.written("items"), ...this.written("paintings"), ...this.poses.values()];
    onMissing([
      ...missing(folders, "folder", host.isFolder),
      ...missing(this.written("palette"), "file", host.isFile),
    ]);
  }

  get out(): string {
    return this.pathOf(this.written("out")[0] ?? { value: DEFAULT_OUT });
  }

  /** A key's text, or each text of its list, with where it stands. */
  written(...path: KeyPath): Located<string>[] {
    const value = valueAt(this.keys, path);
    const located = (text: string, at: KeyPath): Located<string> => ({
      value: text,
      place: this.placeOf(...at),
    });
    if (typeof value === "string") return [located(value, path)];
    return Array.isArray(value) ? value.map((text, index) => located(text, [...path, index])) : [];
  }

  /** The paths that a key names, from the working folder. */
  paths(key: "items" | "paintings" | "palette"): string[] {
    return this.written(key).map((entry) => this.pathOf(entry));
  }

  placeOf(...path: KeyPath): Place {
    return this.document.placeOf(path);
  }

  pathOf({ value }: { value: string }): string {
    return pathFrom(this.file, value);
  }

  /** A template as the file names it → a bundled name, or a path from the working folder. */
  templateAt(value: string): string {
    return templateNamed(this.host, value, dirname(this.file));
  }

  /** The pose folders for a template. Those for `mannequin` go to `mannequin-slim` too. */
  posesFor(reference: string): string[] {
    const isFor = (template: string): boolean =>
      (this.host.isSamePath(template, reference) &&
        isBundledTemplate(this.host, template) === isBundledTemplate(this.host, reference)) ||
      reference.startsWith(`${template}-`);
    return [...this.poses].flatMap(([template, folder]) => (isFor(template) ? this.pathOf(folder) : []));
  }

  /** The folders of poses, by the template that each is for. */
  get poses(): Map<string, Located<string>> {
    const { poses = {}, template = DEFAULT_TEMPLATE } = this.keys;
    if (typeof poses === "string")
      return new Map([[familyOf(this.host, this.templateAt(template)), this.written("poses")[0]]]);
    const entries = Object.keys(poses).map((name) => {
      const reference = this.templateAt(name);
      if (
        isBundledTemplate(this.host, reference) ||
        this.host.isFolder(reference) ||
        this.host.isFile(reference)
      )
        return [reference, this.written("poses", name)[0]] as const;
      const message = unknownName("template", name, bundledBuildNames(this.host));
      throw new InputError({ ...this.document.placeOfKey(["poses", name]), message });
    });
    return new Map(entries);
  }
}

import { basename, dirname, join } from "node:path";
import { InputError, type Problem } from "../../base/problem.ts";
import { hasSameContent } from "../../codecs/same-content.ts";
import type { OutputFile } from "../../export/job.ts";
import { folded, type Host } from "../host/host.ts";
import { adoptedEntries } from "./adoption.ts";
import { keepBackup } from "./backups.ts";
import { type Content, digestAt, digestOf } from "./digest.ts";
import { objectionTo } from "./objections.ts";
import { RECORD_FILE, type RecordEntry, readRecord, writeRecord } from "./record.ts";
import { removeFile, writeFile } from "./unguarded.ts";

export interface WriteOptions {
  /** Replace what is not ours, and keep a backup of it. */
  readonly force?: boolean;
}

export interface OutputOptions extends WriteOptions {
  /** The kind of work, such as `build`. One job never replaces another's files, or counts them as left over. */
  readonly job: string;
  /** The file that they are made from, such as a recipe. Another one's outputs are not replaced while it exists. */
  readonly source?: string;
  /** The files that the work reads. None of them is replaced or deleted, even if it is ours. */
  readonly inputs?: Iterable<string>;
  /** Write nothing. */
  readonly dry?: boolean;
}

export interface Output extends OutputFile {
  /** Whether a file that the record does not vouch for may be replaced even so, with a backup. */
  replaces?(found: Uint8Array): boolean;
}

/** An output that was not as it should be. */
export interface Change {
  readonly file: string;
  readonly kind: "missing" | "stale";
}

/** Files are in the way, and `force` would replace them. */
export class Refusal extends InputError {}

interface Planned {
  readonly entry: RecordEntry;
  readonly content: Content;
  readonly change?: Change;
  readonly needsBackup?: boolean;
  readonly objection?: string;
}

/** A folder of outputs. A file there is ours only if we wrote it and it still holds what we wrote. */
export class Outputs {
  readonly host: Host;
  readonly folder: string;
  /** One for each backup that was kept. */
  readonly warnings: Problem[] = [];
  private readonly options: OutputOptions;
  private knownInputs?: Set<string>;
  /** Stands in for the record until there is one. */
  private adopted: readonly RecordEntry[];

  constructor(host: Host, folder: string, options: OutputOptions) {
    this.host = host;
    this.folder = folder;
    this.options = options;
    this.adopted = this.hasRecord ? [] : adoptedEntries(host, folder);
  }

  get hasRecord(): boolean {
    return this.host.isFile(this.pathOf(RECORD_FILE));
  }

  /** @throws Refusal if `put` would. */
  refuseClashes(files: readonly Output[], source = this.options.source): void {
    this.plan(files, source);
  }

  /**
   * Writes those of the files whose content is new, and returns them.
   * @throws Refusal, having written nothing, if any of them would replace what is not ours.
   */
  put(files: readonly Output[], source = this.options.source): Change[] {
    const planned = this.plan(files, source);
    const changed = planned.filter(({ change }) => change);
    if (!this.options.dry) {
      const entries = planned.map(({ entry }) => entry);
      const names = new Set(entries.map(({ name }) => folded(name)));
      // Meanwhile the record vouches for both the old and the new, so that a killed run leaves only files of ours.
      if (changed.length > 0) writeRecord(this.host, this.folder, [...this.entries(), ...entries]);
      for (const { entry, content, needsBackup } of changed) {
        if (needsBackup) this.warnings.push(keepBackup(this.host, this.pathOf(entry.name)));
        writeFile(this.host, this.pathOf(entry.name), content);
      }
      this.record([...this.entries().filter(({ name }) => !names.has(folded(name))), ...entries]);
    }
    return changed.flatMap(({ change }) => change ?? []);
  }

  /** Takes files to be ours as they are now, on the caller's evidence, in a folder that has no record yet. */
  vouchFor(names: readonly string[]): void {
    const { job } = this.options;
    const vouched = names.map((name) => ({
      name,
      digest: digestOf(this.host, this.host.readBytes(this.pathOf(name))),
      job,
    }));
    this.adopted = [...vouched, ...this.adopted.filter(({ name }) => !names.includes(name))];
  }

  /** The files that this job has written here and that are still there, edited or not. */
  names(): string[] {
    const own = this.entries().filter(({ job }) => job === this.options.job);
    return [...new Set(own.map(({ name }) => name))].filter((name) => this.host.isFile(this.pathOf(name)));
  }

  /** Whether this job wrote a file, and it still holds what was written. */
  isIntact(name: string): boolean {
    const own = this.entries().filter((entry) => entry.name === name && entry.job === this.options.job);
    return own.some(({ digest }) => digest === digestAt(this.host, this.pathOf(name)));
  }

  /** What a file was made from, if that is recorded. */
  sourceOf(name: string): string | undefined {
    const source = this.entries().find((entry) => entry.name === name)?.source;
    return source && join(this.folder, source);
  }

  /** This job's files that are not among those made now, and that nobody has edited. */
  leftOvers(made: readonly string[]): string[] {
    // Where case is ignored, `Hero.tscn` is the very file that `hero.tscn` was just written to.
    const kept = new Set(made.map(folded));
    const intact = this.entries().filter(
      ({ name, job, digest }) =>
        job === this.options.job &&
        !kept.has(folded(name)) &&
        !this.inputs().has(this.host.identityOf(this.pathOf(name))) &&
        digest === digestAt(this.host, this.pathOf(name)),
    );
    return [...new Set(intact.map(({ name }) => name))];
  }

  /** Deletes the left-over files, and returns their paths. */
  prune(made: readonly string[]): string[] {
    const names = this.leftOvers(made);
    if (names.length === 0) return [];
    const entries = this.entries();
    const adopted = new Set(entries.flatMap((entry) => (entry.adopted ? entry.name : [])));
    // The evidence for adopting the rest may be among the first to go.
    writeRecord(this.host, this.folder, entries);
    for (const name of names) {
      if (adopted.has(name)) this.warnings.push(keepBackup(this.host, this.pathOf(name)));
      removeFile(this.host, this.pathOf(name));
    }
    this.record(entries);
    return names.map((name) => this.pathOf(name));
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  private plan(files: readonly Output[], source: string | undefined): Planned[] {
    const known = new Map<string, RecordEntry[]>();
    for (const entry of this.entries())
      known.set(folded(entry.name), [...(known.get(folded(entry.name)) ?? []), entry]);
    const inputs = this.inputs();
    const made = {
      job: this.options.job,
      source: source && this.host.portablePath(this.folder, source),
    };

    const planned = files.map(({ name, content, replaces }): Planned => {
      const file = this.pathOf(name);
      const entry = { ...made, name, digest: digestOf(this.host, content) };
      if (!this.host.isFile(file)) return { entry, content, change: { file, kind: "missing" } };
      const found = this.host.readBytes(file);
      const digest = digestOf(this.host, found);
      if (hasSameContent(found, content, this.host.zlib)) return { entry: { ...entry, digest }, content };

      const entries = known.get(folded(name)) ?? [];
      const match = entries.find((other) => other.digest === digest);
      const objection = objectionTo(
        this.host,
        { entries, match, isInput: inputs.has(this.host.identityOf(file)) },
        { folder: this.folder, job: made.job, source },
      );
      return {
        entry,
        content,
        change: { file, kind: "stale" },
        needsBackup: objection !== undefined || match?.adopted,
        objection: objection && (this.options.force || replaces?.(found)) ? undefined : objection,
      };
    });
    const problems = planned.flatMap(({ entry, objection }) =>
      objection ? { file: this.pathOf(entry.name), message: objection } : [],
    );
    if (problems.length > 0) throw new Refusal(problems);
    return planned;
  }

  /** Read afresh each time, since another command may be writing to the same folder. */
  private entries(): readonly RecordEntry[] {
    return readRecord(this.host, this.folder) ?? this.adopted;
  }

  private record(entries: readonly RecordEntry[]): void {
    this.adopted = [];
    writeRecord(
      this.host,
      this.folder,
      entries.filter(({ name }) => this.host.isFile(this.pathOf(name))),
    );
  }

  private inputs(): Set<string> {
    this.knownInputs ??= new Set([...(this.options.inputs ?? [])].map(this.host.identityOf));
    return this.knownInputs;
  }
}

/** Writes one output, such as a picture to look at or to paint on. Returns a warning for any backup that was kept. */
export function writeOutput(
  host: Host,
  path: string,
  content: Content,
  { force, inputs, replaces }: Pick<OutputOptions & Output, "force" | "inputs" | "replaces"> = {},
): Problem[] {
  const outputs = new Outputs(host, dirname(path), { job: "file", force, inputs });
  outputs.put([{ name: basename(path), content, replaces }]);
  return outputs.warnings;
}

import { dirname, join } from "node:path";
import { remembered } from "../../base/remembered.ts";
import type { Host } from "../host/host.ts";
import { type Facts, NotingHost } from "../host/noting-host.ts";
import { Loader } from "../loading/loader.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { readCacheFile, writeCacheFile } from "../writing/cache-file.ts";
import { digestOf } from "../writing/digest.ts";

/** One piece of work: what was asked, what it read and wrote, and what came of it, as plain data. */
interface Entry {
  readonly asked: string;
  readonly facts: readonly (readonly [question: string, answer: string])[];
  readonly result: unknown;
}

/** Most facts are shared by many entries, so the file has each once. */
interface Stored {
  readonly facts: Entry["facts"];
  readonly entries: readonly (readonly [key: string, asked: string, facts: number[], result: unknown])[];
}

/** All of the package that can change a build. Only a checkout has `src`. */
const PROGRAM = ["package.json", "assets", "dist", "src"];

/**
 * Skips the work whose inputs and outputs are as it left them. What it depends on is not declared, but noted as it
 * reads. A project's cache is kept on disk, and any other lasts as long as this object, as in a watch.
 */
export class BuildCache {
  readonly host: NotingHost;
  private entries = new Map<string, Entry>();
  private loader?: Loader;
  private project?: string;
  /** The first line of the file, which tells one spriteskin and working folder from another. */
  private program?: string;
  /** What the file holds now. */
  private written?: string;
  /** The answers that this build has checked, and the entries that it has used. */
  private readonly answers = new Map<string, string | undefined>();
  private readonly used = new Set<string>();

  constructor(host: Host) {
    this.host = new NotingHost(host);
  }

  /** Begins a build, and gives the loader that it must use. */
  begin(options: LoadOptions): Loader {
    this.answers.clear();
    this.used.clear();
    this.loader = new Loader(this.host, options);
    return this.loader;
  }

  /** Takes up what earlier commands have left beside a project's file. */
  open(projectFile: string): void {
    if (this.project === dirname(projectFile)) return;
    this.project = dirname(projectFile);
    const { host } = this;
    // Paths are kept as they were written, which is from the working folder.
    this.program ??= `${digestOf(host, [host.workingFolder, ...PROGRAM.map((name) => stampsOf(host, host.packagePath(name)))].join())}\n`;
    this.written = readCacheFile(this.host, this.project);
    if (this.written?.startsWith(this.program))
      this.entries = entriesIn(this.written.slice(this.program.length));
  }

  /**
   * @param asked whatever else the result depends on.
   * @param holds says whether a result may be used again, both when it is made and when it is wanted.
   */
  async step<T>(
    key: string,
    asked: unknown,
    make: () => Promise<T>,
    holds: (result: T) => boolean,
  ): Promise<[result: T, isReused: boolean]> {
    const known = this.entries.get(key);
    this.used.add(key);
    if (known && this.isUpToDate(key, asked) && this.host.unnoted(() => holds(known.result as T))) {
      this.host.recall(known.facts);
      for (const [question] of known.facts) this.consult(question);
      return [known.result as T, true];
    }
    this.entries.delete(key);
    const facts: Facts = new Map();
    // Even work that fails may have written what later work reads, as taking in a linked file does.
    const result = await this.host.noting(facts, make).finally(() => this.answers.clear());
    if (this.host.unnoted(() => holds(result)))
      this.entries.set(key, { asked: this.digestOf(asked), facts: [...facts], result });
    return [result, false];
  }

  /** Whether a step was asked the same the last time, and all that it read and wrote is as it was. */
  isUpToDate(key: string, asked: unknown): boolean {
    const known = this.entries.get(key);
    return known?.asked === this.digestOf(asked) && this.host.unnoted(() => this.areTrue(known.facts));
  }

  /** Notes files as they are now. Their size and times stand for them, since reading every output would be slow. */
  noteOutputs(paths: readonly string[]): void {
    for (const path of paths) this.host.note("stamp", path, this.host.answerTo("stamp", path));
  }

  /** @param isWanted says which entries to keep, besides those that this build has used. */
  save(isWanted: (key: string) => boolean): void {
    if (this.project === undefined) return;
    const kept = [...this.entries].filter(([key]) => this.used.has(key) || isWanted(key));
    const text = this.program + textOf(kept);
    if (text !== this.written) writeCacheFile(this.host, this.project, text);
    this.written = text;
  }

  private digestOf(asked: unknown): string {
    return digestOf(this.host, JSON.stringify(asked));
  }

  private areTrue(facts: Entry["facts"]): boolean {
    return facts.every(
      ([question, answer]) => remembered(this.answers, question, () => this.answerTo(question)) === answer,
    );
  }

  private answerTo(question: string): string {
    const [kind, subject] = partsOf(question);
    if (kind === "named") return (this.loader as Loader).recipes.answerTo(subject);
    return this.host.answerTo(kind, subject) ?? "";
  }

  /** Tells the loader of a path that skipped work consulted, so that it is still watched. */
  private consult(question: string): void {
    const [kind, path] = partsOf(question);
    if (kind === "source") this.loader?.sources.add(path);
    if (kind === "sought") this.loader?.settings.sought.add(path);
  }
}

function partsOf(question: string): [kind: string, subject: string] {
  const space = question.indexOf(" ");
  return [question.slice(0, space), question.slice(space + 1)];
}

/** Changes with any file in or under a path. */
function stampsOf(host: Host, path: string): string {
  try {
    const entry = host.disk.stat(path);
    if (!entry.isFolder) return Object.values(entry).join();
    return host.disk
      .list(path)
      .map((name) => `${name} ${stampsOf(host, join(path, name))}`)
      .join("\n");
  } catch {
    return "";
  }
}

function textOf(entries: readonly (readonly [string, Entry])[]): string {
  const facts: (readonly [string, string])[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (fact: readonly [string, string]): number =>
    remembered(numbers, fact.join("\0"), () => facts.push(fact) - 1);
  const rows = entries.map(
    ([key, entry]) => [key, entry.asked, entry.facts.map(numberOf), entry.result] as const,
  );
  return JSON.stringify({ facts, entries: rows } satisfies Stored);
}

function entriesIn(text: string): Map<string, Entry> {
  try {
    const { facts, entries }: Stored = JSON.parse(text);
    return new Map(
      entries.map(([key, asked, own, result]) => [
        key,
        { asked, facts: own.map((number) => facts[number]), result },
      ]),
    );
  } catch {
    // A damaged cache only costs time.
    return new Map();
  }
}

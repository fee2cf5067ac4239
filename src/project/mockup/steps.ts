import { basename, join } from "node:path";
import { collecting, InputError, type Problem } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { curvePicture } from "../../mockup/steps/curve.ts";
import { type LoggedStep, NEW_LOG, readLog, withStep } from "../../mockup/steps/log.ts";
import { type Movement, whatMoved } from "../../mockup/steps/moved.ts";
import type { Host } from "../host/host.ts";
import { pathToWrite } from "../loading/recipes.ts";
import { Settings } from "../settings/settings.ts";
import { applyEdits } from "../writing/edits.ts";
import { Outputs, type WriteOptions } from "../writing/outputs.ts";
import { pngFile } from "../writing/pictures.ts";
import type { MockupOptions } from "./compare.ts";
import { besideRecipe, refuseBundled } from "./compare-files.ts";
import { checkReturn, type Measured, measure, measureIfSound } from "./steps/measure.ts";
import {
  differingFiles,
  isSameContent,
  readSnapshot,
  type Snapshot,
  storingEdits,
} from "./steps/snapshot.ts";
import { findSources, type Sources } from "./steps/sources.ts";
import { findWayBack } from "./steps/way-back.ts";

export interface TakenStep {
  readonly step: LoggedStep;
  /** Null for the first step. */
  readonly moved: Movement | null;
}

export interface RestoredStep {
  /** The step that the recipe and its files are at now. */
  readonly restored: number;
  /** The step that holds them as they were before. */
  readonly kept: number;
  /** The files besides the recipe that were put back, and those that were removed. */
  readonly files: string[];
  readonly removed: string[];
}

/** A recipe's work log: a folder beside it, with each step's files and picture, their scores, and a curve. */
export class StepLog {
  private readonly host: Host;
  readonly folder: string;
  readonly curve: string;
  readonly warnings: Problem[] = [];
  private readonly recipePath: string;
  private readonly options: MockupOptions & WriteOptions;
  private readonly settings: Settings;

  constructor(host: Host, recipePath: string, options: MockupOptions & WriteOptions = {}) {
    this.host = host;
    refuseBundled(host, recipePath);
    this.recipePath = recipePath;
    this.options = options;
    this.settings = new Settings(host, options);
    this.folder = besideRecipe(host, recipePath, "steps");
    this.curve = join(this.folder, "curve.png");
  }

  list(): LoggedStep[] {
    return readLog(this.logFile());
  }

  /** Records the recipe and its files as they are now. */
  async take(note: string): Promise<TakenStep> {
    const previous = this.list().at(-1);
    const measured = await measure(this.host, this.recipePath, this.options);
    const now = this.snapshotNow(findSources(this.recipePath, this.settings, measured.template), measured);
    const step = this.record(note, measured, now);
    if (!previous) return { step, moved: null };

    const then = this.snapshotIfSound(previous);
    const textOf = (snapshot?: Snapshot): string => new TextDecoder().decode(snapshot?.recipe);
    const moved = whatMoved({ step: previous, text: textOf(then) }, { step, text: textOf(now) });
    const files = (then?.isWhole ? differingFiles(this.host, then, now) : []).map((path) => {
      const sign = then?.files.get(path) ? (now.files.get(path) ? "~" : "-") : "+";
      return `${sign} ${pathToWrite(this.host, this.recipePath, path)}`;
    });
    return { step, moved: { ...moved, edits: [...moved.edits, ...files] } };
  }

  /** Puts the recipe and its files back as a step has them. The present is first made a step, unless one has it already. */
  async goBack(number: number): Promise<RestoredStep> {
    const { recipePath, options, settings } = this;
    const steps = this.list();
    const target = steps.find((step) => step.number === number);
    if (!target) {
      const known =
        steps.length > 0
          ? `the steps are ${steps[0].number} to ${steps.at(-1)?.number}`
          : "none has been taken";
      throw new InputError({ file: recipePath, message: `there is no step ${number}; ${known}` });
    }
    const wanted = readSnapshot(this.host, this.stemOf(number), recipePath);
    // The present may be broken, which is a good reason to go back, and it is kept all the same.
    const measured = await measureIfSound(this.host, recipePath, options);
    const template = measured.template ?? wanted.template;
    const sources = findSources(recipePath, settings, template);
    const isSound = measured.template !== undefined;
    const { edits, warnings } = findWayBack(this.host, number, wanted, {
      recipePath,
      settings,
      sources,
      isSound,
    });

    const replaced = edits.map(({ path, before }) => [this.host.resolve(path), before] as const);
    const used = this.snapshotNow(sources, { template });
    const now = { ...used, files: new Map([...used.files, ...replaced]) };
    const kept =
      steps.findLast((step) => this.holds(step, now)) ??
      this.record(`before going back to step ${number}`, measured, now);
    applyEdits(this.host, [...edits, { path: recipePath, before: now.recipe, after: wanted.recipe }]);

    this.warnings.push(...warnings, ...(await checkReturn(this.host, recipePath, options, target)));
    return {
      restored: number,
      kept: kept.number,
      files: edits.flatMap(({ path, after }) => (after ? path : [])),
      removed: edits.flatMap(({ path, after }) => (after ? [] : path)),
    };
  }

  private record(note: string, { measures, picture }: Measured, snapshot: Snapshot): LoggedStep {
    const log = this.logFile();
    const before = this.host.isFile(log.path) ? log.text : undefined;
    const steps = readLog(log);
    // Files count too, so that no snapshot is overwritten after the log has been lost.
    const taken = [
      ...steps.map((step) => step.number),
      ...this.host.listFolder(this.folder).map((name) => Number.parseInt(name, 10) || 0),
    ];
    const number = Math.max(0, ...taken) + 1;
    const step = { number, time: new Date().toISOString(), note, ...measures };
    const stem = this.stemOf(number);

    // The pictures come first, so that a refusal leaves the log as it was.
    const outputs = new Outputs(this.host, this.folder, { job: "file", force: this.options.force });
    outputs.put([
      pngFile(this.host, basename(this.curve), curvePicture([...steps, step])),
      ...(picture ? [pngFile(this.host, `${basename(stem)}.png`, picture)] : []),
    ]);
    this.warnings.push(...outputs.warnings);
    applyEdits(this.host, [
      ...storingEdits(this.host, stem, this.recipePath, snapshot),
      { path: log.path, before, after: withStep(log.text, step) },
    ]);
    return step;
  }

  private snapshotNow({ files, parents }: Sources, { template }: Pick<Measured, "template">): Snapshot {
    const contents = new Map(files.map((path) => [path, this.host.bytesAt(path)]));
    return {
      recipe: this.host.readBytes(this.recipePath),
      files: contents,
      parents,
      template,
      isWhole: true,
    };
  }

  private holds(step: LoggedStep, now: Snapshot): boolean {
    const then = this.snapshotIfSound(step);
    return (
      then !== undefined &&
      isSameContent(this.host, then.recipe, now.recipe) &&
      differingFiles(this.host, then, now).length === 0
    );
  }

  private snapshotIfSound({ number }: LoggedStep): Snapshot | undefined {
    return collecting([], () => readSnapshot(this.host, this.stemOf(number), this.recipePath));
  }

  private stemOf(number: number): string {
    return join(this.folder, String(number).padStart(3, "0"));
  }

  private logFile(): TextFile {
    return this.host.readToEdit(join(this.folder, "log.toml"), NEW_LOG);
  }
}

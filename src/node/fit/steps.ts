import { join } from "node:path";
import { compareOutfit } from "../../fit/compare.ts";
import { comparisonPicture } from "../../fit/look/picture.ts";
import { standingViews } from "../../fit/standing.ts";
import { curvePicture } from "../../fit/steps/curve.ts";
import {
  type LoggedStep,
  measurePixels,
  measureScores,
  NEW_LOG,
  readLog,
  type StepMeasures,
  UNMEASURED,
  withStep,
} from "../../fit/steps/log.ts";
import { type Movement, type Snapshot, whatMoved } from "../../fit/steps/moved.ts";
import { InputError } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { contactSheet } from "../../pixels/contact-sheet.ts";
import type { Image } from "../../pixels/image.ts";
import { holdsBytes, isFile, listFolder, readBytes, writeFile } from "../files.ts";
import { writePng } from "../images.ts";
import { type MockupOptions, openComparison, openRecipe } from "./compare.ts";
import { besideRecipe, findMockup, loadSettings, readToEdit, refuseBundled } from "./compare-files.ts";

export interface TakenStep {
  readonly step: LoggedStep;
  /** Null for the first step. */
  readonly moved: Movement | null;
}

export interface Return {
  /** The step whose text the recipe has now. */
  readonly restored: number;
  /** The step that holds the text that it had before. */
  readonly kept: number;
}

interface Measured {
  readonly measures: StepMeasures;
  readonly picture?: Image;
}

/** A recipe's work log: a folder beside it, with each step's text and picture, their scores, and a curve. */
export class StepLog {
  readonly folder: string;
  readonly curve: string;
  private readonly recipePath: string;
  private readonly options: MockupOptions;

  constructor(recipePath: string, options: MockupOptions = {}) {
    refuseBundled(recipePath);
    this.recipePath = recipePath;
    this.options = options;
    this.folder = besideRecipe(recipePath, "steps");
    this.curve = join(this.folder, "curve.png");
  }

  list(): LoggedStep[] {
    return readLog(this.logFile());
  }

  /** Records the recipe as it is now. It is scored if there is a mockup. */
  async take(note: string): Promise<TakenStep> {
    const previous = this.list().at(-1);
    const step = this.record(note, await this.measure());
    return { step, moved: previous ? whatMoved(this.snapshotOf(previous), this.snapshotOf(step)) : null };
  }

  /** Gives the recipe a step's text. Its present text is first made a step, unless one has it already. */
  async goBack(number: number): Promise<Return> {
    const steps = this.list();
    if (!steps.some((step) => step.number === number)) {
      const known =
        steps.length > 0
          ? `the steps are ${steps[0].number} to ${steps.at(-1)?.number}`
          : "none has been taken";
      throw new InputError({ file: this.recipePath, message: `there is no step ${number}; ${known}` });
    }
    const wanted = readBytes(this.fileOf(number, "toml"));
    // The text may be broken, which is a good reason to go back, and it is kept all the same.
    const measured = await this.measure().catch((error): Measured => {
      if (error instanceof InputError) return { measures: UNMEASURED };
      throw error;
    });
    const kept =
      steps.findLast((step) => this.holdsTheRecipe(step)) ??
      this.record(`before going back to step ${number}`, measured);
    writeFile(this.recipePath, wanted);
    return { restored: number, kept: kept.number };
  }

  private async measure(): Promise<Measured> {
    const { recipePath, options } = this;
    if ((options.mockup ?? findMockup(recipePath, loadSettings(recipePath))) === undefined) {
      const views = standingViews((await openRecipe(recipePath, options)).outfit);
      const picture = contactSheet([{ images: views.map(({ image }) => image) }], { scale: 4 });
      return { measures: measurePixels(views), picture };
    }
    const { outfit, target } = await openComparison(recipePath, options);
    const comparison = compareOutfit(outfit, target);
    const measures = { ...measurePixels(standingViews(outfit)), ...measureScores(comparison, target.views) };
    return { measures, picture: comparisonPicture(comparison) };
  }

  private record(note: string, { measures, picture }: Measured): LoggedStep {
    const log = this.logFile();
    const steps = readLog(log);
    // Files count too, so that no snapshot is overwritten after the log has been lost.
    const taken = [
      ...steps.map((step) => step.number),
      ...listFolder(this.folder).map((name) => Number.parseInt(name, 10) || 0),
    ];
    const number = Math.max(0, ...taken) + 1;
    const step = { number, time: new Date().toISOString(), note, ...measures };
    writeFile(this.fileOf(number, "toml"), readBytes(this.recipePath));
    if (picture) writePng(this.fileOf(number, "png"), picture);
    writeFile(log.path, withStep(log.text, step));
    writePng(this.curve, curvePicture([...steps, step]));
    return step;
  }

  private holdsTheRecipe({ number }: LoggedStep): boolean {
    const file = this.fileOf(number, "toml");
    return holdsBytes(file, readBytes(this.recipePath));
  }

  private snapshotOf(step: LoggedStep): Snapshot {
    const file = this.fileOf(step.number, "toml");
    return { step, text: isFile(file) ? new TextDecoder().decode(readBytes(file)) : "" };
  }

  private fileOf(number: number, extension: string): string {
    return join(this.folder, `${String(number).padStart(3, "0")}.${extension}`);
  }

  private logFile(): TextFile {
    return readToEdit(join(this.folder, "log.toml"), NEW_LOG);
  }
}

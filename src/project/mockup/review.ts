import { join } from "node:path";
import { InputError, type Problem } from "../../base/problem.ts";
import { parseToml } from "../../base/toml.ts";
import { type StandingView, standingViews } from "../../mockup/candidate/standing.ts";
import {
  type Answers,
  fingerprintOf,
  freshAnswers,
  NEW_ANSWERS,
  readAnswers,
  reviewForm,
  reviewOfView,
  type ViewReview,
  withAnswers,
} from "../../mockup/review/answers.ts";
import { reviewPicture } from "../../mockup/review/picture.ts";
import { meanOfKnown } from "../../mockup/score/total.ts";
import type { Host } from "../host/host.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { editText } from "../writing/edits.ts";
import { Outputs, type WriteOptions } from "../writing/outputs.ts";
import { pngFile } from "../writing/pictures.ts";
import { openRecipe } from "./compare.ts";
import { ANSWERS_FILE, besideRecipe, loadAnswers, refuseBundled } from "./compare-files.ts";

export interface ReviewOptions extends LoadOptions, WriteOptions {
  /** The folder for the pictures and the form. Default: `out/NAME/review`. */
  readonly out?: string;
  /** A filled-in form, whose answers are to be kept beside the recipe. */
  readonly answers?: string;
}

export interface ReviewResult {
  /** The mean over the facings that are answered. */
  readonly review: number | null;
  readonly views: (ViewReview & { readonly picture: string })[];
  readonly form: string;
  readonly warnings: Problem[];
}

const FORM_FILE = "questions.toml";

/** Takes in answers, if given; then draws each facing with the questions, and writes a form to answer them in. */
export async function review(
  host: Host,
  reference: string,
  options: ReviewOptions = {},
): Promise<ReviewResult> {
  const { path, name, outfit, warnings } = await openRecipe(host, reference, options);
  const views = standingViews(outfit);
  const stale = options.answers === undefined ? [] : takeAnswers(host, path, options.answers, views);
  const answers = loadAnswers(host, path);

  const folder = options.out ?? join(DEFAULT_OUT, name, "review");
  const form = join(folder, FORM_FILE);
  // The form may be half filled in, and those answers must not be lost.
  const written = host.readToEdit(form, "");
  const pending = freshAnswers(views, readAnswers(written));
  const isFromElsewhere = options.answers !== undefined && !host.isSamePath(options.answers, form);
  const shown: Answers = isFromElsewhere
    ? new Map([...pending, ...freshAnswers(views, answers)])
    : new Map([...answers, ...pending]);
  const text = reviewForm(views, shown);
  // One that asks and answers the same is left as its writer has it.
  const isCurrent =
    text === reviewForm(views, pending) &&
    views.every(({ image }) => written.text.includes(fingerprintOf(image)));
  const outputs = new Outputs(host, folder, { job: "review", force: options.force });
  outputs.put([
    ...(isCurrent
      ? []
      : [{ name: FORM_FILE, content: text, replaces: () => /^seen = /m.test(written.text) }]),
    ...views.map((view) => pngFile(host, `${view.facing}.png`, reviewPicture(view))),
  ]);

  const results = views.map((view) => ({
    ...reviewOfView(view, answers),
    picture: outputs.pathOf(`${view.facing}.png`),
  }));
  return {
    review: meanOfKnown(results.map(({ score }) => score)),
    views: results,
    form,
    warnings: [...warnings, ...stale, ...outputs.warnings],
  };
}

/** Keeps a file's answers beside the recipe, and returns a warning for each that is about other pixels. */
function takeAnswers(
  host: Host,
  recipePath: string,
  answersPath: string,
  views: readonly StandingView[],
): Problem[] {
  refuseBundled(host, recipePath);
  const file = host.readText(answersPath);
  const given = readAnswers(file);
  if (given.size === 0)
    throw new InputError({ file: answersPath, line: 1, message: "no question is answered in this file" });
  const fresh = freshAnswers(views, given);
  const stale = [...given.keys()]
    .filter((facing) => !fresh.has(facing))
    .map((facing) =>
      parseToml(file).problemAt(
        [facing, "seen"],
        `these answers are for other pixels than \`${facing}\` has now; run \`review\` and look again`,
      ),
    );
  if (fresh.size === 0) throw new InputError(stale);
  keepAnswers(host, recipePath, fresh);
  return stale;
}

/** Adds answers to those beside a recipe. */
export function keepAnswers(host: Host, recipePath: string, answers: Answers): void {
  editText(
    host,
    besideRecipe(host, recipePath, ANSWERS_FILE),
    (kept) => withAnswers(kept, answers),
    NEW_ANSWERS,
  );
}

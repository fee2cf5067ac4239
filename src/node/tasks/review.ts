import { type ReviewOptions, review } from "../fit/review.ts";
import type { Outcome } from "./outcome.ts";
import { tableLines } from "./table.ts";

/** Takes in answers, and draws each facing with the review questions. */
export async function reviewTask(reference: string, options: ReviewOptions): Promise<Outcome> {
  const result = await review(reference, options);
  const isComplete = result.views.every(({ state }) => state === "answered");
  const lines = [
    ...tableLines(result.views),
    "",
    `review: ${result.review?.toFixed(4) ?? "no score yet"}`,
    ...(isComplete ? [] : [`Answer in ${result.form}, and give that file to --answers.`]),
  ];
  return {
    json: result,
    pictures: result.views.map(({ picture }) => picture),
    lines,
    warnings: result.warnings,
  };
}

import { review } from "../mockup/review.ts";
import { text } from "./option.ts";
import { force, ONE_RECIPE } from "./shared-options.ts";
import { tableLines } from "./table.ts";
import { defineTask } from "./task.ts";

export const reviewTask = defineTask({
  about: "draw each facing with the review questions, and take in the answers",
  options: {
    ...ONE_RECIPE,
    out: text("folder", "for the pictures and the form; default: out/NAME/review"),
    answers: text("file", "a filled-in form, whose answers are kept beside the recipe"),
    force,
  },
  examples: ["review hero", "review hero --answers out/hero/review/questions.toml"],
  async run(host, { recipe, ...options }) {
    const result = await review(host, recipe, options);
    const isComplete = result.views.every(({ state }) => state === "answered");
    const lines = [
      ...tableLines(result.views),
      "",
      `review: ${result.review?.toFixed(4) ?? "no score yet"}`,
      ...(isComplete ? [] : [`Answer in ${result.form}, and give that file to --answers.`]),
    ];
    return {
      json: result,
      // Whoever answers has just seen the pictures.
      pictures: options.answers !== undefined ? [] : result.views.map(({ picture }) => picture),
      lines,
      warnings: result.warnings,
    };
  },
});

import { argument, several, text } from "../../../project/tasks/option.ts";
import { LOAD_OPTIONS, RECIPE_FORMS } from "../../../project/tasks/shared-options.ts";
import { defineTask } from "../../../project/tasks/task.ts";
import { servePlayground, writePlayground } from "../../playground/server/play.ts";
import { siteOptions, siteOutcome } from "../site.ts";

export const playCommand = defineTask({
  about: "walk your characters around a lit rooftop, which reloads as you edit",
  options: {
    recipes: argument(several("recipes", `${RECIPE_FORMS}; they come before the bundled cast`), []),
    ...LOAD_OPTIONS,
    props: text("folder", "use this set of props"),
    scene: text("file", "use this scene"),
    ...siteOptions(7410),
  },
  examples: ["play hero", "play hero --scene alley.toml --out site"],
  async run(_, { recipes, out, ...options }, { tell }) {
    if (out !== undefined) return siteOutcome(await writePlayground(recipes, { ...options, out }), out);
    return servePlayground(recipes, {
      ...options,
      onBuilt: (status) => {
        const state = status.errors.length > 0 ? "showing the last good build" : "playing";
        tell({ ...status, json: status, lines: [`${state} at ${status.url} (Ctrl+C stops)`] });
      },
    });
  },
});

import { InputError } from "../../base/problem.ts";
import { pack } from "../pack/pack.ts";
import { writeOutput } from "../writing/outputs.ts";
import { argument, phrases, several, text, usually } from "./option.ts";
import { count } from "./outcome.ts";
import { force, LOAD_OPTIONS, RECIPE_FORMS } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const packTask = defineTask({
  about: "pack recipes into one file, for a game to dress with spriteskin/runtime",
  options: {
    recipes: argument(several("recipes", RECIPE_FORMS)),
    ...LOAD_OPTIONS,
    out: usually("characters.skinpack", text("file", "the file to write")),
    wear: phrases("names", "more that the game may put on: items, slots, `all`, or `faces`"),
    anims: phrases("names", "only these animations, and the standing one; a move need not be in `moves`"),
    force,
  },
  examples: ["pack hero --wear hair,headwear,cape --anims walk --out hero.skinpack"],
  async run(host, { recipes, out: file, ...options }) {
    if (/\.toml$/i.test(file))
      throw new InputError({
        file,
        message: "a pack would replace this TOML file; name it like hero.skinpack",
      });
    const { bytes, characters, ...packed } = await pack(host, recipes, options);
    const warnings = [...packed.warnings, ...writeOutput(host, file, bytes, options)];
    const lines = characters.map(
      ({ name, template, animations, items }) =>
        `${name}: ${template}, ${count(animations.length, "animation")}, ${count(items.length, "item")}`,
    );
    return {
      json: { file, bytes: bytes.length, characters, warnings },
      lines: [...lines, `${Math.ceil(bytes.length / 1000)} kB in ${file}`],
      warnings,
    };
  },
});

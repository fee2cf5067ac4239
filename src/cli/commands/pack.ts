import { InputError } from "../../input/problem.ts";
import { type PackOptions, pack } from "../../node/pack/pack.ts";
import { type WriteOptions, writeOutput } from "../../node/writing/outputs.ts";
import { commaList, type DefineCommand, examples, forceOption } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";
import { count } from "../terminal.ts";

interface Options extends PackOptions, WriteOptions {
  readonly out: string;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("pack recipes into one file, for a game to dress with spriteskin/runtime")
    .argument("<recipes...>", RECIPE_ARGUMENT)
    .option("--out <file>", "the file to write", "characters.skinpack")
    .option("--wear <names>", "more that the game may put on: items, slots, or `all`", commaList)
    .option("--anims <names>", "only these animations, and the standing one", commaList)
    .addOption(forceOption())
    .addHelpText("after", examples("pack hero --wear hair,headwear,cape --anims walk --out hero.skinpack"))
    .action(async (recipes: string[], options: Options) => {
      const { out: file } = options;
      if (/\.toml$/i.test(file))
        throw new InputError({
          file,
          message: "a pack would replace this TOML file; name it like hero.skinpack",
        });
      const { bytes, characters, ...packed } = await pack(recipes, options);
      const backups = writeOutput(file, bytes, options);
      const warnings = [...packed.warnings, ...backups];
      const lines = characters.map(
        ({ name, template, animations, items }) =>
          `${name}: ${template}, ${count(animations.length, "animation")}, ${count(items.length, "item")}`,
      );
      tell({
        json: { file, bytes: bytes.length, characters, warnings },
        lines: [...lines, `${Math.ceil(bytes.length / 1000)} kB in ${file}`],
        warnings,
      });
    });
};

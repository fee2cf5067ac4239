import { startProject, startRecipe } from "../starter.ts";
import { argument, text } from "./option.ts";
import { defineTask } from "./task.ts";

export const initTask = defineTask({
  about: "start a project: a commented spriteskin.toml and a first recipe",
  options: { folder: argument(text("folder", "where it goes"), ".") },
  examples: ["init", "init my-game/art"],
  async run(host, { folder }) {
    const files = await startProject(host, folder);
    const option = folder === "." ? "" : ` --project ${JSON.stringify(folder)}`;
    return {
      json: { files },
      lines: [...files.map((file) => `Wrote ${file}.`), `Build it with: npx spriteskin build${option}`],
    };
  },
});

export const newTask = defineTask({
  about: "write a commented starter recipe",
  options: {
    name: argument(text("name", "the folder to make for it, or a .toml file")),
    template: text("name-or-folder", "the template that it dresses; default: the project's"),
  },
  examples: ["new hero"],
  async run(host, { name, template }) {
    const file = await startRecipe(host, name, template);
    return {
      json: { file },
      lines: [`Wrote ${file}. See it with: spriteskin preview ${JSON.stringify(name)}`],
    };
  },
});

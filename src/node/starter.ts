import { join } from "node:path";
import { InputError } from "../input/problem.ts";
import { tomlString } from "../input/toml.ts";
import { isFile, readText, writeFile } from "./files.ts";
import { DEFAULT_TEMPLATE } from "./loader.ts";
import { packagePath } from "./package-root.ts";
import { pathToWrite, RECIPE_FILE, recipeName } from "./recipes.ts";
import { bundledBuildNames } from "./rigs.ts";

/** Writes the starter recipe into a new folder or `.toml` file, and returns its path. */
export function startRecipe(name: string, template: string = DEFAULT_TEMPLATE): string {
  const file = /\.toml$/i.test(name) ? name : join(name, RECIPE_FILE);
  if (isFile(file))
    throw new InputError({ file, message: "this recipe already exists; choose another name" });

  const values: Record<string, string> = {
    SCHEMA: encodeURI(pathToWrite(file, packagePath("schema", "recipe.schema.json"))),
    NAME: tomlString(recipeName(file)),
    TEMPLATE: tomlString(bundledBuildNames().includes(template) ? template : pathToWrite(file, template)),
  };
  const { text } = readText(packagePath("assets", "starter-recipe.txt"));
  writeFile(
    file,
    text.replace(/\{\{(\w+)\}\}/g, (_, key: string) => values[key]),
  );
  return file;
}

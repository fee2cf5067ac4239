import { basename, dirname, join } from "node:path";
import { InputError } from "../base/problem.ts";
import { tomlKey, tomlString } from "../base/toml-text.ts";
import { FIGURE, HUMANOID, isHumanoid } from "../template/body-plan.ts";
import type { Host } from "./host/host.ts";
import { Loader } from "./loading/loader.ts";
import { pathToWrite, RECIPE_FILE, recipeName } from "./loading/recipes.ts";
import { humanoidBuildNames } from "./loading/rigs.ts";
import { isBundledTemplate, templateNamed } from "./loading/template-names.ts";
import { DEFAULT_TEMPLATE } from "./settings/project.ts";
import { PROJECT_FILE } from "./settings/project-file.ts";
import { startFile } from "./writing/edits.ts";

const FIRST_RECIPE = join("characters", "hero");

/** Writes the starter recipe into a new folder or `.toml` file, and returns its path. */
export async function startRecipe(
  host: Host,
  name: string,
  given?: string,
  project?: string,
): Promise<string> {
  const file = /\.toml$/i.test(name) ? name : join(name, RECIPE_FILE);
  if (host.isFile(file))
    throw new InputError({ file, message: "this recipe already exists; choose another name" });

  const loader = new Loader(host, { template: given, project });
  const template =
    (given && templateNamed(host, given)) ?? loader.settings.defaultTemplate()?.reference ?? DEFAULT_TEMPLATE;
  const plan = humanoidBuildNames(host).includes(template) ? HUMANOID : (await loader.template()).plan;
  const text = starterText(host, isHumanoid(plan) ? "starter-recipe.txt" : "starter-creature.txt", {
    PARTS: tomlKey([FIGURE, ...plan.effectParts].join("+")),
    SCHEMA: schemaFor(host, file, "recipe"),
    NAME: tomlString(recipeName(host, file)),
    TEMPLATE: tomlString(isBundledTemplate(host, template) ? template : pathToWrite(host, file, template)),
  });
  startFile(host, file, text);
  return file;
}

/** Makes a folder a project, with a first recipe unless it has characters already. Returns the files written. */
export async function startProject(host: Host, folder: string): Promise<string[]> {
  const file = join(folder, PROJECT_FILE);
  const text = starterText(host, "starter-project.txt", { SCHEMA: schemaFor(host, file, "project") });
  const first = join(folder, FIRST_RECIPE);
  const hasCharacters =
    host.listFolder(dirname(first)).some((name) => name !== basename(first)) ||
    host.listFolder(first).length > 0;
  // The starter with no characters is what an interrupted `init` leaves.
  if (host.isFile(file) && (hasCharacters || host.readText(file).text !== text))
    throw new InputError({ file, message: "this folder is a project already" });
  startFile(host, file, text);
  return hasCharacters ? [file] : [file, await startRecipe(host, first, undefined, folder)];
}

function schemaFor(host: Host, file: string, kind: "recipe" | "project"): string {
  return encodeURI(pathToWrite(host, file, host.packagePath("schema", `${kind}.schema.json`)));
}

function starterText(host: Host, asset: string, values: Readonly<Record<string, string>>): string {
  const { text } = host.readText(host.packagePath("assets", asset));
  return text.replace(/\{\{(\w+)\}\}/g, (_, key: string) => values[key]);
}

import { parseToml } from "../../src/base/toml.ts";
import { bundledBuildNames, bundledCoatNames, findRecipe, Loader } from "../../src/hosts/node/index.ts";

const loader = new Loader();

/** The bundled coats that name a template themselves. */
export const coatsOf = (template) =>
  bundledCoatNames().filter((name) => parseToml(loader.read(findRecipe(name))).value.template === template);

/** Every person, and one build of each creature, since its others have the same poses. */
export const DISTINCT_BUILDS = bundledBuildNames().filter(
  (name) => name.startsWith("mannequin") || !name.includes("-"),
);

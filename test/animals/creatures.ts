import { parseToml } from "../../src/base/toml.ts";
import { bundledCoatNames, findRecipe, Loader } from "../../src/hosts/node/index.ts";

const loader = new Loader();

/** The bundled coats that name a template themselves. */
export const coatsOf = (template) =>
  bundledCoatNames().filter((name) => parseToml(loader.read(findRecipe(name))).value.template === template);

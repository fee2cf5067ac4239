import { parseToml } from "../../src/base/toml.ts";
import { bundledBuildNames, bundledCoatNames, findRecipe, Loader } from "../../src/hosts/node/index.ts";
import { hasLabel, labelSetOf } from "../../src/template/body-plan.ts";
import { stepsOf } from "../../src/template/steps.ts";

const loader = new Loader();

const coatsWhere = (key, values) =>
  bundledCoatNames().filter((name) => values.includes(parseToml(loader.read(findRecipe(name))).value[key]));

/** The bundled coats that name a template, and then those that extend them. */
export function coatsOf(template) {
  const own = coatsWhere("template", [template]);
  return [...new Set([...own, ...coatsWhere("extends", own)])];
}

/** Every person, and one build of each creature, since its others have the same poses. */
export const DISTINCT_BUILDS = bundledBuildNames().filter(
  (name) => name.startsWith("mannequin") || !name.includes("-"),
);

/** The addresses of the frames in which anything but an effect is below the pivot. */
export function sunkenFramesOf(template) {
  const { plan, pivot, width } = template;
  const effects = labelSetOf(plan, plan.effectParts);
  const isSolid = (label) => label !== 0 && !hasLabel(effects, label);
  return stepsOf(template)
    .filter(({ step }) => step.frame.label.subarray(pivot.y * width).some(isSolid))
    .map(({ address }) => address);
}

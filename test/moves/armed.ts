import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { compileRecipe, dress } from "../../src/index.ts";
import { bundledRig } from "../../src/project/loading/rig-templates.ts";
import { humanoidBuildNames, mannequinFolder } from "../../src/project/loading/rigs.ts";
import { Composer } from "../../src/rig/compose.ts";
import { requestOf } from "../../src/skin/rig-request.ts";

export const BUILDS = humanoidBuildNames(nodeHost);
export const RIG = bundledRig(nodeHost, mannequinFolder(nodeHost));

const loader = new Loader();
export const HELD_ITEMS = loader.wardrobe.all().filter(({ slot }) => slot === "held");

/** A recipe that is read and given its tools, on a template that is composed already. */
export async function recipeOf(text) {
  return (await loader.load({ path: "recipe.toml", text })).recipe;
}

/**
 * Returns a function that dresses a recipe on one build in only some animations, which is far quicker than in all.
 * The others are set aside as moves that nothing asks for, where `like` still finds them.
 */
export function dresserFor(build, names, camera) {
  const isWanted = ({ name }) => name === "idle" || names.includes(name);
  const rig = {
    ...RIG,
    poses: RIG.poses.filter(isWanted),
    moves: { ...RIG.moves, others: RIG.poses.filter((file) => !isWanted(file)) },
  };
  const composer = new Composer(rig, build, { camera });
  const templates = new Map();
  return (recipe) => {
    const request = { ...requestOf(recipe), moves: names };
    const key = JSON.stringify(request);
    if (!templates.has(key)) templates.set(key, composer.compose(request));
    const outfit = compileRecipe(recipe, templates.get(key), []);
    const animations = outfit.template.animations.filter(({ name }) => names.includes(name));
    return {
      outfit,
      character: dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" }),
    };
  };
}

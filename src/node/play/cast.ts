import { memberOf, memberRecipe } from "../../crowd/member.ts";
import { type CrowdRules, readCrowdRules } from "../../crowd/rules.ts";
import { type OutputFile, sheetFiles } from "../../export/formats.ts";
import type { Report } from "../../input/problem.ts";
import type { Scene } from "../../props/scene-model.ts";
import { dress } from "../../skin/dress.ts";
import { readText } from "../files.ts";
import type { Loader } from "../loader.ts";
import { packagePath } from "../package-root.ts";
import { recipeName } from "../recipes.ts";
import { nodeZlib } from "../zlib.ts";

/** Past this many people, the crowd's looks repeat. */
const MOST_LOOKS = 14;
/** All that an extra is ever asked to do. Leaving out the rest halves the time to build and to load one. */
const EXTRAS_ANIMATIONS = ["idle", "walk", "run", "sit", "wave", "interact", "hurt"];

export function crowdThemes(): string[] {
  return Object.keys(bundledRules().themes ?? {});
}

export async function characterFiles(path: string, loader: Loader, report?: Report): Promise<OutputFile[]> {
  const character = dress(await loader.load(path, report), { name: recipeName(path) });
  return sheetFiles({ character, zlib: nodeZlib });
}

/** The text of a recipe for each look that a scene's people and crowd need. */
export function extrasRecipes({ people, crowd }: Scene, loader: Loader): string[] {
  const bundled = bundledRules();
  const rules = [crowd.theme === undefined ? bundled : { ...bundled, themes: { [crowd.theme]: 1 } }];
  const drawn = { seed: String(crowd.seed), rules, items: loader.wardrobe.all([]) };
  return Array.from({ length: Math.min(MOST_LOOKS, people.length + crowd.count) }, (_, number) => {
    const member = memberOf(drawn, number);
    return memberRecipe(member, { template: member.template });
  });
}

export async function extraFiles(recipe: string, loader: Loader): Promise<OutputFile[]> {
  const outfit = await loader.load({ path: packagePath("extra.toml"), text: recipe });
  const animations = outfit.template.animations.filter(({ name }) => EXTRAS_ANIMATIONS.includes(name));
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "extra" });
  return sheetFiles({ character, zlib: nodeZlib });
}

function bundledRules(): CrowdRules {
  return readCrowdRules(readText(packagePath("assets", "crowd.toml")));
}

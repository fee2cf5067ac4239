import type { Report } from "../../../base/problem.ts";
import { memberOf, memberRecipe } from "../../../crowd/member.ts";
import { type CrowdRules, readCrowdRules } from "../../../crowd/rules.ts";
import type { OutputFile } from "../../../export/job.ts";
import { sheetFiles } from "../../../export/sheet/files.ts";
import { loadWithLinked } from "../../../project/finish/linked.ts";
import type { Host } from "../../../project/host/host.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { recipeName } from "../../../project/loading/recipes.ts";
import type { Scene } from "../../../props/scene-model.ts";
import type { Character } from "../../../skin/character.ts";
import { dress } from "../../../skin/dress.ts";
import { answersTo, firstFramesOf, standingAnimation } from "../../../template/steps.ts";

/** Past this many people, the crowd's looks repeat. */
const MOST_LOOKS = 14;
/** All that an extra is ever asked to do. Leaving out the rest halves the time to build and to load one. */
const EXTRAS_ANIMATIONS = ["idle", "walk", "run", "sit", "wave", "interact", "hurt"];

export function crowdThemes(host: Host): string[] {
  return Object.keys(bundledRules(host).themes ?? {});
}

/** @param anims the only animations that may be shown, if any are left out. */
export async function characterFiles(
  path: string,
  loader: Loader,
  anims: readonly string[] | undefined,
  report?: Report,
): Promise<OutputFile[]> {
  const { host } = loader;
  return actorFiles(
    host,
    dress(await loadWithLinked(loader, path, report), { name: recipeName(host, path) }),
    anims,
  );
}

/** A sheet of those of the animations that a character has. One that has none of them stands still. */
export function actorFiles(host: Host, whole: Character, anims: readonly string[] | undefined): OutputFile[] {
  const named = anims?.map((name) => whole.animations.find((animation) => answersTo(animation, name)));
  const shown = whole.animations.filter((animation) => named?.includes(animation) ?? true);
  const animations = shown.length > 0 ? shown : [firstFramesOf(standingAnimation(whole.animations))];
  return sheetFiles({ character: { ...whole, animations }, zlib: host.zlib });
}

/** The text of a recipe for each look that a scene's people and crowd need. */
export function extrasRecipes({ people, crowd }: Scene, loader: Loader): string[] {
  const bundled = bundledRules(loader.host);
  const rules = [crowd.theme === undefined ? bundled : { ...bundled, themes: { [crowd.theme]: 1 } }];
  const drawn = { seed: String(crowd.seed), rules, items: loader.wardrobe.all([]) };
  return Array.from({ length: Math.min(MOST_LOOKS, people.length + crowd.count) }, (_, number) => {
    const member = memberOf(drawn, number);
    return memberRecipe(member, { template: member.template });
  });
}

export async function extraFiles(
  recipe: string,
  loader: Loader,
  anims: readonly string[] | undefined,
): Promise<OutputFile[]> {
  const { host } = loader;
  const outfit = await loader.load({ path: host.packagePath("extra.toml"), text: recipe });
  const animations = outfit.template.animations.filter(({ name }) => EXTRAS_ANIMATIONS.includes(name));
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "extra" });
  return actorFiles(host, character, anims);
}

function bundledRules(host: Host): CrowdRules {
  return readCrowdRules(host.readText(host.packagePath("assets", "crowd.toml")));
}

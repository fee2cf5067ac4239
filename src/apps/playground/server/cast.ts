import { emptyReport, type Report } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { memberOf } from "../../../crowd/member.ts";
import { memberRecipe } from "../../../crowd/member-recipe.ts";
import type { People } from "../../../crowd/people.ts";
import type { OutputFile } from "../../../export/job.ts";
import { sheetFiles } from "../../../export/sheet/files.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import { bundledCrowdRules } from "../../../project/crowd-plan.ts";
import { loadWithLinked } from "../../../project/finish/linked.ts";
import { Loader } from "../../../project/loading/loader.ts";
import { bundledPeopleNames, bundledRecipePath, recipeName } from "../../../project/loading/recipes.ts";
import type { LoadOptions } from "../../../project/settings/settings.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import type { RecipeSources } from "../../../recipe/read-recipe.ts";
import type { Character } from "../../../skin/character.ts";
import { dress } from "../../../skin/dress.ts";
import { readRecipe } from "../../../skin/read.ts";
import { answersTo, firstFramesOf, standingAnimation } from "../../../template/steps.ts";
import { FIGHTING_MOVES } from "../scene/fighter.ts";

/** Past this many people, the crowd's looks repeat. */
const MOST_LOOKS = 14;
/** All that an extra is ever asked to do. Leaving out the rest halves the time to build and to load one. */
const EXTRAS_ANIMATIONS = ["idle", "walk", "run", "sit", "wave", "interact", "hurt"];

/** Gives each recipe the moves that the player fights with, where its template has them. */
export function playerLoader(options: LoadOptions): Loader {
  return new Loader(nodeHost, { ...options, anims: FIGHTING_MOVES });
}

/** @param anims the only animations that may be shown, if any are left out. */
export async function playerFiles(
  path: string,
  loader: Loader,
  anims: readonly string[] | undefined,
  report?: Report,
): Promise<OutputFile[]> {
  return actorFiles(
    dress(await loadWithLinked(loader, path, report), { name: recipeName(nodeHost, path) }),
    anims,
  );
}

/** A sheet of those of the animations that a character has. One that has none of them stands still. */
export function actorFiles(whole: Character, anims: readonly string[] | undefined): Promise<OutputFile[]> {
  const named = anims?.map((name) => whole.animations.find((animation) => answersTo(animation, name)));
  const shown = whole.animations.filter((animation) => named?.includes(animation) ?? true);
  const animations = shown.length > 0 ? shown : [firstFramesOf(standingAnimation(whole.animations))];
  return sheetFiles({ character: { ...whole, animations }, zlib: nodeHost.zlib });
}

/** Read without the project, which may be broken, or have an elf of its own that is not for showing. */
function bundledPeoples({ wardrobe }: Loader): Map<string, People> {
  const report = emptyReport();
  const fileOf = (name: string): TextFile => nodeHost.readText(bundledRecipePath(nodeHost, name));
  const sources: RecipeSources = {
    findParent: ({ value }) => fileOf(value),
    findItem: (name) => wardrobe.find(name, [], report),
  };
  return new Map(
    bundledPeopleNames(nodeHost).map((name) => [
      name,
      { name, recipe: readRecipe(fileOf(name), sources, report) },
    ]),
  );
}

/** The text of a recipe for each look that a scene's people and crowd need. */
export function extrasRecipes({ people, crowd }: Scene, loader: Loader): string[] {
  const bundled = bundledCrowdRules(nodeHost);
  const rules = [crowd.theme === undefined ? bundled : { ...bundled, themes: { [crowd.theme]: 1 } }];
  const drawn = {
    seed: String(crowd.seed),
    rules,
    items: loader.wardrobe.all([]),
    peoples: bundledPeoples(loader),
  };
  return Array.from({ length: Math.min(MOST_LOOKS, people.length + crowd.count) }, (_, number) => {
    const member = memberOf(drawn, number);
    return memberRecipe(member, { extends: member.people?.recipe.path, template: member.template });
  });
}

export async function extraFiles(
  recipe: string,
  loader: Loader,
  anims: readonly string[] | undefined,
): Promise<OutputFile[]> {
  // The project's moves would be composed, and never played.
  const text = setValue(recipe, ["moves"], []);
  const outfit = await loader.load({ path: nodeHost.packagePath("extra.toml"), text });
  const animations = outfit.template.animations.filter(({ name }) => EXTRAS_ANIMATIONS.includes(name));
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "extra" });
  return actorFiles(character, anims);
}

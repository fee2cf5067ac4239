import type { Report } from "../../../base/problem.ts";
import { remembered } from "../../../base/remembered.ts";
import type { OutputFile } from "../../../export/job.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import { loadWithLinked } from "../../../project/finish/linked.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { recipeName } from "../../../project/loading/recipes.ts";
import { loadAnimals } from "../../../project/props/scenes.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { dress } from "../../../skin/dress.ts";
import type { Animation } from "../../../template/model.ts";
import { answersTo, standingAnimation } from "../../../template/steps.ts";
import { USUAL_RESTS } from "../scene/habits.ts";
import { actorFiles } from "./cast.ts";
import type { BuiltStage } from "./stage.ts";

/** All that an animal is ever asked to do, besides resting. */
const ERRANDS = ["idle", "walk", "run", "wave", "hurt"];

/**
 * The sheet of each of a scene's animals, with only what it does there. Those of one recipe get the same list.
 * @param anims the only animations that may be shown, if any are left out.
 * @throws InputError if a recipe is missing or broken, or lacks an animation that its `rests` name.
 */
export async function animalFiles(
  { scene, source }: Pick<BuiltStage, "scene" | "source">,
  loader: Loader,
  anims: readonly string[] | undefined,
  report: Report,
): Promise<OutputFile[][]> {
  const outfits = await loadAnimals(scene, source, loader, (path) => loadWithLinked(loader, path, report));
  const sheets = new Map<Outfit, Promise<OutputFile[]>>();
  const made = outfits.map((outfit) =>
    remembered(sheets, outfit, () => {
      const rests = scene.animals
        .filter((_, index) => outfits[index] === outfit)
        .flatMap((animal) => Object.keys(animal.rests ?? USUAL_RESTS));
      const whole = dress(outfit, { name: recipeName(nodeHost, outfit.recipe.path) });
      const isAsked = (animation: Animation<unknown>): boolean =>
        [...ERRANDS, ...rests].some((name) => answersTo(animation, name));
      // With no `idle`, the page stands it in its first animation.
      const standing = standingAnimation(whole.animations);
      const animations = whole.animations.filter((one) => one === standing || isAsked(one));
      return actorFiles({ ...whole, animations }, anims);
    }),
  );
  return Promise.all(made);
}

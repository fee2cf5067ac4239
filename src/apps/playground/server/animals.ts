import { type Problem, type Report, throwIfAny } from "../../../base/problem.ts";
import { unknownName } from "../../../base/suggest.ts";
import { parseToml } from "../../../base/toml.ts";
import type { OutputFile } from "../../../export/job.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import { loadWithLinked } from "../../../project/finish/linked.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { findRecipeFrom, recipeName } from "../../../project/loading/recipes.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { dress } from "../../../skin/dress.ts";
import type { Animation } from "../../../template/model.ts";
import { animationNamesOf, answersTo, standingAnimation } from "../../../template/steps.ts";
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
  { scene: { animals }, source }: Pick<BuiltStage, "scene" | "source">,
  loader: Loader,
  anims: readonly string[] | undefined,
  report: Report,
): Promise<OutputFile[][]> {
  const document = parseToml(source);
  const kinds = new Map<string, { outfit: Outfit; rests: string[] }>();
  const paths: string[] = [];
  const problems: Problem[] = [];
  for (const [index, { recipe, rests }] of animals.entries()) {
    const path = findRecipeFrom(nodeHost, {
      value: recipe,
      place: document.placeOf(["animals", index, "recipe"]),
    });
    loader.sources.add(path);
    const kind = kinds.get(path) ?? { outfit: await loadWithLinked(loader, path, report), rests: [] };
    kind.rests.push(...Object.keys(rests ?? USUAL_RESTS));
    kinds.set(path, kind);
    paths.push(path);

    const known = animationNamesOf(kind.outfit.template.animations);
    for (const name of Object.keys(rests ?? {}).filter((rest) => !known.includes(rest))) {
      const place = document.placeOfKey(["animals", index, "rests", name]);
      problems.push({ ...place, message: unknownName("animation", name, known) });
    }
  }
  throwIfAny(problems);
  const sheets = new Map(
    [...kinds].map(([path, { outfit, rests }]) => {
      const whole = dress(outfit, { name: recipeName(nodeHost, path) });
      const isAsked = (animation: Animation<unknown>): boolean =>
        [...ERRANDS, ...rests].some((name) => answersTo(animation, name));
      // With no `idle`, the page stands it in its first animation.
      const standing = standingAnimation(whole.animations);
      const animations = whole.animations.filter((one) => one === standing || isAsked(one));
      return [path, actorFiles({ ...whole, animations }, anims)];
    }),
  );
  return paths.map((path) => sheets.get(path) as OutputFile[]);
}

import type { Place, Problem, Report } from "../../base/problem.ts";
import { asMeant, unknownName } from "../../base/suggest.ts";
import type { Located, Recipe } from "../../recipe/model.ts";
import type { Rig } from "../../rig/model.ts";
import { movesNamed } from "../../rig/repertoire.ts";
import { proportionsFor } from "../../rig/shape/physique.ts";
import { ALL_MOVES, UPRIGHT } from "../../template/request.ts";
import { DEFAULT_TEMPLATE } from "../settings/project.ts";
import type { Settings } from "../settings/settings.ts";
import { bundledRig } from "./rig-templates.ts";
import { mannequinFolder } from "./rigs.ts";

/** What `moves` may name on a rig. An animation that it has anyway is no fault, and adds nothing. */
function namesOnRig(rig: Rig): string[] {
  const always = [...rig.poses, ...rig.added].map(({ name }) => name);
  const moves = movesNamed(rig, [ALL_MOVES]);
  return [...(moves.length > 0 ? [ALL_MOVES] : []), ...Object.keys(rig.moves), ...moves, ...always];
}

/**
 * A recipe's own moves, or else those of the project's that its rig has, and then any that an option names.
 * @param isFromSheet it has its project's moves inside it already.
 */
export function movesOf(
  recipe: Recipe,
  rig: Rig,
  settings: Settings,
  isFromSheet: boolean,
  errors: Problem[],
): Located<string>[] {
  if (recipe.mount && rig.riding) {
    const ridden = [...new Set([...rig.riding.poses, ...rig.added].map(({ name }) => name))];
    for (const { value, place } of recipe.moves?.filter((move) => !ridden.includes(move.value)) ?? []) {
      const message = `a rider has only ${ridden.join(", ")}, and so cannot have \`${value}\`; take it out of \`moves\`, or ask for no mount`;
      errors.push({ ...place, message });
    }
    return [];
  }
  const { host, project, options } = settings;
  const known = namesOnRig(rig);
  const moves = movesNamed(rig, [ALL_MOVES]);
  for (const { value, place } of recipe.moves?.filter((move) => !known.includes(move.value)) ?? []) {
    const message =
      moves.length > 0
        ? unknownName("move", value, known)
        : `this template's rig has no moves, so it cannot give \`${value}\``;
    errors.push({ ...place, message });
  }
  const shared = project && !isFromSheet ? project.written("moves") : [];
  for (const { value, place } of shared.filter((move) => !known.includes(move.value))) {
    const people = namesOnRig(bundledRig(host, mannequinFolder(host)));
    if (!people.includes(value))
      errors.push({ ...place, message: unknownName("move", value, new Set([...people, ...known])) });
  }
  const chosen = recipe.moves ?? shared.filter(({ value }) => known.includes(value));
  const present = movesNamed(
    rig,
    chosen.map(({ value }) => value),
  );
  const named =
    asMeant(options.anims, known)?.filter((name) => moves.includes(name) && !present.includes(name)) ?? [];
  return [...chosen, ...named.map((value) => ({ value, place: { file: recipe.path } }))];
}

/** Reports what else a recipe asks that its rig cannot give. */
export function checkAsks(recipe: Recipe, rig: Rig, template: Place, { errors, warnings }: Report): void {
  const { proportions, posture, mount, wear } = recipe;
  if (mount && !rig.riding) {
    const message = `this template's rig has no \`riding\` poses, so it cannot ride; ask for no mount, or use a rig such as \`${DEFAULT_TEMPLATE}\``;
    errors.push({ ...mount.place, message });
  }
  const taken: string[] = proportionsFor(rig.skeleton);
  for (const name of Object.keys(proportions).filter((key) => !taken.includes(key))) {
    const message = `this template ignores the proportion \`${name}\`; it takes ${taken.join(", ")}`;
    warnings.push({ ...(recipe.writtenProportions.get(name)?.keyPlace ?? template), message });
  }
  if (posture && posture.value !== UPRIGHT && !Object.hasOwn(rig.postures, posture.value))
    errors.push({
      ...posture.place,
      message: unknownName("posture", posture.value, [UPRIGHT, ...Object.keys(rig.postures)]),
    });
  // A rig with no stances at all holds everything in its usual poses, as it was written to.
  if (Object.keys(rig.stances).length === 0) return;
  for (const stance of wear.flatMap(({ item }) => item.stance ?? [])) {
    if (Object.hasOwn(rig.stances, stance.value)) continue;
    const message = `the rig has no \`stances/${stance.value}\`, so the figure keeps its usual poses: ${unknownName("stance", stance.value, Object.keys(rig.stances))}`;
    warnings.push({ ...stance.place, message });
  }
}

/** Why an artist's template cannot give something, as in "the side camera". */
export function whyNotImported(what: string, template: string, remedy: string): string {
  const reason = `\`${template}\` is an imported template, whose frames are already drawn and cannot be posed again`;
  return `${what} needs a rig, but ${reason}; ${remedy}, or use a rig such as \`${DEFAULT_TEMPLATE}\``;
}

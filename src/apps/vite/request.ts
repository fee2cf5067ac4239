import { InputError } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { pathFrom } from "../../project/loading/recipes.ts";

/** What an import such as `./hero.toml?anims=idle,walk&sheet` asks for. */
export interface RecipeRequest {
  readonly kind: "sheet" | "pack";
  readonly recipe: string;
  /** More recipes for the same pack. */
  readonly others: readonly string[];
  readonly anims?: readonly string[];
  readonly facings?: readonly string[];
  readonly wear?: readonly string[];
}

const KEYS = { sheet: ["anims", "facings"], pack: ["anims", "wear", "with"] } as const;

/** Matches the ids that `parseRequest` reads. Any other TOML import is left to other plugins. */
export const REQUEST_ID = /^([^\0?]*\.toml)\?(?:.*&)?(sheet|pack)=?(?:&|$)/i;

export function parseRequest(id: string): RecipeRequest {
  const [, recipe, written] = REQUEST_ID.exec(id) as RegExpExecArray;
  const kind = written.toLowerCase() as RecipeRequest["kind"];
  const query = new URLSearchParams(id.slice(recipe.length + 1));
  const known: readonly string[] = KEYS[kind];
  const stray = [...query.keys()].find((key) => key !== written && !known.includes(key));
  if (stray !== undefined)
    throw new InputError({
      file: recipe,
      message: `in a \`${kind}\` import: ${unknownName("option", stray, known)}`,
    });

  const list = (key: string): string[] | undefined =>
    query.has(key) ? query.getAll(key).flatMap((names) => names.split(",")) : undefined;
  const others = (list("with") ?? []).map((path) => pathFrom(recipe, path));
  return { kind, recipe, others, anims: list("anims"), facings: list("facings"), wear: list("wear") };
}

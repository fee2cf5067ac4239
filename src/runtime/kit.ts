import { InputError } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import type { Item, Recipe } from "../recipe/model.ts";
import type { Painting } from "../recipe/painting/model.ts";
import type { Template } from "../template/model.ts";

/** What a character keeps, whatever it wears. */
export interface CharacterKit {
  readonly name: string;
  /** Its body, in the stance that a recipe's items bring about. */
  templateOf(recipe: Recipe): Template;
  /** What it may wear, by name. */
  readonly items: ReadonlyMap<string, Item>;
  readonly paintings: readonly Painting[];
}

/** An error in what a game asked of a character. */
export function fault({ name }: Pick<CharacterKit, "name">, message: string): InputError {
  return new InputError({ file: name, message });
}

/** @throws InputError with the likely fix, unless `name` is one of `known`. */
export function checkName(
  kit: Pick<CharacterKit, "name">,
  kind: string,
  name: string,
  known: Iterable<string>,
): void {
  const names = [...known];
  if (!names.includes(name)) throw fault(kit, unknownName(kind, String(name), names));
}

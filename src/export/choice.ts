import { throwIfAny } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { Character } from "../skin/character.ts";
import { type Direction, FACINGS, isFacing } from "../template/facing.ts";
import type { Animation, Strip, Template } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";

/** Which of a character's strips are wanted. Default: all of them. */
export interface Choice {
  readonly anims?: readonly string[];
  readonly facings?: readonly string[];
}

const TURNING_ORDER: readonly Direction[] = [...FACINGS, "all"];

/** As in `idle, walk facing down`. */
export function describeChoice({ anims, facings }: Choice): string {
  return `${anims?.join(", ") ?? "the frames"}${facings ? ` facing ${facings.join(", ")}` : ""}`;
}

/** The character with only the chosen strips. Its cell and its pivot stay as they are. */
export function chosenCharacter(whole: Character, choice: Choice): Character {
  const isChoosy = choice.anims !== undefined || choice.facings !== undefined;
  return isChoosy ? { ...whole, animations: chosenAnimations(whole, choice) } : whole;
}

/** In the order asked for, each with its strips in turning order. */
export function chosenAnimations<F>(
  character: { readonly animations: readonly Animation<F>[]; readonly template: Pick<Template, "name"> },
  { anims, facings }: Choice,
): Animation<F>[] {
  const isChosen = ({ direction }: Strip<F>): boolean =>
    direction === "all" ? !facings || anims !== undefined : (facings?.includes(direction) ?? true);
  const order = ({ direction }: Strip<F>): number => TURNING_ORDER.indexOf(direction);
  const named = anims?.flatMap(
    (name) => character.animations.find((animation) => answersTo(animation, name)) ?? [],
  );
  const chosen = [...new Set(named ?? character.animations)]
    .map((animation) => ({
      ...animation,
      strips: animation.strips.filter(isChosen).sort((a, b) => order(a) - order(b)),
    }))
    .filter(({ strips }) => strips.length > 0);

  const known = character.animations.flatMap(({ name, aliases }) => [name, ...aliases]);
  const messages = [
    ...(anims ?? [])
      .filter((name) => !known.includes(name))
      .map((name) => unknownName("animation", name, known)),
    ...(facings ?? []).filter((name) => !isFacing(name)).map((name) => unknownName("facing", name, FACINGS)),
  ];
  if (messages.length === 0 && chosen.length === 0)
    messages.push("the template has no frames in those facings");
  throwIfAny(messages.map((message) => ({ file: character.template.name, message })));
  return chosen;
}

import { InputError, throwIfAny } from "../base/problem.ts";
import { closestName, unknownName, unknownNames } from "../base/suggest.ts";
import { type Direction, FACINGS } from "./facing.ts";
import type { Animation, Strip, Template } from "./model.ts";
import { ALL_MOVES, type RigRequest } from "./request.ts";
import { animationNamesOf, answersTo } from "./steps.ts";

/** Which of a character's strips are wanted. What is left out means all. */
export interface Choice {
  readonly anims?: readonly string[];
  readonly facings?: readonly string[];
}

/** The same, for a game's code, where the compiler can check the facings. */
export interface TypedChoice extends Choice {
  readonly facings?: readonly Direction[];
}

interface Animated<F> {
  readonly animations: readonly Animation<F>[];
  readonly template: Pick<Template, "name" | "rig" | "request">;
}

const TURNING_ORDER: readonly Direction[] = [...FACINGS, "all"];

/** As in `idle, walk facing down`. */
export function describeChoice({ anims, facings }: Choice): string {
  return `${anims?.join(", ") ?? "the frames"}${facings ? ` facing ${facings.join(", ")}` : ""}`;
}

/** The character with only the chosen strips. Its cell and its pivot stay as they are. */
export function chosenCharacter<C extends Animated<unknown>>(whole: C, choice: Choice): C {
  const isChoosy = choice.anims !== undefined || choice.facings !== undefined;
  return isChoosy ? { ...whole, animations: chosenAnimations(whole, choice) } : whole;
}

/** For a sheet: the first animation that answers to each name, in the order asked for, with strips in turning order. */
export function chosenAnimations<F>({ animations, template }: Animated<F>, choice: Choice): Animation<F>[] {
  const { anims, facings } = choice;
  refuse(template.name, [
    ...unknownAnimations({ animations, template }, anims, unknownAnimation),
    ...unknownNames("facing", facings, FACINGS),
  ]);
  const isChosen = ({ direction }: Strip<F>): boolean =>
    direction === "all" ? !facings || anims !== undefined : (facings?.includes(direction) ?? true);
  const order = ({ direction }: Strip<F>): number => TURNING_ORDER.indexOf(direction);
  const named = anims?.flatMap((name) => animations.find((animation) => answersTo(animation, name)) ?? []);
  const chosen = withStrips([...new Set(named ?? animations)], (strips) =>
    strips.filter(isChosen).sort((a, b) => order(a) - order(b)),
  );
  if (chosen.length > 0) return chosen;
  const drawn = new Set(
    (named ?? animations).flatMap(({ strips }) => strips.map(({ direction }) => direction)),
  );
  const message = `there are no frames in those facings, only in ${[...drawn].join(", ")}`;
  throw new InputError({ file: template.name, message });
}

/**
 * For a game: every animation that answers to a name, in the template's order. Errors are laid to `name`.
 * @param describeUnknown by default gives no hint about recipes, which a running game cannot change.
 */
export function answeringAnimations(
  { name, template }: { name: string; template: Template },
  { anims, facings }: Choice,
  describeUnknown: typeof unknownAnimation = (one, known) => unknownName("animation", String(one), known),
): Animation[] {
  const { animations } = template;
  const named = animations.filter((animation) => anims?.some((one) => answersTo(animation, one)) ?? true);
  const drawn = named.flatMap(({ strips }) => strips.map(({ direction }) => direction));
  refuse(name, [
    ...unknownAnimations({ animations, template }, anims, describeUnknown),
    ...unknownNames("facing", facings, named.length > 0 ? [...new Set(drawn)] : TURNING_ORDER),
  ]);
  const chosen = withStrips(named, (strips) =>
    strips.filter(({ direction }) => facings?.includes(direction) ?? true),
  );
  if (chosen.length > 0) return chosen;
  throw new InputError({ file: name, message: "no frame is chosen; leave a list out to have all of it" });
}

function withStrips<F>(
  animations: readonly Animation<F>[],
  keep: (strips: readonly Strip<F>[]) => Strip<F>[],
): Animation<F>[] {
  return animations
    .map((animation) => ({ ...animation, strips: keep(animation.strips) }))
    .filter(({ strips }) => strips.length > 0);
}

function unknownAnimations(
  { animations, template }: Animated<unknown>,
  anims: readonly string[] | undefined,
  describe: typeof unknownAnimation,
): string[] {
  const known = animationNamesOf(animations);
  return (anims ?? []).filter((name) => !known.includes(name)).map((name) => describe(name, known, template));
}

function refuse(file: string, messages: readonly string[]): void {
  throwIfAny(messages.map((message) => ({ file, message })));
}

/** A rig can give more animations than the recipe asked for, so the message says how to ask. */
export function unknownAnimation(
  name: string,
  known: readonly string[],
  { rig, request }: Animated<unknown>["template"],
): string {
  const message = unknownName("animation", name, known);
  if (!rig) return message;
  const isGivenWith = (more: RigRequest): boolean =>
    Object.hasOwn(rig.variantsOf({ ...request, ...more }), name);
  if (!isGivenWith({}) && isGivenWith({ moves: [ALL_MOVES] }))
    return `unknown animation \`${name}\`; it is a move, so add it to \`moves\` in the recipe`;
  if (closestName(name, known) !== undefined) return message;
  return `${message}; for a pose file of your own, name its folder in the recipe's \`poses\``;
}

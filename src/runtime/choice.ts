import type { Direction } from "../template/facing.ts";
import type { Animation, Template } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";
import { checkName, fault, type Kit } from "./kit.ts";

/** Which frames to dress. What is left out means all. */
export interface Choice {
  readonly anims?: readonly string[];
  readonly facings?: readonly Direction[];
}

/** The chosen animations with just the chosen strips, in the template's order. */
export function chooseAnimations(
  kit: Pick<Kit, "name" | "template">,
  { anims: names, facings }: Choice,
): Animation[] {
  const { animations } = kit.template;
  for (const name of names ?? []) checkName(kit, "animation", name, animationNamesOf(kit.template));
  const named = animations.filter((animation) => names?.some((name) => answersTo(animation, name)) ?? true);
  const present = new Set(named.flatMap(({ strips }) => strips.map(({ direction }) => direction)));
  for (const facing of facings ?? []) checkName(kit, "facing", facing, present);

  const chosen = named
    .map((animation) => ({
      ...animation,
      strips: animation.strips.filter(({ direction }) => facings?.includes(direction) ?? true),
    }))
    .filter(({ strips }) => strips.length > 0);
  if (chosen.length === 0) throw fault(kit, "no frame is chosen; leave a list out to have all of it");
  return chosen;
}

function animationNamesOf({ animations }: Template): string[] {
  return animations.flatMap(({ name, aliases }) => [name, ...aliases]);
}

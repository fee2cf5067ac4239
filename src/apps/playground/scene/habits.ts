import type { Box, Point } from "../../../pixels/geometry.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { type Actor, findClip } from "./actor.ts";
import { puddleArea } from "./scenery/ground.ts";

type SceneAnimal = Scene["animals"][number];

interface Rest {
  readonly animation: string;
  /** The shortest and the longest that it lasts. */
  readonly ms: readonly [number, number];
}

/** How a wanderer spends its time. */
export interface Habits {
  /** From the lightest to the deepest: it settles through them in order, and gets up in reverse. Never empty. */
  readonly rests: readonly Rest[];
  /** The circle that it keeps to. */
  readonly territory?: Point & { readonly radius: number };
  /** Where it will not end a stroll. */
  readonly avoids: readonly Box[];
  /** Whether it runs from a blow. */
  readonly isShy: boolean;
}

export const CROWD_HABITS: Habits = {
  rests: [{ animation: "idle", ms: [900, 5000] }],
  avoids: [],
  isShy: false,
};

/** In seconds. An animal takes those that it has. */
export const USUAL_RESTS: NonNullable<SceneAnimal["rests"]> = { idle: [1, 3], sit: [4, 9], sleep: [12, 30] };
/** How long a player is left alone before it takes each rest, deepest first. */
const DOZE_MS = { sleep: 12_000, sit: 4000 };

export function habitsOf(animal: SceneAnimal, actor: Actor, home: Point, { puddles }: Scene): Habits {
  const { rests: written = USUAL_RESTS, roam } = animal;
  const rests = Object.entries(written)
    .filter(([animation]) => findClip(actor, animation))
    .map(([animation, [least, most]]): Rest => ({ animation, ms: [least * 1000, most * 1000] }));
  return {
    rests: rests.length > 0 ? rests : CROWD_HABITS.rests,
    territory: { x: home.x, y: home.y, radius: roam },
    avoids: puddles.map(puddleArea),
    isShy: true,
  };
}

/** What a player does when left alone this long. Only one who can sleep settles down. */
export function restAfter(actor: Actor, ms: number): string {
  const reached = Object.entries(DOZE_MS).find(([, after]) => ms >= after);
  return reached && findClip(actor, "sleep") ? reached[0] : "idle";
}

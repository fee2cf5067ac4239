import { Random } from "../../../base/random.ts";
import type { Point } from "../../../pixels/geometry.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { FACINGS } from "../../../template/facing.ts";
import type { Actor } from "./actor.ts";
import { CROWD_HABITS, habitsOf } from "./habits.ts";
import type { Obstacles } from "./obstacles.ts";
import { Person } from "./person.ts";
import { Wanderer } from "./wanderer.ts";

export interface Cast {
  readonly player: Actor;
  /** The first of the crowd. */
  readonly guests?: readonly Actor[];
  /** For the scene's `people` and then its crowd, who take them in turn. */
  readonly extras: readonly Actor[];
  /** One for each of the scene's `animals`. */
  readonly animals: readonly Actor[];
}

/** Everyone but the player. */
export interface Population {
  readonly placed: readonly Person[];
  /** The crowd, and then the animals. */
  readonly wanderers: readonly Wanderer[];
}

export function populate(scene: Scene, cast: Cast, obstacles: Obstacles): Population {
  const { people, crowd, animals } = scene;
  const extras = cast.extras.length > 0 ? cast.extras : [cast.player];
  const random = new Random(crowd.seed);

  const placed = people.map(({ at: [x, y], facing, animation, lift, says }, index) => {
    const person = new Person(extras[index % extras.length], { x, y });
    Object.assign(person, { facing, lift, says, rest: animation });
    // Already settled when the scene opens, and not breathing in time with the others.
    person.step(random.between(2000, 6000), undefined, () => false);
    return person;
  });
  const strolling = Array.from({ length: crowd.count }, (_, index) => {
    const actor = cast.guests?.[index] ?? extras[(people.length + index) % extras.length];
    const person = new Person(actor, freeSpot(scene, obstacles, random));
    person.facing = FACINGS[random.below(FACINGS.length)];
    person.says = crowd.says;
    person.timesUsed = index;
    person.tempo = { walk: random.between(0.85, 1.15), run: 0.9 };
    return new Wanderer(person, obstacles, random, CROWD_HABITS);
  });
  const roaming = animals.map((animal, index) => {
    const home = obstacles.nearestFree({ x: animal.at[0], y: animal.at[1] });
    const person = new Person(cast.animals[index], home);
    person.facing = "down_side";
    person.says = animal.says;
    return new Wanderer(person, obstacles, random, habitsOf(animal, person.actor, home, scene));
  });
  return { placed, wanderers: [...strolling, ...roaming] };
}

function freeSpot({ width, height }: Scene, obstacles: Obstacles, random: Random): Point {
  const tries = Array.from({ length: 32 }, () => ({ x: random.below(width), y: random.below(height) }));
  return obstacles.nearestFree(tries.find(({ x, y }) => obstacles.isFree(x, y)) ?? tries[0]);
}

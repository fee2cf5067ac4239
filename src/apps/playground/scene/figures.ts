import type { Box, Point } from "../../../pixels/geometry.ts";
import { isFlatAndStill } from "./scenery/ground.ts";
import type { SceneSprite } from "./sprite.ts";
import { carFrameAt, heightOf } from "./traffic.ts";
import type { World } from "./world.ts";

/** Anything drawn over the ground, as it is at one moment. `x` and `y` are whole pixels on the ground under its origin. */
export interface SceneFigure extends Point {
  readonly kind: "person" | "prop" | "decal" | "car";
  readonly owner: object;
  readonly sprite: SceneSprite;
  readonly lift: number;
  /** How far back from `y` it covers the ground. */
  readonly depth: number;
  /** 1, or 0 for a prop that is switched off. */
  readonly glow: number;
}

/** Every figure in the world, from the back to the front. */
export function figuresOf({ props, people, traffic, time }: World): SceneFigure[] {
  const placed = props
    .filter((prop) => !isFlatAndStill(prop))
    .map(
      (prop): SceneFigure => ({
        kind: prop.stands ? "prop" : "decal",
        owner: prop,
        x: prop.x + prop.shakeAt(time),
        y: prop.y,
        sprite: prop.spriteAt(time),
        lift: prop.placed.lift,
        depth: prop.entry.base ?? 0,
        glow: prop.isOn ? 1 : 0,
      }),
    );
  const walking = people.map(
    (person): SceneFigure => ({
      kind: "person",
      owner: person,
      x: Math.round(person.x),
      y: Math.round(person.y),
      sprite: person.pose.sprite,
      lift: person.lift,
      depth: 2,
      glow: 1,
    }),
  );
  const flying = traffic.cars.map(
    (car): SceneFigure => ({
      kind: "car",
      owner: car,
      x: Math.round(car.x),
      y: car.y,
      sprite: car.frames[carFrameAt(car, time)],
      lift: heightOf(car, time),
      depth: 0,
      glow: 1,
    }),
  );
  const backToFront = (a: SceneFigure, b: SceneFigure): number =>
    Number(b.kind === "decal") - Number(a.kind === "decal") || a.y - b.y;
  // Cars go over everything, rather than through a mast that is taller than they fly.
  return [...[...placed, ...walking].sort(backToFront), ...flying.sort(backToFront)];
}

/** Where a figure is drawn. */
export function boxOf({ x, y, lift, sprite }: SceneFigure): Box {
  return {
    x: x - sprite.origin.x,
    y: y - lift - sprite.origin.y,
    width: sprite.width,
    height: sprite.height,
  };
}

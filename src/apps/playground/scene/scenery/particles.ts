import { randomAt } from "../../../../base/random.ts";
import type { Box, Point } from "../../../../pixels/geometry.ts";
import { groundAt } from "../../../../props/scene-model.ts";
import type { SceneProp } from "../../../../props/scene-schema.ts";
import { added, mixed, type Rgb, rgbOf, scaled } from "../light/rgb.ts";
import type { Burst, World } from "../world.ts";

/** A `puff` is a soft disc that covers what is behind it, and a `speck` is a box of added light. */
export interface Particle extends Box {
  readonly shape: "puff" | "speck";
  readonly color: Rgb;
  readonly opacity: number;
}

/** All the light that falls on a point of the ground. */
export type LightAt = (x: number, y: number) => Rgb;

/** Draws one particle, `age` of the way through its life. `roll(n)` is its own nth random number. */
type Emitter = (from: Point, age: number, roll: (draw: number) => number, light: Rgb) => Particle;
type Emission = NonNullable<SceneProp["emits"]>["kind"];

const FIRE = { young: rgbOf("#ffe9a0"), old: rgbOf("#ff4a1c") };
const SPORE = rgbOf("#7dffd0");
const RAIN = { tile: 128, mostPerTile: 26, lifeMs: 620, fall: 110, drift: -22, splashFrom: 0.8 };

const steam: Emitter = ({ x, y }, age, roll, light) =>
  puff(
    x + age * age * 16 + Math.sin(age * 6 + roll(0) * 6) * 2,
    y - age * 30,
    2 + age * 6,
    light,
    0.6 * (1 - age * age),
  );

const ember: Emitter = ({ x, y }, age, roll) => {
  const sway = (roll(0) - 0.5) * 8 + age * age * 12 + Math.sin(age * 9 + roll(1) * 6) * 2;
  return speck(x + sway, y - age * (22 + roll(2) * 22), mixed(FIRE.young, FIRE.old, age), 1 - age ** 3);
};

const spore: Emitter = ({ x, y }, age, roll) =>
  speck(
    x + (roll(0) - 0.5) * 28 + Math.sin(age * 7 + roll(1) * 6) * 3,
    y - age * 20,
    SPORE,
    Math.sin(age * Math.PI),
  );

const spark: Emitter = ({ x, y }, age, roll) => {
  const height = age * (4 + roll(1) * 26) - age * age * 30;
  return speck(x + (roll(0) - 0.5) * 30 * age, y - height, mixed([1, 1, 1], FIRE.young, age), 1 - age ** 2);
};

const dust: Emitter = ({ x, y }, age, roll, light) =>
  puff(
    x + (roll(0) - 0.5) * (4 + 14 * age),
    y - 1 - age * 3 * roll(1),
    1.5 + age * 2,
    light,
    0.35 * (1 - age),
  );

/** Particles share a `cycleMs`, and each lives for `lifeMs` of it. Evenly spaced ones make a stream, and others a burst. */
const STREAMS: Record<Emission, { emit: Emitter; count: number; lifeMs: number; cycleMs: number }> = {
  steam: { emit: steam, count: 7, lifeMs: 2600, cycleMs: 2600 },
  embers: { emit: ember, count: 8, lifeMs: 1700, cycleMs: 1700 },
  spores: { emit: spore, count: 6, lifeMs: 4200, cycleMs: 4200 },
  sparks: { emit: spark, count: 8, lifeMs: 520, cycleMs: 2900 },
};
const BURSTS: Record<Burst["kind"], { emit: Emitter; count: number; lifeMs: number }> = {
  dust: { emit: dust, count: 3, lifeMs: 420 },
  sparks: { emit: spark, count: 9, lifeMs: 360 },
};

/** Particles keep no state: where each one is follows from the time alone. */
export function particlesOf(world: World, view: Box, lightAt: LightAt): Particle[] {
  const { props, bursts, time } = world;
  const particles = rainOf(world, view, lightAt);
  for (const prop of props) {
    if (!prop.placed.emits || !prop.isOn) continue;
    const { emit, count, lifeMs, cycleMs } = STREAMS[prop.placed.emits.kind];
    const from = prop.pointAt(prop.placed.emits.offset);
    const light = lightAt(prop.x, prop.y + 5);
    for (let index = 0; index < count; index++) {
      const clock = time + prop.x * 37 + (lifeMs === cycleMs ? (index * cycleMs) / count : 0);
      const age = (clock % cycleMs) / lifeMs;
      const roll = (draw: number): number => randomAt(Math.floor(clock / cycleMs), prop.x, index, draw);
      if (age < 1) particles.push(emit(from, age, roll, light));
    }
  }
  for (const burst of bursts) {
    const { emit, count, lifeMs } = BURSTS[burst.kind];
    const age = (time - burst.time) / lifeMs;
    for (let index = 0; index < count && age < 1; index++)
      particles.push(
        emit(burst, age, (draw) => randomAt(burst.time, index, draw), lightAt(burst.x, burst.y)),
      );
  }
  return particles;
}

/** Drops belong to places on the ground, so they glint where they fall through a pool of light. */
function rainOf({ scene, time }: World, view: Box, lightAt: LightAt): Particle[] {
  const { tile, lifeMs, splashFrom } = RAIN;
  const drops: Particle[] = [];
  for (let row = Math.floor(view.y / tile); row * tile < view.y + view.height + RAIN.fall; row++) {
    for (let column = Math.floor(view.x / tile); column * tile < view.x + view.width; column++) {
      for (let index = 0; index < scene.rain * RAIN.mostPerTile; index++) {
        const clock = time / lifeMs + randomAt(index, column, row);
        const roll = (draw: number): number => randomAt(Math.floor(clock) * 64 + index, column, row, draw);
        const x = (column + roll(1)) * tile;
        const y = (row + roll(2)) * tile;
        const color = added(scaled(lightAt(x, y), 0.3), [0.02, 0.03, 0.06]);
        const aloft = 1 - (clock % 1) / splashFrom;
        if (aloft > 0) {
          const head = speck(x - RAIN.drift * aloft, y - RAIN.fall * aloft, color, 0.8);
          drops.push(
            { ...head, height: 3 },
            { ...head, x: head.x + 1, y: head.y - 3, height: 3, opacity: 0.45 },
          );
        } else if (groundAt(scene, x, y)?.kind === "floor") {
          const spread = aloft > -0.12 ? 1 : 2;
          drops.push(speck(x - spread, y - 1, color, 1), speck(x + spread, y - 1, color, 1));
        }
      }
    }
  }
  return drops;
}

function speck(x: number, y: number, color: Rgb, opacity: number): Particle {
  return { shape: "speck", x: Math.round(x), y: Math.round(y), width: 1, height: 1, color, opacity };
}

function puff(x: number, y: number, radius: number, light: Rgb, opacity: number): Particle {
  const side = Math.round(radius * 2);
  const color = added(scaled(light, 0.6), [0.34, 0.36, 0.46]);
  return {
    shape: "puff",
    x: Math.round(x - radius),
    y: Math.round(y - radius),
    width: side,
    height: side,
    color,
    opacity,
  };
}

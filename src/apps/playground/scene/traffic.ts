import { Random } from "../../../base/random.ts";
import type { Point } from "../../../pixels/geometry.ts";
import type { AtlasSprite } from "../../../props/atlas-json.ts";
import type { Scene } from "../../../props/scene-model.ts";
import type { PropSet } from "./prop.ts";
import { frameAt, type SceneSprite } from "./sprite.ts";

/** `x` and `y` are the ground under its middle. Cars are drawn facing right. */
export interface Car {
  x: number;
  readonly y: number;
  readonly direction: 1 | -1;
  /** It slows down around this x, to give whoever called it a look. */
  readonly slowsAt: number;
  readonly entry: AtlasSprite;
  readonly frames: readonly SceneSprite[];
}

const MOST_CARS = 8;
const CRUISE = { speed: 190, height: 52, bob: 1.5 };
const SLOWING = { speed: 60, within: 170 };
/** How far to each side of the player a car exists: past the edge of any screen, headlights and all. */
const RANGE = 460;
/** Lanes from the player, which cars take in turn so that they do not fly through each other. */
const LANES = [14, -48, 62, -16, 90, 38];

export function heightOf(car: Car, time: number): number {
  return Math.round(CRUISE.height + CRUISE.bob * Math.sin(time / 260 + car.y));
}

export function carFrameAt({ entry }: Car, time: number): number {
  return entry.anim ? frameAt(entry.anim, time) : 0;
}

export class Traffic {
  cars: Car[] = [];
  /** Whether cars also come without being called. */
  isScheduled = true;
  private readonly settings: Scene["traffic"];
  private readonly set: PropSet;
  private readonly random: Random;
  private launched = 0;
  private untilNext: number;

  constructor(scene: Scene, set: PropSet) {
    this.settings = scene.traffic;
    this.set = set;
    this.random = new Random(scene.seed);
    this.untilNext = this.settings.every * 300;
  }

  /** Sends a car past a point, from `distance` pixels away. */
  call(past: Point, distance = RANGE - 120): void {
    const names = this.settings.cars;
    if (names.length === 0 || this.cars.length >= MOST_CARS) return;
    const name = names[this.launched % names.length];
    const direction = this.launched % 2 === 0 ? 1 : -1;
    this.cars.push({
      x: past.x - direction * distance,
      y: Math.round(past.y) + LANES[this.launched % LANES.length],
      direction,
      slowsAt: past.x - direction * 50,
      entry: this.set.json.sprites[name],
      frames: this.set.framesOf(name, direction < 0),
    });
    this.launched++;
  }

  step(ms: number, player: Point): void {
    for (const car of this.cars) {
      const haste = Math.min(1, Math.abs(car.x - car.slowsAt) / SLOWING.within);
      const speed = SLOWING.speed + (CRUISE.speed - SLOWING.speed) * haste ** 2;
      car.x += (car.direction * speed * ms) / 1000;
    }
    this.cars = this.cars.filter(({ x, direction }) => (x - player.x) * direction < RANGE);

    this.untilNext -= ms;
    if (this.untilNext > 0 || !this.isScheduled) return;
    this.untilNext = this.settings.every * this.random.between(500, 1500);
    this.call(player, RANGE);
  }
}

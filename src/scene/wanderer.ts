import type { Random } from "../pixels/random.ts";
import { FACINGS } from "../template/facing.ts";
import type { Obstacles } from "./obstacles.ts";
import { headingOf, type Person, type Stride } from "./person.ts";

const STROLL = { shortest: 20, longest: 110, marginToObstacle: 6 };
const PAUSE_MS = [900, 5000] as const;
const CHANCE = { walkingOn: 0.45, running: 0.06 };

/** Decides where one of the crowd goes: straight strolls over clear ground, with pauses between them. */
export class Wanderer {
  readonly person: Person;
  private readonly obstacles: Obstacles;
  private readonly random: Random;
  private stride?: Stride;
  private distanceLeft = 0;
  private pauseLeft: number;
  private last: { x: number; y: number };

  constructor(person: Person, obstacles: Obstacles, random: Random) {
    this.person = person;
    this.obstacles = obstacles;
    this.random = random;
    this.pauseLeft = random.between(0, PAUSE_MS[0] * 2);
    this.last = { x: person.x, y: person.y };
  }

  decide(ms: number): Stride | undefined {
    const { x, y, isBusy } = this.person;
    const covered = Math.hypot(x - this.last.x, y - this.last.y);
    this.last = { x, y };

    if (this.stride) {
      this.distanceLeft -= covered;
      const wasStopped = covered === 0 || isBusy;
      if (wasStopped) this.pause();
      else if (this.distanceLeft <= 0 && this.random.chance(CHANCE.walkingOn)) this.setOff();
      else if (this.distanceLeft <= 0) this.pause();
    } else if (!isBusy) {
      this.pauseLeft -= ms;
      if (this.pauseLeft <= 0) this.setOff();
    }
    return this.stride;
  }

  private pause(): void {
    this.stride = undefined;
    this.pauseLeft = this.random.between(...PAUSE_MS);
  }

  private setOff(): void {
    const { person, obstacles, random } = this;
    const ways = FACINGS.map((facing) => ({
      facing,
      room: obstacles.clearance(person, headingOf(facing), STROLL.longest) - STROLL.marginToObstacle,
    })).filter(({ room }) => room >= STROLL.shortest);
    if (ways.length === 0) {
      this.pause();
      return;
    }
    const { facing, room } = ways[random.below(ways.length)];
    this.stride = { facing, gait: random.chance(CHANCE.running) ? "run" : "walk" };
    this.distanceLeft = random.between(STROLL.shortest, room);
  }
}

import type { Random } from "../../../base/random.ts";
import { isInside, type Point } from "../../../pixels/geometry.ts";
import { FACINGS, type Facing } from "../../../template/facing.ts";
import type { Habits } from "./habits.ts";
import type { Obstacles } from "./obstacles.ts";
import type { Gait, Person, Stride } from "./person.ts";

const STROLL = { shortest: 20, longest: 110, marginToObstacle: 6 };
const FIRST_PAUSE_MS = 1800;
const CHANCE = { walkingOn: 0.45, running: 0.06, settling: 0.7 };
/** The share of its shortest time that a rest lasts for one who is only getting up through it. */
const RISING = 0.4;

/** A heading, and how far it may be followed. */
interface Way {
  readonly facing: Facing;
  readonly room: number;
}

/** Decides where someone goes: straight strolls over clear ground, with rests between them. */
export class Wanderer {
  readonly person: Person;
  private readonly obstacles: Obstacles;
  private readonly random: Random;
  private readonly habits: Habits;
  private stride?: Stride;
  private distanceLeft = 0;
  private pauseLeft: number;
  /** Which of the habits' rests it is in, and whether it is on its way back up through them. */
  private depth = 0;
  private isRising = false;
  private threat?: Point;
  private last: Point;

  constructor(person: Person, obstacles: Obstacles, random: Random, habits: Habits) {
    this.person = person;
    this.obstacles = obstacles;
    this.random = random;
    this.habits = habits;
    this.pauseLeft = random.between(0, FIRST_PAUSE_MS);
    this.last = { x: person.x, y: person.y };
    person.rest = habits.rests[0].animation;
  }

  decide(ms: number): Stride | undefined {
    const { x, y, isBusy } = this.person;
    const covered = Math.hypot(x - this.last.x, y - this.last.y);
    this.last = { x, y };

    if (this.stride) {
      this.distanceLeft -= covered;
      const wasStopped = covered === 0 || isBusy;
      if (wasStopped) this.rest(0);
      else if (this.distanceLeft <= 0 && this.walksOn()) this.setOff();
      else if (this.distanceLeft <= 0) this.rest(0);
    } else if (!isBusy) {
      this.pauseLeft -= ms;
      if (this.threat) this.bolt(this.threat);
      else if (this.pauseLeft <= 0) this.endRest();
    }
    return this.stride;
  }

  /** Stops, or wakes, to attend to someone. */
  rouse(): void {
    this.rest(Math.min(this.depth, 1));
  }

  /** One who is shy runs from there as soon as it can. */
  startle(from: Point): void {
    this.rest(0);
    if (this.habits.isShy) this.threat = { x: from.x, y: from.y };
  }

  private walksOn(): boolean {
    const { x, y } = this.person;
    return this.habits.avoids.some((box) => isInside(box, x, y)) || this.random.chance(CHANCE.walkingOn);
  }

  private rest(depth: number, isRising = false): void {
    const { animation, ms } = this.habits.rests[depth];
    this.stride = undefined;
    this.depth = depth;
    this.isRising = isRising;
    this.pauseLeft = isRising ? ms[0] * RISING : this.random.between(...ms);
    this.person.rest = animation;
  }

  private endRest(): void {
    const canSettle = !this.isRising && this.depth + 1 < this.habits.rests.length;
    if (canSettle && this.random.chance(CHANCE.settling)) this.rest(this.depth + 1);
    else if (this.depth > 0) this.rest(this.depth - 1, true);
    else this.setOff();
  }

  private setOff(): void {
    const { random } = this;
    const ways = this.ways();
    if (ways.length === 0) {
      this.rest(0);
      return;
    }
    const { facing, room } = ways[random.below(ways.length)];
    this.go(facing, random.chance(CHANCE.running) ? "run" : "walk", random.between(STROLL.shortest, room));
  }

  private bolt(from: Point): void {
    const { x, y } = this.person;
    const safety = ({ facing, room }: Way): number => {
      const heading = this.person.wayOf(facing);
      return room * (heading.x * (x - from.x) + heading.y * (y - from.y));
    };
    const [way] = this.ways().sort((a, b) => safety(b) - safety(a));
    this.threat = undefined;
    if (way) this.go(way.facing, "run", way.room);
  }

  private go(facing: Facing, gait: Gait, distance: number): void {
    this.stride = { facing, gait };
    this.distanceLeft = distance;
  }

  private ways(): Way[] {
    return FACINGS.map((facing) => {
      const heading = this.person.wayOf(facing);
      const clear = this.obstacles.clearance(this.person, heading, STROLL.longest) - STROLL.marginToObstacle;
      return { facing, room: Math.min(clear, this.roomInTerritory(heading)) };
    }).filter(({ room }) => room >= STROLL.shortest);
  }

  /** How far a heading goes before it leaves the territory. */
  private roomInTerritory(heading: Point): number {
    const { territory } = this.habits;
    if (!territory) return Number.POSITIVE_INFINITY;
    const [x, y] = [territory.x - this.person.x, territory.y - this.person.y];
    const ahead = x * heading.x + y * heading.y;
    const aside = x * heading.y - y * heading.x;
    return ahead + Math.sqrt(Math.max(0, territory.radius ** 2 - aside ** 2));
  }
}

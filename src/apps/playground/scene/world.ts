import { clamp, type Point } from "../../../pixels/geometry.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { facingToward } from "../../../template/facing.ts";
import { Fighter } from "./fighter.ts";
import { restAfter } from "./habits.ts";
import { Obstacles } from "./obstacles.ts";
import { type CanStep, headingOf, Person, type Stride } from "./person.ts";
import { type Cast, populate } from "./populate.ts";
import { PlacedProp, type PropSet } from "./prop.ts";
import { Traffic } from "./traffic.ts";
import type { Wanderer } from "./wanderer.ts";

/** Something brief to draw, which began at `time`. */
export interface Burst extends Point {
  readonly kind: "dust" | "sparks";
  readonly time: number;
}

export interface Speech {
  readonly speaker: PlacedProp | Person;
  readonly text: string;
  readonly until: number;
}

/** A stroll suits a crowd, but is too slow to steer. */
const PLAYER_TEMPO = { walk: 1.7, run: 1.25 };
const PERSONAL_SPACE = { x: 10, y: 5 };
const REACH = { ahead: 8, use: 14, blow: 10 };
const BURST_MS = 600;
const SPEECH_MS = { least: 1600, perLetter: 55 };

/** Everything that moves, and the rules that it moves by. The same steps always give the same world. */
export class World {
  readonly scene: Scene;
  readonly props: readonly PlacedProp[];
  readonly player: Person;
  /** The player first. */
  readonly people: readonly Person[];
  readonly traffic: Traffic;
  readonly obstacles: Obstacles;
  time = 0;
  bursts: Burst[] = [];
  speech?: Speech;
  private readonly wanderers: ReadonlyMap<Person, Wanderer>;
  private readonly fighter: Fighter;
  /** When the player last moved or did anything. */
  private stirredAt = 0;

  constructor(scene: Scene, set: PropSet, cast: Cast) {
    this.scene = scene;
    this.props = scene.props.map((placed) => new PlacedProp(placed, set));
    this.obstacles = new Obstacles(
      scene,
      this.props.flatMap(({ footprint }) => footprint ?? []),
    );
    this.traffic = new Traffic(scene, set);
    this.player = new Person(
      cast.player,
      this.obstacles.nearestFree({ x: scene.start[0], y: scene.start[1] }),
    );
    this.player.tempo = PLAYER_TEMPO;
    this.player.isSteered = true;
    this.fighter = new Fighter(this.player);
    const { placed, wanderers } = populate(scene, cast, this.obstacles);
    this.wanderers = new Map(wanderers.map((wanderer) => [wanderer.person, wanderer]));
    this.people = [this.player, ...placed, ...this.wanderers.keys()];
  }

  /** What the player would use now, if anything is in reach. */
  get usable(): PlacedProp | Person | undefined {
    const things = [...this.props.filter(({ isUsable }) => isUsable), ...this.people.slice(1)];
    return this.inReach(things, REACH.use)[0];
  }

  step(ms: number, stride?: Stride, isBlocking = false): void {
    this.time += ms;
    this.fighter.steer(ms, stride, isBlocking);
    if (stride || this.player.isBusy) this.stirredAt = this.time;
    this.player.rest = restAfter(this.player.actor, this.time - this.stirredAt);
    for (const person of this.people) {
      const wanted = person === this.player ? stride : this.wanderers.get(person)?.decide(ms);
      for (const event of person.step(ms, wanted, this.canStep)) this.onEvent(person, event);
    }
    this.traffic.step(ms, this.player);
    this.bursts = this.bursts.filter(({ time }) => this.time - time < BURST_MS);
    if (this.speech && this.speech.until < this.time) this.speech = undefined;
  }

  jump(): void {
    if (!this.player.isBusy) this.player.perform(["jump", "pounce"], { allowsMoving: true });
  }

  attack(): void {
    this.fighter.press("attack");
  }

  roll(): void {
    this.fighter.press("roll");
  }

  interact(): void {
    const { player, usable } = this;
    if (player.isBusy) return;
    this.stirredAt = this.time;
    if (usable) player.facing = facingToward(usable.x - player.x, usable.y - player.y);
    player.perform(usable instanceof Person ? ["wave", "interact"] : ["interact"]);
    if (!usable) return;

    if (usable instanceof PlacedProp && usable.hasSwitch) usable.isOn = !usable.isOn;
    if (usable instanceof Person && !this.isSeated(usable)) {
      this.wanderers.get(usable)?.rouse();
      usable.facing = facingToward(player.x - usable.x, player.y - usable.y);
      usable.perform(["wave"]);
    }
    const lines = (usable instanceof PlacedProp ? usable.placed.says : usable.says) ?? [];
    const text = lines.at(usable.timesUsed++ % lines.length);
    if (text !== undefined)
      this.speech = {
        speaker: usable,
        text,
        until: this.time + SPEECH_MS.least + SPEECH_MS.perLetter * text.length,
      };
  }

  /** Someone who was given a seat stays in it, whatever happens. */
  private isSeated(person: Person): boolean {
    return person.rest === "sit" && !this.wanderers.has(person);
  }

  /** People who are already too close may always step apart. */
  private readonly canStep: CanStep = (person, x, y) => {
    const crowding = (other: Person, atX: number, atY: number): number =>
      ((other.x - atX) / PERSONAL_SPACE.x) ** 2 + ((other.y - atY) / PERSONAL_SPACE.y) ** 2;
    const isInTheWay = (other: Person): boolean =>
      other !== person && crowding(other, x, y) < Math.min(1, crowding(other, person.x, person.y));
    return this.obstacles.isFree(x, y) && !this.people.some(isInTheWay);
  };

  private onEvent(person: Person, event: string): void {
    const raisesDust = event === "land" || (event === "footstep" && person.clip.name === "run");
    if (raisesDust) this.bursts.push({ kind: "dust", x: person.x, y: person.y, time: this.time });
    if (event === "hit" && person === this.player) this.strike();
  }

  private strike(): void {
    const { player, time } = this;
    const targets = [...this.props.filter(({ footprint }) => footprint), ...this.people.slice(1)];
    const target = this.inReach(targets, REACH.blow).at(0);
    if (!target) return;
    if (target instanceof PlacedProp) target.struckAt = time;
    else if (!this.isSeated(target)) {
      this.wanderers.get(target)?.startle(player);
      target.facing = facingToward(player.x - target.x, player.y - target.y);
      target.perform(["hurt"]);
    }
    const { x, y } = this.aheadOfPlayer();
    this.bursts.push({ kind: "sparks", x, y: y - 12, time });
  }

  private aheadOfPlayer(): Point {
    const heading = headingOf(this.player.facing);
    return { x: this.player.x + heading.x * REACH.ahead, y: this.player.y + heading.y * REACH.ahead };
  }

  /** Nearest first. */
  private inReach(things: readonly (PlacedProp | Person)[], reach: number): (PlacedProp | Person)[] {
    const hand = this.aheadOfPlayer();
    const distanceTo = (thing: PlacedProp | Person): number => {
      const box = thing instanceof PlacedProp ? thing.footprint : undefined;
      const x = box ? clamp(hand.x, box.x, box.x + box.width) : thing.x;
      const y = box ? clamp(hand.y, box.y, box.y + box.height) : thing.y;
      return Math.hypot(x - hand.x, y - hand.y);
    };
    return things.filter((thing) => distanceTo(thing) <= reach).sort((a, b) => distanceTo(a) - distanceTo(b));
  }
}

import { freeName } from "../../base/free-name.ts";
import { bestOf, cheapest } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { closestName } from "../../base/suggest.ts";
import type { Image } from "../../pixels/image.ts";
import { flipImage } from "../../pixels/image.ts";
import { type Facing, twinOf } from "../../template/facing.ts";
import { plainlyOther } from "../facings/doubts.ts";
import type { FacingJudge } from "../facings/judge.ts";
import { isKnownAction } from "../source/animation-kinds.ts";
import { describeClip, framesOf, lengthOf, type TagClip } from "./clips.ts";
import { upperLikeness } from "./likeness.ts";

/** What following the other animations' order of facings is worth, beside a likeness from 0 to 1. */
const ORDER_WEIGHT = 0.15;
/** A lone view from behind is rarer than a figure with no face. */
const LONE_FACINGS: readonly Facing[] = ["down", "side", "side_l"];
const FRAMES_COMPARED = 4;

/** Gives every clip a direction, and a name that no other clip has in that direction. */
export class ClipResolver {
  private readonly clips: readonly TagClip[];
  private readonly frames: readonly Image[];
  private readonly judge: FacingJudge;
  private readonly decisions: string[];
  /** The clips whose tags leave no doubt, which the others are compared with. */
  private readonly certain: readonly TagClip[];
  /** The first certain frame of each facing. */
  private readonly examples = new Map<Facing, Image>();

  constructor(clips: readonly TagClip[], frames: readonly Image[], judge: FacingJudge, decisions: string[]) {
    this.judge = judge;
    this.clips = clips;
    this.frames = frames;
    this.decisions = decisions;
    this.certain = clips.filter((clip) => facingOf(clip) && this.rivalsOf(clip).length === 1);
    for (const clip of this.certain.toReversed()) {
      this.examples.set(clip.direction as Facing, frames[clip.tag.from]);
    }
  }

  settle(): void {
    for (const clip of this.clips) this.adoptIfStray(clip);
    for (const clip of this.clips.filter(({ direction }) => !direction)) {
      clip.direction = this.guessFacing(clip);
      this.decisions.push(`${describeClip(clip)} has no direction; by its pictures it is ${addressOf(clip)}`);
    }
    for (const clip of this.clips) this.separate(this.rivalsOf(clip));
  }

  /** A clip that cannot be read, or is misspelt, fills a gap in the animation beside it. */
  private adoptIfStray(clip: TagClip): void {
    const isAlone = this.clips.every((other) => other === clip || other.name !== clip.name);
    if (clip.isNamed || clip.direction === "all" || (clip.direction && !isAlone)) return;
    const position = this.clips.indexOf(clip);
    for (const host of [this.clips[position - 1], this.clips[position + 1]]) {
      if (!host || !facingOf(host)) continue;
      const isNamedAlike =
        clip.name.startsWith(host.name) || (!isKnownAction(clip.name) && closestName(clip.name, [host.name]));
      const isNameless = !clip.direction && !isKnownAction(clip.name) && lengthOf(clip) === lengthOf(host);
      const isVariant = clip.direction && clip.name.startsWith(host.name);
      const gaps = this.gapsOf(host.name).filter((facing) => (clip.direction ?? facing) === facing);
      if (gaps.length === 0 || isVariant || !(isNamedAlike || isNameless)) continue;

      const gap = bestOf(gaps, (facing) => this.fit(clip, facing));
      const fitsBetter = (facing: Facing): boolean => this.fit(clip, facing) > this.fit(clip, gap);
      if (!clip.direction && [...this.examples.keys()].some(fitsBetter)) continue;

      clip.name = host.name;
      clip.direction = gap;
      this.decisions.push(
        `${describeClip(clip)} could not be read; by its pictures and its place it is ${addressOf(clip)}`,
      );
      return;
    }
  }

  private guessFacing(clip: TagClip): Facing {
    if (this.examples.size > 0) {
      const likest = bestOf([...this.examples.keys()], (facing) => this.fit(clip, facing));
      // It may be the only clip that is drawn from its side.
      const seen = plainlyOther(this.judge.ofStrip(framesOf(clip).slice(0, FRAMES_COMPARED)), likest);
      return seen && LONE_FACINGS.includes(seen) && !this.examples.has(seen) ? seen : likest;
    }
    // With nothing to compare, all clips face as the first does: a pose says less than standing does.
    const costs = this.judge.ofStrip(framesOf(this.clips[0]));
    // A side view often shows both eyes.
    return cheapest(LONE_FACINGS, (facing) =>
      Math.min(costs[facing], costs[`down_${facing}` as Facing] ?? Infinity),
    );
  }

  /** Of clips with one address, the best fit keeps it. The others take a free facing, or else a new name. */
  private separate(rivals: readonly TagClip[]): void {
    if (rivals.length < 2) return;
    const claimed = facingOf(rivals[0]);
    const gapsLeft = (): Facing[] => this.gapsOf(rivals[0].name);
    const preference = (clip: TagClip, facing: Facing): number =>
      this.fit(clip, facing) - Math.max(...gapsLeft().map((gap) => this.fit(clip, gap)));
    const keeper =
      claimed && gapsLeft().length > 0 ? bestOf(rivals, (clip) => preference(clip, claimed)) : rivals[0];

    for (const clip of rivals.filter((rival) => rival !== keeper)) {
      const repeated = `${describeClip(clip)} repeats ${addressOf(clip)}`;
      const facing = claimed && bestOf([claimed, ...this.gapsOf(clip.name)], (each) => this.fit(clip, each));
      if (facing && facing !== claimed) {
        clip.direction = facing;
        this.decisions.push(`${repeated}; by its pictures and its place it is ${addressOf(clip)}`);
      } else {
        this.renumber(clip);
        this.decisions.push(`${repeated}; it is kept as ${addressOf(clip)}`);
      }
    }
  }

  private renumber(clip: TagClip): void {
    const taken = new Set(this.clips.map(addressOf));
    clip.name = freeName(clip.name, (name) => taken.has(addressOf({ ...clip, name })));
  }

  private rivalsOf(clip: TagClip): TagClip[] {
    return this.clips.filter(({ name, direction }) => name === clip.name && direction === clip.direction);
  }

  /** The facings that an animation lacks: those drawn elsewhere, or the usual ones if it is the file's only one. */
  private gapsOf(name: string): Facing[] {
    const own = new Set(this.clips.filter((clip) => clip.name === name).map(({ direction }) => direction));
    const drawn = [...new Set(this.clips.flatMap((clip) => facingOf(clip) ?? []))];
    const isOnlyAnimation = drawn.length >= 3 && this.certain.every((clip) => clip.name === name);
    const expected: Facing[] = isOnlyAnimation ? ["down", "up", ...drawn.map(twinOf)] : drawn;
    return [...new Set(expected)].filter((facing) => !own.has(facing));
  }

  private fit(clip: TagClip, facing: Facing): number {
    const twinExample = this.examples.get(twinOf(facing));
    const example = this.examples.get(facing) ?? (twinExample && flipImage(twinExample));
    const pictures = this.frames.slice(clip.tag.from, clip.tag.to + 1).slice(0, FRAMES_COMPARED);
    const looks = example
      ? mean(pictures.map((picture) => upperLikeness(picture, example)))
      : this.oddness(pictures[0]);
    return looks + (this.followsOrder(clip, facing) ? ORDER_WEIGHT : 0);
  }

  /** Stands in for likeness to a facing with no example: high when the picture copies none of the examples. */
  private oddness(picture: Image): number {
    const copiesOne = [...this.examples.values()].some((example) => upperLikeness(picture, example) > 0.98);
    return copiesOne ? 0 : 0.98;
  }

  /** Whether some other animation has this facing right after the one that comes before this clip. */
  private followsOrder(clip: TagClip, facing: Facing): boolean {
    const before = (other: TagClip): string | undefined => {
      const previous = this.clips[this.clips.indexOf(other) - 1];
      return previous?.name === other.name ? previous.direction : undefined;
    };
    return this.certain.some(
      (other) => other.name !== clip.name && other.direction === facing && before(other) === before(clip),
    );
  }
}

function facingOf({ direction }: TagClip): Facing | undefined {
  return direction === "all" ? undefined : direction;
}

function addressOf({ name, direction }: TagClip): string {
  return `${name}/${direction}`;
}

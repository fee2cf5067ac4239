import { LIMITS } from "../../base/limits.ts";
import { range } from "../../base/lists.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import type { Direction } from "../../template/facing.ts";
import { isAction } from "../source/animation-kinds.ts";
import { readTagNames } from "./tag-name.ts";

/** A run of frames on its way to being one strip of an animation. */
export interface TagClip {
  readonly tag: Tag;
  name: string;
  direction?: Direction;
  /** Its name is known to be whole, and no slip for another's. */
  isNamed?: boolean;
}

/** The tags in timeline order, with one that only groups others handing them its name or direction. */
export function clipsOf(tags: readonly Tag[]): TagClip[] {
  const readings = readTagNames(tags.map(({ name }) => name));
  const clips = tags
    .map((tag, index): TagClip => ({ tag, name: readings[index].name, direction: readings[index].facing }))
    .sort((a, b) => a.tag.from - b.tag.from || b.tag.to - a.tag.to);

  const groups = new Set<TagClip>();
  for (const outer of clips.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const inside = clips.filter((inner) => inner !== outer && !groups.has(inner) && contains(outer, inner));
    if (handDown(outer, inside)) groups.add(outer);
  }
  const leaves = clips.filter((clip) => !groups.has(clip));
  for (const clip of leaves) {
    if (!clip.direction && isTurnAround(clip)) clip.direction = "all";
  }
  return leaves;
}

export function lengthOf({ tag }: TagClip): number {
  return tag.to - tag.from + 1;
}

/**
 * The frames in the order that they play. A ping-pong does not show its end frames twice, and its repeat count is of
 * passes, each one way.
 */
export function framesOf(clip: TagClip): number[] {
  const { from, to, direction, repeat } = clip.tag;
  const frames = range(from, to);
  if (direction.endsWith("reverse")) frames.reverse();
  if (!direction.startsWith("pingpong") || from === to) return frames;
  const cycle = [...frames, ...frames.slice(1, -1).reverse()];
  const last = Math.min(repeat * (to - from), LIMITS.frames);
  return repeat === 0 ? cycle : range(0, last).map((at) => cycle[at % cycle.length]);
}

export function describeClip({ tag }: TagClip): string {
  const frames = tag.from === tag.to ? `frame ${tag.from}` : `frames ${tag.from}-${tag.to}`;
  return tag.name === "" ? frames : `tag \`${tag.name}\` (${frames})`;
}

/** A clip for each run of drawn frames that no other clip plays. */
export function untaggedClips(clips: readonly TagClip[], drawn: readonly boolean[], name: string): TagClip[] {
  const played = new Set(clips.flatMap(framesOf));
  const isLeft = (frame: number): boolean => drawn[frame] && !played.has(frame);
  return [...drawn.keys()]
    .filter((frame) => isLeft(frame) && !isLeft(frame - 1))
    .map((from): TagClip => {
      let to = from;
      while (isLeft(to + 1)) to++;
      return { name, tag: { name: "", from, to, direction: "forward", repeat: 0 } };
    });
}

function contains(outer: TagClip, inner: TagClip): boolean {
  return outer.tag.from <= inner.tag.from && inner.tag.to <= outer.tag.to;
}

/** Returns whether `outer` is only a heading over the clips inside it. */
function handDown(outer: TagClip, inside: readonly TagClip[]): boolean {
  if (outer.name !== "" && !outer.direction) {
    const directed = inside.filter(({ direction }) => direction);
    for (const inner of directed) inner.name ||= outer.name;
    return directed.length > 0;
  }
  if (outer.name === "" && outer.direction) {
    const named = inside.filter(({ name, direction }) => name !== "" && !direction);
    for (const inner of named) inner.direction = outer.direction;
    return named.length > 0;
  }
  return false;
}

/** A spin attack is an attack, and a turn of two or three frames does not go all the way round. */
function isTurnAround(clip: TagClip): boolean {
  return isAction(clip.name, "rotate") && !isAction(clip.name, "attack") && lengthOf(clip) >= 4;
}

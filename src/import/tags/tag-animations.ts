import type { Tag } from "../../codecs/aseprite/sprite.ts";
import type { Image } from "../../pixels/image.ts";
import type { Direction, Facing } from "../../template/facing.ts";
import type { ManifestAnimation, ManifestStrip } from "../../template/manifest.ts";
import { FacingJudge } from "../facings/judge.ts";
import { isAction, isStandingOrWalking, loopsByDefault } from "../source/animation-kinds.ts";
import { isDrawn } from "../source/source.ts";
import { onceIfEven } from "../source/strips.ts";
import { clipsOf, describeClip, framesOf, lengthOf, type TagClip, untaggedClips } from "./clips.ts";
import { standingAmong } from "./likeness.ts";
import { ClipResolver } from "./resolve.ts";

export interface Timeline {
  readonly frames: readonly Image[];
  readonly durations: readonly number[];
  readonly tags: readonly Tag[];
}

const TURNED: readonly Facing[] = ["side", "side_l", "down_side", "down_side_l"];

/** Sorts every drawn frame of a timeline into animations and facings, and adds its guesses to `decisions`. */
export function animationsOfTags(
  { frames, durations, tags }: Timeline,
  decisions: string[],
): ManifestAnimation[] {
  const tagged = clipsOf(tags);
  const judge = new FacingJudge(new Map(frames.entries()));
  keepVerticalsInNames(tagged, judge, decisions);
  const walks = nameBareDirections(tagged, decisions);
  const untagged = untaggedClips(tagged, frames.map(isDrawn), "untagged");
  for (const clip of untagged) decisions.push(`no tag covers ${describeClip(clip)}; they are imported too`);

  const clips = [...tagged, ...untagged].sort((a, b) => a.tag.from - b.tag.from);
  for (const clip of clips) clip.name ||= "unnamed";
  new ClipResolver(clips, frames, judge, decisions).settle();

  if (walks && !clips.some(({ name }) => isAction(name, "idle"))) {
    clips.unshift(...clips.filter(({ name }) => name === "walk").map((walk) => standingClip(walk, frames)));
    decisions.push("idle is the standing frame of each walk");
  }
  // Leftover frames go last, since the first animation stands in for a missing idle.
  const ordered = clips.toSorted((a, b) => Number(untagged.includes(a)) - Number(untagged.includes(b)));
  return [...new Set(ordered.map(({ name }) => name))].map((name) => {
    const own = clips.filter((clip) => clip.name === name);
    const facings = own.map((clip) => [clip.direction as Direction, stripOf(clip, durations)]);
    const counted = own.filter(({ tag }) => tag.repeat > 0);
    const loop = counted.length < own.length && loopsByDefault(name);
    for (const clip of loop ? counted : [])
      decisions.push(
        `${describeClip(clip)} has a repeat count, which conflicts with the other facings of ${name}; it loops, as they do`,
      );
    return { name, aliases: [], loop, facings: Object.fromEntries(facings) };
  });
}

/** In a side view, `Jump Up` says where the figure goes, and not which way it faces. */
function keepVerticalsInNames(clips: readonly TagClip[], judge: FacingJudge, decisions: string[]): void {
  const shown = clips.filter(({ name }) => name === "" || isStandingOrWalking(name));
  const vertical = clips.filter(({ direction }) => direction === "up" || direction === "down");
  const isTurned = (clip: TagClip): boolean => {
    const costs = judge.ofStrip(framesOf(clip));
    return Math.min(...TURNED.map((facing) => costs[facing])) < costs[clip.direction as Facing] - 1;
  };
  if (vertical.some((clip) => shown.includes(clip) && !isTurned(clip))) return;
  for (const clip of vertical.filter((each) => !shown.includes(each) && isTurned(each))) {
    decisions.push(
      `${describeClip(clip)} is drawn from the side, so \`${clip.direction}\` is part of its name`,
    );
    clip.name = `${clip.name}_${clip.direction}`;
    clip.direction = undefined;
    clip.isNamed = true;
  }
}

/** Returns whether tags that give only a direction were taken for a walk. */
function nameBareDirections(clips: readonly TagClip[], decisions: string[]): boolean {
  const bare = clips.filter(({ name, direction }) => name === "" && direction);
  if (bare.length === 0) return false;
  const isStill = bare.every((clip) => lengthOf(clip) === 1);
  const hasWalk = clips.some(({ name }) => name === "walk");
  const name = isStill || hasWalk ? "idle" : "walk";
  for (const clip of bare) clip.name = name;
  decisions.push(`tags that give only a direction are taken as ${name}`);
  return name === "walk";
}

function standingClip(walk: TagClip, frames: readonly Image[]): TagClip {
  const standing = standingAmong(framesOf(walk), (number) => frames[number]);
  return { ...walk, name: "idle", tag: { ...walk.tag, from: standing, to: standing, repeat: 0 } };
}

function stripOf(clip: TagClip, durations: readonly number[]): ManifestStrip {
  const frames = framesOf(clip);
  return { frames, ms: onceIfEven(frames.map((frame) => durations[frame])) };
}

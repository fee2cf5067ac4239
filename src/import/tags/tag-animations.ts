import { bestOf } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import type { Image } from "../../pixels/image.ts";
import type { Direction } from "../../template/facing.ts";
import type { ManifestAnimation, ManifestStrip } from "../../template/manifest.ts";
import { isAction, loopsByDefault } from "../source/animation-kinds.ts";
import { isDrawn } from "../source/source.ts";
import { clipsOf, describeClip, framesOf, lengthOf, type TagClip, untaggedClips } from "./clips.ts";
import { differenceOf } from "./likeness.ts";
import { ClipResolver } from "./resolve.ts";

export interface Timeline {
  readonly frames: readonly Image[];
  readonly durations: readonly number[];
  readonly tags: readonly Tag[];
}

const LONGEST_CYCLE = 32;

/** Sorts every drawn frame of a timeline into animations and facings, and adds its guesses to `decisions`. */
export function animationsOfTags(
  { frames, durations, tags }: Timeline,
  decisions: string[],
): ManifestAnimation[] {
  const tagged = clipsOf(tags);
  const walks = nameBareDirections(tagged, decisions);
  const untagged = untaggedClips(tagged, frames.map(isDrawn), tags.length === 0 ? "idle" : "untagged");
  for (const clip of untagged) decisions.push(`no tag covers ${describeClip(clip)}; they are imported too`);

  const clips = [...tagged, ...untagged].sort((a, b) => a.tag.from - b.tag.from);
  for (const clip of clips) clip.name ||= "unnamed";
  new ClipResolver(clips, frames, decisions).settle();

  if (walks && !clips.some(({ name }) => isAction(name, "idle"))) {
    clips.unshift(...clips.filter(({ name }) => name === "walk").map((walk) => standingClip(walk, frames)));
    decisions.push("idle is the standing frame of each walk");
  }
  // Leftover frames go last, since the first animation stands in for a missing idle.
  const ordered = clips.toSorted((a, b) => Number(untagged.includes(a)) - Number(untagged.includes(b)));
  return [...new Set(ordered.map(({ name }) => name))].map((name) => {
    const own = clips.filter((clip) => clip.name === name);
    const facings = own.map((clip) => [clip.direction as Direction, stripOf(clip, durations)]);
    const loop = own.every(({ tag }) => tag.repeat === 0) && loopsByDefault(name);
    return { name, aliases: [], loop, facings: Object.fromEntries(facings) };
  });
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

/** Standing lies between the two steps, so it is the frame that differs least from all the others. */
function standingClip(walk: TagClip, frames: readonly Image[]): TagClip {
  const cycle = framesOf(walk).slice(0, LONGEST_CYCLE);
  const standing = bestOf(
    cycle,
    (one) => -mean(cycle.map((other) => differenceOf(frames[one], frames[other]))),
  );
  return { ...walk, name: "idle", tag: { ...walk.tag, from: standing, to: standing, repeat: 0 } };
}

function stripOf(clip: TagClip, durations: readonly number[]): ManifestStrip {
  const frames = framesOf(clip);
  const ms = frames.map((frame) => durations[frame]);
  return { frames, ms: ms.every((duration) => duration === ms[0]) ? ms[0] : ms };
}

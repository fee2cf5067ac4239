import { freeName } from "../../base/free-name.ts";
import { bestOf, groupBy } from "../../base/lists.ts";
import type { Image } from "../../pixels/image.ts";
import type { FoundStrip } from "../facings/find-strips.ts";
import { isAction, UNKNOWN_ACTION } from "../source/animation-kinds.ts";
import { standingAmong } from "../tags/likeness.ts";
import { type Passage, passagesOf } from "./motion.ts";

export interface NamedStrip extends FoundStrip {
  readonly name: string;
}

/** More frames than this of one facing may be a whole sheet that was sliced. */
const LONGEST_SEQUENCE = 12;

/**
 * Gathers strips into animations, and names them by how they move.
 * @param fileNames for each block, what its file is called, if that names an animation.
 * @param isSequence whether a block came as frames that play one after another, and not as a sheet.
 */
export function nameStrips(
  strips: readonly FoundStrip[],
  cellOf: (number: number) => Image,
  fileNames: readonly (string | undefined)[],
  isSequence: (block: number) => boolean,
): NamedStrip[] {
  const names = withoutFacingNumbers(strips, fileNames);
  const taken = new Set<string>();
  const free = (wanted: string): string => {
    const isRun = wanted === "walk" && taken.has("walk") && !names.includes("walk") && !taken.has("run");
    const name = isRun ? "run" : freeName(wanted, (other) => taken.has(other));
    taken.add(name);
    return name;
  };
  const hasIdleFile = names.some((name) => name !== undefined && isAction(name, "idle"));
  const animations = animationsAmong(unwrapped(strips, names), names);
  const motions = animations.map((own) =>
    passagesOf(own.map(({ direction, cells }) => ({ direction, frames: cells.map(cellOf) }))),
  );
  const hasWalk = motions.flat().some(({ motion }) => motion === "walk");
  const likeliest = hasWalk ? -1 : motions.findIndex(([{ isLikeWalking }]) => isLikeWalking);
  const named = animations.flatMap((own, index) => {
    const given = names[own[0].block];
    const whole = (name: string): NamedStrip[] => own.map((strip) => ({ ...strip, name }));
    if (own[0].direction === "all") return whole(free(given ?? "rotate"));
    const passages = motions[index].map(
      (passage): Passage => (index === likeliest ? { ...passage, motion: "walk" } : passage),
    );
    // A wind-up or a stray step in a short run of frames is no animation of its own.
    const moves = passages.filter(({ motion }) => motion !== "idle");
    const isShort = own.length === 1 && isSequence(own[0].block) && own[0].cells.length <= LONGEST_SEQUENCE;
    if (isShort && moves.some(({ motion }) => motion === UNKNOWN_ACTION))
      return whole(free(given ?? bestOf(moves, ({ positions }) => positions.length).motion));
    const isWalk =
      given !== undefined &&
      isAction(given, "walk") &&
      passages.at(-1)?.motion === "walk" &&
      passages.length === 2;
    if (given !== undefined && !isWalk) return whole(free(given));
    const nameOf = ({ motion }: Passage): string =>
      motion === "walk" ? (given ?? motion) : motion === "idle" && hasIdleFile ? "stand" : motion;
    // Standing still a second time is some small action.
    const plain = passages.map(
      (passage): Passage =>
        passage.motion === "idle" && taken.has("idle") ? { ...passage, motion: UNKNOWN_ACTION } : passage,
    );
    if (plain.length === 1) return whole(free(nameOf(plain[0])));
    return plain.flatMap((passage) => {
      const name = free(nameOf(passage));
      return own.map((strip) => ({ ...strip, name, cells: passage.positions.map((at) => strip.cells[at]) }));
    });
  });
  const walks = named.filter(({ name, block }) => name === "walk" && names[block] === undefined);
  if (named.some(({ name }) => isAction(name, "idle"))) return named;
  return [
    ...walks.map((walk) => ({ ...walk, name: "idle", cells: [standingAmong(walk.cells, cellOf)] })),
    ...named,
  ];
}

/** In `walk_0` to `walk_3` the number is the facing, if each is one strip as long as the rest and faces its own way. */
function withoutFacingNumbers(
  strips: readonly FoundStrip[],
  names: readonly (string | undefined)[],
): (string | undefined)[] {
  const bare = names.map((name) => name?.replace(/(?<=[^\d_])_?\d+$/, ""));
  return names.map((name, block) => {
    const own = strips.filter((strip) => bare[strip.block] === bare[block]);
    const areFacings =
      own.length > 1 &&
      new Set(own.map((strip) => strip.block)).size === own.length &&
      new Set(own.map(({ direction }) => direction)).size === own.length &&
      own.every(({ cells }) => cells.length === own[0].cells.length);
    return areFacings ? bare[block] : name;
  });
}

/** A strip joins the first animation that lacks its facing and has strips as long, or else the one being filled. */
function animationsAmong(
  strips: readonly FoundStrip[],
  names: readonly (string | undefined)[],
): FoundStrip[][] {
  const animations: FoundStrip[][] = [];
  const directions = strips.map(({ direction }) => direction);
  // Sheets that go through the facings for each animation may have odd strips between, which take no others.
  const goesRound =
    directions.filter((direction, at) => direction !== directions[at - 1]).length > new Set(directions).size;
  for (const strip of strips) {
    const open = (goesRound ? animations.slice(-1) : animations).filter(
      (own) =>
        names[own[0].block] === names[strip.block] &&
        own.every(
          ({ direction }) => direction !== strip.direction && ![direction, strip.direction].includes("all"),
        ),
    );
    const host =
      open.find(([first]) => first.cells.length === strip.cells.length) ??
      open.find((own) => own.length > 1 || !goesRound);
    if (host) host.push(strip);
    else animations.push([strip]);
  }
  return animations;
}

/** The rows of a file that is named for one animation, and has one facing, are one strip that has been wrapped. */
function unwrapped(strips: readonly FoundStrip[], names: readonly (string | undefined)[]): FoundStrip[] {
  return [...groupBy(strips, ({ block }) => block)].flatMap(([block, own]) =>
    names[block] !== undefined && own.every(({ direction }) => direction === own[0].direction)
      ? { ...own[0], cells: own.flatMap(({ cells }) => cells) }
      : own,
  );
}

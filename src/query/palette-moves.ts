import { bestOf } from "../base/lists.ts";
import { HEX_COLOR, hexToRgba, type Rgba, rgbaToHex } from "../pixels/color.ts";
import { TOLD_APART } from "../pixels/lock/ramp.ts";
import { perceivedDistance } from "../pixels/oklab.ts";
import type { Character } from "../skin/character.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { rampOfRole, rolesOf, storedRole } from "../skin/painting/roles.ts";
import { distinctFramesOf } from "../template/steps.ts";

/** A colour as it was written, and as a palette has made it. */
export interface Move {
  /** A ramp's slot, or a hex colour. */
  readonly name: string;
  readonly wanted: Rgba;
  readonly found: Rgba;
}

export interface MoveFinding {
  /** The name of the colour to change. */
  readonly name: string;
  readonly message: string;
  /** Two colours have merged, but they do not touch, so nothing is lost from the figure's shapes. */
  readonly isMinor?: boolean;
}

/** In Oklab. A colour that has moved this far is plainly another colour. */
const FAR = 0.1;
/** In Oklab. Two things this unlike were meant to be two colours. */
const UNLIKE = 1.5 * TOLD_APART;
/** It passes over everything for one frame, and is nearly white, so any white thing merges with it. */
const SMEAR = "smear.base";

/** What a character has lost to its palette. Only the colours that some frame shows count. */
export function characterMoves(outfit: Outfit, character: Character): MoveFinding[] {
  const { recipe, template } = outfit;
  const written = rolesOf(compileRecipe({ ...recipe, lock: undefined }, template, []));
  const names = character.materials.map((material) => storedRole(outfit, material));
  const { shown, touch } = contactsOf(character, names);
  const moves = new Map<string, Move>();
  for (const [index, { name, color }] of character.materials.entries()) {
    const wanted = HEX_COLOR.test(name) ? hexToRgba(name) : written.get(name)?.color;
    if (wanted && shown.has(index)) moves.set(names[index], { name: names[index], wanted, found: color });
  }

  const main = [...moves.values()].filter(({ name }) => name.endsWith(".base") || HEX_COLOR.test(name));
  const flat = main.flatMap((base): MoveFinding[] => {
    const shade = moves.get(`${rampOfRole(base.name)}.shade`);
    if (!shade || shade.found !== base.found || perceivedDistance(base.wanted, shade.wanted) < TOLD_APART)
      return [];
    return [{ name: base.name, message: `${mergedText(base, shade)}, so it has no shading` }];
  });
  return [
    ...farMoves(main),
    ...flat,
    ...mergers(
      main.filter(({ name }) => name !== SMEAR),
      touch,
    ),
  ];
}

export function farMoves(moves: readonly Move[]): MoveFinding[] {
  return moves
    .filter(({ wanted, found }) => perceivedDistance(wanted, found) > FAR)
    .map((move) => ({
      name: move.name,
      message: `palette: ${described(move)} has moved far, to ${rgbaToHex(move.found)}`,
    }));
}

/** Each colour that has become the same as an earlier, different one. */
export function mergers(moves: readonly Move[], touch: (one: Move, other: Move) => boolean): MoveFinding[] {
  return moves.flatMap((move, position) => {
    const twins = moves
      .slice(0, position)
      .filter((other) => other.found === move.found && perceivedDistance(other.wanted, move.wanted) > UNLIKE);
    const touching = twins.find((other) => touch(move, other));
    if (twins.length === 0) return [];
    const twin = touching ?? twins[0];
    // The one that has moved further is the one to change.
    const { name } = bestOf([move, twin], ({ wanted, found }) => perceivedDistance(wanted, found));
    const message = `${mergedText(twin, move)}${touching ? ", and they touch" : ""}`;
    return { name, message, isMinor: !touching };
  });
}

function contactsOf(
  character: Character,
  names: readonly string[],
): { shown: Set<number>; touch: (one: Move, other: Move) => boolean } {
  const shown = new Set<number>();
  const pairs = new Set<number>();
  for (const { material, width } of distinctFramesOf(character)) {
    for (let index = 0; index < material.length; index++) {
      const here = material[index];
      if (here === 0) continue;
      shown.add(here);
      if ((index + 1) % width !== 0) pairs.add(here * names.length + material[index + 1]);
      pairs.add(here * names.length + (material[index + width] ?? 0));
    }
  }
  const named = new Set(
    [...pairs].map((pair) => `${names[Math.floor(pair / names.length)]}\n${names[pair % names.length]}`),
  );
  return {
    shown,
    touch: (one, other) => named.has(`${one.name}\n${other.name}`) || named.has(`${other.name}\n${one.name}`),
  };
}

function mergedText(one: Move, other: Move): string {
  return `palette: ${described(one)} and ${described(other)} have merged into ${rgbaToHex(one.found)}`;
}

function described({ name, wanted }: Move): string {
  return HEX_COLOR.test(name) ? name : `\`${name}\` (${rgbaToHex(wanted)})`;
}

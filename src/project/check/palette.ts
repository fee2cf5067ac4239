import { join } from "node:path";
import { formatProblem, type Place, type Problem } from "../../base/problem.ts";
import { type Rgba, rgbaToHex } from "../../pixels/color.ts";
import { colorUses } from "../../pixels/lock/pictures.ts";
import { picturesOf, propColorsOn } from "../../props/lock.ts";
import type { Prop } from "../../props/prop-set.ts";
import type { Ownership } from "../../query/craft-causes.ts";
import { characterMoves, farMoves, type MoveFinding, mergers } from "../../query/palette-moves.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import type { Host } from "../host/host.ts";
import { PALETTE_FILE, PROPS_FILE } from "../props/sets.ts";
import type { Finding } from "./findings.ts";
import { findColor } from "./ownership.ts";

/** The colours of a character that had to move far or merge, each at the line where it can be changed. */
export function paletteFindings(
  outfit: Outfit,
  character: Character,
  ownership: Ownership,
): Record<"warnings" | "notes", Finding[]> {
  const findings = outfit.recipe.lock ? characterMoves(outfit, character) : [];
  const located = ({ name, message }: MoveFinding): Finding => {
    const chosen = ownership.choiceOf(name);
    // What the palette does to a bundled colour is the same for all who show it.
    const cause = chosen ? formatProblem({ ...chosen, message }) : message;
    return { ...(chosen ?? placeOfWearing(name, outfit, ownership)), message, cause };
  };
  return {
    warnings: findings.filter(({ isMinor }) => !isMinor).map(located),
    notes: findings.filter(({ isMinor }) => isMinor).map(located),
  };
}

/** The same for a set of props, where only colours that touch count as merged. */
export function propFindings(
  host: Host,
  folder: string,
  props: readonly Prop[],
  palette: readonly Rgba[],
): Problem[] {
  const uses = colorUses(picturesOf(props));
  const moves = [...propColorsOn(props, palette)].map(([wanted, found]) => ({
    name: rgbaToHex(wanted),
    wanted,
    found,
  }));
  const merged = mergers(moves, (one, other) => uses.get(one.wanted)?.touching.has(other.wanted) ?? false);
  const files = [PALETTE_FILE, PROPS_FILE].map((name) => host.readText(join(folder, name)));
  return [...farMoves(moves), ...merged.filter(({ isMinor }) => !isMinor)].map(({ name, message }) => ({
    ...(findColor(name, files) ?? { file: files[0].path }),
    message,
  }));
}

/** For a bundled colour: where the item that has it is put on, or else the recipe. */
function placeOfWearing(name: string, { recipe }: Outfit, { owns }: Ownership): Place {
  const worn = recipe.wear.find((one) => name.startsWith(`${ownerName(one, recipe)}:`));
  return worn && owns(worn.place) ? worn.place : { file: recipe.path };
}

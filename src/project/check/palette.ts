import { join } from "node:path";
import { collecting, type Place, type Problem, type Report } from "../../base/problem.ts";
import { linesOf, type TextFile } from "../../base/text-file.ts";
import { HEX_COLOR, hexToRgba, type Rgba, rgbaToHex } from "../../pixels/color.ts";
import { colorUses } from "../../pixels/lock/pictures.ts";
import { picturesOf, propColorsOn } from "../../props/lock.ts";
import type { Prop } from "../../props/prop-set.ts";
import { characterMoves, farMoves, type MoveFinding, mergers } from "../../query/palette-moves.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import type { Host } from "../host/host.ts";
import type { Loader } from "../loading/loader.ts";
import { isBundledRecipe } from "../loading/recipes.ts";
import { isBundledItem } from "../loading/wardrobe.ts";

/** The colours of a character that had to move far or merge, each at the line where it can be changed. */
export function paletteFindings(
  outfit: Outfit,
  character: Character,
  loader: Loader,
): Pick<Report, "warnings" | "notes"> {
  const findings = outfit.recipe.lock ? characterMoves(outfit, character) : [];
  const located = ({ name, message }: MoveFinding): Problem => ({
    ...(HEX_COLOR.test(name)
      ? placeOfLiteral(name, outfit, loader)
      : placeOfRamp(loader.host, rampOfRole(name), outfit)),
    message,
  });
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
  const files = ["palette.toml", "props.toml"].map((name) => host.readText(join(folder, name)));
  return [...farMoves(moves), ...merged.filter(({ isMinor }) => !isMinor)].map(({ name, message }) => ({
    ...(findColor(name, files) ?? { file: files[0].path }),
    message,
  }));
}

function placeOfRamp(host: Host, name: string, { recipe }: Outfit): Place {
  const own = recipe.palette.get(name)?.place;
  // A default ramp stands in no file, and a bundled parent's is changed in the recipe that extends it.
  const editable = recipe.lineage.filter((path) => path === recipe.path || !isBundledRecipe(host, path));
  if (own) return editable.includes(own.file) ? own : { file: recipe.path };
  const worn = recipe.wear.find((one) => name.startsWith(`${ownerName(one, recipe)}:`));
  if (!worn) return { file: recipe.path };
  const slot = name.slice(ownerName(worn, recipe).length + 1);
  const inTheItem = isBundledItem(host, worn.item.path) ? undefined : worn.item.colors.get(slot)?.place;
  return worn.colors.get(slot)?.place ?? inTheItem ?? worn.place;
}

/** A colour that no file has is the template's own. */
function placeOfLiteral(hex: string, { recipe, paintings }: Outfit, loader: Loader): Place {
  const textOf = (path: string): TextFile[] => collecting([], () => [loader.read(path)]) ?? [];
  const paths = [...recipe.lineage, ...paintings.map(({ painting }) => painting.path)];
  const inItems = recipe.wear.flatMap(({ item, place }) => {
    const found = findColor(hex, textOf(item.path));
    return found ? [isBundledItem(loader.host, item.path) ? place : found] : [];
  });
  return (
    findColor(hex, paths.flatMap(textOf)) ?? inItems[0] ?? recipe.template?.place ?? { file: recipe.path }
  );
}

function findColor(hex: string, files: readonly TextFile[]): Place | undefined {
  const isIt = ([, text]: RegExpExecArray): boolean =>
    HEX_COLOR.test(text) && hexToRgba(text) === hexToRgba(hex);
  for (const file of files) {
    for (const [index, line] of linesOf(file).entries()) {
      const match = /^\s*#/.test(line) ? undefined : [...line.matchAll(/["'](#\w+)["']/g)].find(isIt);
      if (match) return { file: file.path, line: index + 1, column: match.index + 1 };
    }
  }
  return undefined;
}

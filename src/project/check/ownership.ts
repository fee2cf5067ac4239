import { sep } from "node:path";
import { collecting, type Place } from "../../base/problem.ts";
import { linesOf, type TextFile } from "../../base/text-file.ts";
import { HEX_COLOR, hexToRgba } from "../../pixels/color.ts";
import type { Ownership } from "../../query/craft-causes.ts";
import { isDefault } from "../../recipe/bare-skin.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import type { Loader } from "../loading/loader.ts";

/** The user's is all that is not bundled, and the very file that they asked to have checked. */
export function ownershipOf({ recipe, paintings }: Outfit, loader: Loader): Ownership {
  const { host } = loader;
  const bundled = host.packagePath("assets") + sep;
  const owns = (place: Place): boolean =>
    place.file === recipe.path ||
    !(place.file === "" || isDefault(place) || host.resolve(place.file).startsWith(bundled));

  const choicesOf = (material: string): (Place | undefined)[] => {
    if (HEX_COLOR.test(material)) {
      const items = recipe.wear.map(({ item }) => item.path);
      const paths = [...recipe.lineage, ...paintings.map(({ painting }) => painting.path), ...items];
      const files = paths
        .filter((file) => owns({ file }))
        .flatMap((path) => collecting([], () => [loader.read(path)]) ?? []);
      return [findColor(material, files)];
    }
    const ramp = rampOfRole(material);
    const worn = recipe.wear.find((one) => ramp.startsWith(`${ownerName(one, recipe)}:`));
    if (!worn) return [recipe.palette.get(ramp)?.place];
    const slot = ramp.slice(ownerName(worn, recipe).length + 1);
    const chosen = worn.colors.get(slot);
    // A bundled parent may dress an item in a ramp that the user's recipe sets.
    return chosen
      ? [chosen.place, recipe.palette.get(rampOfRole(chosen.value))?.place]
      : [worn.item.colors.get(slot)?.place];
  };
  return { owns, choiceOf: (material) => choicesOf(material).find((place) => place && owns(place)) };
}

export function findColor(hex: string, files: readonly TextFile[]): Place | undefined {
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

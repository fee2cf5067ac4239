import { LIMITS } from "../../../base/limits.ts";
import { InputError } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { FORMATS } from "../../../export/formats.ts";
import { standingViews } from "../../../mockup/candidate/standing.ts";
import type { CharacterOptions } from "../../../project/build/character.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { DEFAULT_OUT } from "../../../project/settings/project.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { FACINGS } from "../../../template/facing.ts";
import { answersTo } from "../../../template/steps.ts";
import { withOutfit } from "./loading.ts";

/** What the recipe's template has to choose from. */
export interface ExportChoices {
  readonly anims: readonly string[];
  readonly facings: readonly string[];
  readonly formats: readonly { name: string; group: string; about: string; isAvailable: boolean }[];
  /** What the project builds with, for the panel to show. Its animations go by the template's own names. */
  readonly usual: CharacterOptions;
  readonly out: string;
}

/** About how much packing saves. */
const PACKED_SHARE = 1 / 4;

export function exportChoices(recipe: TextFile): Promise<ExportChoices> {
  return withOutfit(recipe, choicesOf);
}

function choicesOf({ template }: Outfit, { settings: { project } }: Loader): ExportChoices {
  const { animations } = template;
  const drawn = new Set(animations.flatMap(({ strips }) => strips.map(({ direction }) => direction)));
  const { export: usual, formats } = project?.keys ?? {};
  const anims = usual?.anims?.flatMap((name) => animations.find((one) => answersTo(one, name))?.name ?? []);
  return {
    anims: animations.map(({ name }) => name),
    facings: FACINGS.filter((facing) => drawn.has(facing)),
    formats: Object.entries(FORMATS).map(([name, { group, about, needs }]) => {
      const isAvailable = needs?.isMetBy(template) ?? true;
      return { name, group, about: isAvailable ? about : `Only for ${needs?.what}`, isAvailable };
    }),
    usual: { ...usual, formats, anims },
    out: project?.out ?? DEFAULT_OUT,
  };
}

/** A browser that runs out of memory closes the whole page, and the unsaved recipe with it. */
export function refuseVastSheet(outfit: Outfit, loader: Loader, changes: CharacterOptions): void {
  // Gear makes the cell larger than the template's.
  const cell = standingViews(outfit).at(0)?.character ?? outfit.template;
  const options = { ...choicesOf(outfit, loader).usual, ...changes };
  const { anims, facings, scale = 1, padding = 0, extrude = 0, pack } = options;
  const frames = outfit.template.animations
    .filter(({ name }) => anims?.includes(name) ?? true)
    .flatMap(({ strips }) => strips.filter(({ direction }) => facings?.includes(direction) ?? true))
    .flatMap(({ steps }) => steps).length;
  const spaced = (length: number): number => length * scale + padding + 2 * extrude;
  const pixels = frames * spaced(cell.width) * spaced(cell.height) * (pack ? PACKED_SHARE : 1);
  if (pixels <= LIMITS.imagePixels) return;
  const size = `the sheet would have about ${Math.round(pixels / 1_000_000)} megapixels`;
  const message = `${size}, too many for a browser; lower the scale, or choose fewer animations or facings`;
  throw new InputError({ file: outfit.recipe.path, message });
}

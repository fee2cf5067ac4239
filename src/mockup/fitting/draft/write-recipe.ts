import { joinBlocks, type TomlValue, tomlLines, tomlSection } from "../../../base/toml-text.ts";
import { rgbaToHex } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { featureNames } from "../../../recipe/face.ts";
import { growRamp, hexSlotsOf } from "../../../recipe/ramp.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { MARKS } from "../../../recipe/slots.ts";
import { type DraftRule, EYES, type RecipeDraft } from "./draft.ts";

/** A draft as the text of a recipe. */
export function writeRecipe(draft: RecipeDraft): string {
  return joinBlocks([
    tomlLines({ template: draft.template }),
    tomlSection("[proportions]", draft.proportions),
    tomlSection("[palette]", new Map([...draft.palette].map(([name, ramp]) => [name, rampValue(ramp)]))),
    tomlSection("[parts]", draft.parts),
    tomlSection("[eyes]", { color: draft.palette.has(EYES) ? EYES : undefined }),
    tomlSection("[outline]", draft.outline ? { color: `${draft.outline}.base`, keep: "*" } : {}),
    faceBlock(draft),
    ...draft.wear
      .filter(({ feature }) => !feature)
      .map(({ item, side, colors }) =>
        tomlSection("[[wear]]", { item, side, colors: colors.size > 0 ? colors : undefined }),
      ),
    ...draft.rules.map(ruleBlock),
    tomlSection("[head.legend]", draft.legend),
    tomlSection("[head.grids]", draft.grids),
  ]);
}

function faceBlock({ wear }: RecipeDraft): string[] {
  const choices = wear.flatMap(({ item, feature }) => {
    if (!feature || feature.isImplied) return [];
    const names = featureNames(feature.slot, [item]);
    return [[feature.slot, feature.slot === MARKS ? names : names[0]]];
  });
  const colors = new Map(wear.flatMap(({ feature, colors: own }) => (feature ? [...own] : [])));
  return tomlSection("[face]", {
    ...Object.fromEntries(choices),
    colors: colors.size > 0 ? colors : undefined,
  });
}

/** One colour where that grows the same ramp, and otherwise every slot. */
function rampValue(ramp: RampSlots): TomlValue {
  const grown = growRamp(baseOf(ramp));
  if ([...ramp].every(([slot, color]) => grown.get(slot) === color)) return rgbaToHex(baseOf(ramp));
  return hexSlotsOf(ramp);
}

/** Each grid gets a key of its own, since a table of them on one line could not be read. */
function ruleBlock({ about, keys: { grids = {}, ...keys } }: DraftRule): string[] {
  const gridLines = tomlLines(grids as object).map((line) => `grids.${line}`);
  return [...(about ? [`# ${about}`] : []), "[[rules]]", ...tomlLines(keys), ...gridLines];
}

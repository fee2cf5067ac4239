import { type TomlValue, tableText, tomlValue } from "../../../input/toml-text.ts";
import { rgbaToHex } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { baseOf, type DraftRule, EYES, type RecipeDraft } from "./draft.ts";

/** A draft as the text of a recipe. */
export function writeRecipe(draft: RecipeDraft): string {
  const blocks = [
    `template = ${tomlValue(draft.template)}\n`,
    section("[proportions]", Object.entries(draft.proportions)),
    section(
      "[palette]",
      [...draft.palette].map(([name, ramp]) => [name, rampValue(ramp)]),
    ),
    section("[parts]", [...draft.parts]),
    section("[eyes]", draft.palette.has(EYES) ? [["color", EYES]] : []),
    ...draft.wear.map(({ item, side, colors }) =>
      tableText("[[wear]]", { item, side, colors: colors.size > 0 ? Object.fromEntries(colors) : undefined }),
    ),
    ...draft.rules.map(ruleText),
    section("[head.legend]", [...draft.legend]),
    section("[head.grids]", [...draft.grids]),
  ];
  return blocks.filter((block) => block !== "").join("\n");
}

/** One colour where that grows the same ramp, and otherwise every slot. */
function rampValue(ramp: RampSlots): TomlValue {
  const grown = growRamp(baseOf(ramp));
  if ([...ramp].every(([slot, color]) => grown.get(slot) === color)) return rgbaToHex(baseOf(ramp));
  return Object.fromEntries([...ramp].map(([slot, color]) => [slot, rgbaToHex(color)]));
}

/** Each grid gets a key of its own, since a table of them on one line could not be read. */
function ruleText({ about, keys: { grids = {}, ...keys } }: DraftRule): string {
  const gridLines = Object.entries(grids).map(([facing, grid]) => `grids.${facing} = ${tomlValue(grid)}\n`);
  return [about ? `# ${about}\n` : "", tableText("[[rules]]", keys), ...gridLines].join("");
}

function section(header: string, entries: readonly (readonly [string, TomlValue])[]): string {
  return entries.length === 0 ? "" : tableText(header, Object.fromEntries(entries));
}

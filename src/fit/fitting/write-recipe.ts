import { tomlKey, tomlString } from "../../input/toml.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import { growRamp } from "../../recipe/ramp.ts";
import {
  baseOf,
  type Draft,
  type DraftRule,
  type DraftWear,
  EYES,
  type Slots,
  type TomlValue,
} from "./draft.ts";

/** A draft as the text of a recipe. */
export function writeRecipe(draft: Draft): string {
  const blocks = [
    line("template", draft.template),
    table(
      "[proportions]",
      Object.entries(draft.proportions).filter((entry): entry is [string, number] => Boolean(entry[1])),
    ),
    table(
      "[palette]",
      [...draft.palette].map(([name, ramp]) => [name, rampValue(ramp)]),
    ),
    table("[parts]", [...draft.parts]),
    table("[eyes]", draft.palette.has(EYES) ? [["color", EYES]] : []),
    ...draft.wear.map(wearBlock),
    ...draft.rules.map(ruleBlock),
    table("[head.legend]", [...draft.legend]),
    table("[head.grids]", [...draft.grids]),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

/** One colour where that grows the same ramp, and otherwise every slot. */
function rampValue(ramp: Slots): TomlValue {
  const grown = growRamp(baseOf(ramp));
  if ([...ramp].every(([slot, color]) => grown.get(slot) === color)) return rgbaToHex(baseOf(ramp));
  return Object.fromEntries([...ramp].map(([slot, color]) => [slot, rgbaToHex(color)]));
}

function wearBlock({ item, side, colors }: DraftWear): string {
  const entries: [string, TomlValue][] = [["item", item]];
  if (side) entries.push(["side", side]);
  if (colors.size > 0) entries.push(["colors", Object.fromEntries(colors)]);
  return table("[[wear]]", entries);
}

function ruleBlock({ about, keys }: DraftRule): string {
  const lines = Object.entries(keys).flatMap(([key, value]) =>
    key === "grids"
      ? Object.entries(value).map(([facing, grid]) => `grids.${line(facing, grid)}`)
      : line(key, value),
  );
  return [...(about ? [`# ${about}`] : []), "[[rules]]", ...lines].join("\n");
}

function table(header: string, entries: readonly (readonly [string, TomlValue])[]): string {
  return entries.length === 0 ? "" : [header, ...entries.map(([key, value]) => line(key, value))].join("\n");
}

function line(key: string, value: TomlValue): string {
  return `${tomlKey(key)} = ${valueText(value)}`;
}

function valueText(value: TomlValue): string {
  if (typeof value === "string") return value.endsWith("\n") ? `"""\n${value}"""` : tomlString(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, inner]) => line(key, inner));
  return `{ ${pairs.join(", ")} }`;
}

import * as z from "zod";
import type { Report } from "../base/problem.ts";
import { formatVersion } from "../base/schema.ts";
import type { TextFile } from "../base/text-file.ts";
import { parseToml } from "../base/toml.ts";
import { PORTRAIT_HEAD } from "../template/portrait.ts";
import { SIZE_NAMES } from "../template/sizes.ts";
import {
  colorReference,
  legend,
  light,
  partExpression,
  pixelOffset,
  ramp,
  rampList,
  rampName,
  ruleList,
  side,
  slot,
} from "./fields.ts";
import type { Item, Light } from "./model.ts";
import { headFeaturesSchema, readFaceChoice } from "./read-face.ts";
import { iconSchema, readIcon } from "./read-icon.ts";
import { located, locatedList, readLenient, tableOf } from "./read-lenient.ts";
import { readPalette } from "./read-palette.ts";
import { type RuleSchemas, readRules } from "./read-rules.ts";
import { bySizeKey, keyOfSize } from "./sized-rules.ts";
import { SLOTS } from "./slots.ts";

/** The shape of a wardrobe item's file: a fragment of a recipe, with colour slots in place of a palette. */
export const itemSchema = z
  .strictObject({
    version: formatVersion("item", 1),
    slot,
    about: z.string(),
    themes: z.array(z.string()),
    plans: z.array(z.string()).min(1),
    side,
    under: z.boolean(),
    face: headFeaturesSchema,
    hides: z.array(slot),
    trims: z.partialRecord(slot, pixelOffset),
    replaces: partExpression,
    stance: z.string(),
    second_grip: z.number().min(-16).max(16),
    colors: z.record(rampName, ramp),
    emissive: rampList,
    light,
    legend,
    parts: z.record(partExpression, colorReference),
    icon: iconSchema,
    rules: ruleList,
    ...bySizeKey(() => ruleList),
  })
  .partial();

/** Reads an item's file, in a language of the given rule types. */
export function parseItem(file: TextFile, name: string, schemas: RuleSchemas, report: Report): Item {
  const document = parseToml(file);
  const keys = readLenient(document, itemSchema, report.errors);
  if (document.value.slot === undefined) {
    report.errors.push(document.problemAt([], `an item needs a \`slot\`: one of ${SLOTS.join(", ")}`));
  }
  if (keys.face && keys.slot !== "head")
    report.errors.push(document.problemAt(["face"], "only an item in the `head` slot brings features"));
  const sized = SIZE_NAMES.flatMap((size) => {
    const written = keys[keyOfSize(size)]?.map((rule) => (size === "portrait" ? onThePortrait(rule) : rule));
    return written ? [[size, readRules(document, keyOfSize(size), written, schemas, report)]] : [];
  });
  return {
    name,
    path: file.path,
    slot: keys.slot ?? SLOTS[0],
    about: keys.about,
    themes: keys.themes ?? [],
    plans: keys.plans,
    side: keys.side ?? "right",
    isUnder: keys.under,
    face: keys.face && readFaceChoice(document, keys.face),
    hides: keys.hides ?? [],
    trims: keys.trims ?? {},
    replaces: located(document, ["replaces"], keys.replaces),
    stance: located(document, ["stance"], keys.stance),
    secondGrip: keys.second_grip,
    colors: readPalette(document, "colors", keys.colors),
    emissive: locatedList(document, ["emissive"], keys.emissive ?? []),
    light: Object.fromEntries(tableOf(document, ["light"], keys.light)) as Light,
    legend: tableOf(document, ["legend"], keys.legend),
    parts: tableOf(document, ["parts"], keys.parts),
    rules: readRules(document, "rules", keys.rules ?? [], schemas, report),
    icon: keys.icon && readIcon(document, keys.icon, report),
    sized: Object.fromEntries(sized),
  };
}

/** In `portrait_rules`, a stamp on the head is drawn for the portrait's head, and its grid is the whole picture. */
function onThePortrait(rule: Record<string, unknown>): Record<string, unknown> {
  const { x, y, width, height, eyeLine } = PORTRAIT_HEAD;
  const isOnHead = rule.type === "stamp" && rule.on === "head";
  return isOnHead ? { head_size: [width, height], eye_line: eyeLine, padding: [x, y], ...rule } : rule;
}

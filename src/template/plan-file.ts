import * as z from "zod";
import { mapValues } from "../base/lists.ts";
import { InputError, type Problem, throwIfAny } from "../base/problem.ts";
import { formatVersion, readToml } from "../base/schema.ts";
import { unknownName } from "../base/suggest.ts";
import type { TextFile } from "../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../base/toml.ts";
import { hexToRgba, rgbaToHex } from "../pixels/color.ts";
import { type BodyPlan, EFFECT_PART, figurePartsOf, HUMANOID, twinName } from "./body-plan.ts";
import { faultsOfDeclaration } from "./plan-faults.ts";
import { declarationSchema, type PlanDeclaration, planSchema, type WrittenPlan } from "./plan-schema.ts";
import { BUILT_IN_PLANS } from "./plans.ts";

/** The plan under a document's `plan` key. With none, it is the humanoid. */
export function planAt(document: TomlDocument, written: WrittenPlan | undefined): BodyPlan {
  if (written === undefined) return HUMANOID;
  if (typeof written !== "string") return declaredPlan(written, document, ["plan"]);
  const plan = builtInPlan(written);
  if (plan) return plan;
  throw new InputError(document.problemAt(["plan"], unknownPlan(written)));
}

/** A file that declares a plan: the keys of a `[plan]` table, with or without that heading. */
export function readPlanFile(file: TextFile): BodyPlan {
  const document = parseToml(file);
  const version = formatVersion("body plan", 1);
  if (document.value.plan === undefined)
    return declaredPlan(readToml(document, declarationSchema.extend({ version })), document, []);
  return planAt(document, readToml(document, z.object({ version, plan: planSchema })).plan);
}

export function builtInPlan(name: string): BodyPlan | undefined {
  return BUILT_IN_PLANS.find((plan) => plan.name === name);
}

export function unknownPlan(name: string): string {
  const names = BUILT_IN_PLANS.map((plan) => plan.name);
  return unknownName("body plan", name, names);
}

/** What template.toml stores of a plan. */
export function writtenPlan(plan: BodyPlan): WrittenPlan {
  if (builtInPlan(plan.name)) return plan.name;
  const parts = figurePartsOf(plan).map(({ name, letter, parent, color, eitherColor }) => [
    name,
    {
      letter,
      parent,
      color: rgbaToHex(color),
      either: eitherColor === undefined ? undefined : rgbaToHex(eitherColor),
    },
  ]);
  return {
    name: plan.name,
    spine: plan.spine,
    head: [...plan.headParts],
    feet: [...plan.feet],
    strikers: [...plan.strikers],
    coat: plan.hasCoat,
    gear_height: plan.gearHeight,
    parts: Object.fromEntries(parts),
    groups: mapValues(plan.groups, (members) => [...members]),
  };
}

function declaredPlan(declaration: PlanDeclaration, document: TomlDocument, base: KeyPath): BodyPlan {
  throwIfAny(
    faultsOfDeclaration(declaration).map(
      ({ path, message }): Problem => document.problemAt([...base, ...path], message),
    ),
  );
  const { name, spine, parts, groups = {}, feet = [], strikers = [] } = declaration;
  const names = Object.keys(parts);
  const root = names.find((part) => parts[part].parent === undefined) as string;
  const declared = names.map((part) => {
    const { letter, parent, color, either = parts[twinName(part)].either } = parts[part];
    return {
      name: part,
      letter,
      parent,
      twin: twinName(part) === part ? undefined : twinName(part),
      color: hexToRgba(color),
      eitherColor: either === undefined ? undefined : hexToRgba(either),
    };
  });
  return {
    name,
    spine,
    parts: [...declared, EFFECT_PART],
    groups,
    headParts: declaration.head ?? [names.includes("head") ? "head" : root],
    effectParts: [EFFECT_PART.name],
    feet,
    strikers,
    hasCoat: declaration.coat ?? true,
    gearHeight: declaration.gear_height,
  };
}

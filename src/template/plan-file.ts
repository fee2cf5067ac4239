import * as z from "zod";
import { InputError, type Problem, throwIfAny } from "../input/problem.ts";
import { readToml } from "../input/schema.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../input/toml.ts";
import { hexToRgba, rgbaToHex } from "../pixels/color.ts";
import {
  type BodyPlan,
  EFFECT_PART,
  FIGURE,
  figurePartsOf,
  HUMANOID,
  KEPT_LABEL,
  twinName,
} from "./body-plan.ts";
import { faultsOfDeclaration } from "./plan-faults.ts";
import { BUILT_IN_PLANS } from "./plans.ts";

/** Labels are bits of one word, and `fx` takes one of them. */
const MOST_PARTS = KEPT_LABEL - 2;

const word = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, "a name should be lower-case letters, digits and `_`, as in `wing_r`")
  .refine((name) => !["none", EFFECT_PART.name, FIGURE].includes(name), {
    error: ({ input }) => `every body plan has \`${input}\` already; leave it out, or choose another name`,
  });
const keyColor = z.string().regex(/^#(?:[0-9a-f]{3}){1,2}$/i, 'a colour should read like "#3366aa"');
const partList = z.array(z.string());

const partSchema = z.strictObject({
  letter: z.string().regex(/^[A-Za-z0-9]$/, "`letter` should be one letter or digit"),
  parent: z.string().optional(),
  color: keyColor,
  either: keyColor.optional(),
});

const declarationSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[\p{L}\d _-]+$/u, "a body plan's name should be letters, digits, spaces, `_` and `-`"),
  spine: z.enum(["upright", "level"]),
  head: partList.min(1).optional(),
  feet: partList.optional(),
  strikers: partList.optional(),
  parts: z
    .record(word, partSchema)
    .refine(
      (parts) => Object.keys(parts).length <= MOST_PARTS,
      `a body plan has at most ${MOST_PARTS} parts`,
    ),
  groups: z.record(word, partList.min(1)).optional(),
});

/** The `plan` key of template.toml and of a layout file: a built-in plan's name, or a declaration. */
export const planSchema = z.union([z.string(), declarationSchema]);

export type PlanDeclaration = z.output<typeof declarationSchema>;
export type WrittenPlan = z.output<typeof planSchema>;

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
  if (document.value.plan === undefined)
    return declaredPlan(readToml(document, declarationSchema), document, []);
  return planAt(document, readToml(document, planSchema, ["plan"]));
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
    parts: Object.fromEntries(parts),
    groups: Object.fromEntries(Object.entries(plan.groups).map(([name, members]) => [name, [...members]])),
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
  };
}

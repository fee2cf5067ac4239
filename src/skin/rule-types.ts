import type * as z from "zod";
import type { Rule, RuleSpec } from "../recipe/model.ts";
import type { Operation, RuleContext } from "./operation.ts";
import type { KeysOf, RuleKind, RuleType } from "./rules/definition.ts";
import { RULE_TYPES } from "./rules/list.ts";

type Types = typeof RULE_TYPES;

/** A rule's keys in full, for code that knows one type: testing `type` narrows it. */
export type TypedSpec = {
  [Name in keyof Types]: KeysOf<Types[Name]["schema"]> & { readonly type: Name };
}[keyof Types];

const BY_NAME: Readonly<Record<string, unknown>> = RULE_TYPES;

/** The definition of a rule that has been read. */
export function typeOf({ type }: RuleSpec): RuleType<z.ZodObject, RuleSpec> {
  return BY_NAME[type] as RuleType<z.ZodObject, RuleSpec>;
}

/** In any facing, since `per_facing` may change a rule's type. */
export function isOfKind({ variants }: Rule, kind: RuleKind): boolean {
  return [...variants.values()].some(({ spec }) => typeOf(spec).kind === kind);
}

export function compileRule(context: RuleContext): Operation {
  const { spec, placeOf } = context.variant;
  const type = typeOf(spec);
  const objection = type.objectionTo?.(context.template);
  if (!objection) return type.compile(spec, context);
  context.scope.report(placeOf("type"), objection);
  return () => {};
}

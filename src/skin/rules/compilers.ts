import type { RuleType } from "../../recipe/rules/catalogue.ts";
import { all } from "./all.ts";
import { band } from "./band.ts";
import { edge } from "./edge.ts";
import { grow } from "./grow.ts";
import type { CompileRule, Operation, RuleContext } from "./operation.ts";
import { region } from "./region.ts";
import { rows } from "./rows.ts";
import { shift } from "./shift.ts";
import { shrink } from "./shrink.ts";
import { stripe } from "./stripe.ts";

const COMPILERS: { [Type in RuleType]: CompileRule<Type> } = {
  all,
  edge,
  rows,
  region,
  stripe,
  band,
  grow,
  shrink,
  shift,
};

export function compileRule(context: RuleContext): Operation {
  const { spec } = context.variant;
  const compile = COMPILERS[spec.type] as CompileRule<RuleType>;
  return compile(spec, context);
}

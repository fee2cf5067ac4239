import type { RuleType } from "../../recipe/rules/catalogue.ts";
import { canWearCloth } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import type { CompileRule, Operation, RuleContext } from "../operation.ts";
import { all } from "./all.ts";
import { band } from "./band.ts";
import { cloth } from "./cloth.ts";
import { decal } from "./decal.ts";
import { edge } from "./edge.ts";
import { grow } from "./grow.ts";
import { held } from "./held.ts";
import { bands, patch, spots } from "./markings.ts";
import { pattern } from "./pattern.ts";
import { puff } from "./puff.ts";
import { region } from "./region.ts";
import { rows } from "./rows.ts";
import { shift } from "./shift.ts";
import { shrink } from "./shrink.ts";
import { stamp } from "./stamp.ts";
import { strand } from "./strand.ts";
import { stripe } from "./stripe.ts";
import { surface } from "./surface.ts";
import { wrap } from "./wrap.ts";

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
  surface,
  pattern,
  decal,
  wrap,
  puff,
  patch,
  bands,
  spots,
  stamp,
  strand,
  cloth,
  held,
};

export function compileRule(context: RuleContext): Operation {
  const { spec } = context.variant;
  const objection = objectionTo(spec.type, context.template);
  if (objection) {
    context.scope.report(context.variant.placeOf("type"), objection);
    return () => {};
  }
  const compile = COMPILERS[spec.type] as CompileRule<RuleType>;
  return compile(spec, context);
}

/** Why a rule type means nothing on a body plan, and what to use instead. */
function objectionTo(type: RuleType, template: Template): string | undefined {
  const { plan, animations } = template;
  if (type === "cloth" && !canWearCloth(plan))
    return `\`cloth\` hangs round the legs of an upright figure, which the ${plan.name} body plan is not; paint it on with \`patch\` and swell it with \`puff\``;
  if (type === "held" && !animations[0].strips[0].steps[0].frame.anchors.elbow_r)
    return `\`held\` follows the aim of an arm and its hand, which the ${plan.name} body plan lacks; fix a \`stamp\` to an anchor such as \`mouth\``;
  return undefined;
}

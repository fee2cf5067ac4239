import type { RuleFields } from "../../recipe/rule-fields.ts";
import { heldPainter } from "../gear/held-painter.ts";
import { STOWS } from "../gear/held-placing.ts";
import { defineRule } from "./definition.ts";

const schema = ({ z, colorReference, ownLegend }: RuleFields) =>
  z.object({
    on: z.string().default("hand_r"),
    upright: z.string(),
    diagonal: z.string().optional(),
    shoots: z.boolean().optional(),
    stow: z.enum(STOWS).optional(),
    legend: ownLegend,
    upright_within: z.number().min(0).max(180).default(0),
    carry: z.enum(["upright", "raised", "level"]).optional(),
    lean: z.boolean().optional(),
    line: colorReference.optional(),
    float: colorReference.optional(),
    string: colorReference.optional(),
  });

export const held = defineRule({
  kind: "gear",
  schema,
  compile: heldPainter,
  isAimed: true,
  isHeld: () => true,
  gridsOf: ({ upright, diagonal }) => [upright, diagonal ?? []].flat(),
  objectionTo: ({ plan, animations }) =>
    animations[0].strips[0].steps[0].frame.anchors.elbow_r
      ? undefined
      : `\`held\` follows the aim of an arm and its hand, which the ${plan.name} body plan lacks; fix a \`stamp\` to an anchor such as \`mouth\``,
});

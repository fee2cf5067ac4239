import type { RuleFields } from "../../recipe/rule-fields.ts";
import { heldPainter } from "../gear/held-painter.ts";
import { STOWS } from "../gear/held-placing.ts";
import { defineRule } from "./definition.ts";

const schema = ({ z, colorReference, ownLegend }: RuleFields) =>
  z
    .object({
      on: z.string().default("hand_r"),
      upright: z
        .string()
        .describe("Pointing up, with its edge or front to the right. `@` is where it is gripped."),
      diagonal: z
        .string()
        .optional()
        .describe("The same, pointing up and to the right. Default: made from `upright`."),
      shoots: z
        .boolean()
        .optional()
        .describe("It is pointed by the right of its drawing, as a bow or a gun is."),
      stow: z
        .enum(STOWS)
        .optional()
        .describe("Where it is put away. Default: the hip, or the back if it is long."),
      legend: ownLegend,
      upright_within: z
        .number()
        .min(0)
        .max(180)
        .default(0)
        .describe("Aimed within these degrees of up, it is upright."),
      carry: z
        .enum(["upright", "raised", "level"])
        .optional()
        .describe("Keeps it clear of the body and face while it is only carried, at this angle in profile."),
      lean: z.boolean().optional().describe("Carried upright, it leans away from the head."),
      line: colorReference.optional().describe("A line that hangs from its tip."),
      float: colorReference.optional().describe("A float on the end of that line."),
      string: colorReference.optional().describe("A bowstring between its tips, which the other hand draws."),
    })
    .describe("Puts a thing in a hand, turned the way that the pose aims it.");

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

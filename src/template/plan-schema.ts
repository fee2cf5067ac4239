import * as z from "zod";
import { OPAQUE_HEX } from "../pixels/color.ts";
import { EFFECT_PART, FIGURE, KEPT_LABEL } from "./body-plan.ts";

/** Labels are bits of one word, and `fx` takes one of them. */
const MOST_PARTS = KEPT_LABEL - 2;

const word = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, "a name should be lower-case letters, digits and `_`, as in `wing_r`")
  .refine((name) => !["none", EFFECT_PART.name, FIGURE].includes(name), {
    error: ({ input }) => `every body plan has \`${input}\` already; leave it out, or choose another name`,
  });
const keyColor = z.string().regex(OPAQUE_HEX, 'a colour should read like "#3366aa"');
const partList = z.array(z.string());

const partSchema = z.strictObject({
  letter: z.string().regex(/^[A-Za-z0-9]$/, "`letter` should be one letter or digit"),
  parent: z.string().optional(),
  color: keyColor,
  either: keyColor.optional(),
});

export const declarationSchema = z.strictObject({
  name: z
    .string()
    .normalize()
    .regex(/^[\p{L}\d _-]+$/u, "a body plan's name should be letters, digits, spaces, `_` and `-`"),
  spine: z.enum(["upright", "level"]),
  coat: z.boolean().optional(),
  gear_height: z.int().min(8).max(512).optional(),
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

import * as z from "zod";
import { EXPRESSIONS, TALK } from "../template/expressions.ts";
import { FACINGS } from "../template/facing.ts";
import {
  colorReference,
  legend,
  partExpression,
  pixelCount,
  pixelOffset,
  pixelSize,
  seed,
  share,
} from "./fields.ts";

const MOST_REPEATS = 32;

const degrees = z.number().min(-360).max(360);
const alongRange = z
  .tuple([share, share])
  .refine(([from, to]) => from <= to, "write the smaller number first");
const aroundRange = z.tuple([degrees, degrees]);
const reach = z.number().min(-64).max(64);
const bodyVector = z.tuple([reach, reach, reach]);

const paintKeys = {
  part: partExpression,
  color: colorReference,
  ink: z.boolean().default(false),
  only_if_ink: z.boolean().default(false),
};

const stripeKeys = {
  offset: pixelOffset.default(0),
  straight: z.boolean().default(false),
  skip: pixelCount.default(0),
  bottom: pixelCount.default(0),
};

const resizeKeys = {
  part: partExpression,
  sides: z
    .array(z.enum(["up", "down", "left", "right", "front", "back"]))
    .max(12)
    .default(["up", "down", "left", "right"]),
  n: z.int().min(0).max(MOST_REPEATS).default(1),
};

const rangeKeys = {
  along: alongRange.default([0, 1]),
  around: aroundRange.default([-180, 180]),
};

const markingKeys = {
  part: partExpression,
  color: colorReference,
  ...rangeKeys,
  mirror: z.boolean().default(false),
  rough: z.number().min(0).max(8).default(0),
  rim: colorReference.optional(),
  seed: seed.default(0),
  ink: z.boolean().default(false),
};

const placeKeys = {
  on: z.string(),
  along: z.number().min(-1).max(2).default(0.5),
  around: degrees.optional(),
  offset: bodyVector.default([0, 0, 0]),
};

const oneFacing = `(?:${FACINGS.join("|")})`;
const facingsKey = z.string().regex(new RegExp(`^(?:\\*|${oneFacing}(?:\\+${oneFacing})*)$`), {
  error: ({ input }) =>
    `\`${input}\` is not a facing; write one of ${FACINGS.join(", ")}, several joined by +, or "*"`,
});

const oneExpression = `(?:${TALK}|(?:${EXPRESSIONS.join("|")})(?:_${TALK})?)`;
const expressionsKey = z.string().regex(new RegExp(`^${oneExpression}(?:\\+${oneExpression})*$`), {
  error: ({ input }) =>
    `\`${input}\` is not an expression; write one of ${EXPRESSIONS.join(", ")}, any of those with _${TALK}, ${TALK}, or several joined by +`,
});

/** What a rule type builds its schema from. It is handed these, so that a game's bundle needs no zod. */
export const RULE_FIELDS = {
  // Naming each builder lets a bundler leave out the rest of zod.
  z: {
    object: z.object,
    array: z.array,
    tuple: z.tuple,
    union: z.union,
    discriminatedUnion: z.discriminatedUnion,
    literal: z.literal,
    record: z.record,
    partialRecord: z.partialRecord,
    enum: z.enum,
    string: z.string,
    number: z.number,
    int: z.int,
    boolean: z.boolean,
  },
  colorReference,
  partExpression,
  pixelCount,
  pixelOffset,
  pixelSize,
  seed,
  share,
  degrees,
  alongRange,
  aroundRange,
  bodyVector,
  facingsKey,
  expressionsKey,
  paintKeys,
  stripeKeys,
  resizeKeys,
  rangeKeys,
  markingKeys,
  placeKeys,
  stripeAnchor: z.enum(["center", "left", "right", "front", "back"]),
  topRows: pixelCount.default(0),
  markingSize: z.number().min(0.5).max(64),
  ownLegend: legend.optional(),
  swing: (usual: number): z.ZodDefault<z.ZodNumber> => z.number().min(0).max(3).default(usual),
};

export type RuleFields = typeof RULE_FIELDS;
export type PaintKeys = z.output<z.ZodObject<typeof paintKeys>>;
export type MarkingKeys = z.output<z.ZodObject<typeof markingKeys>>;
export type PlaceKeys = z.output<z.ZodObject<typeof placeKeys>>;

import * as z from "zod";
import { FACINGS } from "../../template/facing.ts";
import { colorReference, partExpression, pixelCount, pixelSize, share } from "../fields.ts";
import type { GearType } from "./gear-types.ts";
import { aroundRange, degrees, ownLegend } from "./surface.ts";

const reach = z.number().min(-64).max(64);
const bodyVector = z.tuple([reach, reach, reach]);
const swing = (usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(3).default(usual).describe("How freely it lags and swings; 0 is stiff.");

const placeKeys = {
  on: z.string().describe("`head`, `torso`, or an anchor such as `shoulder_r`, `hand_l` or `hip`."),
  along: z
    .number()
    .min(-1)
    .max(2)
    .default(0.5)
    .describe("On the head or torso: from 0, its top, to 1, its bottom."),
  around: degrees
    .optional()
    .describe("On the head or torso: puts it on the surface, at this angle from the front."),
  offset: bodyVector.default([0, 0, 0]).describe("Pixels to the figure's own [right, up, forward]."),
};

const oneFacing = `(?:${FACINGS.join("|")})`;
const facingsKey = z.string().regex(new RegExp(`^(?:\\*|${oneFacing}(?:\\+${oneFacing})*)$`), {
  error: ({ input }) =>
    `\`${input}\` is not a facing; write one of ${FACINGS.join(", ")}, several joined by +, or "*"`,
});

/** Things off the body. They are drawn after all other rules, hiding and hidden by depth, and are outlined. */
export const GEAR_RULES = {
  stamp: z
    .object({
      ...placeKeys,
      grids: z
        .record(facingsKey, z.string())
        .describe("A grid for each facing. A missing one is its twin, mirrored."),
      legend: ownLegend,
      layer: z
        .enum(["front", "under", "back"])
        .default("front")
        .describe("`under` lies beneath earlier gear, and `back` behind the body."),
      padding: z
        .tuple([pixelCount, pixelCount])
        .default([3, 3])
        .describe("On the head: cells left of it and above it."),
      head_size: pixelSize.default([14, 13]).describe("The head that the grids were drawn for."),
      eye_line: pixelCount.default(8).describe("The rows of that head above the middle of its eyes."),
      swing: swing(0),
      swing_from: pixelCount.default(0).describe("The first row of the grid that swings."),
      outline: z
        .enum(["auto", "all", "outer", "none"])
        .default("auto")
        .describe("What it is outlined against."),
      carried: z
        .boolean()
        .default(false)
        .describe("On a hand: brings it out from behind the body when that hand is the far one."),
    })
    .describe("Draws a grid per facing on the head or at an anchor: hair, hats, pauldrons, packs, shields."),
  strand: z
    .object({
      ...placeKeys,
      color: colorReference,
      length: z.number().min(1).max(64),
      widths: z.array(z.int().min(1).max(8)).min(1).max(32).default([2]).describe("From root to tip."),
      heading: bodyVector
        .default([0, -1, 0])
        .describe("The way that it leaves its root: [right, up, forward]."),
      droop: z.number().min(-2).max(4).default(1).describe("How soon it falls; below 0 it curls upward."),
      tip: colorReference.optional(),
      tip_length: z.number().min(0).max(64).default(2),
      band: colorReference.optional().describe("Rings along it, as in a braid."),
      band_every: z.int().min(2).max(32).default(3),
      swing: swing(1),
    })
    .describe("Hangs something long and loose: a ponytail, a braid, a scarf's end, a tail."),
  cloth: z
    .object({
      color: colorReference,
      from: share.default(0.9).describe("Where on the torso it starts: 0 at the shoulders, 1 at the hip."),
      to: z
        .number()
        .min(-1)
        .max(1)
        .default(0.5)
        .describe("Where it ends: 0 at the hip, 1 at the ground, -1 at the neck."),
      around: aroundRange
        .default([-180, 180])
        .describe("How much of the way round it goes. [110, 250] is a cape."),
      ease: z.number().min(-4).max(8).default(0).describe("Pixels between it and the body."),
      flare: z.number().min(-4).max(16).default(1.5).describe("Pixels wider at the hem, on each side."),
      lining: colorReference.optional().describe("Its inside. Default: the colour's shade."),
      hem: colorReference.optional(),
      edge: colorReference.optional().describe("Trim down its open edges."),
      cut: z
        .enum(["straight", "ragged", "pointed", "tails"])
        .default("straight")
        .describe("The shape of the hem."),
      folds: z.int().min(0).max(24).default(0).describe("How many folds go all the way round."),
      over: partExpression.default("torso+legs+feet").describe("The parts that it always covers."),
      swing: swing(1),
    })
    .describe("Hangs cloth around the body: a skirt, a robe, coat tails, a cape."),
  held: z
    .object({
      on: z.string().default("hand_r"),
      upright: z
        .string()
        .describe("Pointing up, with its edge or front to the right. `@` is where it is gripped."),
      diagonal: z.string().describe("The same, pointing up and to the right."),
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
      string: colorReference.optional().describe("A bowstring between its tips, which the other hand draws."),
    })
    .describe("Puts a thing in a hand, turned the way that the pose aims it."),
} satisfies Record<GearType, z.ZodType>;

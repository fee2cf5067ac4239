import * as z from "zod";
import { FACINGS } from "../template/facing.ts";

/** Arguments that several tools take. */

export const facing = z.enum(FACINGS);

export const RECIPE = {
  recipe: z.string().describe("A TOML file, a folder holding recipe.toml, or a bundled character's name"),
  template: optionalText("A build's name or a template's folder, in place of the recipe's own"),
};

export const MOCKUP = {
  mockup: optionalText("The picture. Default: the one that `fit` recorded, or mockup.png beside the recipe"),
  views: z.array(facing).optional().describe("The facings of the mockup's figures, in reading order"),
};

export const FORCE = {
  force: flag("Replace files that are edited or not spriteskin's, with backups. Ask their owner first"),
};

export function optionalText(about: string): z.ZodOptional<z.ZodString> {
  return z.string().optional().describe(about);
}

export function names(about: string): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z.array(z.string()).optional().describe(about);
}

export function flag(about: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(about);
}

export function wholeNumber(lowest: number, highest: number, about: string): z.ZodOptional<z.ZodInt> {
  return z.int().min(lowest).max(highest).optional().describe(about);
}

export function enlargement(usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(32).default(usual).describe("How many times to enlarge the picture");
}

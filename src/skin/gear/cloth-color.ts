import type { Place } from "../../base/problem.ts";
import { Tone } from "../../template/tone.ts";
import type { RuleContext } from "../operation.ts";
import { type Brush, followsTone } from "../scope.ts";
import type { Relief } from "./hanging-folds.ts";

/** A colour of hanging cloth, for each way that the cloth may lie. */
export type ClothColor = Readonly<Record<Relief, Brush>>;

export function clothColor(reference: string, place: Place, { scope, template }: RuleContext): ClothColor {
  const hasRelief = template.scale > 1 && followsTone(reference);
  const brushOf = (step: string): Brush => scope.brush(hasRelief ? reference + step : reference, place);
  return { flat: brushOf(""), crest: brushOf(".lighter"), trough: brushOf(".darker") };
}

/** For a colour that may be a step along its ramp already, as `main.darker` is: a fold takes its own shade. */
export function printColor(reference: string, place: Place, context: RuleContext): ClothColor {
  if (reference === "clear") context.scope.report(place, "a print cannot be `clear`; give a colour");
  const color = clothColor(reference, place, context);
  if (followsTone(reference)) return color;
  return { ...color, trough: color.flat.map(() => color.flat[Tone.shade]) };
}

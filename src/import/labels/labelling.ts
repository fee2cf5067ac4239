import { hasLabel, KEPT_LABEL, labelsIn, NO_LABEL } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import { decide } from "../deciding/decide.ts";
import { CERTAIN } from "../review/confidence.ts";
import type { SourceDrawing } from "./drawing.ts";
import type { PartTable } from "./part-table.ts";
import { constrain, type LabellingState } from "./state.ts";

/** Planes of a drawing's cell. */
export interface Labelling {
  readonly label: Uint8Array;
  /** From 0 to `CERTAIN`. */
  readonly confidence: Uint8Array;
}

/** A person has the last word on what is the body, and what is a weapon or a smear. */
export function withPaintedExtras(drawing: SourceDrawing, { effect }: PartTable): SourceDrawing {
  const { key, tone, figure } = drawing;
  if (!key) return drawing;
  const extras = drawing.extras.map((label, index) => {
    if (key[index] === 0) return label;
    if (hasLabel(key[index], KEPT_LABEL)) return KEPT_LABEL;
    return label === effect && hasLabel(key[index], effect) ? effect : NO_LABEL;
  });
  const values = tone.map((value, index) => (extras[index] ? Tone.none : figure.values[index] || value));
  return { ...drawing, extras, figure: { ...figure, values } };
}

export function setBeliefs(state: LabellingState, beliefs: Float32Array): void {
  state.beliefs.set(beliefs);
  for (let position = 0; position < state.allowed.length; position++) constrain(state, position);
}

export function inCell(state: LabellingState, { figure, extras, key }: SourceDrawing): Labelling {
  const decision = decide(state);
  const label = extras.slice();
  const confidence = new Uint8Array(label.length).fill(CERTAIN);
  for (let index = 0; index < label.length; index++) {
    if (figure.values[index] === Tone.none) continue;
    const own = state.indexOf(index);
    label[index] = state.isFlipped ? state.parts.twins[decision.label[own]] : decision.label[own];
    confidence[index] = Math.round(decision.confidence[own] * CERTAIN);
    // A large figure is labelled at a coarser grain than it was painted at.
    if (key?.[index] && !hasLabel(key[index], label[index])) label[index] = labelsIn(key[index])[0];
  }
  return { label, confidence };
}

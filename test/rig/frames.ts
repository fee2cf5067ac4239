import { type Box, boundsOf } from "../../src/pixels/geometry.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import type { Animation, Frame, Template } from "../../src/template/model.ts";
import { distinctFramesOf, stepsOf } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";

export function animationOf(template: Template, name: string): Animation {
  const animation = template.animations.find((other) => other.name === name);
  if (!animation) throw new Error(`no animation ${name}`);
  return animation;
}

export function frameAt(template: Template, address: string): Frame {
  const placed = stepsOf(template).find((other) => other.address === address);
  if (!placed) throw new Error(`no frame ${address}`);
  return placed.step.frame;
}

/** The pixels of a part, without its outline. */
export function fillOf({ plan }: Template, { label, tone }: Frame, part: string): number[] {
  const wanted = labelOf(plan, part);
  return [...label.keys()].filter((index) => label[index] === wanted && tone[index] !== Tone.ink);
}

export function fillBoxOf(template: Template, frame: Frame, part: string): Box {
  const fill = new Set(fillOf(template, frame, part));
  const box = boundsOf(frame, (index) => fill.has(index));
  if (!box) throw new Error(`${part} does not show`);
  return box;
}

/** A template as plain data with each plane as text, which compares far faster than typed arrays do. */
export function comparable({ rig, request, atEase, ...template }: Template): unknown {
  const frames = distinctFramesOf(template);
  const asText = (key: string, value: unknown): unknown => {
    // A baked template has what these drew, and not them.
    if (key === "expression" || key === "views") return undefined;
    if (key === "frame") return frames.indexOf(value as Frame);
    if (!ArrayBuffer.isView(value)) return value;
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("base64");
  };
  return JSON.parse(JSON.stringify({ template, frames }, asText));
}

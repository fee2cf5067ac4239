import { labelOf } from "../../src/template/body-plan.ts";
import type { Frame, Template } from "../../src/template/model.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";

const ANCHORS = ["shoulder", "elbow", "hand", "knee", "foot"].flatMap((name) => [`${name}_r`, `${name}_l`]);

/** Every broken rule of drawing in a template, as `address: fault`. */
export function faultsOf(template: Template): string[] {
  return stepsOf(template).flatMap(({ address, step }) =>
    frameFaults(template, step.frame).map((fault) => `${address}: ${fault}`),
  );
}

function frameFaults({ plan }: Template, frame: Frame): string[] {
  const { width, height, tone, label, anchors = {} } = frame;
  const [head, neck, fx] = ["head", "neck", "fx"].map((name) => labelOf(plan, name));
  const sides = [-1, 1, -width, width];
  const { none, ink } = Tone;
  const drawn: number[] = [];
  let isMislabelled = false;
  for (let index = 0; index < tone.length; index++) {
    if (tone[index] !== none) drawn.push(index);
    isMislabelled ||= (tone[index] === none) !== (label[index] === 0);
  }
  const body = drawn.filter((index) => label[index] !== fx);
  const isBody = (index: number): boolean => tone[index] !== none && label[index] !== fx;
  const isAtEdge = (index: number): boolean =>
    [0, width - 1].includes(index % width) || [0, height - 1].includes(Math.floor(index / width));
  const isUnit = (name: string): boolean => Math.abs(Math.hypot(...(anchors[name]?.aim ?? [0])) - 1) < 0.01;
  const { x, y } = anchors.neck;
  const box = frame.head;
  const neckGap = Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);

  const rules = {
    "labels and tones disagree": isMislabelled,
    "touches the cell's edge": drawn.some(isAtEdge),
    "open outline": body.some((index) => tone[index] !== ink && sides.some((step) => !isBody(index + step))),
    "loose pieces": reachable(body[0], sides, isBody, frame) !== body.length,
    "head off its neck": neckGap > 0 || !body.some((index) => label[index] === head || label[index] === neck),
    "missing anchor": ANCHORS.some((name) => !anchors[name]),
    "missing aim": !["neck", "hip", "hand_r", "hand_l"].every(isUnit),
  };
  return Object.entries(rules).flatMap(([fault, isBroken]) => (isBroken ? [fault] : []));
}

function reachable(
  start: number,
  sides: number[],
  isBody: (index: number) => boolean,
  { width, height }: Frame,
): number {
  const steps = [...sides, -width - 1, -width + 1, width - 1, width + 1];
  const seen = new Uint8Array(width * height).fill(1, start, start + 1);
  const reached = [start];
  for (const index of reached) {
    for (const step of steps) {
      if (seen[index + step] !== 0 || !isBody(index + step)) continue;
      seen[index + step] = 1;
      reached.push(index + step);
    }
  }
  return reached.length;
}

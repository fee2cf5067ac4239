import { remembered } from "../../base/remembered.ts";
import { boundsOf } from "../../pixels/geometry.ts";
import { positionsOf } from "../../pixels/image.ts";
import { atEase } from "../../template/at-ease.ts";
import {
  hasLabel,
  KEPT_LABEL,
  type LabelSet,
  labelOf,
  labelSetOf,
  NO_LABEL,
} from "../../template/body-plan.ts";
import type { Frame, Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import { unwrappedSizeOf } from "../markings/unwrap.ts";

/** In pixels, without the outline. */
export interface PartSize {
  /** From `along` 0 to `along` 1. */
  readonly length: number;
  readonly width: number;
}

/** A template's figure as a tailor would measure it, standing. Everything is in pixels. */
interface BodyMeasures {
  /** Indexed by label. */
  readonly parts: readonly PartSize[];
  readonly halfShoulders: number;
  readonly halfHips: number;
  /** Half of the torso from front to back. */
  readonly halfDepth: number;
  readonly hipHeight: number;
}

const measured = new WeakMap<Template, BodyMeasures>();

export function measuresOf(template: Template): BodyMeasures {
  const figure = atEase(template);
  return remembered(measured, figure, () => measure(figure));
}

/** In pixels, across. */
export function fistOf(template: Template, hand: string): number {
  const { width, length } = measuresOf(template).parts[labelOf(template.plan, hand)];
  return (width + length) / 2;
}

function measure(template: Template): BodyMeasures {
  const { plan, pivot } = template;
  const standing = standingFrames(template);
  const [front] = standing.values();
  const profile = standing.get("side") ?? standing.get("side_l") ?? front;
  const { neck, hip } = front.anchors;
  const trunk = labelSetOf(plan, ["torso", "legs"]);
  const upper = labelSetOf(plan, ["torso", "arms"]);
  const rowsAt = (share: number): number[] =>
    [0, 1].map((row) => Math.floor(neck.y + (hip.y - neck.y) * share) + row);
  return {
    parts: Array.from({ length: KEPT_LABEL + 1 }, (_, label) =>
      plan.spine === "level" ? levelSizeOf(template, label) : sizeOf(front, label),
    ),
    halfShoulders: widthOf(front, upper, rowsAt(0.2)) / 2,
    // A tenth of the way up a long trunk is its belly.
    halfHips: widthOf(front, trunk, rowsAt(Math.max(0.9, 1 - 2 / (hip.y - neck.y)))) / 2,
    halfDepth: widthOf(profile, upper, rowsAt(0.4)) / 2,
    hipHeight: pivot.y - hip.y,
  };
}

/** The widest that some parts' fill is on any of the rows. */
function widthOf({ label, tone, width }: Frame, labels: LabelSet, rows: readonly number[]): number {
  const widths = rows.map((y) => {
    const isFill = (x: number): boolean =>
      hasLabel(labels, label[y * width + x]) && tone[y * width + x] !== Tone.ink;
    return boundsOf({ width, height: 1 }, isFill)?.width ?? 0;
  });
  return Math.max(2, ...widths);
}

/** A level body is end-on from the front, so it is measured by its hide. */
function levelSizeOf(template: Template, label: number): PartSize {
  const { length, girth } = unwrappedSizeOf(template, label);
  return { length, width: girth / Math.PI };
}

function sizeOf({ label: labels, tone, surface: { along }, width }: Frame, label: number): PartSize {
  const fill = label === NO_LABEL ? [] : positionsOf(labels, label).filter((at) => tone[at] !== Tone.ink);
  if (fill.length === 0) return { length: 4, width: 3 };
  const height = Math.floor(fill[fill.length - 1] / width) - Math.floor(fill[0] / width) + 1;
  const places = fill.map((at) => along[at]);
  const span = (places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b))) / 255;
  return { length: span > 0.2 ? Math.max(1, height - 1) / span : height, width: fill.length / height };
}

import { remembered } from "../base/remembered.ts";
import { positionsOf } from "../pixels/image.ts";
import type { Frame } from "./model.ts";
import { Feature } from "./tone.ts";

const marked = new WeakMap<Uint8Array, number[]>();

/** The positions of a frame's iris pixels. */
export function irisesOf({ feature, inkEyes }: Pick<Frame, "feature" | "inkEyes">): readonly number[] {
  if (inkEyes || !feature) return inkEyes ?? [];
  return remembered(marked, feature, () => positionsOf(feature, Feature.iris));
}

import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { formatVersion } from "../../base/schema.ts";
import type { Skeleton } from "../model.ts";

/** Bounds every distance in a rig, and so the size of its cell. */
export const FARTHEST = 48;

export const version = formatVersion("rig", 1);
export const distance = z.number().min(-FARTHEST).max(FARTHEST);
export const vector = z.tuple([distance, distance, distance]).readonly();
export const direction = vector.refine(
  (parts) => parts.some((part) => part !== 0),
  "a direction cannot be [0, 0, 0]; forward is [0, 0, 1]",
);
export const thickness = z.int().min(1).max(FARTHEST);

const side = z.int().min(0).max(LIMITS.cellSide);
export const cell = z.tuple([side.min(1), side.min(1)]).readonly();
export const pivot = z.tuple([side, side]).readonly();

export const OFF_CENTRE =
  "`pivot` should lie in the cell, exactly halfway across, since facings are mirrored";

export function isCentred({ cell: size, pivot: [x, y] }: Pick<Skeleton, "cell" | "pivot">): boolean {
  return x * 2 === size[0] && y <= size[1];
}

import * as z from "zod";
import { formatVersion } from "../input/schema.ts";

/** Bounds every distance in a rig, and so the size of its cell. */
const FARTHEST = 48;

export const version = formatVersion("rig", 1);
export const poseVersion = formatVersion("pose", 1);
export const distance = z.number().min(-FARTHEST).max(FARTHEST);
export const vector = z.tuple([distance, distance, distance]).readonly();
export const direction = vector.refine(
  (parts) => parts.some((part) => part !== 0),
  "a direction cannot be [0, 0, 0]; forward is [0, 0, 1]",
);
const cellSide = z.int().min(8).max(128);
export const cell = z.tuple([cellSide, cellSide]);
export const pivot = z.tuple([z.int().min(0).max(128), z.int().min(0).max(128)]);
export const thickness = z.int().min(1).max(FARTHEST);

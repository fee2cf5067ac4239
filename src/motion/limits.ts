/** Input past these is refused before it is decoded or played. */
export const MOTION_LIMITS = {
  fileBytes: 256 * 1024 * 1024,
  nodes: 10_000,
  /** From the root of the scene to a bone. */
  depth: 200,
  clips: 1_000,
  /** In all of a file's keys together. */
  numbers: 30_000_000,
  seconds: 60,
  /** As in any pose file. */
  frames: 64,
} as const;

export const EXAGGERATIONS = { least: 0.5, most: 2.5 } as const;
export const USUAL_EXAGGERATION = 1.3;

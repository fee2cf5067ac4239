import type { DefineCommand } from "./command.ts";

/** Each command is loaded only when it is run, or when help lists them all. */
export const COMMANDS: Record<string, () => Promise<{ define: DefineCommand }>> = {
  build: () => import("./commands/build.ts"),
  new: () => import("./commands/new.ts"),
  list: () => import("./commands/list.ts"),
  preview: () => import("./commands/preview.ts"),
  heads: () => import("./commands/heads.ts"),
  crowd: () => import("./commands/crowd.ts"),
  paint: () => import("./commands/paint.ts"),
  item: () => import("./commands/item.ts"),
  query: () => import("./commands/query.ts"),
  diff: () => import("./commands/diff.ts"),
  props: () => import("./commands/props.ts"),
  check: () => import("./commands/check.ts"),
  import: () => import("./commands/import.ts"),
  labels: () => import("./commands/labels.ts"),
  swap: () => import("./commands/swap.ts"),
  frames: () => import("./commands/frames.ts"),
  snap: () => import("./commands/snap.ts"),
  fit: () => import("./commands/fit.ts"),
  guide: () => import("./commands/guide.ts"),
  compare: () => import("./commands/compare.ts"),
  tune: () => import("./commands/tune.ts"),
  review: () => import("./commands/review.ts"),
  step: () => import("./commands/step.ts"),
  rig: () => import("./commands/rig.ts"),
};

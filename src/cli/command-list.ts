import type { DefineCommand } from "./command.ts";

/** Each command is loaded only when it is run, or when help lists them all. */
export const COMMANDS: Record<string, () => Promise<{ define: DefineCommand }>> = {
  build: () => import("./commands/build.ts"),
  new: () => import("./commands/new.ts"),
  list: () => import("./commands/list.ts"),
  preview: () => import("./commands/preview.ts"),
  heads: () => import("./commands/heads.ts"),
  crowd: () => import("./commands/crowd.ts"),
  check: () => import("./commands/check.ts"),
  import: () => import("./commands/import.ts"),
  labels: () => import("./commands/labels.ts"),
  frames: () => import("./commands/frames.ts"),
  rig: () => import("./commands/rig.ts"),
};

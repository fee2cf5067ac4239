import type { DefineCommand } from "./command.ts";

/** Each command is loaded only when it is run, or when help lists them all. */
export const COMMANDS: Record<string, () => Promise<{ define: DefineCommand }>> = {
  import: () => import("./commands/import.ts"),
  labels: () => import("./commands/labels.ts"),
  frames: () => import("./commands/frames.ts"),
  rig: () => import("./commands/rig.ts"),
};

import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { readRigFiles, rigFolderOf } from "../../src/project/loading/rigs.ts";
import { composeTemplate } from "../../src/rig/compose.ts";
import { readRig } from "../../src/rig/read/rig.ts";
import type { Template } from "../../src/template/model.ts";

/** A bundled creature whose only animation, `mine`, is the given pose file. */
export function withOnlyPose(name: string, text: string): Template {
  const files = {
    ...readRigFiles(nodeHost, rigFolderOf(nodeHost, name)),
    poses: [{ path: "mine.toml", text }],
  };
  return composeTemplate(readRig(files), name);
}

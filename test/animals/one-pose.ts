import { readRigFiles, rigFolderOf } from "../../src/node/rigs.ts";
import { composeCreature } from "../../src/rig/creature/compose.ts";
import { readCreature } from "../../src/rig/creature/read-creature.ts";
import type { Template } from "../../src/template/model.ts";

/** A bundled creature whose only animation, `mine`, is the given pose file. */
export function withOnlyPose(name: string, text: string): Template {
  const files = { ...readRigFiles(rigFolderOf(name)), poses: [{ path: "mine.toml", text }] };
  return composeCreature(readCreature(files), name);
}

// Run after tsc: composes each bundled build once, so that a user's first run only has to unpack it.

import { writeFile } from "../src/node/files.ts";
import { packagePath } from "../src/node/package-root.ts";
import { BUNDLED_RIG, bundledBuildNames, loadRigTemplate, readRigFiles } from "../src/node/rigs.ts";
import { readRig, rigToJson } from "../src/rig/read/rig.ts";
import { packTemplate } from "../src/template/pack.ts";

writeFile(packagePath("dist", "rigs", "rig.json"), rigToJson(readRig(readRigFiles(BUNDLED_RIG))));
for (const name of bundledBuildNames()) {
  writeFile(packagePath("dist", "rigs", `${name}.bin`), packTemplate(loadRigTemplate(name)));
}

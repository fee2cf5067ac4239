// Run after tsc: composes each bundled build once, so that a user's first run only has to unpack it.
import { writeFile } from "../src/node/files.ts";
import { packagePath } from "../src/node/package-root.ts";
import { bundledBuildNames, loadRigTemplate } from "../src/node/rigs.ts";
import { packTemplate } from "../src/template/pack.ts";

for (const name of bundledBuildNames()) {
  writeFile(packagePath("dist", "rigs", `${name}.bin`), packTemplate(loadRigTemplate(name)));
}

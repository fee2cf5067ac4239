// Composes each bundled build once, and stores each bundled rig as JSON, so that a user's first run reads no TOML for them.

import { basename } from "node:path";
import { mapValues } from "../src/base/lists.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { packagePath } from "../src/hosts/node/package-root.ts";
import type { CompiledRig } from "../src/project/loading/rig-templates.ts";
import { bundledRigFolders, readRigFiles } from "../src/project/loading/rigs.ts";
import { writeFile } from "../src/project/writing/unguarded.ts";
import { composeTemplate, posesFor } from "../src/rig/compose.ts";
import { bodyOf, layOutAnimation } from "../src/rig/lay-out.ts";
import { readRig } from "../src/rig/read/rig.ts";
import { packTemplate } from "../src/template/pack.ts";

/** A build of this scale would be a quarter of the package. */
const COMPOSED_ON_DEMAND = 2;

for (const folder of new Set(bundledRigFolders(nodeHost).values())) {
  const rig = readRig(readRigFiles(nodeHost, folder));
  const shipped = Object.entries(rig.builds).filter(([, { scale }]) => scale < COMPOSED_ON_DEMAND);
  const extents = mapValues(Object.fromEntries(shipped), (_, build) =>
    posesFor(rig, build).map((file) => layOutAnimation(bodyOf(rig, build), file).extent),
  );
  // Places in files are only for messages, and would tell of the machine that compiled the rig.
  const json = JSON.stringify({ rig, extents } satisfies CompiledRig, (key, value) =>
    key === "file" ? "" : value,
  );
  writeFile(nodeHost, packagePath("dist", "rigs", `${basename(folder)}.json`), json);
  for (const [build] of shipped) {
    writeFile(
      nodeHost,
      packagePath("dist", "rigs", `${build}.bin`),
      packTemplate(composeTemplate(rig, build)),
    );
  }
}

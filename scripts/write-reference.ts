// Writes docs/reference and the editors' JSON Schemas, from the tasks, the zod schemas and schema/descriptions.
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { writeFile } from "../src/project/writing/unguarded.ts";
import { reference } from "./reference/reference.ts";

const { files, faults } = await reference();
for (const [path, text] of files) writeFile(nodeHost, packagePath(path), text);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;

import * as z from "zod";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { projectSchema } from "../src/project/settings/schema.ts";
import { writeFile } from "../src/project/writing/unguarded.ts";
import { itemJsonSchema, recipeJsonSchema } from "../src/recipe/json-schema.ts";
import { RULE_SCHEMAS } from "../src/skin/read.ts";

const project = z.toJSONSchema(projectSchema, { io: "input", target: "draft-7" });
for (const [name, schema] of Object.entries({
  recipe: recipeJsonSchema(RULE_SCHEMAS),
  item: itemJsonSchema(RULE_SCHEMAS),
  project,
})) {
  writeFile(nodeHost, packagePath("schema", `${name}.schema.json`), `${JSON.stringify(schema, null, 1)}\n`);
}

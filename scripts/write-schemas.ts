import { writeFile } from "../src/node/files.ts";
import { packagePath } from "../src/node/package-root.ts";
import { itemJsonSchema, recipeJsonSchema } from "../src/recipe/json-schema.ts";

for (const [name, schema] of Object.entries({ recipe: recipeJsonSchema(), item: itemJsonSchema() })) {
  writeFile(packagePath("schema", `${name}.schema.json`), `${JSON.stringify(schema, null, 1)}\n`);
}

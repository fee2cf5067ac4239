import { writeFile } from "../src/node/files.ts";
import { packagePath } from "../src/node/package-root.ts";
import { recipeJsonSchema } from "../src/recipe/json-schema.ts";

writeFile(packagePath("schema", "recipe.schema.json"), `${JSON.stringify(recipeJsonSchema(), null, 1)}\n`);

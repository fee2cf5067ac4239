// Draws everything in docs/images, or only the topics that are named on the command line.
import { deepStrictEqual } from "node:assert";
import { unknownName } from "../src/base/suggest.ts";
import { imagesNamed } from "./pictures/tools.ts";
import { TOPICS } from "./pictures/topics.ts";

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(TOPICS)) {
  if (!Object.hasOwn(TOPICS, name)) throw new Error(unknownName("topic", name, Object.keys(TOPICS)));
  imagesNamed.clear();
  await TOPICS[name].draw();
  deepStrictEqual(imagesNamed, new Set(TOPICS[name].files));
}

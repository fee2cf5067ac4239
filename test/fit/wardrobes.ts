import { emptyReport } from "../../src/base/problem.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import type { Item } from "../../src/recipe/model.ts";
import { readItem } from "../../src/skin/read.ts";

/** The items as somebody else might have written them, with another name for every colour slot. */
export function withOtherColorNames(items: readonly Item[]): Item[] {
  return items.map(({ name, slot, colors }) => {
    const source = nodeHost.readText(packagePath("assets", "wardrobe", slot, `${name}.toml`));
    const names = [...colors.keys()];
    const own = new RegExp(`(?<!(?:slot|type|part|on|stance) = ")\\b(${names.join("|")})(?=[".+-]| = )`, "g");
    const renamed = source.text.replaceAll(own, (found) => `own${names.indexOf(found)}`);
    return readItem({ ...source, text: renamed }, name, emptyReport());
  });
}

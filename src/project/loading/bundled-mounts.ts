import { join } from "node:path";
import { remembered } from "../../base/remembered.ts";
import { parseToml } from "../../base/toml.ts";
import { SADDLE } from "../../template/mount.ts";
import type { Host } from "../host/host.ts";
import { bundledCoatNames, bundledRecipePath } from "./recipes.ts";
import { rigFolderOf, SKELETON_FILE } from "./rigs.ts";

let names: readonly string[] | undefined;

/** The bundled coats whose rigs have a saddle. */
export function bundledMountNames(host: Host): readonly string[] {
  const tables = new Map<string, Record<string, unknown>>();
  const tableAt = (path: string): Record<string, unknown> =>
    remembered(tables, path, () => parseToml(host.readText(path)).value);
  const templateOf = (coat: string): string => {
    const { template, extends: parent } = tableAt(bundledRecipePath(host, coat));
    return template === undefined ? templateOf(String(parent)) : String(template);
  };
  names ??= bundledCoatNames(host).filter((coat) => {
    const { anchors } = tableAt(join(rigFolderOf(host, templateOf(coat)), SKELETON_FILE));
    return Array.isArray(anchors) && anchors.includes(SADDLE);
  });
  return names;
}

import { join } from "node:path";
import { remembered } from "../../base/remembered.ts";
import { isTable, parseToml } from "../../base/toml.ts";
import { REINS, SADDLE } from "../../template/mount.ts";
import type { Host } from "../host/host.ts";
import { bundledCoatNames, bundledRecipePath } from "./recipes.ts";
import { rigFolderOf, SKELETON_FILE } from "./rigs.ts";

let names: readonly string[] | undefined;

/** The bundled coats that suit a person: their rigs have a saddle, and either have reins too or are enlarged. */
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
    const { proportions } = tableAt(bundledRecipePath(host, coat));
    const isEnlarged = isTable(proportions) && Number(proportions.size) > 1;
    return Array.isArray(anchors) && anchors.includes(SADDLE) && (isEnlarged || anchors.includes(REINS));
  });
  return names;
}

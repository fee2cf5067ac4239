import type { TextFile } from "../../../base/text-file.ts";
import { parseToml } from "../../../base/toml.ts";
import type { TomlTable } from "../../../base/toml-text.ts";

/** A file's keys as they are written, with nothing checked or inherited. */
export function tableIn(file: TextFile): TomlTable {
  return parseToml(file).value as TomlTable;
}

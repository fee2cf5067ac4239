import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** So that a test expects the same paths on every system. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** Every file under a folder, hidden ones too, sorted and with slashes. */
export function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => statSync(join(folder, name)).isFile())
    .map(withSlashes)
    .sort();
}

/** Each of `filesIn` → its content. */
export function contentsOf(folder: string, encoding: BufferEncoding = "latin1"): Record<string, string> {
  return Object.fromEntries(
    filesIn(folder).map((name) => [name, readFileSync(join(folder, name), encoding)]),
  );
}

import { extname, join } from "node:path";
import { collecting } from "../../base/problem.ts";
import type { Host } from "../host/host.ts";

/**
 * Each kind of folder is known by one file. A recipe may have that file's name, as `skeleton.toml` well might, so
 * the file must also have a key that no recipe has, or the company that its kind keeps.
 */
const KINDS = {
  rig: {
    file: "skeleton.toml",
    keys: ["cell", "joints", "pieces"],
    company: { builds: ".toml", stamps: ".toml" },
  },
  template: { file: "template.toml", keys: ["cell"], company: { labels: ".txt" } },
  props: { file: "props.toml", keys: ["sheets"], company: { pixel: ".txt" } },
} as const;

export function isFolderOf(host: Host, kind: keyof typeof KINDS, folder: string): boolean {
  const { file, keys, company } = KINDS[kind];
  if (!host.isFile(join(folder, file))) return false;
  const hasCompany = Object.entries(company).some(([inner, extension]) =>
    host.listFolder(join(folder, inner)).some((name) => extname(name).toLowerCase() === extension),
  );
  // A file that cannot be read is no recipe either, and its own reader says why.
  return (
    hasCompany || (collecting([], () => keys.some((key) => hasKey(host, join(folder, file), key))) ?? true)
  );
}

/** It has a key that every scene needs, and none that dresses a figure. */
export function isSceneFile(host: Host, path: string): boolean {
  if (extname(path).toLowerCase() !== ".toml" || !host.isFile(path)) return false;
  const hasAny = (keys: readonly string[]): boolean => keys.some((key) => hasKey(host, path, key));
  return collecting([], () => hasAny(["start", "floor"]) && !hasAny(["extends", "parts", "wear"])) ?? false;
}

/** Whether a TOML file has a top-level key, table or list. It need not parse. */
export function hasKey(host: Host, path: string, key: string): boolean {
  const { text } = host.readText(path);
  const [topLevel] = text.split(/^[ \t]*\[/m);
  const asTable = new RegExp(`^[ \\t]*\\[\\[?${key}[.\\]]`, "m");
  return new RegExp(`^[ \\t]*${key}\\s*[.=]`, "m").test(topLevel) || asTable.test(text);
}

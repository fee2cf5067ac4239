/** Stands in for `node:url`, by which compiled rigs are looked for. The studio has none, and composes its own. */
export function fileURLToPath(): string {
  return "/compiled";
}

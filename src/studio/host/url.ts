import { COMPILED_RIGS } from "./mounts.ts";

/** Stands in for `node:url`, by which the compiled rigs are looked for. */
export function fileURLToPath(): string {
  return COMPILED_RIGS;
}

import { setFlagsFromString } from "node:v8";

/**
 * Node 20 has no quick optimizing compiler, and a build spends a third of its time in the thorough one. So that is
 * told to wait longer for a function to prove hot, and to inline less. Later engines have other flags, and less need.
 */
export function tuneForShortRun(): void {
  if (!process.versions.v8.startsWith("11.3.")) return;
  setFlagsFromString("--interrupt-budget=250000");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}

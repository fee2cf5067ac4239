import { setFlagsFromString } from "node:v8";

/**
 * Node 20 has no quick optimizing compiler, and a build would spend a third of its time in the slow one.
 * Later engines have other flags, and less need.
 */
export function tuneEngine([command, first]: readonly (string | undefined)[]): void {
  if (command !== "build" || !process.versions.v8.startsWith("11.3.")) return;
  setFlagsFromString("--interrupt-budget=250000");
  // Inlining pays over a whole project, but not over the few recipes that are named.
  if (first?.startsWith("-") === false) setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}

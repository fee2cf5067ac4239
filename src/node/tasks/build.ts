import type { BuildResult } from "../build.ts";
import { count, type Outcome } from "./outcome.ts";

export function buildOutcome(result: BuildResult): Outcome {
  const lines = result.characters.map(
    ({ name, frames, cell, files }) =>
      `${name}: ${count(frames, "frame")} of ${cell.join("×")} in ${files[0]}`,
  );
  return { json: result, lines, errors: result.errors, warnings: result.warnings };
}

import type { BuildResult } from "../build/build.ts";
import { count, type Outcome } from "./outcome.ts";

const MOST_NAMED = 8;

/** @param isCheck nothing was written, so the errors say it all. */
export function buildOutcome(result: BuildResult, isCheck = false): Outcome {
  const { characters, props, removed, errors, warnings } = result;
  const changed = [...characters, ...props].filter((one) => one.changed.length > 0);
  const unchanged = [...characters, ...props].filter((one) => one.changed.length === 0);
  const lines = [
    ...characters
      .filter((one) => changed.includes(one))
      .map(
        ({ name, frames, cell, files }) =>
          `${name}: ${count(frames, "frame")} of ${cell.join("×")} in ${files[0]}`,
      ),
    ...props.filter((one) => changed.includes(one)).map(({ name, files }) => `${name}: props in ${files[0]}`),
    ...removed.map((file) => `deleted ${file}`),
  ];
  const names =
    unchanged.length <= MOST_NAMED ? unchanged.map(({ name }) => name).join(", ") : unchanged.length;
  const summary = unchanged.length > 0 ? [`up to date: ${names}`] : [];
  const outOfDate = changed.length > 0 ? [`out of date: ${changed.map(({ name }) => name).join(", ")}`] : [];
  return { json: result, lines: [...(isCheck ? outOfDate : lines), ...summary], errors, warnings };
}

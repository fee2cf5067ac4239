import type { JSX } from "preact";
import type { Place, Problem } from "../../../base/problem.ts";

interface Props {
  /** The file that is in the editor. */
  readonly path: string;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  onGoTo(place: Place): void;
}

/** What is wrong with a text. A click goes to the line. */
export function Problems({ path, errors, warnings, onGoTo }: Props): JSX.Element {
  const list = (problems: readonly Problem[], kind: string): JSX.Element[] =>
    problems.map((problem) => {
      const isHere = problem.file === path;
      return (
        <li key={`${problem.line} ${problem.message}`} class={kind}>
          <button type="button" class="quiet" onClick={() => isHere && onGoTo(problem)}>
            <b>{isHere ? `line ${problem.line ?? 1}` : [problem.file, problem.line].join(":")}</b>{" "}
            {problem.message}
          </button>
        </li>
      );
    });
  return (
    <ul class="problems" aria-label="Problems" aria-live="polite">
      {list(errors, "error")}
      {list(warnings, "warning")}
    </ul>
  );
}

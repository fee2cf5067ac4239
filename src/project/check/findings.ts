import { groupBy } from "../../base/lists.ts";
import type { Place, Problem } from "../../base/problem.ts";
import type { FrameFlaw } from "../../query/craft-subject.ts";
import { count } from "../tasks/outcome.ts";

/** A warning that many frames, or many characters, may give for one reason. */
export interface Finding extends Problem {
  /** The same for all that one change would mend. */
  readonly cause: string;
  /** The recipe that shows it. A template, a pose or an item that is checked alone has none. */
  readonly recipe?: string;
  readonly address?: string;
}

/** @param wearer names the character, for a place that is not in its own file. */
export function findingOf(
  { kind, address, x, y, message }: FrameFlaw,
  place: Place,
  cause: string,
  wearer?: string,
): Finding {
  const where = `${address} ${x},${y}${wearer === undefined ? "" : ` of ${wearer}`}`;
  return { ...place, message: `${kind} at ${where}: ${message}`, cause: `${kind} ${cause}`, address };
}

/** One warning for each cause: the first that it gave, and how many others there are. */
export function onceForEachCause(findings: readonly Finding[]): Problem[] {
  return [...groupBy(findings, ({ cause }) => cause).values()].map((all) => {
    // An item that is tried on alone adds nothing to what its wearers show.
    const worn = all.filter(({ recipe }) => recipe !== undefined);
    const shown = worn.length > 0 ? worn : all;
    const [first] = shown;
    const frames = new Set(shown.map(({ recipe, address }) => `${recipe} ${address}`)).size - 1;
    const recipes = new Set(shown.map(({ recipe }) => recipe)).size - 1;
    const others = [
      ...(first.address !== undefined && frames > 0 ? [count(frames, "other frame")] : []),
      ...(recipes > 0 ? [count(recipes, "other recipe")] : []),
    ];
    const problem = problemOf(first);
    return others.length > 0
      ? { ...problem, message: `${first.message} (also in ${others.join(" and ")})` }
      : problem;
  });
}

export function problemOf({ cause, recipe, address, ...problem }: Finding): Problem {
  return problem;
}

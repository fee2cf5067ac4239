/** A place in a user's file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** Something wrong with a user's file: what was found, and the likely fix. */
export interface Problem extends Place {
  readonly message: string;
}

/** What a check found. Only errors stop a build. */
export interface Report {
  readonly errors: Problem[];
  readonly warnings: Problem[];
  readonly notes: Problem[];
}

/** Past this many, a reader may stop looking for more. */
export const MOST_PROBLEMS = 1000;

/** Bad input, as opposed to a bug: shown to the user without a stack trace. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const all = inFileOrder([problems].flat());
    const list = all.slice(0, MOST_PROBLEMS);
    if (all.length > MOST_PROBLEMS)
      list[MOST_PROBLEMS - 1] = { ...all[MOST_PROBLEMS - 1], message: "there are more errors from here on" };
    super(list.map(formatProblem).join("\n"));
    this.name = "InputError";
    this.problems = list;
  }
}

export function emptyReport(): Report {
  return { errors: [], warnings: [], notes: [] };
}

/** `file:line:column: message`, the form that editors and terminals link. */
export function formatProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((piece) => piece !== undefined).join(":");
  return `${place}: ${message}`;
}

/** Sorts by line within each file, and drops repeats. */
export function inFileOrder(problems: readonly Problem[]): Problem[] {
  const unique = [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
  const files = new Map([...new Set(unique.map(({ file }) => file))].map((file, index) => [file, index]));
  const rank = ({ file }: Problem): number => files.get(file) ?? 0;
  return unique.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}

export function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

/** Runs one step of reading, and adds its errors to `problems` so that later steps still report theirs. */
export function collecting<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return undefined;
  }
}

/** What a step reports. If it throws, those are all of its errors. */
export async function reportOf(step: (report: Report) => Promise<void>): Promise<Report> {
  const [report, thrown] = [emptyReport(), [] as Problem[]];
  await collectingFrom(thrown, step(report));
  return thrown.length > 0 ? { ...report, errors: thrown } : report;
}

/** `collecting` for a step that is under way. */
export function collectingFrom<T>(problems: Problem[], step: Promise<T>): Promise<T | undefined> {
  return step.catch((error: unknown) =>
    collecting(problems, () => {
      throw error;
    }),
  );
}

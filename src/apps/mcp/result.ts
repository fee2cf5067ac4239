import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import { formatProblem, InputError } from "../../base/problem.ts";
import type { ConfinedHost } from "../../hosts/node/confinement.ts";
import type { Outcome } from "../../project/tasks/outcome.ts";
import type { Front, Task } from "../../project/tasks/task.ts";
import { runTask } from "../../project/tasks/task.ts";
import { pictureBlocks } from "./pictures.ts";

/** Clients cut or refuse results much past this. */
const PAGE_LENGTH = 30_000;

const SILENT: Front = { onProgress: () => {}, tell: () => {} };

/** Runs a task, and gives what it says and draws. Bad input becomes a tool error. */
export async function resultOf(
  task: Task,
  host: ConfinedHost,
  input: Record<string, unknown>,
): Promise<CallToolResult> {
  try {
    const outcome = await runTask(task, host, input, SILENT);
    const page = input.page as number | undefined;
    const pictures = await pictureBlocks(host, outcome.pictures ?? [], page ?? 1);
    return told(outcome, host, pictures, outcome.pictures?.length ? undefined : page);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return told({ json: {}, lines: [], errors: error.problems }, host, []);
  }
}

function told(
  outcome: Outcome,
  { refused }: ConfinedHost,
  pictures: ContentBlock[],
  page?: number,
): CallToolResult {
  const { lines, errors = [], warnings = [] } = outcome;
  const text = [
    ...errors.map((problem) => `error: ${formatProblem(problem)}`),
    ...warnings.map((problem) => `warning: ${formatProblem(problem)}`),
    ...(refused.size > 0 ? [`note: outside the served folder, so not used: ${[...refused].join(", ")}`] : []),
    ...lines,
  ].join("\n");
  return {
    content: [{ type: "text", text: pageOf(text, page) || "(nothing)" }, ...pictures],
    isError: errors.length > 0,
  };
}

/** @param page is undefined for a tool that cannot be asked for more. */
function pageOf(text: string, page: number | undefined): string {
  // At the end of a line, unless one line is longer than a page.
  const pages = text.match(new RegExp(`[^]{1,${PAGE_LENGTH}}(?:\\n|$)|[^]{${PAGE_LENGTH}}`, "g")) ?? [""];
  if (pages.length === 1 && (page ?? 1) === 1) return text;
  const note =
    page === undefined ? "cut short here; ask for less at once" : `page ${page} of ${pages.length}`;
  return `${pages[(page ?? 1) - 1] ?? ""}\n(${note})`;
}

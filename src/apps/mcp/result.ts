import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import { formatProblem, InputError } from "../../base/problem.ts";
import { encodePng } from "../../codecs/png.ts";
import type { ConfinedHost } from "../../hosts/node/confinement.ts";
import { contactSheet } from "../../pixels/contact-sheet.ts";
import type { Host } from "../../project/host/host.ts";
import type { Outcome } from "../../project/tasks/outcome.ts";
import type { Front, Task } from "../../project/tasks/task.ts";
import { runTask } from "../../project/tasks/task.ts";

const MOST_PICTURES = 8;
/** A picture is enlarged until its longer side is about this, since a model cannot see single pixels. */
const LEGIBLE_SIDE = 400;
/** Models' APIs refuse pictures much past these. */
const LARGEST = { side: 8000, bytes: 3_500_000 };

const SILENT: Front = { onProgress: () => {}, tell: () => {} };

/** Runs a task, and gives what it says and draws. Bad input becomes a tool error. */
export async function resultOf(
  task: Task,
  host: ConfinedHost,
  input: Record<string, unknown>,
): Promise<CallToolResult> {
  try {
    const outcome = await runTask(task, host, input, SILENT);
    return told(outcome, host, await pictureBlocks(host, outcome.pictures ?? []));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return told({ json: {}, lines: [], errors: error.problems }, host, []);
  }
}

function told(outcome: Outcome, { refused }: ConfinedHost, pictures: ContentBlock[]): CallToolResult {
  const { lines, errors = [], warnings = [] } = outcome;
  const text = [
    ...errors.map((problem) => `error: ${formatProblem(problem)}`),
    ...warnings.map((problem) => `warning: ${formatProblem(problem)}`),
    ...(refused.size > 0 ? [`note: outside the served folder, so not used: ${[...refused].join(", ")}`] : []),
    ...lines,
  ].join("\n");
  return { content: [{ type: "text", text: text || "(nothing)" }, ...pictures], isError: errors.length > 0 };
}

async function pictureBlocks(host: Host, paths: readonly string[]): Promise<ContentBlock[]> {
  const blocks = await Promise.all(paths.slice(0, MOST_PICTURES).map((path) => pictureBlock(host, path)));
  const others = paths.slice(MOST_PICTURES);
  if (others.length > 0) blocks.push({ type: "text", text: `To see with \`read\`: ${others.join(", ")}` });
  return blocks;
}

async function pictureBlock(host: Host, path: string): Promise<ContentBlock> {
  const image = await host.readImage(path);
  const { width, height } = image;
  const side = Math.max(width, height);
  const scale = Math.floor(LEGIBLE_SIDE / side);
  const crop = { x: 0, y: 0, width, height };
  const shown = scale > 1 ? contactSheet([{ images: [image] }], { scale, crop }) : image;
  const png = side <= LARGEST.side ? encodePng(shown, host.zlib) : undefined;
  if (!png || png.length > LARGEST.bytes)
    return { type: "text", text: `${path} is ${width}×${height}, too large to send; ask for less at once` };
  return { type: "image", mimeType: "image/png", data: Buffer.from(png).toString("base64") };
}

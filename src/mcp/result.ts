import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import { encodePng } from "../codecs/png.ts";
import { formatProblem, InputError } from "../input/problem.ts";
import type { Confinement } from "../node/confinement.ts";
import { readImage } from "../node/images.ts";
import type { Outcome } from "../node/tasks/outcome.ts";
import { nodeZlib } from "../node/zlib.ts";
import { contactSheet } from "../pixels/contact-sheet.ts";

const MOST_PICTURES = 8;
/** A picture is enlarged until its longer side is about this, since a model cannot see single pixels. */
const LEGIBLE_SIDE = 400;
/** Models' APIs refuse pictures much past these. */
const LARGEST = { side: 8000, bytes: 3_500_000 };

/** Runs a task inside a confinement, and gives what it says and draws. Bad input becomes a tool error. */
export function resultOf(
  confinement: Confinement,
  task: () => Outcome | Promise<Outcome>,
): Promise<CallToolResult> {
  return confinement.run(async () => {
    try {
      const outcome = await task();
      return told(outcome, confinement, await pictureBlocks(outcome.pictures ?? []));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return told({ json: {}, lines: [], errors: error.problems }, confinement, []);
    }
  });
}

function told(outcome: Outcome, { refused }: Confinement, pictures: ContentBlock[]): CallToolResult {
  const { lines, errors = [], warnings = [] } = outcome;
  const text = [
    ...errors.map((problem) => `error: ${formatProblem(problem)}`),
    ...warnings.map((problem) => `warning: ${formatProblem(problem)}`),
    ...(refused.size > 0 ? [`note: outside the served folder, so not used: ${[...refused].join(", ")}`] : []),
    ...lines,
  ].join("\n");
  return { content: [{ type: "text", text: text || "(nothing)" }, ...pictures], isError: errors.length > 0 };
}

async function pictureBlocks(paths: readonly string[]): Promise<ContentBlock[]> {
  const blocks = await Promise.all(paths.slice(0, MOST_PICTURES).map(pictureBlock));
  const others = paths.slice(MOST_PICTURES);
  if (others.length > 0) blocks.push({ type: "text", text: `To see with \`read\`: ${others.join(", ")}` });
  return blocks;
}

async function pictureBlock(path: string): Promise<ContentBlock> {
  const image = await readImage(path);
  const { width, height } = image;
  const side = Math.max(width, height);
  const scale = Math.floor(LEGIBLE_SIDE / side);
  const crop = { x: 0, y: 0, width, height };
  const shown = scale > 1 ? contactSheet([{ images: [image] }], { scale, crop }) : image;
  const png = side <= LARGEST.side ? encodePng(shown, nodeZlib) : undefined;
  if (!png || png.length > LARGEST.bytes)
    return { type: "text", text: `${path} is ${width}×${height}, too large to send; ask for less at once` };
  return { type: "image", mimeType: "image/png", data: Buffer.from(png).toString("base64") };
}

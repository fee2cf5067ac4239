import type { ImportedFrame, PaintImportResult } from "../node/paint.ts";
import { count, type Outcome } from "./terminal.ts";

/** What an import of paintings did, or in a dry run would do. */
export function paintOutcome(result: PaintImportResult, isDry = false): Outcome {
  const stored = result.frames.filter(({ painting }) => painting !== undefined);
  const describe = ({ address, status, pixels, painting, text }: ImportedFrame): string[] => [
    text === undefined
      ? `${address}: as generated again, so ${painting} goes`
      : `${address}: ${status}, ${pixels} px, in ${painting}`,
    ...(isDry && text ? [text] : []),
  ];
  const unchanged = result.frames.filter(({ status }) => status === "unchanged").length;
  const summary = `${count(stored.length, "frame")} ${isDry ? "would be " : ""}stored, ${unchanged} unchanged`;
  const frames = result.frames.map(({ text, ...frame }) => (isDry ? { ...frame, text } : frame));
  return {
    json: { ...result, frames },
    lines: [...stored.flatMap(describe), summary],
    errors: result.errors,
    warnings: result.warnings,
  };
}

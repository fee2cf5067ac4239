import { resolve } from "node:path";
import { collecting, type InputError, type Problem } from "../../base/problem.ts";
import { linesOf } from "../../base/text-file.ts";
import { nodeHost } from "../../hosts/node/node-host.ts";

interface OverlayError {
  readonly message: string;
  readonly id: string;
  readonly loc?: { file: string; line: number; column: number };
  readonly frame?: string;
  readonly stack: string;
}

const LINES_AROUND = 2;

/** Bad input as Vite's overlay shows it: every problem, a link to the first, the lines around that, and no stack. */
export function overlayError({ message, problems: [first] }: InputError): OverlayError {
  const file = resolve(first.file);
  const { line, column = 1 } = first;
  const place = line === undefined ? {} : { loc: { file, line, column }, frame: excerpt(first, line) };
  return { message, id: file, stack: "", ...place };
}

function excerpt({ file, column = 1 }: Problem, line: number): string | undefined {
  const lines = collecting([], () => linesOf(nodeHost.readText(file)));
  const gutter = String(line + LINES_AROUND).length;
  return lines
    ?.flatMap((text, index) => {
      if (Math.abs(index + 1 - line) > LINES_AROUND) return [];
      const numbered = `${String(index + 1).padStart(gutter)} | ${text}`;
      return index + 1 === line ? [numbered, `${" ".repeat(gutter)} | ${"^".padStart(column)}`] : [numbered];
    })
    .join("\n");
}

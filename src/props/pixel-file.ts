import { InputError, type Problem, throwIfAny } from "../base/problem.ts";
import { linesOf, type TextFile } from "../base/text-file.ts";
import type { Size } from "../pixels/geometry.ts";
import { BLANK, rowsOf } from "../pixels/grid.ts";
import type { PropPalette } from "./palette.ts";

/** One frame of a prop: row-major palette characters. */
export type PixelCells = readonly string[];

const MOST_PROBLEMS = 20;

export function pixelFileName(name: string, frame: number): string {
  return frame === 0 ? `${name}.txt` : `${name}@${frame}.txt`;
}

/** A comment is `#` and a space, since `#` alone is the outline's colour. */
function isRow(line: string): boolean {
  return line.trim() !== "" && !/^# +\S/.test(line);
}

export function parsePixelFile(file: TextFile, { width, height }: Size, palette: PropPalette): PixelCells {
  const rows = linesOf(file).flatMap((text, index) =>
    isRow(text) ? [{ cells: [...text.trimEnd()], line: index + 1 }] : [],
  );
  if (rows.length !== height) {
    const line = (rows[height] ?? rows.at(-1))?.line ?? 1;
    throw new InputError({
      file: file.path,
      line,
      column: 1,
      message: `there are ${rows.length} rows, but the manifest says ${width}×${height}`,
    });
  }
  const problems = rows.flatMap(({ cells, line }): Problem[] => {
    const at = (index: number, message: string): Problem => ({
      file: file.path,
      line,
      column: index + 1,
      message,
    });
    if (cells.length !== width)
      return [
        at(
          Math.min(width, cells.length),
          `this row is ${cells.length} wide, but the manifest says ${width}×${height}`,
        ),
      ];
    return cells.flatMap((cell, index) =>
      cell === BLANK || palette.has(cell)
        ? []
        : at(index, `\`${cell}\` is not in palette.toml; \`.\` is transparent`),
    );
  });
  throwIfAny(problems.slice(0, MOST_PROBLEMS));
  return rows.flatMap(({ cells }) => cells);
}

export function formatPixelFile(name: string, { width, height }: Size, cells: PixelCells): string {
  const rows = rowsOf({ width, height, cells });
  return `# ${name} ${width}x${height}\n${rows.join("\n")}\n`;
}

/** A file's text with other pixels in its rows. Comments, empty lines and line endings stay. */
export function withCells({ text }: TextFile, width: number, cells: PixelCells): string {
  let row = 0;
  return text.replace(/[^\r\n\uFEFF]+/g, (line) =>
    isRow(line) ? cells.slice(row * width, ++row * width).join("") : line,
  );
}

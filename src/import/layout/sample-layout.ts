import type { Image } from "../../pixels/image.ts";
import { FACINGS } from "../../template/facing.ts";

const FACINGS_BY_ROW_COUNT: Record<number, readonly string[]> = {
  3: ["down", "side", "up"],
  4: ["down", "side_l", "side", "up"],
  5: FACINGS.slice(0, 5),
  8: FACINGS,
};
const MOST_COLUMNS = 8;

/** How many figures stand across and down a sheet, going by the gaps between them. */
function countFigures({ width, height, pixels }: Image): { columns: number; rows: number } {
  const drawnColumns = new Uint8Array(width);
  const drawnRows = new Uint8Array(height);
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0) continue;
    drawnColumns[index % width] = 1;
    drawnRows[Math.floor(index / width)] = 1;
  }
  const runsOf = (drawn: Uint8Array): number => drawn.filter((value, at) => value && !drawn[at - 1]).length;
  return { columns: Math.max(1, runsOf(drawnColumns)), rows: Math.max(1, runsOf(drawnRows)) };
}

/** A layout file to start from, indented for a message, with the cell size that the picture suggests. */
export function sampleLayout(picture: Image): string {
  const { columns, rows } = countFigures(picture);
  const facings = (FACINGS_BY_ROW_COUNT[rows] ?? ["down"]).map((facing, row) => `${facing} = ${row}`);
  const frames = Array.from({ length: Math.min(columns, MOST_COLUMNS) }, (_, column) => column);
  const lines = [
    `cell = [${Math.floor(picture.width / columns)}, ${Math.floor(picture.height / rows)}]`,
    "[[animations]]",
    'name = "walk"',
    "ms = 120",
    `rows = { ${facings.join(", ")} }  # \`side\` looks right, \`side_l\` left`,
    `columns = [${frames.join(", ")}]`,
  ];
  return lines.map((line) => `    ${line}`).join("\n");
}

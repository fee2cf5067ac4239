const PUNY_ROWS =
  "{ down = 0, down_side = 1, side = 2, up_side = 3, up = 4, up_side_l = 5, side_l = 6, down_side_l = 7 }";
const PUNY_COLUMNS = {
  idle: [0, 1],
  walk: [2, 3],
  sword: [4, 5, 6, 7],
  bow: [8, 9, 10, 11],
  staff: [12, 13, 14],
  throw: [15, 16, 17],
  hurt: [18, 19, 20],
  dead: [21, 22, 23],
};

function animation(name: string, rows: string, columns: readonly number[]): string {
  return `\n[[animations]]\nname = "${name}"\nms = 150\nrows = ${rows}\ncolumns = [${columns.join(", ")}]\n`;
}

/** The layout of Shade's Puny Characters base sheet. */
export const PUNY_LAYOUT = `cell = [32, 32]\n${Object.entries(PUNY_COLUMNS)
  .map(([name, columns]) => animation(name, PUNY_ROWS, columns))
  .join("")}`;

const ARMM_ROWS = "{ down = 0, side = 1, up = 2, side_l = 3 }";

/** The layout of ArMM1998's NPC sheet. */
export const ARMM_LAYOUT = `cell = [16, 32]\n${animation("idle", ARMM_ROWS, [0])}${animation("walk", ARMM_ROWS, [0, 1, 2, 3])}`;

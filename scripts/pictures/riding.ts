import { dressed, framesAt, writeRows } from "./moves.ts";

const RIDERS = {
  knight: "bay-horse",
  ranger: "white-horse",
  mage: "black-horse",
  orc: "dire-wolf",
};

export async function drawRiding(): Promise<void> {
  const rows = [];
  for (const [rider, mount] of Object.entries(RIDERS)) {
    const character = await dressed(`extends = "${rider}"\nmount = "${mount}"`);
    const blow = rider === "ranger" ? "shoot" : "slash";
    const frames = framesAt(
      character,
      ["idle/down", 0],
      ["walk/down_side", 0],
      ["run/side", 2],
      ["run/up_side", 4],
      ["walk/up", 0],
      [`${blow}/side_l`, 2],
      ["hurt/side", 0],
    );
    rows.push([`${rider} on ${mount}`, frames] as const);
  }
  writeRows("riding.png", rows, 1);
}

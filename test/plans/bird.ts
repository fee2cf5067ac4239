/** A declared body plan, as a file of its own. */
export const BIRD = `name = "bird"
spine = "level"
head = ["head", "beak"]
feet = ["leg_r", "leg_l"]
strikers = ["beak"]

[parts]
torso = { letter = "T", color = "#3caa5a" }
head = { letter = "H", parent = "torso", color = "#ffd23c" }
beak = { letter = "B", parent = "head", color = "#e63c3c" }
leg_r = { letter = "P", parent = "torso", color = "#c85014", either = "#ff7828" }
leg_l = { letter = "Q", parent = "torso", color = "#ffaa6e" }

[groups]
legs = ["leg_r", "leg_l"]
`;

/** The same, as a table of template.toml or of a layout file. */
export const asTable = (plan) => `[plan]\n${plan.replace(/^\[(\w+)\]/gm, "[plan.$1]")}`;

/** The labels of a bird in profile. `stride` parts its legs, and `peck` lowers its head. */
export function birdRows(stride, peck) {
  const rows = Array.from({ length: 18 }, () => Array(20).fill("."));
  const fill = (letter, left, top, width, height) => {
    for (let y = top; y < top + height; y++) rows[y].fill(letter, left, left + width);
  };
  fill("Q", 4 - stride, 12, 2, 5);
  fill("P", 7 + stride, 12, 2, 5);
  fill("T", 2, 6, 10, 6);
  fill("H", 10, 2 + peck, 5, 5);
  fill("B", 15, 4 + peck, 3, 1);
  return rows.map((row) => row.join(""));
}

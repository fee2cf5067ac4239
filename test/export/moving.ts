const frames = (...keys: string[]): string => keys.map((one) => `[[frames]]\n${one}`).join("\n");

/** Pose files whose timing and travel do not hang on the bundled art. `wade` loops, in profile alone. */
export const OWN_POSES = {
  "poses/wade.toml": `loop = true\nfacings = ["side", "side_l"]\n${frames(
    "ms = 100\ntravel = [0, 0, 1]",
    "ms = 300\ntravel = [0, 0, 5]\nlean = 10",
  )}`,
  "poses/lunge.toml": `loop = false\n${frames(
    "ms = 100\ntravel = [0, 0, 2]",
    'ms = 200\ntravel = [0, 0, 10]\nevents = ["release"]\nacts = "hand_r"\nhand_r = { to = [4, 0, 6], point = [0, 0, 1] }',
  )}`,
};

/** A recipe's `wear`, from entries such as `sword`, `dagger left` and `axe right mine+hoe`. */
export function wearing(...entries: string[]): string {
  const tables = entries.map((entry) => {
    const [item, side, anims] = entry.split(" ");
    const keys = { item, side, anims: anims?.split("+") };
    return `{ ${Object.entries(keys).flatMap(([key, value]) => (value ? `${key} = ${JSON.stringify(value)}` : []))} }`;
  });
  return `wear = [${tables.join(", ")}]\n`;
}

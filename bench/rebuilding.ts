import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";
import { describeRun, measuredRun, PROGRAM, RELEASE, type Run, releasedProgram } from "./process.ts";

const COUNT = Number(process.env.SPRITESKIN_PROJECT ?? 300);

/** A project of the last release's townsfolk, so that both programs can build it. */
export const rebuilding: Benchmark = () =>
  inScratchFolder(async (folder): Promise<Figure[]> => {
    const released = releasedProgram();
    const run = (program: string, ...args: string[]): Run => measuredRun(program, args, folder);
    mkdirSync(join(folder, "characters"));
    writeFileSync(join(folder, "spriteskin.toml"), "");
    run(released, "crowd", "--count", String(COUNT), "--recipes-only", "--out", "characters");
    const before = run(released, "build", "--out", "released");
    const first = run(PROGRAM, "build");
    const again = run(PROGRAM, "build");

    const [member] = readdirSync(join(folder, "characters")).filter((name) => /\d$/.test(name));
    const recipe = join(folder, "characters", member, "recipe.toml");
    writeFileSync(recipe, readFileSync(recipe, "utf8").replace(/#[0-9a-f]{6}/, "#5a7fb0"));
    const edited = run(PROGRAM, "build", "--json");
    const dressed = JSON.parse(edited.printed).characters.filter(
      ({ cached }: { cached?: true }) => !cached,
    ).length;
    const share = ({ seconds }: Run): string =>
      `${((100 * seconds) / first.seconds).toFixed(1)}% of the first`;
    return [
      [`${COUNT} recipes, by ${RELEASE}`, describeRun(before)],
      [
        "  now (aim: 2× as fast, in 500 MB)",
        `${(before.seconds / first.seconds).toFixed(2)}×: ${describeRun(first)}`,
      ],
      ["  again, with no change (aim: 3%)", `${share(again)}: ${describeRun(again)}`],
      ["  after one edit (aim: 1 dressed)", `${dressed} dressed, ${share(edited)}: ${describeRun(edited)}`],
    ];
  });

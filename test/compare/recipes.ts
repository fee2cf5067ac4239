import { Loader } from "../../src/hosts/node/index.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { trimmed } from "../../src/mockup/score/overlay.ts";
import type { TuningInput } from "../../src/mockup/tune/proposal.ts";
import type { MockupView } from "../../src/mockup/views.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import type { Facing } from "../../src/template/facing.ts";

/** Mockups here are renders of other recipes, so no test depends on the mannequin's own pixels. */

export const PLAIN = `# A plain figure.
[palette]
skin = "#e8b48c" # fair
shirt = "#3366aa"
gold = "#ddbb33"
hair = "#a02828"

[parts]
"head+body" = "skin"
"upper+legs" = "shirt"
`;

export const rule = (keys: string): string => `\n[[rules]]\n${keys.replaceAll("; ", "\n")}\n`;

export const BELT = rule('type = "rows"; part = "torso"; n = 2; color = "gold"');

export const LEGEND = '\n[head.legend]\nk = "hair.ink"\nb = "hair.base"\nu = "gold.base"\n';

export const grid = (facing: Facing, rows: readonly string[]): string =>
  `\n[head.grids]\n${facing} = """\n${rows.join("\n")}\n"""\n`;

const loader = new Loader();

export function compile(text: string): Promise<Outfit> {
  return loader.load({ path: "recipe.toml", text });
}

export async function mockupOf(
  text: string,
  facings: Facing[] = ["down", "side", "up"],
): Promise<MockupView[]> {
  return standingViews(await compile(text), facings).map(({ facing, image }) => ({
    facing,
    image: trimmed(image),
  }));
}

export async function workbench(text: string, wanted: string, facings?: Facing[]): Promise<TuningInput> {
  return { text, compile, target: { views: await mockupOf(wanted, facings) } };
}

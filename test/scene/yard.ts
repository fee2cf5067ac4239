import { type Actor, readActor } from "../../src/apps/playground/scene/actor.ts";
import type { Cast } from "../../src/apps/playground/scene/populate.ts";
import { PropSet } from "../../src/apps/playground/scene/prop.ts";
import { buildProps, readImage } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { readScene } from "../../src/props/scene.ts";
import type { Scene } from "../../src/props/scene-model.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { readJson } from "../support/project.ts";

/** The colour of the yard's one tile, and its ambient light, in each channel. */
export const YARD = { floor: 128, ambient: 64 };

function drawing(name: string, rows: readonly string[]): Record<string, string> {
  return { [`props/pixel/${name}.txt`]: `# ${name} ${rows[0].length}x${rows.length}\n${rows.join("\n")}\n` };
}

const block = (letter: string, width: number, height: number): string[] =>
  Array(height).fill(letter.repeat(width));

/** A set of props so plain that every pixel of their light can be predicted. */
export const YARD_PROPS: Record<string, string> = {
  "props/palette.toml": '[colors]\ng = "#808080"\nb = "#604020"\nR = "#ff0000"\n',
  "props/props.toml": `[[sheets]]
[sheets.items]
lamp = { w = 6, h = 30, kind = "solid", base = 2, glow = "#ff0000", emissive = "R" }
crate = { w = 12, h = 16, kind = "solid", base = 6, variants = { blue = { b = "#204060" } } }
arch = { w = 24, h = 20, kind = "solid", base = 2 }
car = { w = 20, h = 8, kind = "flyer" }

[[sheets]]
kind = "tiles"
[sheets.items]
plain = [0, 0]
`,
  ...drawing("lamp", [...block("b", 6, 12), ...block("R", 6, 4), ...block("b", 6, 14)]),
  ...drawing("crate", block("b", 12, 16)),
  ...drawing("arch", [...block("b", 24, 4), ...Array(16).fill(`bbbb${".".repeat(16)}bbbb`)]),
  ...drawing("car", block("b", 20, 8)),
  ...drawing("plain", block("g", 16, 16)),
};

/** A flat yard of 768×320 pixels at midnight, with no moon. */
export function yardScene(settings: string): string {
  return `night = 1
midnight = { ambient = "#404040", moon = "#000" }
traffic.cars = ["car"]
every.lamp.light = { radius = 120, intensity = 1.5, height = 40, offset = [0, 0] }
${settings}
[floor]
legend.f.tiles = "plain"
map = """
${block("f", 48, 20).join("\n")}
"""
`;
}

/** A bundled character, by way of the files that `build` writes. */
export async function builtActor(name: string, ...options: string[]): Promise<Actor> {
  const path = scratch();
  await spriteskin("build", bundledRecipePath(nodeHost, name), "--out", path(), ...options);
  const [color, emissive, normal] = await Promise.all(
    ["sheet.png", "sheet_emissive.png", "sheet_normal.png"].map((file) => readImage(path(name, file))),
  );
  return readActor(readJson(path(name, "sheet.json")), { color, emissive, normal });
}

/** What a world or a stage is made from. */
export function yardParts(settings: string, player: Actor, animals: Actor[] = []): [Scene, PropSet, Cast] {
  const { json, atlas } = buildProps(scratch(YARD_PROPS)("props"));
  const scene = readScene({ path: "yard.toml", text: yardScene(settings) }, json);
  return [scene, new PropSet(json, atlas), { player, extras: [], animals }];
}

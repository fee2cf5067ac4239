import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { RECORD_FILE } from "../../src/project/writing/record.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { filesIn as allFilesIn } from "../support/files.ts";

/** Whatever the game never shows is named `secret`, or has a colour that starts with these two bytes. */
export const SECRET_COLOR = "#5ec7";

const bundled = (...path) => readFileSync(packagePath("assets", ...path), "utf8");
const painting = (role, more = "", patch = "") => `# A secret comment
version = 1
cell = [48, 48]
legend = { a = "${role}", b = "${SECRET_COLOR}0b" }
[[patches]]
${patch}
source = "secret.aseprite"
at = [-1, -14]
grid = "aa"
${more}
[beneath]
at = [-1, -14]
grid = "bb"
`;

const BASE = `
[palette]
skin = "#e8b48c"
hair = "#5a3828"
cloth = { base = "#3366aa", shade = "#224477", ink = "#101828", secret_slot = "${SECRET_COLOR}01" }
secret_rule = "${SECRET_COLOR}02"
secret_grid = "${SECRET_COLOR}03"
secret_painted = "${SECRET_COLOR}04"
secret_smear = "${SECRET_COLOR}05"
secret_glow = "${SECRET_COLOR}06"
[parts]
figure = "skin"
"torso+legs" = "cloth"
fx = "secret_smear"
`;

const HERO = `
extends = "secret_parent.toml"
emissive = ["secret_glow"]
wear = [{ item = "sash", colors = { main = "#cc2244", secret_trim = "secret_rule" } }, { item = "secret_wings" }]
[head]
legend = { H = "hair.base", S = "secret_grid.base", U = "${SECRET_COLOR}07" }
classes = { hair = "secret" }
grids = { down = "\\n....\\n....\\n....\\n......HHHH\\n", up = "\\n....\\n....\\n....\\n......SSSS\\n" }
[[extra_rules]]
type = "band"
part = "legs"
color = "hair"
anims = ["idle", "secret_ending"]
per_facing.up = { color = "${SECRET_COLOR}08" }
[[extra_rules]]
type = "all"
part = "arms"
color = "secret_rule"
anims = ["secret_ending"]
[[extra_rules]]
type = "all"
part = "feet"
color = "secret_glow"
anims = ["cast"]
[[extra_rules]]
type = "decal"
part = "torso"
around = 180
grid = "ZZ"
legend = { Z = "${SECRET_COLOR}09" }
`;

const SASH = `slot = "belt"
about = "Worn by the secret heir."
colors = { main = "#aa8833", secret_trim = "${SECRET_COLOR}0a" }
legend = { m = "main", t = "secret_trim" }
small_rules = [{ type = "band", part = "torso", color = "${SECRET_COLOR}0c" }]
[[rules]]
type = "band"
part = "torso"
at = 0.8
color = "main"
[[rules]]
type = "stamp"
on = "shoulder_r"
grids = { down = "mm\\nmm" }
[[rules]]
type = "stamp"
on = "hand_l"
anims = ["secret_ending"]
grids = { "*" = "tt\\ntt" }
`;

const WINGS = `slot = "back"
rules = [{ type = "cloth", color = "${SECRET_COLOR}0d", anims = ["secret_ending"] }]
`;

/** A project that exports `idle`, with much besides that its game never shows. */
export function game(exported = 'anims = ["idle"]\nfacings = ["down"]', files = {}) {
  return scratch({
    "spriteskin.toml": `recipes = ["hero.toml"]\nitems = ["items"]\nposes = "poses"\n[export]\n${exported}`,
    "secret_parent.toml": BASE,
    "hero.toml": HERO,
    "items/sash.toml": SASH,
    "items/secret_wings.toml": WINGS,
    "poses/secret_ending.toml": bundled("rig", "poses", "wave.toml"),
    "paintings/idle--down--0--secret_parent.toml": painting(
      "hair.shade",
      `[[patches]]\nitem = "secret_crown"\nat = [0, -30]\ngrid = "b"`,
    ),
    "hero.paintings/idle--up--0.toml": painting("secret_grid.shade"),
    "hero.paintings/secret_ending--down--1.toml": painting("secret_painted.base"),
    ...files,
  });
}

export async function succeeds(...args) {
  const result = await spriteskin(...args);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

/** A file's bytes, and all that can be inflated from them, as text with a character for each byte. */
export function exposed(bytes: Buffer): string {
  if (bytes.subarray(0, 2).toString() === "PK")
    return Object.entries(unzipSync(bytes))
      .map(([name, content]) => name + exposed(Buffer.from(content)))
      .join("");
  const pieces = [bytes];
  for (let at = bytes.indexOf(0x78); at >= 0; at = bytes.indexOf(0x78, at + 1)) {
    if (at + 2 > bytes.length || bytes.readUInt16BE(at) % 31 !== 0) continue;
    try {
      pieces.push(inflateSync(bytes.subarray(at)));
    } catch {
      // Not the start of a stream after all.
    }
  }
  return Buffer.concat(pieces).toString("latin1");
}

/** Without the records of what was written, which name each file's source and are not for shipping. */
export function filesIn(folder: string): Map<string, Buffer> {
  const files = allFilesIn(folder).filter((name) => !name.endsWith(RECORD_FILE));
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The planted words and colours in a file: as text, as a pack's numbers, and as a palette's bytes. */
export function secretsIn(bytes: Buffer): string[] {
  const text = exposed(bytes);
  const colors = Array.from({ length: 16 }, (_, blue) => Buffer.from([0x5e, 0xc7, blue, 0xff])).filter(
    (rgba) => text.includes(String(rgba.readUInt32LE())) || text.includes(rgba.toString("latin1", 0, 3)),
  );
  const written = text.match(/secret\w*|#5ec7\w\w/gi) ?? [];
  return [...new Set([...written, ...colors.map((rgba) => `#${rgba.toString("hex", 0, 3)}`)])].sort();
}

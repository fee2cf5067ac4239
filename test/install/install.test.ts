import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readManual } from "../docs/pages.ts";
import { CHECKOUT, Game, runIn } from "./installed.ts";

const { devDependencies } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
const folder = mkdtempSync(join(tmpdir(), "spriteskin-install-"));

const SHIPPED = [
  /^(?:package\.json|CHANGELOG\.md|README\.md|LICENSE[\w.-]*)$/,
  /^assets\//,
  /^dist\/.+\.(?:js|d\.ts)$/,
  /^dist\/(?:cli|playground|studio)\/[\w-]+\.(?:html|css|svg|zip|txt)$/,
  /^dist\/rigs\/[\w-]+(?:\.[\w-]+)?\.(?:bin|json)$/,
  /^(?:docs\/.+\.md|skill\/.+\.(?:md|toml))$/,
  /^examples\/crab\/.+\.toml$/,
  /^docs\/images\/(?:(?:guide|tutorial)-[\w-]+|crab|labelling-review)\.(?:png|gif)$/,
  /^schema\/[\w-]+\.schema\.json$/,
  /^src\/runtime\/imports\.d\.ts$/,
];
const SCRATCH =
  /(?:^|\/)(?:\.|(?:tests?|bench|scripts|out|tmp|node_modules)\/)|\.(?:test\.\w+|map|log|orig|bak|tmp)$|~$/;
const MOST_BYTES = { packed: 34e6, unpacked: 50e6 };

const LIBRARY_USE = `
import { colorSheet, dress, layOutStrips } from "spriteskin";
import { Loader } from "spriteskin/node";
import { FACINGS } from "spriteskin/runtime";

const outfit = await new Loader().load({ path: "mine.toml", text: 'extends = "green-slime"' });
const character = dress(outfit, { name: "mine" });
const sheet = colorSheet(character, layOutStrips(character));
console.log(JSON.stringify({ isDrawn: sheet.indices.some(Boolean), facings: FACINGS.length }));
`;
/** Each is an error only if the types are real ones, and not \`any\`. */
const LIBRARY_MISUSE = `
// @ts-expect-error
dress("outfit");
// @ts-expect-error
new Loader({ template: 1 });
// @ts-expect-error
FACINGS.includes("sideways");
`;
const VITE_USE = `
import { defineConfig } from "vite";
import spriteskin from "spriteskin/vite";

export default defineConfig({ plugins: [spriteskin()] });
`;
const VITE_GAME = 'import files from "./hero.toml?sheet";\nconsole.log(files.json);\n';

async function pack() {
  const printed = await runIn(CHECKOUT, "npm", "pack", "--json", "--pack-destination", folder);
  // Compiling may print first. Then comes a list, or from npm 12 on a table by name.
  return Object.values(JSON.parse(printed.slice(printed.search(/^[[{]$/m))))[0];
}

async function installTarball() {
  const tools = ["vite", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
  return Game.install(join(folder, "from tarball"), join(folder, (await tarball).filename), ...tools);
}

/** By the README's own command. */
async function installCommit() {
  const commit = (await runIn(CHECKOUT, "git", "rev-parse", "HEAD")).trim();
  const [, flags] = /^npm install (.*) git\+URL/m.exec(readFileSync(join(CHECKOUT, "README.md"), "utf8"));
  return Game.install(
    join(folder, "from git"),
    ...flags.split(" "),
    `git+${pathToFileURL(CHECKOUT)}#${commit}`,
  );
}

let tarball: ReturnType<typeof pack>;
const games = {};

// The tarball is tried while npm compiles the commit.
beforeAll(() => {
  tarball = pack();
  games["the tarball"] = installTarball();
  games["a git URL"] = installCommit();
  for (const game of Object.values(games)) game.catch(() => {});
});

afterAll(async () => {
  await Promise.allSettled(Object.values(games));
  rmSync(folder, { recursive: true, force: true });
});

async function download(url, path) {
  const response = await fetch(new URL(path, url));
  expect([path, response.status]).toEqual([path, 200]);
  return Buffer.from(await response.arrayBuffer());
}

/** Fetches a page, and every script, style and picture that it or its scripts name. Returns their names. */
async function crawl(url) {
  const names = new Set(["index.html"]);
  for (const name of names) {
    const text = String(await download(url, name));
    const named =
      /(?:src=|href=|from ?|import ?\(?)["`]\.\/([\w-]+\.(?:js|css|svg))["`]|(worker-[\w-]+\.js)/g;
    for (const [, file, worker] of text.matchAll(named)) names.add(file ?? worker);
  }
  return [...names];
}

function checkTypes(game, types, ...files) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    module: "nodenext",
    target: "es2023",
    noEmit: true,
    types,
  };
  // TypeScript's own declarations are not ours to check, and take the longest.
  const config = { compilerOptions: { ...compilerOptions, skipDefaultLibCheck: true }, files };
  writeFileSync(game.path("tsconfig.json"), JSON.stringify(config));
  return game.run("node", join(CHECKOUT, "node_modules", "typescript", "bin", "tsc"));
}

const isPng = (bytes) => bytes.subarray(1, 4).toString() === "PNG";
const unwanted = (names) =>
  names.filter((name) => SCRATCH.test(name) || !SHIPPED.some((kind) => kind.test(name)));

test("the tarball holds no tests or scratch work, and is small", async () => {
  const { files, size, unpackedSize } = await tarball;
  expect(unwanted(files.map(({ path }) => path))).toEqual([]);
  expect(size).toBeLessThan(MOST_BYTES.packed);
  expect(unpackedSize).toBeLessThan(MOST_BYTES.unpacked);
});

test("the tarball holds every picture that the tutorial and the guides show", async () => {
  const { files } = await tarball;
  const pictures = readManual()
    .filter(({ path }) => /^docs\/(?:guides\/|tutorial\.md)/.test(path))
    .flatMap(({ path, prose }) =>
      [...prose.matchAll(/!\[.*?\]\((.+?)\)/g)].map(([, target]) => posix.join(posix.dirname(path), target)),
    );
  expect(pictures).toContain("docs/images/crab.png");
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(pictures));
});

test("the tarball's Vite plugin builds a game, with types for both", async () => {
  const game = await games["the tarball"];
  writeFileSync(game.path("vite.config.ts"), VITE_USE);
  writeFileSync(game.path("hero.toml"), 'extends = "green-slime"\n');
  writeFileSync(game.path("main.ts"), VITE_GAME);
  writeFileSync(game.path("index.html"), '<script type="module" src="./main.ts"></script>');
  await Promise.all([
    checkTypes(game, ["node", "spriteskin/vite/client"], "vite.config.ts", "main.ts"),
    game.run("npx", "--no", "--", "vite", "build"),
  ]);
  expect(readdirSync(game.path("dist", "assets"))).toContainEqual(expect.stringMatching(/\.png$/));
});

describe.concurrent.each(["the tarball", "a git URL"])("installed from %s", (way) => {
  let game: Game;
  beforeAll(async () => {
    game = await games[way];
  });

  test("it has every entry's files, and nothing unwanted", () => {
    const names = [...game.packageFiles().keys()];
    expect(names).toEqual(expect.arrayContaining(["LICENSE", "schema/recipe.schema.json", "skill/SKILL.md"]));
    expect(unwanted(names)).toEqual([]);
  });

  test("`build` dresses a character", async () => {
    await game.spriteskin("build", "courier");
    expect(isPng(readFileSync(game.path("out", "courier", "sheet.png")))).toBe(true);
  });

  test("`crowd` works with two workers", async () => {
    await game.spriteskin("crowd", "--count", "2", "--workers", "2", "--out", "crowd");
    for (const member of ["member-0001", "member-0002"])
      expect(isPng(readFileSync(game.path("crowd", member, "sheet.png")))).toBe(true);
  });

  test("`play` serves its page, its scene and its first player", async (context) => {
    const url = await game.serve(context, "play");
    expect(await crawl(url)).toEqual(expect.arrayContaining(["playground.js", "playground.css"]));
    const { players } = JSON.parse(await download(url, "site.json"));
    expect(isPng(await download(url, `${players[0].path}/sheet.png`))).toBe(true);
    expect(isPng(await download(url, "props/atlas.png"))).toBe(true);
    await download(url, "scene.json");
  });

  test("`studio` serves its page, its worker, the art and the rigs", async (context) => {
    const url = await game.serve(context, "studio");
    expect(await crawl(url)).toContainEqual(expect.stringMatching(/^worker-/));
    expect(JSON.parse(await download(url, "studio.json")).rigs).toHaveProperty(["mannequin.bin"]);
    await download(url, "rigs/mannequin.bin.zlib");
    await download(url, "assets.zip");
  });

  test("the library runs, and its types need nothing else installed", async () => {
    writeFileSync(game.path("use.js"), LIBRARY_USE);
    writeFileSync(game.path("typed.ts"), LIBRARY_USE + LIBRARY_MISUSE);
    const [printed] = await Promise.all([game.run("node", "use.js"), checkTypes(game, [], "typed.ts")]);
    expect(JSON.parse(printed)).toEqual({ isDrawn: true, facings: 8 });
  });
});

import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { nodeDisk as disk } from "../../src/hosts/node/disk.ts";
import { readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { diskError } from "../../src/project/host/disk.ts";
import { changeTogether, finishChanges, readFolderState } from "../../src/project/writing/together.ts";
import { figure, png, sheetOf } from "../import/figures.ts";
import { animationFile } from "../support/aseprite.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { STORED } from "./formats.ts";

/** A rerun of an import finds its strokes stored already, and its record says so. */
function contentsOf(path) {
  const names = readdirSync(path(), { recursive: true }).filter(
    (name) => statSync(path(name)).isFile() && !name.includes(".spriteskin-exports"),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(path(name), "latin1")]));
}

/** Runs a job on a disk that stops after some changes, as a kill or a full disk would stop it. */
async function stoppingAfter(count, job) {
  let left = count;
  const spies = ["write", "remove"].map((method) => {
    const real = disk[method];
    return vi.spyOn(disk, method).mockImplementation((...args) => {
      if (left-- <= 0) throw diskError("ENOSPC");
      real(...args);
    });
  });
  try {
    return await job();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Stops a command at each of its changes in turn. A rerun must then give what an unbroken run does. */
async function expectRerunToMend(path, args, least = 2) {
  const start = scratch();
  cpSync(path(), start(), { recursive: true });
  expect(await spriteskin(...args)).toMatchObject({ code: 0 });
  const wanted = contentsOf(path);
  for (let count = 1; ; count++) {
    rmSync(path(), { recursive: true });
    cpSync(start(), path(), { recursive: true });
    const { code, stderr } = await stoppingAfter(count, () => spriteskin(...args));
    if (code === 0) return expect(count).toBeGreaterThanOrEqual(least);
    expect(stderr).toContain("the disk is full");
    expect(await spriteskin(...args)).toMatchObject({ code: 0 });
    expect(contentsOf(path), `stopped after ${count}`).toEqual(wanted);
  }
}

function samples() {
  const path = scratch();
  cpSync(STORED, path(), { recursive: true });
  return path;
}

test("an import that renumbers edited labels and painted keys", async () => {
  const sprite = (views) =>
    animationFile(
      views.map((view) => figure(view)),
      views.map((view, from) => ({ name: `idle_${view}`, from, to: from })),
    );
  const [down, side] = [figure("down"), figure("side")];
  const key = { ...down, pixels: down.pixels.map((color) => color && hexToRgba("#3caa5a")) };
  const path = scratch({
    "a.aseprite": sprite(["down", "side"]),
    "keys.png": png(sheetOf([[key, { ...side, pixels: side.pixels.map(() => 0) }]])),
  });
  // Only the writing is at stake, and a blob is the quickest to label.
  const args = ["import", path("a.aseprite"), "--out", path("out"), "--plan", "blob"];
  await spriteskin(...args, "--keys", path("keys.png"));
  for (const name of ["out/labels/000.txt", "out/labels/001.txt"])
    writeFileSync(path(name), `# was ${name}\n${readFileSync(path(name), "utf8")}`);
  writeFileSync(path("a.aseprite"), sprite(["side", "down"]));

  await expectRerunToMend(path, args, 8);
  expect(readFileSync(path("out/labels/000.txt"), "utf8")).toContain("# was out/labels/001.txt");
});

test("a swap, which is not undone by its rerun, and whose folder is refused meanwhile", async () => {
  const path = samples();
  const args = ["swap", path("imported"), "idle/down/0", "idle/side/0", "--legs"];
  await expectRerunToMend(path, args, 4);
  await stoppingAfter(2, () => spriteskin(...args));
  expect((await spriteskin("check", path("imported"))).stderr).toContain("run it again");
});

test("a paint import that adds a colour", async () => {
  const path = samples();
  const file = path("idle--down--0.png");
  await spriteskin("paint", "export", path("hero"), "idle/down/0", "--out", file);
  const picture = await readImage(file);
  picture.pixels[picture.pixels.lastIndexOf(hexToRgba("#aa3344"))] = hexToRgba("#10f0f0");
  writePng(file, picture);
  await expectRerunToMend(path, ["paint", "import", path("hero"), file, "--add-colors"]);
});

test("a rebase of props", async () => {
  const path = samples();
  writeFileSync(
    path("props/props.toml"),
    readFileSync(path("props/props.toml"), "utf8").replace("80]", "80, 80]"),
  );
  cpSync(path("props/pixel/lamp@1.txt"), path("props/pixel/lamp@2.txt"));
  cpSync(path("props/pixel/lamp.txt"), path("old.txt"));
  writeFileSync(path("props/pixel/lamp.txt"), "y.\n#y\n");
  await expectRerunToMend(path, ["props", "rebase", path("props"), "lamp", "--from", path("old.txt")]);
});

test("init", async () => {
  const path = scratch();
  await expectRerunToMend(path, ["init", path()]);
});

test("going back a step keeps the recipe's text wherever it stops", async () => {
  const path = samples();
  rmSync(path("hero/compare.toml"));
  await spriteskin("step", path("hero"));
  const edited = `# new work\n${readFileSync(path("hero/recipe.toml"), "latin1")}`;
  for (let count = 0, code = 1; code !== 0; count++) {
    writeFileSync(path("hero/recipe.toml"), edited, "latin1");
    const run = await stoppingAfter(count, () => spriteskin("step", path("hero"), "--back", "2"));
    code = run.code;
    expect(run.stderr).toMatch(/^$|disk is full/);
    expect(Object.values(contentsOf(path))).toContain(edited);
  }
});

test("a file that is edited between an interruption and the rerun is set aside", async () => {
  const path = scratch({ "labels/000.txt": "old" });
  const changes = new Map([["labels/000.txt", "new"]]);
  const found = readFolderState(nodeHost, path(), ["labels/000.txt"]);
  await expect(
    stoppingAfter(1, () => changeTogether(nodeHost, path(), "import", changes, found)),
  ).rejects.toThrow("full");
  writeFileSync(path("labels/000.txt"), "mine");
  expect(finishChanges(nodeHost, path()).notes).toEqual([expect.stringContaining("000.old1.txt")]);
  expect(Object.values(contentsOf(path)).sort()).toEqual(["mine", "new"]);
});

test("unfinished changes cannot reach outside their folder", () => {
  const list = JSON.stringify({ job: "", files: [{ name: "../mine.toml", before: "" }] });
  const path = scratch({
    "mine.toml": "",
    "out/unfinished.zip": zipSync({ "changes.json": strToU8(list) }, { level: 0 }),
  });
  expect(() => finishChanges(nodeHost, path("out"))).toThrow("damaged");
});

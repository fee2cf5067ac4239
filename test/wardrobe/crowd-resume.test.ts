import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { shareOut } from "../../src/crowd/shares.ts";
import { makeCrowd } from "../../src/hosts/node/index.ts";
import { game, stampsOf, touchedSince } from "../project/game.ts";
import { PROGRAM, spriteskin } from "../support/cli.ts";
import { filesIn } from "../support/files.ts";

const RECEIPT = ".spriteskin-receipt";
const SASH = 'slot = "belt"\nthemes = []\n[colors]\ncloth = "#c04040"\n[parts]\nbody = "cloth"\n';

const contentsOf = (folder) =>
  Object.fromEntries(filesIn(folder).map((name) => [name, readFileSync(`${folder}/${name}`, "base64")]));

/** A project on a small template, in which everyone wears an item of the project's own. */
function village() {
  const path = game('items = "items"\n', {
    "items/own-sash.toml": SASH,
    "rules.toml": 'fixed.belt = "own-sash"\n',
    "palette.hex": "201820\n6a4030\ne8b48c\nc04040\n4060c0\n40a060\nf0f0e0\n",
  });
  const crowd = (out, options = {}) =>
    makeCrowd({
      count: 3,
      seed: "1",
      project: path(),
      rules: path("rules.toml"),
      out: path(out),
      ...options,
    });
  return Object.assign(path, { crowd });
}

test("a run that is killed resumes, and two workers write the bytes that none do", async () => {
  const path = village();
  const count = 60;
  const options = ["--project", path(), "--rules", path("rules.toml"), "--out", path("killed")];
  const child = spawn(process.execPath, [
    ...PROGRAM,
    "crowd",
    "--count",
    String(count),
    "--workers",
    "1",
    ...options,
  ]);
  const finished = () => filesIn(path("killed")).filter((name) => name.endsWith(RECEIPT));
  try {
    await vi.waitFor(() => expect(finished().length).toBeGreaterThan(1), { timeout: 200_000, interval: 5 });
  } finally {
    child.kill("SIGKILL");
  }
  await once(child, "close");
  const before = stampsOf(path("killed"));
  const done = finished().map(dirname);

  const { kept } = await path.crowd("killed", { count, workers: 2 });
  expect(kept).toBe(done.length);
  expect(touchedSince(before, path("killed")).filter((name) => done.includes(dirname(name)))).toEqual([]);
  await path.crowd("whole", { count, workers: 0 });
  expect(contentsOf(path("killed"))).toEqual(contentsOf(path("whole")));
});

describe("a finished member", () => {
  const put = (file, text) => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  };

  test("is made again if any of its files is missing, but not over one that was edited", async () => {
    const path = village();
    await path.crowd("crowd", { count: 5 });
    const whole = contentsOf(path("crowd"));
    rmSync(path("crowd/member-0001/sheet_normal.png"));
    put(path("crowd/member-0001/.spriteskin-half.tmp"), "half");
    rmSync(path("crowd/member-0002/sheet.json"));
    rmSync(path("crowd/member-0003", RECEIPT));
    const receipt = path("crowd/member-0004", RECEIPT);
    put(receipt, readFileSync(receipt, "utf8").split("\n").slice(0, 3).join("\n"));
    expect((await path.crowd("crowd", { count: 5 })).kept).toBe(1);
    expect(contentsOf(path("crowd"))).toEqual(whole);

    put(path("crowd/member-0002/sheet.json"), "{}");
    await expect(path.crowd("crowd", { count: 5 })).rejects.toThrow(/member-0002.sheet\.json: .*edited/);
    expect(readFileSync(path("crowd/member-0002/sheet.json"), "utf8")).toBe("{}");
    await path.crowd("crowd", { count: 5, force: true });
    expect(contentsOf(path("crowd"))).toEqual(whole);
    expect(readFileSync(path(".spriteskin-backups/crowd/member-0002/sheet.json"), "utf8")).toBe("{}");
  });

  test("is not kept once a stance of its rig has changed", async () => {
    const path = village();
    await spriteskin("rig", "copy", path("rig"));
    const options = { count: 1, template: path("rig") };
    for (const ms of [100, 200]) {
      put(path("rig/stances/proud/idle.toml"), `loop = true\nframes = [{ ms = ${ms} }]`);
      expect((await path.crowd("crowd", options)).kept).toBe(0);
    }
  });

  test("is never kept once what it was made from has changed", async () => {
    const path = village();
    const manifest = path("figure/template.toml");
    const plain = readFileSync(manifest, "utf8");
    const options = { count: 1, force: true };
    const changes = {
      seed: () => Object.assign(options, { seed: "2" }),
      rules: () => appendFileSync(path("rules.toml"), 'colors.skin = "#80a060"\n'),
      item: () => put(path("items/own-sash.toml"), SASH.replace("#c04040", "#4040c0")),
      palette: () => Object.assign(options, { palette: path("palette.hex") }),
      "palette's colours": () => appendFileSync(path("palette.hex"), "808080\n"),
      template: () => put(manifest, `credit = "By someone"\n${plain}`),
      "template again": () => put(manifest, plain),
    };
    await path.crowd("crowd", options);
    for (const [what, change] of Object.entries(changes)) {
      change();
      expect([what, (await path.crowd("crowd", options)).kept]).toEqual([what, 0]);
    }
    expect(existsSync(path("crowd/member-0001/CREDITS.txt"))).toBe(false);
    await path.crowd("fresh", options);
    expect(contentsOf(path("crowd"))).toEqual(contentsOf(path("fresh")));
  });
});

test("an error in a worker names its file and line", async () => {
  const path = village();
  writeFileSync(path("items/own-sash.toml"), SASH.replace("body =", "bodie ="));
  const args = ["--workers", "1", "--rules", path("rules.toml"), "--out", path("crowd")];
  const { code, stderr } = await path.run("crowd", ...args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/own-sash\.toml:6:\d+: .*bodie/)]);
});

test("every job is run once, whichever worker is the quicker", () => {
  const sizes = [fc.scheduler(), fc.integer({ min: 0, max: 30 }), fc.integer({ min: 1, max: 5 })];
  const property = fc.asyncProperty(...sizes, async (scheduler, count, workers) => {
    const jobs = Array.from({ length: count }, (_, job) => job);
    const done = [];
    const run = scheduler.scheduleFunction(async (_, job) => void done.push(job));
    await scheduler.waitFor(shareOut(jobs, Array(workers).fill("worker"), run));
    expect(done.sort((a, b) => a - b)).toEqual(jobs);
  });
  return fc.assert(property, { seed: 1, numRuns: 50 });
});

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importToFolder, loadTemplateFolder } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { readManifestAndPlan } from "../../src/project/import/source.ts";
import { asepriteFile, cel, dwords, layer, tags } from "../support/aseprite.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";
import { CELL, figure, png, sheetOf } from "./figures.ts";

const [A, B, C, D] = [3, 4, 5, 6].map((x) => figure("side", { x }));
const [FRONT, BOB, BACK] = [figure("down"), figure("down", { y: 6 }), figure("up")];
const recolored = (x) => figure("side", { x, colors: { s: "#985f50" } });
/** walk/side is frames 1, 2 and 3. */
const FIRST = { Idle_Down: [FRONT], Walk_Side: [A, B, C] };
/** And here 2, 3 and 4. */
const LONGER = { Idle_Down: [FRONT, BOB], Walk_Side: [A, B, C] };
const WALK = "{ frames = [1, 2, 3], ms = 100 }";

class Project {
  path = scratch();
  // A blob is the quickest to label.
  request = { source: this.path("hero.aseprite"), out: this.path("out"), plan: "blob" };

  draw(strips, durations = []) {
    let from = 0;
    const list = Object.entries(strips).map(([name, { length }]) => {
      from += length;
      return { name, from: from - length, to: from - 1 };
    });
    const frames = Object.values(strips).flatMap((strip) =>
      strip.map(({ pixels }) => [cel(dwords(...pixels), CELL)]),
    );
    frames[0].unshift(layer(), tags(list));
    writeFileSync(this.request.source, asepriteFile(frames, { ...CELL, durations }));
  }

  async import(strips, { durations, flags = [] } = {}) {
    this.draw(strips, durations);
    const { source, out } = this.request;
    const run = await spriteskin("import", source, "--out", out, "--plan", "blob", "--json", ...flags);
    expect(run.json().errors).toBeUndefined();
    // A blob with no keys always has a warning, and so has a frame that an edit leaves out.
    const warnings = run
      .json()
      .warnings.filter(({ file, message }) => file !== source && !message.startsWith("no frame uses"));
    return { ...run.json(), said: warnings.map(({ message }) => message).join("\n") };
  }

  read(name = "template.toml") {
    return readFileSync(this.path("out", name), "utf8");
  }

  edit(from, to, name = "template.toml") {
    const text = this.read(name).replace(from, to);
    expect(text).not.toBe(this.read(name));
    writeFileSync(this.path("out", name), text);
    return text;
  }

  /** Each strip by its address. The folder must load. */
  async strips() {
    await loadTemplateFolder(this.path("out"));
    const { animations } = readManifestAndPlan({ path: "", text: this.read() }).manifest;
    return Object.fromEntries(
      animations.flatMap(({ name, facings }) =>
        Object.entries(facings).map(([facing, strip]) => [`${name}/${facing}`, strip]),
      ),
    );
  }

  files() {
    return contentsOf(this.path("out"));
  }

  /** Paints all of one frame of FIRST, and returns the flags that pass it. */
  keys(frame, color = "#3caa5a") {
    const cells = [FRONT, A, B, C].map((cell, number) => ({
      ...cell,
      pixels: cell.pixels.map((pixel) => (pixel && number === frame ? hexToRgba(color) : 0)),
    }));
    writeFileSync(this.path("mine.png"), png(sheetOf([cells])));
    return ["--keys", this.path("mine.png")];
  }
}

async function imported(strips = FIRST, options = {}) {
  const project = new Project();
  await project.import(strips, options);
  return project;
}

/** What the backups that a report names hold. */
const backupsIn = ({ said }) =>
  [...said.matchAll(/kept as (.*)/g)].map(([, path]) => readFileSync(path, "latin1"));

describe("an edited strip", () => {
  test.each([
    ["a new `ms`", "{ frames = [1, 2, 3], ms = 80 }", LONGER, { frames: [2, 3, 4], ms: 80 }, /^$/],
    [
      "a new `ms`, with a new frame",
      "{ frames = [1, 2, 3], ms = 80 }",
      { ...FIRST, Walk_Side: [A, D, B, C] },
      { frames: [1, 2, 3, 4], ms: 80 },
      /^$/,
    ],
    ["another order", "{ frames = [3, 1, 3], ms = 100 }", LONGER, { frames: [4, 2, 4], ms: 100 }, /^$/],
    [
      "another tag's frame",
      "{ frames = [1, 0], ms = 100 }",
      { Idle_Down: [BOB, FRONT], Walk_Side: [A, B, C] },
      { frames: [2, 1], ms: 100 },
      /^$/,
    ],
    [
      "fewer frames, which are redrawn",
      "{ frames = [3, 1], ms = 100 }",
      { ...LONGER, Walk_Side: [3, 4, 5].map(recolored) },
      { frames: [4, 2], ms: 100 },
      /^$/,
    ],
    [
      "fewer frames, redrawn and added to",
      "{ frames = [3, 1], ms = 100 }",
      { ...FIRST, Walk_Side: [8, 3, 4, 5].map(recolored) },
      { frames: [4, 2], ms: 100 },
      /walk\/side keeps your `frames`.*\[1, 2, 3, 4\]/,
    ],
    [
      "an order that loses a frame",
      "{ frames = [3, 2, 1], ms = [30, 20, 10] }",
      { ...FIRST, Walk_Side: [A, C] },
      { frames: [2, 1], ms: [30, 10] },
      /lost \[2\] of your `frames`/,
    ],
    [
      "times and events",
      '{ frames = [1, 2, 3], ms = [10, 20, 30], events = { 1 = ["step"] } }',
      { ...LONGER, Walk_Side: [B, C, A] },
      { frames: [2, 3, 4], ms: [20, 30, 10], events: { 0: ["step"] } },
      /^$/,
    ],
    [
      "times that no longer fit",
      "{ frames = [1, 2, 3], ms = [10, 20, 30] }",
      { ...FIRST, Walk_Side: [A, D, B, C] },
      { frames: [1, 2, 3, 4], ms: [10, 100, 20, 30] },
      /\[10, 20, 30\], no longer fits/,
    ],
    [
      "events on a frame that goes",
      '{ frames = [1, 2, 3], ms = 100, events = { 1 = ["step"], 2 = ["land"] } }',
      { ...FIRST, Walk_Side: [A, C] },
      { frames: [1, 2], ms: 100, events: { 1: ["land"] } },
      /events \["step"\] has gone from walk\/side/,
    ],
  ])("follows its drawings: %s", async (_, edit, source, wanted, said) => {
    const project = await imported();
    project.edit(WALK, `${edit} # mine`);
    expect((await project.import(source)).said).toMatch(said);
    expect((await project.strips())["walk/side"]).toEqual(wanted);
    const merged = project.read();
    expect(merged).toContain("} # mine\n");
    expect([(await project.import(source)).said, project.read()]).toEqual(["", merged]);
  });

  test("tells copies of a drawing apart by their places", async () => {
    const project = await imported({ ...FIRST, Walk_Side: [A, B, A, C] });
    project.edit("4], ms = 100", "4], ms = [10, 20, 30, 40]");
    await project.import({ ...FIRST, Walk_Side: [B, A, C] });
    expect((await project.strips())["walk/side"]).toEqual({ frames: [1, 2, 3], ms: [20, 30, 40] });
  });

  test("takes the source's new times where they were not edited, and names a time that both changed", async () => {
    const project = await imported();
    project.edit(WALK, "{ frames = [1, 2, 3], ms = [10, 100, 100] }");
    expect((await project.import(FIRST, { durations: [100, 100, 100, 70] })).said).toBe("");
    const { said } = await project.import(FIRST, { durations: [100, 55, 100, 70] });
    expect(said).toContain("keeps your `ms`, [10, 100, 70], though the source now gives [55, 100, 70]");
    expect((await project.strips())["walk/side"].ms).toEqual([10, 100, 70]);
  });

  test("may be in an animation of one's own, or one that either side renamed", async () => {
    const project = await imported();
    project.edit(/$/, '\n[[animations]]\nname = "lean"\nfacings.side = { frames = [3], ms = 500 }\n');
    project.edit(WALK, "{ frames = [2, 1], ms = 80 }");
    project.edit('name = "idle"', 'name = "rest"');
    const { dropped } = await project.import({ Idle_Down: [BOB, FRONT], Run_Side: [A, B, C] });
    expect([dropped, await project.strips()]).toEqual([
      ["walk"],
      {
        "rest/down": { frames: [0, 1], ms: 100 },
        "run/side": { frames: [3, 2], ms: 80 },
        "lean/side": { frames: [4], ms: 500 },
      },
    ]);
  });

  test("stays out once it is removed", async () => {
    const project = await imported({ ...FIRST, Walk_Up: [BACK] });
    project.edit(/facings\.up.*\n/, "");
    expect((await project.import({ ...LONGER, Walk_Up: [BACK] })).said).toBe("");
    expect(Object.keys(await project.strips())).toEqual(["idle/down", "walk/side"]);
  });
});

describe("the text of template.toml", () => {
  test("may be laid out another way, and keeps its comments and line endings", async () => {
    const project = await imported();
    project.edit(
      `facings.side = ${WALK}`,
      "\n# slow\n[animations.facings.side]\nms = 80 # felt right\nframes = [\n  1, # contact\n  2,\n  3,\n]",
    );
    project.edit(/\n/g, "\r\n");
    project.edit(/^/, "\uFEFF");
    await project.import(LONGER);
    expect(project.read()).toContain(
      "ms = 80 # felt right\r\nframes = [\r\n  2, # contact\r\n  3,\r\n  4,\r\n]",
    );
    await project.import({ ...LONGER, Walk_Side: [A, B], Walk_Up: [BACK], Jump_Down: [FRONT] });
    expect(await project.strips()).toMatchObject({
      "walk/side": { frames: [2, 3], ms: 80 },
      "walk/up": { frames: [4] },
      "jump/down": { frames: [5] },
    });
    expect(project.read()).toMatch(/^\uFEFF.*# slow.*# felt right.*# contact.*\[shared\]\r\n5 = 0\r\n$/s);
    expect(project.read()).not.toMatch(/[^\r]\n/);
  });

  test("may hold its animations in one inline list", async () => {
    const project = await imported();
    const tables = /\[\[animations\]\].*/s;
    project.edit(tables, "");
    const idle = '{ name = "idle", facings = { down = { frames = [0], ms = 7 } } }';
    const walk = `{ name = "walk", facings.side = ${WALK} }`;
    project.edit(/^/, `animations = [\n  ${idle}, # still\n  ${walk},\n]\n`);
    await project.import({ ...LONGER, Run_Side: [D] });
    expect(await project.strips()).toEqual({
      "idle/down": { frames: [0, 1], ms: 7 },
      "walk/side": { frames: [2, 3, 4], ms: 100 },
      "run/side": { frames: [5], ms: 100 },
    });
    expect(project.read()).toContain("# still");
  });

  test("a cell that was given another's labels keeps them", async () => {
    const tinted = { Idle_Down: [FRONT], Walk_Side: [A, recolored(3), C] };
    const project = await imported(tinted);
    project.edit(/$/, "\n[shared]\n2 = 1\n");
    rmSync(project.path("out/labels/002.txt"));
    for (let round = 0; round < 2; round++) {
      expect((await project.import({ ...tinted, Idle_Down: [FRONT, BOB] })).said).toBe("");
      expect(project.read()).toMatch(/\[shared\]\n3 = 2\n$/);
      expect(readdirSync(project.path("out/labels"))).toEqual(["000.txt", "001.txt", "002.txt", "004.txt"]);
    }
    expect((await project.import(LONGER)).said).toContain("frame 3 no longer shares");
    expect(Object.keys(await project.strips())).toContain("walk/side");
  });

  test("a setting that both changed is named", async () => {
    const project = await imported(FIRST, { flags: ["--credit", "Ana"] });
    project.edit('"Ana"', '"Ana and Bo"');
    const { said } = await project.import(FIRST, { flags: ["--credit", "Cy"] });
    expect(said).toContain('`credit` stays as you have it, "Ana and Bo", though the source now gives "Cy"');
  });
});

describe("what the source has lost", () => {
  const full = { ...FIRST, Walk_Up: [BACK], Jump_Down: [BOB] };

  test.each([[[]], [["--force"]]])("is named, and can be asked for first (%s)", async (flags) => {
    const project = await imported(full);
    const before = project.files();
    const asked = await project.import(FIRST, { flags: [...flags, "--dry-run"] });
    expect([asked.dropped, project.files()]).toEqual([["walk/up", "jump"], before]);
    const done = await project.import(FIRST, { flags });
    expect([done.dropped, done.decisions.join("\n"), done.said]).toEqual([asked.dropped, asked.said, ""]);
    expect(asked.said).toMatch(/`walk\/up` is dropped.*\n.*`jump` is dropped/);
  });

  test("goes even if it was edited, and the edits are in a backup", async () => {
    const project = await imported(full);
    const manifest = project.edit("[5], ms = 100 }", "[5], ms = 70 } # quick");
    const labels = project.edit(/^/, "# mine\n", "labels/005.txt");
    const result = await project.import({ ...FIRST, Walk_Up: [BACK], Run_Side: [D] });
    expect(Object.keys(await project.strips())).toEqual(["idle/down", "walk/side", "walk/up", "run/side"]);
    expect([backupsIn(result), result.kept]).toEqual([[manifest, labels], ["template.toml"]]);
    expect(project.read()).toContain("# quick");
  });
});

describe("label files and keys", () => {
  test("follow a frame that is both redrawn and renumbered", async () => {
    const project = new Project();
    await project.import(FIRST, { flags: project.keys(3) });
    const labels = project.edit(/^/, "# mine\n", "labels/001.txt");
    const result = await project.import({ ...LONGER, Walk_Side: [3, 4, 5].map(recolored) });
    expect([result.keys, project.read("labels/002.txt"), result.said]).toEqual([
      ["walk/side/0", "walk/side/2"],
      labels,
      "",
    ]);
  });

  test("two copies of a drawing each keep their own file", async () => {
    const project = await imported({ ...FIRST, Walk_Side: [A, B, A] });
    cpSync(project.path("out/labels/001.txt"), project.path("out/labels/003.txt"));
    const texts = ["001", "003"].map((name) => project.edit(/^/, `# ${name}\n`, `labels/${name}.txt`));
    await project.import({ ...LONGER, Walk_Side: [A, B, A] });
    expect(["002", "004"].map((name) => project.read(`labels/${name}.txt`))).toEqual(texts);
  });

  test("the same --keys, given after the frames have moved, stay on their drawings", async () => {
    const project = new Project();
    const flags = project.keys(1);
    await project.import(FIRST, { flags });
    const swapped = { ...FIRST, Walk_Side: [B, A, C] };
    for (const source of [swapped, swapped, { ...swapped, Idle_Down: [FRONT, BOB] }])
      expect((await project.import(source, { flags })).keys).toEqual(["walk/side/1"]);
  });
});

describe("backups", () => {
  test("--force keeps each file that was edited, and no other", async () => {
    const project = new Project();
    await project.import(FIRST, { flags: project.keys(1) });
    project.edit(WALK, "not TOML");
    project.edit(/^/, "# mine\n", "labels/002.txt");
    writeFileSync(project.path("out/source.png"), png(BACK));
    const before = project.files();
    expect(backupsIn(await project.import(LONGER, { flags: ["--force"] }))).toEqual(
      ["template.toml", "source.png", "keys.png", "labels/002.txt"].map((name) => before[name]),
    );
    expect((await project.import(FIRST, { flags: ["--force"] })).said).toBe("");
  });

  test.each(["confidence.png", "import-record.json"])("a foreign %s is kept", async (name) => {
    const project = await imported();
    writeFileSync(project.path("out", name), "my notes");
    expect(backupsIn(await project.import(FIRST))).toEqual(["my notes"]);
  });

  test("keys that new ones paint over are kept, and keys that are only added to need none", async () => {
    const project = new Project();
    await project.import(FIRST, { flags: project.keys(1) });
    expect((await project.import(FIRST, { flags: project.keys(2) })).said).toBe("");
    const before = project.files()["keys.png"];
    expect(backupsIn(await project.import(FIRST, { flags: project.keys(2, "#5a5a5a") }))).toEqual([before]);
  });
});

test.each(["template.toml", "labels/002.txt", "labels/004.txt"])(
  "%s, saved while the import runs, is not overwritten",
  async (name) => {
    const project = await imported();
    const before = project.files();
    project.draw(LONGER);
    const onProgress = () => writeFileSync(project.path("out", name), "# just now");
    await expect(importToFolder({ ...project.request, onProgress })).rejects.toThrow(
      "changed while the command ran",
    );
    expect(project.files()).toEqual({ ...before, [name]: "# just now" });
    expect(existsSync(project.path("out/unfinished.zip"))).toBe(false);
  },
);

test.each([1, 2, 3])(
  "through random changes to the source, edits stay on their drawings (seed %i)",
  async (seed) => {
    let state = seed;
    const below = (limit) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % limit;
    };
    const unused = [0, 1, 2, 3].flatMap((y) => [1, 2, 7, 8, 9].map((x) => figure("side", { x, y })));
    const source = { Idle_Side: [D], Run_Side: [unused.pop()], Walk_Side: [A, B, C] };
    const project = await imported(source);
    project.edit(
      "{ frames = [2, 3, 4], ms = 100 }",
      '{ frames = [2, 3, 4], ms = [11, 22, 33], events = { 1 = ["step"] } }',
    );
    project.edit(/$/, '\n[[animations]]\nname = "sway"\nfacings.side = { frames = [4, 0, 2], ms = 90 }\n');
    const labels = project.edit(/^/, "# mine\n", "labels/003.txt");

    for (let round = 0; round < 8; round++) {
      const strip = Object.values(source)[below(3)];
      const at = below(strip.length);
      const isEdited = [A, B, C, D].includes(strip[at]);
      if (below(2) === 0 || strip.length === 1) strip.splice(below(strip.length + 1), 0, unused.pop());
      else if (isEdited) strip.push(...strip.splice(at, 1));
      else strip.splice(at, 1);
      await project.import(source);

      const numberOf = (drawing) => Object.values(source).flat().indexOf(drawing);
      const walk = source.Walk_Side;
      expect(await project.strips()).toMatchObject({
        "sway/side": { frames: [C, D, A].map(numberOf), ms: 90 },
        "walk/side": {
          frames: walk.map(numberOf),
          ms: walk.map((drawing) => [11, 22, 33][[A, B, C].indexOf(drawing)] ?? 100),
          events: { [walk.indexOf(B)]: ["step"] },
        },
      });
      expect(project.read(`labels/${String(numberOf(B)).padStart(3, "0")}.txt`)).toBe(labels);
    }
  },
);

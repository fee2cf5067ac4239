import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadTemplateFolder, readImage } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { animationFile, cel, dwords, layer } from "../support/aseprite.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { CELL, figure, png, sheetOf } from "./figures.ts";

type Frames = Readonly<Record<string, Image>>;
type Run = Awaited<ReturnType<typeof spriteskin>>;

const FRAMES: Frames = {
  Idle_Down: figure("down"),
  Idle_Side: figure("side"),
  Punch_Down: figure("down"),
  Punch_Side: figure("side", { x: 8 }),
};

function spriteOf(frames: Frames, extra: Buffer[] = []): Buffer {
  const tags = Object.keys(frames).map((name, from) => ({ name, from, to: from }));
  return animationFile(Object.values(frames), tags, extra);
}

/** A scratch folder in which `hero.aseprite` is imported to `out`. */
class Project {
  readonly path = scratch();

  import(frames: Frames = FRAMES, ...options: string[]): Promise<Run> {
    writeFileSync(this.path("hero.aseprite"), spriteOf(frames));
    return spriteskin("import", this.path("hero.aseprite"), "--out", this.path("out"), "--json", ...options);
  }

  read(name: string): string {
    return readFileSync(this.path("out", name), "utf8");
  }

  edit(name: string, from: string, to: string): string {
    expect(this.read(name)).toContain(from);
    writeFileSync(this.path("out", name), this.read(name).replace(from, to));
    return this.read(name);
  }
}

async function imported(): Promise<Project> {
  const project = new Project();
  expect((await project.import()).code).toBe(0);
  return project;
}

describe("import", () => {
  test("writes a folder that loads, and reports it", async () => {
    const project = new Project();
    expect((await project.import(FRAMES, "--credit", "Drawn by Ana")).json()).toMatchObject({
      sourceFrames: 4,
      labelFiles: 3,
      frames: 6,
      warnings: [],
      animations: [
        { name: "idle", facings: ["down", "side", "side_l"] },
        { name: "punch", aliases: ["attack"], loop: false },
      ],
    });
    expect(readdirSync(project.path("out", "labels"))).toEqual(["000.txt", "001.txt", "003.txt"]);
    const template = await loadTemplateFolder(project.path("out"));
    expect([stepsOf(template).length, template.credit]).toEqual([6, "Drawn by Ana"]);
  });

  test("leaves a layer named labels out of the drawing", async () => {
    const keys = [layer({ name: "Labels" }), cel(dwords(hexToRgba("#ffd23c")), { layer: 1, x: 11, y: 8 })];
    const path = scratch({ "HERO.ASE": spriteOf(FRAMES, keys) });
    await spriteskin("import", path("HERO.ASE"), "--out", path("out"));
    expect(await readImage(path("out", "source.png"))).toEqual(sheetOf([Object.values(FRAMES)]));
  });

  test("cuts a sheet with a margin and gutters", async () => {
    const sheet = createImage(60, 40);
    drawImage(sheet, figure("down"), { x: 3 + CELL.width + 2, y: 4 });
    const layout =
      'cell = [24, 28]\noffset = [3, 4]\nspacing = [2, 0]\n[[animations]]\nname = "idle"\nrows = { down = 0 }\ncolumns = [1]';
    const path = scratch({ "sheet.png": png(sheet), "layout.toml": layout });
    await spriteskin("import", path("sheet.png"), "--layout", path("layout.toml"), "--out", path("out"));
    const [{ step }] = stepsOf(await loadTemplateFolder(path("out")));
    expect([step.source, step.frame.drawn]).toEqual([{ x: 29, y: 4 }, figure("down").pixels]);
  });

  test("refuses a folder of other files, and names a misspelt preset", async () => {
    const path = scratch({ "hero.aseprite": spriteOf(FRAMES) });
    const intoOwn = await spriteskin("import", path("hero.aseprite"), "--out", path(), "--force");
    expect([intoOwn.code, readdirSync(path())]).toEqual([1, ["hero.aseprite"]]);
    const misspelt = await spriteskin(
      "import",
      path("hero.aseprite"),
      "--out",
      path("out"),
      "--layout",
      "lcp",
    );
    expect(misspelt.stderr).toContain("did you mean `lpc`");
  });
});

describe("importing again", () => {
  test("keeps edited files time after time, and refreshes the others", async () => {
    const project = await imported();
    const labels = project.edit("labels/000.txt", "TT", "NN");
    project.edit("template.toml", '"#a87058" = "shade"', '"#a87058" = "light" # softer');
    const manifest = project.edit("template.toml", "loop = false", "# mine\nloop = true");
    const redrawn = { ...FRAMES, Punch_Side: figure("side", { x: 9 }) };
    for (let round = 0; round < 2; round++) {
      expect((await project.import(redrawn)).json()).toMatchObject({
        kept: ["template.toml", "labels/000.txt"],
        warnings: [],
      });
      expect([project.read("labels/000.txt"), project.read("template.toml")]).toEqual([labels, manifest]);
    }
    expect(project.read("labels/003.txt")).toContain("head=side@10,5");
  });

  test("carries new frames and colours into an edited manifest, and moves edited labels with their frame", async () => {
    const project = await imported();
    const labels = project.edit("labels/001.txt", "HH", "NN");
    project.edit("template.toml", 'name = "punch"', 'name = "jab" # renamed');
    const result = await project.import({ Wave_Up: figure("up", { colors: { s: "#985f50" } }), ...FRAMES });
    expect(result.json()).toMatchObject({ kept: ["template.toml", "labels/002.txt"], warnings: [] });
    expect(project.read("labels/002.txt")).toBe(labels);
    expect(project.read("template.toml")).toContain('name = "jab" # renamed');
    const steps = stepsOf(await loadTemplateFolder(project.path("out")));
    expect(steps.find(({ address }) => address === "jab/side/0")?.step.source?.x).toBe(4 * CELL.width);
    expect(steps.map(({ address }) => address)).toContain("wave/up/0");
  });

  test("drops an animation that the source has lost", async () => {
    const project = await imported();
    project.edit("template.toml", "version = 1", "# mine\nversion = 1");
    const result = await project.import({ Idle_Down: FRAMES.Idle_Down, Idle_Side: FRAMES.Idle_Side });
    expect(result.json()).toMatchObject({ animations: [{ name: "idle" }], labelFiles: 2, warnings: [] });
    expect(project.read("template.toml")).toContain("# mine");
  });

  test("keeps and reports an edited file whose frame was redrawn", async () => {
    const project = await imported();
    const labels = project.edit("labels/003.txt", "HH", "NN");
    const result = (await project.import({ ...FRAMES, Punch_Side: figure("side", { y: 3 }) })).json();
    expect(project.read("labels/003.txt")).toBe(labels);
    expect(result.decisions.join()).toContain("labels/003.txt was edited, and its frame has been redrawn");
    expect(result.warnings[0].file).toContain("003.txt");
  });

  test("keeps edits when its record is gone, and takes CRLF for no edit", async () => {
    const project = await imported();
    const labels = project.edit("labels/000.txt", "TT", "NN");
    writeFileSync(
      project.path("out", "labels/001.txt"),
      project.read("labels/001.txt").replaceAll("\n", "\r\n"),
    );
    rmSync(project.path("out", "import-record.json"));
    expect((await project.import()).json().kept).toEqual(["labels/000.txt"]);
    expect(project.read("labels/000.txt")).toBe(labels);
  });

  test("stops at a repainted source.png", async () => {
    const project = await imported();
    writeFileSync(project.path("out", "source.png"), png(figure("up")));
    expect((await project.import()).json().errors[0].message).toContain("--force");
  });

  test("--force starts afresh", async () => {
    const project = await imported();
    const fresh = [project.read("labels/000.txt"), project.read("template.toml")];
    project.edit("labels/000.txt", "TT", "NN");
    project.edit("template.toml", "loop = false", "not TOML");
    expect((await project.import()).code).toBe(1);
    await project.import(FRAMES, "--force");
    expect([project.read("labels/000.txt"), project.read("template.toml")]).toEqual(fresh);
  });
});

describe("edits that have not been spread", () => {
  const build = async ({ path }: Project): Promise<string> =>
    (await spriteskin("build", "kid", "--template", path("out"), "--out", path("sprites"))).stderr;
  const unspread = (said: string): string | undefined =>
    /the edits to (.*) have not been spread/.exec(said)?.[1];

  test("are named by build and check, until the command that they give is run", async () => {
    const project = await imported();
    expect(unspread(await build(project))).toBeUndefined();
    for (const letters of ["NN", "HH"]) {
      project.edit("labels/000.txt", "TT", letters);
      const said = await build(project);
      expect(unspread(said)).toBe("000.txt");
      expect(unspread((await spriteskin("check", project.path("out"))).stderr)).toBe("000.txt");
      const [, source, out] = /`spriteskin import "(.*)" --out "(.*)"`/.exec(said) ?? [];
      expect((await spriteskin("import", source, "--out", out)).code).toBe(0);
      expect(unspread(await build(project))).toBeUndefined();
    }
  });

  test("include a swap and a file that is dropped in, but not new line endings", async () => {
    const project = await imported();
    await spriteskin("swap", project.path("out"), "idle/side/0", "--legs");
    writeFileSync(project.path("out", "labels/002.txt"), project.read("labels/000.txt"));
    writeFileSync(
      project.path("out", "labels/003.txt"),
      project.read("labels/003.txt").replaceAll("\n", "\r\n"),
    );
    expect(unspread(await build(project))).toBe("001.txt, 002.txt");
  });

  test("are not guessed at from an older record, or a damaged one", async () => {
    const project = await imported();
    project.edit("labels/000.txt", "TT", "NN");
    await project.import();
    const older = { ...JSON.parse(project.read("import-record.json")), spread: undefined };
    for (const text of [JSON.stringify(older), "{"]) {
      writeFileSync(project.path("out", "import-record.json"), text);
      expect(await build(project)).not.toMatch(/spread|error/);
    }
  });
});

describe("labels", () => {
  test("draws a review picture for each animation", async () => {
    const project = await imported();
    const { stdout } = await spriteskin("labels", project.path("out"));
    expect(stdout).toContain(project.path("out", "review"));
    expect(readdirSync(project.path("out", "review"))).toEqual([
      ".spriteskin-record",
      "idle.png",
      "punch.png",
    ]);
  });

  test("--png has the label colours in the source's layout", async () => {
    const project = await imported();
    await spriteskin("labels", project.path("out"), "--png", project.path("labels.png"));
    const { width, pixels } = await readImage(project.path("labels.png"));
    const source = await readImage(project.path("out", "source.png"));
    expect(pixels.map((color) => Number(color !== 0))).toEqual(
      source.pixels.map((color) => Number(color !== 0)),
    );
    const third = 2 * CELL.width;
    const colors = [pixels[5 * width + third + 11], pixels[14 * width + third + 7]];
    expect(colors).toEqual(["#ffd23c", "#2850c8"].map(hexToRgba));
  });
});

describe("frames", () => {
  test("writes each frame as a numbered picture", async () => {
    const path = scratch({ "hero.aseprite": spriteOf(FRAMES) });
    await spriteskin("frames", path("hero.aseprite"), "--out", path("out"));
    expect(readdirSync(path("out"))).toEqual([".spriteskin-record", "0.png", "1.png", "2.png", "3.png"]);
    expect(await readImage(path("out", "3.png"))).toEqual(FRAMES.Punch_Side);
  });

  test("writes nothing for a damaged file", async () => {
    const path = scratch({ "hero.aseprite": spriteOf(FRAMES).subarray(0, 400) });
    const { code, stderr } = await spriteskin("frames", path("hero.aseprite"), "--out", path("out"));
    expect([code, existsSync(path("out"))]).toEqual([1, false]);
    expect(stderr).toContain("damaged");
  });
});

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import type { Box } from "../../src/pixels/geometry.ts";
import { createImage, fillBox, type Image } from "../../src/pixels/image.ts";
import { animationFile, cel, dwords, layer } from "../support/aseprite.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { CELL, figure, png } from "./figures.ts";

type Frames = Readonly<Record<string, Image>>;
type Run = Awaited<ReturnType<typeof spriteskin>>;
type Stroke = readonly [frame: number, box: Box, color: string];

const FRAMES: Frames = {
  Idle_Down: figure("down"),
  Idle_Side: figure("side"),
  Idle_Left: figure("side_l"),
  Jump_Down: figure("down", { x: 8, y: 2 }),
  Jump_Side: figure("side", { x: 7, y: 3 }),
  Punch_Down: figure("down"),
};
const NECK = "#c8962d";
/** The whole chest of the front view, which no guess would take for a neck. */
const CHEST: Box = { x: 10, y: 14, width: 4, height: 4 };

class Project {
  readonly path = scratch();

  import(options: readonly string[] = [], frames = FRAMES, extra: Buffer[] = []): Promise<Run> {
    const tags = Object.keys(frames).map((name, from) => ({ name, from, to: from }));
    writeFileSync(this.path("hero.aseprite"), animationFile(Object.values(frames), tags, extra));
    return this.run("import", this.path("hero.aseprite"), "--out", this.path("out"), ...options);
  }

  run(...args: string[]): Promise<Run> {
    return spriteskin(...args, "--json");
  }

  /** Writes a key sheet, and returns the options that pass it. */
  keys(strokes: readonly Stroke[], scale = 1): string[] {
    const sheet = createImage(CELL.width * Object.keys(FRAMES).length * scale, CELL.height * scale);
    for (const [frame, box, color] of strokes)
      fillBox(sheet, { ...box, x: box.x + frame * CELL.width }, hexToRgba(color));
    writeFileSync(this.path("keys.png"), png(sheet));
    return ["--keys", this.path("keys.png")];
  }

  file(number: number): string {
    return this.path("out", "labels", `00${number}.txt`);
  }

  text(number: number): string {
    return readFileSync(this.file(number), "utf8");
  }

  letters(number: number, x: number, y: number, count = 1): string {
    return this.text(number)
      .split("\n")
      [y + 1].split("|")[2]
      .slice(x, x + count);
  }
}

describe("painted keys", () => {
  test("are kept exactly, reach other frames, and outlast the flag", async () => {
    const project = new Project();
    await project.import();
    expect(project.letters(3, 12, 12, 4)).not.toContain("N");
    for (const options of [project.keys([[0, CHEST, NECK]]), []]) {
      expect((await project.import(options)).json().keys).toEqual(["idle/down/0"]);
      expect([project.letters(0, 10, 17, 4), project.letters(3, 12, 12, 4)]).toEqual(["NNNN", "NNNN"]);
    }
    expect((await project.import(["--force"])).json().keys).toEqual([]);
    expect((await project.import()).json().keys).toEqual([]);
  });

  test("a few strokes do not flood the rest of the figure", async () => {
    const project = new Project();
    await project.import(project.keys([[0, { x: 7, y: 16, width: 2, height: 2 }, "#ff50c8"]]));
    const places = [project.letters(3, 13, 12), project.letters(3, 11, 19), project.letters(4, 11, 8)];
    expect(places).toEqual(["T", "p", "H"]);
  });

  test("add up over imports, and grey withdraws them", async () => {
    const project = new Project();
    await project.import(project.keys([[0, CHEST, NECK]]));
    expect((await project.import(project.keys([[1, CHEST, NECK]]))).json().keys).toEqual([
      "idle/down/0",
      "idle/side/0",
    ]);
    expect((await project.import(project.keys([[0, CHEST, "#5a5a5a"]]))).json().keys).toEqual([
      "idle/side/0",
    ]);
  });

  test("an either colour has its side worked out, and a sided one is obeyed", async () => {
    const project = new Project();
    const arms = [7, 15].map((x): Stroke => [0, { x, y: 15, width: 2, height: 3 }, "#4678ff"]);
    await project.import(project.keys([...arms, [3, { x: 10, y: 16, width: 3, height: 3 }, "#ffaa6e"]]));
    expect([project.letters(0, 7, 17, 2), project.letters(0, 15, 17, 2)]).toEqual(["RR", "LL"]);
    expect(project.letters(3, 11, 17, 2)).toBe("QQ");
  });

  test("cross to the mirrored facing with their sides exchanged", async () => {
    const project = new Project();
    await project.import(project.keys([[1, { x: 10, y: 13, width: 4, height: 3 }, "#c82896"]]));
    expect([project.letters(1, 10, 14, 2), project.letters(2, 12, 14, 2)]).toEqual(["rr", "ll"]);
  });

  test("on a frame that shares a file, label that file", async () => {
    const project = new Project();
    await project.import(project.keys([[5, CHEST, NECK]]));
    expect([project.letters(0, 10, 17, 4), existsSync(project.file(5))]).toEqual(["NNNN", false]);
  });

  test("may be on a hidden, translucent layer named labels", async () => {
    const project = new Project();
    const paint = cel(dwords(hexToRgba("#ffffff")), { layer: 1, x: 11, y: 8 });
    await project.import([], FRAMES, [layer({ name: "labels", flags: 0, opacity: 128 }), paint]);
    expect(project.letters(0, 11, 8)).toBe("X");
  });

  test("follow their frame when it is renumbered, and are reported when it is redrawn", async () => {
    const project = new Project();
    await project.import(project.keys([[1, CHEST, NECK]]));
    const longer = { Idle_Up: figure("up"), ...FRAMES };
    expect((await project.import([], longer)).json()).toMatchObject({ keys: ["idle/side/0"], decisions: [] });
    const redrawn = await project.import([], { ...longer, Idle_Side: figure("side", { x: 5 }) });
    expect(redrawn.json().decisions.join()).toContain("idle/side/0 has been redrawn");
    expect(project.letters(2, 10, 15, 3)).toBe("NNN");
  });

  test("are set aside when their frame is gone", async () => {
    const project = new Project();
    await project.import(project.keys([[4, CHEST, NECK]]));
    const stored = readFileSync(project.path("out", "keys.png"));
    const { decisions } = (await project.import([], { Idle_Down: FRAMES.Idle_Down })).json();
    expect(decisions.join()).toContain("keys.old1.png");
    expect(readFileSync(project.path("out", "keys.old1.png"))).toEqual(stored);
  });

  test("of the wrong size or colour are refused before anything is written", async () => {
    const project = new Project();
    const enlarged = await project.import(project.keys([], 2));
    expect(enlarged.json().errors[0].message).toMatch(/288×56.*144×28.*enlarged 2 times/);
    const { code, json } = await project.import(project.keys([[1, CHEST, "#3cab5c"]]));
    expect(json().errors[0].message).toMatch(/^pixel 34,14 .*#3cab5c.*nearest is #3caa5a \(torso\)/);
    expect([code, existsSync(project.path("out"))]).toEqual([1, false]);
  });

  test("can be what labels --png wrote", async () => {
    const project = new Project();
    await project.import(project.keys([[0, CHEST, NECK]]));
    const before = [0, 1, 2, 3, 4].map((number) => project.text(number));
    await project.run("labels", project.path("out"), "--png", project.path("all.png"));
    const { keys } = (await project.import(["--force", "--keys", project.path("all.png")])).json();
    expect([keys.length, ...[0, 1, 2, 3, 4].map((number) => project.text(number))]).toEqual([6, ...before]);
  });
});

describe("label files as keys", () => {
  test("an edited file teaches other frames, import after import", async () => {
    const project = new Project();
    await project.import();
    const edited = project.text(0).replaceAll("T", "N");
    writeFileSync(project.file(0), edited);
    for (let round = 0; round < 3; round++) {
      expect((await project.import()).json()).toMatchObject({
        keys: ["idle/down/0"],
        kept: ["labels/000.txt"],
      });
      expect([project.text(0), project.letters(3, 13, 12, 2)]).toEqual([edited, "NN"]);
    }
  });

  test("so does one dropped into a new folder", async () => {
    const [first, second] = [new Project(), new Project()];
    await first.import(first.keys([[0, CHEST, NECK]]));
    mkdirSync(second.path("out", "labels"), { recursive: true });
    copyFileSync(first.file(0), second.file(0));
    await second.import();
    expect(second.letters(3, 12, 12, 4)).toBe("NNNN");
  });
});

describe("suggestions and confidence", () => {
  test("suggestions skip keys and their copies, and spread over poses", async () => {
    const project = new Project();
    await project.import();
    const suggest = async (count: string): Promise<{ address: string }[]> =>
      (await project.run("labels", project.path("out"), "--suggest", count)).json().frames;
    expect((await suggest("2")).map(({ address }) => address.includes("/down/")).sort()).toEqual([
      false,
      true,
    ]);

    await project.import(project.keys([[5, CHEST, NECK]]));
    const frames = await suggest("9");
    expect(frames[0].address).toContain("/side");
    expect(frames).toHaveLength(4);
    expect(frames).toContainEqual({ address: "jump/down/0", x: 3 * CELL.width, y: 0 });
  });

  test("a picture of the suggested frames has no others, so that only they become keys", async () => {
    const project = new Project();
    await project.import();
    const picture = project.path("suggested.png");
    const run = await project.run(
      "labels",
      project.path("out"),
      "--suggest",
      "2",
      "--png",
      picture,
      "--json",
    );
    const { width, pixels } = await readImage(picture);
    const painted = [...pixels].flatMap((color, index) =>
      color === 0 ? [] : (index % width) - (index % CELL.width),
    );
    expect(new Set(painted)).toEqual(new Set(run.json().frames.map(({ x }) => x)));
    expect(run.json().frames).toHaveLength(2);
  });

  test("painted pixels are certain, and guessed ones are not", async () => {
    const project = new Project();
    await project.import(project.keys([[0, CHEST, NECK]]));
    const { width, pixels } = await readImage(project.path("out", "confidence.png"));
    expect(pixels[15 * width + 11]).toBe(hexToRgba("#ffffff"));
    expect(pixels[15 * width + CELL.width + 11] & 255).toBeLessThan(240);
  });
});

describe("swap", () => {
  test("exchanges one pair of limbs, by the frame's address or its mirror's, and counts as an edit", async () => {
    const project = new Project();
    await project.import();
    const before = `# mine\n${project.text(4)}`.replaceAll("\n", "\r\n");
    writeFileSync(project.file(4), before);
    await project.run("swap", project.path("out"), "jump/side/0", "--legs");
    const twins: Record<string, string> = { P: "Q", Q: "P", p: "q", q: "p" };
    expect(project.text(4)).toBe(before.replace(/[PQpq](?=[\w.]*\|\r)/g, (letter) => twins[letter]));
    expect(project.text(4)).not.toBe(before);
    await project.run("swap", project.path("out"), "jump/side_l/0", "--legs");
    expect(project.text(4)).toBe(before);

    const { files } = (await project.run("swap", project.path("out"), "punch/down/0", "--arms")).json();
    expect(files[0].frames).toEqual(["idle/down/0", "punch/down/0"]);
    expect((await project.import()).json().kept).toContain("labels/000.txt");
  });

  test("needs limbs and a frame that exists", async () => {
    const project = new Project();
    await project.import();
    expect((await project.run("swap", project.path("out"), "idle/down/0")).code).toBe(2);
    const messageFor = async (address: string): Promise<string> =>
      (await project.run("swap", project.path("out"), address, "--arms")).json().errors[0].message;
    expect(await messageFor("idel/down/0")).toContain("did you mean `idle/down/0`");
    expect(await messageFor("idle/down/4")).toContain("to idle/down/0");
  });
});

import { describe, expect, test } from "vitest";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { analyseSource } from "../../src/import/analysis/analyse-source.ts";
import { type ImportedTemplate, importTemplate } from "../../src/import/import-template.ts";
import { gaplessGrid } from "../../src/import/source/source.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { bundledNetwork } from "../../src/project/import/networks.ts";
import { HUMANOID, labelSetOf } from "../../src/template/body-plan.ts";
import type { ManifestAnimation } from "../../src/template/manifest.ts";
import { CELL, COLORS, drawRows, figure, sheetOf, VIEWS } from "./figures.ts";

const STANDING = [figure("down"), figure("side"), figure("up")];

/** Imports three standing frames, and then as frame 3 one more in an animation of its own. */
function importWith(extra?: { name: string; cell: Image }, standing = STANDING): ImportedTemplate {
  const strip = (number: number): { frames: number[]; ms: number } => ({ frames: [number], ms: 100 });
  const animations: ManifestAnimation[] = [
    { name: "idle", aliases: [], loop: true, facings: { down: strip(0), side: strip(1), up: strip(2) } },
  ];
  if (extra) animations.push({ name: extra.name, aliases: [], loop: true, facings: { down: strip(3) } });
  const picture = sheetOf([extra ? [...standing, extra.cell] : standing]);
  const survey = analyseSource(
    {
      file: "sheet.png",
      picture,
      grid: gaplessGrid(CELL.width, CELL.height),
      animations,
      decisions: [],
    },
    HUMANOID,
  );
  return importTemplate(survey, { network: bundledNetwork(nodeHost, HUMANOID) });
}

function headerOf({ labels }: ImportedTemplate, number: number): string | undefined {
  return labels.get(number)?.split("\n")[0];
}

function labelAt({ labels }: ImportedTemplate, number: number, x: number, y: number): string | undefined {
  return labels.get(number)?.split("\n")[y + 1].split("|")[2][x];
}

/** The standing frames with the front view's face rows replaced. */
function withFace(rows: readonly string[], colors: Record<string, string>): Image[] {
  const front = drawRows(VIEWS.down.toSpliced(2, rows.length, ...rows), { colors });
  return [front, figure("side", { colors }), figure("up", { colors })];
}

describe("tones", () => {
  const FACE = [" #..h.....# ", " #llllllll# ", " #.wi..iw.# ", " #b......b# "];

  test("colours are sorted by lightness, outline, hue and place", () => {
    const colors = { h: "#fce0c0", l: "#dca880", w: "#ffffff", i: "#3060c0", b: "#e890b0" };
    const { manifest } = importWith(undefined, withFace(FACE, colors));
    expect(manifest.ink).toBe("#201820");
    expect(manifest.tones).toEqual({
      "#ffffff": "sclera",
      "#fce0c0": "highlight",
      "#e8b890": "base",
      "#dca880": "light",
      "#e890b0": "blush",
      "#a87058": "shade",
      "#3060c0": "iris",
      "#201820": "ink",
    });
  });

  test("the five standard colours keep their tones, whichever is commonest", () => {
    const colors = { ".": "#b9b3a1", s: "#faf3e8", l: "#e7d5c6", b: "#d19da7", "#": "#2f2522" };
    const { manifest } = importWith(undefined, withFace([" #b..ll..b# "], colors));
    expect(manifest.tones).toEqual({
      "#faf3e8": "base",
      "#e7d5c6": "light",
      "#b9b3a1": "shade",
      "#d19da7": "blush",
      "#2f2522": "ink",
    });
  });

  test.each([
    ["dark", "#283048", "#141820"],
    ["black", "#000000", "#000000"],
    ["middling", "#b06840", "#784028"],
  ])("a pale edge round a %s fill is the ink", (_, base, shade) => {
    const colors = { "#": "#f4f0dc", ".": base, s: shade };
    const standing = (["down", "side", "up"] as const).map((view) => figure(view, { colors }));
    const imported = importWith(undefined, standing);
    expect(imported.manifest.ink).toBe("#f4f0dc");
    expect(imported.manifest.tones).toEqual({ "#f4f0dc": "ink", [shade]: "shade", [base]: "base" });
    expect([labelAt(imported, 0, 11, 7), labelAt(imported, 0, 11, 15)]).toEqual(["H", "T"]);
  });

  test("pale skin with no outline is not taken for one", () => {
    const colors = { "#": COLORS["."], s: "#683828" };
    const standing = (["down", "side", "up"] as const).map((view) => figure(view, { colors }));
    const { manifest } = importWith(undefined, standing);
    expect([manifest.ink, manifest.tones[COLORS["."]]]).toEqual([undefined, "base"]);
  });

  test("a white flash changes no tone, and is still the body", () => {
    const imported = importWith({
      name: "hurt",
      cell: figure("down", { colors: { ".": "#ffffff", s: "#ffffff" } }),
    });
    expect(imported.manifest.tones).toMatchObject(importWith().manifest.tones);
    expect(labelAt(imported, 3, 11, 15)).toBe("T");
  });
});

describe("heads", () => {
  test("the size comes from the standing frames, at any scale", () => {
    expect(importWith().manifest.head).toEqual({ down: [10, 7], side: [10, 7], up: [10, 7] });
    const tall = VIEWS.down.toSpliced(2, 0, VIEWS.down[2], VIEWS.down[2]);
    expect(importWith(undefined, STANDING.with(0, drawRows(tall))).manifest.head.down).toEqual([10, 9]);
  });

  test("it is followed as the figure moves", () => {
    expect(headerOf(importWith({ name: "jump", cell: figure("down", { x: 8, y: 1 }) }), 3)).toMatch(
      /head=down@9,1$/,
    );
  });

  test("only an attack may turn it", () => {
    expect(headerOf(importWith({ name: "punch", cell: figure("side_l") }), 3)).toContain(
      "head=side(flip)@7,5",
    );
    expect(headerOf(importWith({ name: "wave", cell: figure("side_l") }), 3)).toContain("head=down@");
  });

  test("a fallen figure's head is turned, and its body lies beside it", () => {
    const rows = VIEWS.down;
    const lying = [...rows[0]].map((_, x) =>
      rows
        .map((row) => row[x])
        .reverse()
        .join(""),
    );
    const imported = importWith({ name: "death", cell: drawRows(lying, { x: 2, y: 10 }) });
    expect(headerOf(imported, 3)).toContain("head=down@14,11 turns=1");
    expect([labelAt(imported, 3, 17, 15), labelAt(imported, 3, 10, 15)]).toEqual(["H", "T"]);
  });
});

describe("first labels", () => {
  const PLACES = [
    [11, 8],
    [11, 15],
    [7, 14],
    [7, 17],
    [16, 14],
    [9, 20],
    [9, 22],
    [14, 20],
    [14, 22],
  ];

  test("parts are found, and sides are the figure's own", () => {
    const imported = importWith();
    const lettersOf = (number: number): string =>
      PLACES.map(([x, y]) => labelAt(imported, number, x, y)).join("");
    expect(lettersOf(0)).toBe("HTRrLPpQq");
    expect(lettersOf(2)).toBe("HTLlRQqPp");
  });

  test("looking right, the near limbs are the right ones", () => {
    const imported = importWith();
    const chestRow = [9, 10, 11, 12, 13, 14].map((x) => labelAt(imported, 1, x, 15)).join("");
    expect([chestRow.includes("R"), chestRow.includes("T"), chestRow.includes("L")]).toEqual([
      true,
      true,
      false,
    ]);
    expect([labelAt(imported, 1, 10, 20), labelAt(imported, 1, 13, 20)]).toEqual(["P", "Q"]);
  });

  test("a ground shadow and a weapon are kept as drawn", () => {
    const cell = figure("down");
    drawImage(cell, drawRows(["oooooooooo"], { x: 7, y: 24, colors: { o: "#00000060" } }), { x: 0, y: 0 });
    drawImage(cell, drawRows(["m", "m", "m", "m"], { x: 18, y: 13, colors: { m: "#80a0c8" } }), {
      x: 0,
      y: 0,
    });
    const imported = importWith({ name: "sword", cell });
    expect([
      labelAt(imported, 3, 10, 24),
      labelAt(imported, 3, 18, 14),
      labelAt(imported, 3, 11, 15),
    ]).toEqual(["K", "K", "T"]);
  });

  test("an empty frame has no labels", () => {
    const imported = importWith({ name: "vanish", cell: createImage(CELL.width, CELL.height) });
    expect(imported.labels.get(3)).not.toMatch(/\|\.*[A-Za-z][\w.]*\|\n/);
  });

  test("a large figure is labelled at a coarser grain, and its keys still exactly", () => {
    const scale = 6;
    const [width, height] = [CELL.width * scale, CELL.height * scale];
    const picture = createImage(width, height);
    drawImage(picture, figure("down"), { x: 0, y: 0 }, scale);
    const animations = [
      { name: "idle", aliases: [], loop: true, facings: { down: { frames: [0], ms: 100 } } },
    ];
    const survey = analyseSource(
      {
        file: "big.png",
        picture,
        grid: gaplessGrid(width, height),
        animations,
        decisions: [],
      },
      HUMANOID,
    );
    const labels = new Uint32Array(width * height);
    labels[90 * width + 70] = labelSetOf(HUMANOID, ["neck"]);
    labels[90 * width + 71] = labelSetOf(HUMANOID, ["fx"]);
    const imported = importTemplate(survey, {
      network: bundledNetwork(nodeHost, HUMANOID),
      keys: new Map([[0, { labels, isFile: false }]]),
    });
    const letters = [
      [70, 90],
      [71, 90],
      [70, 50],
      [58, 135],
    ].map(([x, y]) => labelAt(imported, 0, x, y));
    expect(letters).toEqual(["N", "X", "H", "p"]);
  });

  test("equal frames share a file only within a facing", () => {
    expect(importWith({ name: "wave", cell: figure("down") }).manifest.shared).toEqual({ 3: 0 });
    expect(importWith({ name: "wave", cell: figure("up") }).manifest.shared).toEqual({});
  });
});

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { describe, expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { characterFlaws } from "../../src/query/craft.ts";
import { dress } from "../../src/skin/dress.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { labelFile } from "../support/dressing.ts";

const BLOB = ["", "   #######", ...Array(7).fill("  #.......#"), "   #######", ""].map((row) =>
  row.padEnd(14),
);
const withPixel = (rows, x, y, tone) => rows.with(y, rows[y].slice(0, x) + tone + rows[y].slice(x + 1));
const moved = (rows, dx) => rows.map((row) => (" ".repeat(dx) + row).slice(0, row.length));
const STAIRCASE = ["  ###", " ##.#", "##..#", "#...#", " ### "];
const JAGGY = [3, 3, 3, 4, 5, 5, 5].map((width) => "#".repeat(width));

/** A template of one strip. Its torso stands on its legs, unless `labelAt` says otherwise. */
function figureOf(frames, { keys = "", labelAt = () => undefined, headAt = () => "side@5,2" } = {}) {
  const labelled = (rows, number) =>
    rows.map((row, y) => {
      const labels = [...row].map((tone, x) =>
        tone === " " ? "." : (labelAt(x, y, number) ?? (y > 6 ? "P" : "T")),
      );
      return `${row}|${labels.join("")}`;
    });
  return {
    "figure/template.toml": `cell = [${frames[0][0].length}, ${frames[0].length}]\nhead.side = [1, 1]
      [[animations]]\nname = "walk"\n${keys}\nfacings.side = { frames = [${[...frames.keys()]}], ms = 100 }`,
    ...Object.fromEntries(
      frames.map((rows, number) => [
        `figure/labels/${number}.txt`,
        labelFile(labelled(rows, number), headAt(number)),
      ]),
    ),
  };
}

/** Each warning as `file:line message`. */
async function warningsIn(files, target, ...flags) {
  const path = scratch(files);
  const { errors, warnings } = (await spriteskin("check", path(target), "--json", ...flags)).json();
  expect(errors).toEqual([]);
  return warnings.map(
    ({ file, line, message }) => `${relative(path(), file).replaceAll("\\", "/")}:${line} ${message}`,
  );
}

const ofKind = (warnings, kind) => warnings.filter((warning) => warning.includes(` ${kind}`));
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;
const grid = (rows) => JSON.stringify(rows.join("\n").replaceAll(".", "w").replaceAll(" ", "."));
const drawn = (rows, keys) =>
  `type = "stamp", on = "head", head_size = [1, 1], outline = "none", legend = { "#" = "#201820", w = "#ffffff" }, grids."*" = ${grid(rows)}, ${keys}`;
const dot = (keys) =>
  `type = "stamp", on = "head", head_size = [1, 1], legend.w = "#ffffff", grids."*" = "www", ${keys}`;

/** A hand shows for one frame, and the head's box drifts, in a drawing that holds still. */
const STILL = figureOf([BLOB, BLOB, BLOB, BLOB], {
  labelAt: (x, y, number) => (x === 6 && y === 4 && number === 1 ? "r" : undefined),
});
const DRIFTING = figureOf([BLOB, BLOB, BLOB, BLOB], { headAt: (number) => `side@${4 + number},2` });

const FAULTY_RULES = [
  ["loose piece", dot("padding = [0, 8]")],
  ["clipping", drawn([".", ".", ".", "."], "padding = [0, 4]")],
  ["open outline", 'type = "all", part = "legs", color = "#f0e0d0", ink = true'],
  ["doubled outline", drawn(STAIRCASE, "padding = [2, 6]")],
  ["jaggy", drawn(JAGGY, "padding = [0, 8]")],
  ["orphan", 'type = "stripe", part = "torso", color = "#ffffff", skip = 2, top = 1'],
  ["flicker", 'type = "all", part = "hand_r", color = "#ffffff"'],
  [
    "jumping seam",
    drawn(
      ["##", "##", "##", "##", "##", "##"].map((row) => row.repeat(2)),
      "padding = [2, 6]",
    ),
    DRIFTING,
  ],
];
const SOUND_RULE = '{ type = "rows", part = "legs", color = "#804040" }';
const rulesAround = (rule) => `rules = [\n${SOUND_RULE},\n{ ${rule} },\n${SOUND_RULE},\n]\n`;
const BARE = 'template = "figure"\npalette.skin = "#a08060"\nparts.figure = "skin"\n';
const WEARING = `${BARE}wear = [{ item = "thing" }]`;
const itemOf = (text) => `slot = "coat"\n${text}`;

describe.each([
  ["a recipe", "hero.toml", (text) => ({ "hero.toml": BARE + text })],
  ["an item", "items/thing.toml", (text) => ({ "hero.toml": WEARING, "items/thing.toml": itemOf(text) })],
])("a fault in %s", (_, file, filesWith) => {
  test.each(FAULTY_RULES)("is told once, at its rule: %s", async (kind, rule, figure = STILL) => {
    const files = { ...figure, ...filesWith(rulesAround(rule)) };
    expect(ofKind(await warningsIn(files, "hero.toml"), kind)).toEqual([
      expect.stringContaining(`${file}:${lineOf(files[file], rule)} ${kind} at walk/side/`),
    ]);
  });

  const table = file === "hero.toml" ? "palette" : "colors";
  test.each([
    ["flat ramp", '{ base = "#808890", shade = "#7c848c" }'],
    ["parts merge", '"#a8805a"'],
    ["open outline", '{ base = "#405080", ink = "#e0e0f0" }'],
  ])("is told once, at its colour: %s", async (kind, ramp) => {
    const files = { ...STILL, ...filesWith(`${table}.cloth = ${ramp}\nparts.legs = "cloth"`) };
    expect(ofKind(await warningsIn(files, "hero.toml"), kind)).toEqual([
      expect.stringContaining(`${file}:${lineOf(files[file], ramp)} ${kind}`),
    ]);
  });
});

test("a rule that only takes pixels away is named, and not the one that colours the rest", async () => {
  const rule = 'type = "band", part = "torso", color = "clear", ink = true';
  const files = { ...STILL, "hero.toml": BARE + rulesAround(rule) };
  const warnings = (await warningsIn(files, "hero.toml")).filter((warning) => warning.includes(" at walk/"));
  expect(warnings).not.toEqual([]);
  for (const warning of warnings)
    expect(warning).toMatch(new RegExp(`^hero.toml:${lineOf(files["hero.toml"], rule)} `));
});

describe("a fault in a template is told once, at its row of the frame's label file", () => {
  const placed = (rows) => BLOB.map((_, y) => `  ${rows[y - 1] ?? ""}`.padEnd(14));
  const feet = { keys: "loop = false\nspeed = 60", labelAt: (_, y) => (y > 7 ? "p" : "T") };
  test.each([
    ["1.txt:2 loose piece", [BLOB, withPixel(BLOB, 13, 0, "#")]],
    ["1.txt:4 clipping", [BLOB, moved(BLOB, 4)]],
    ["1.txt:5 open outline", [BLOB, withPixel(BLOB, 2, 3, " ")]],
    ["1.txt:3 doubled outline", [BLOB, placed(STAIRCASE)]],
    ["1.txt:6 jaggy", [BLOB, placed(JAGGY)], { labelAt: () => "T" }],
    ["1.txt:7 orphan", [BLOB, withPixel(BLOB, 5, 5, "s")]],
    ["1.txt:7 flicker", [BLOB, withPixel(BLOB, 5, 5, "l"), BLOB]],
    ["1.txt:7 flicker", [BLOB, withPixel(BLOB, 11, 5, "#"), BLOB]],
    ["3.txt:3 jumping seam", [0, 1, 2, 3].map((dx) => moved(BLOB, dx))],
    ["0.txt:3 head changes size", [BLOB], { labelAt: () => "H" }],
    ["1.txt:\\d+ sliding foot", [moved(BLOB, 2), BLOB], feet],
  ])("%s", async (expected, frames, options) => {
    const warnings = await warningsIn(figureOf(frames, options), "figure");
    expect(ofKind(warnings, expected.replace(/^\S+ /, ""))).toEqual([
      expect.stringMatching(`^figure/labels/${expected} at walk/side/`),
    ]);
  });
});

describe("a fault in a pose is told once, at its frame", () => {
  const patch = (at, rows, label = "T", frame = 1) =>
    `[[patches]]\nframe = ${frame}\nfacing = "side"\nat = [${at}]\ntones = ${JSON.stringify(rows.join("\n").replaceAll(".", "o").replaceAll(" ", "."))}
    labels = ${JSON.stringify(
      rows
        .join("\n")
        .replace(/[^ \n]/g, label)
        .replaceAll(" ", "."),
    )}\n`;
  const poseOf = (keys, frames, patches = "") =>
    `facings = ["side"]\n${keys}\n${frames.map((frame) => `[[frames]]\nms = 100\n${frame}\n`).join("")}${patches}`;
  const patched = (...drawing) => [poseOf("loop = false", ["", "", ""], patch(...drawing)), 6];
  const plain = ["#####", "#...#", "#...#", "#...#", "#####"];
  const speck = withPixel(plain, 2, 2, "s");
  test.each([
    ["loose piece", ...patched([14, -30], ["#"])],
    ["clipping", ...patched([-24, -20], ["."])],
    ["open outline", ...patched([0, -20], ["............"])],
    ["doubled outline", ...patched([-18, -12], STAIRCASE)],
    ["jaggy", ...patched([12, -12], JAGGY)],
    ["orphan", ...patched([12, -12], speck)],
    [
      "flicker",
      poseOf(
        "loop = false",
        ["", "", ""],
        [plain, speck, plain].map((rows, frame) => patch([12, -12], rows, "T", frame)).join(""),
      ),
      6,
    ],
    ["head changes size", ...patched([0, -26], ["##############"], "H")],
    [
      "jumping seam",
      poseOf(
        "loop = true",
        [0, 1, 2, 3].map((step) => `body = [0, 11, ${step}]`),
      ),
      12,
    ],
    ["sliding foot", poseOf("loop = true\nspeed = 60", ["", ""]), 3],
  ])("%s", async (kind, text, line) => {
    expect(ofKind(await warningsIn({ "poses/bow.toml": text }, "poses/bow.toml"), kind)).toEqual([
      expect.stringContaining(`poses/bow.toml:${line} ${kind} at bow/side/`),
    ]);
  });
});

describe("a project", () => {
  const rule = dot("padding = [0, 8]");
  const files = {
    ...figureOf([BLOB, withPixel(BLOB, 5, 5, "s")]),
    "spriteskin.toml": 'recipes = ["ann.toml", "bo.toml", "cy.toml"]\nitems = ["items"]',
    "items/thing.toml": itemOf(`rules = [{ ${rule} }]`),
    ...Object.fromEntries(["ann", "bo", "cy"].map((name) => [`${name}.toml`, WEARING])),
  };

  test("is told once of an item that several recipes wear, and of the template that they name", async () => {
    expect(await warningsIn(files, "spriteskin.toml")).toEqual([
      expect.stringMatching(
        /^items\/thing.toml:2 loose piece at walk\/side\/0 \S+ of ann: .* \(also in 11 other frames and 2 other recipes\)$/,
      ),
      expect.stringMatching(
        /^figure\/labels\/1.txt:7 orphan at walk\/side\/1 5,5: .* \(also in 1 other frame\)$/,
      ),
    ]);
  });

  test("is told of every frame with --all", async () => {
    expect(ofKind(await warningsIn(files, "bo.toml", "--all"), "of bo:")).toHaveLength(4);
  });
});

describe("a flaw in a bundled item", () => {
  // The hat floats, since this figure's head box is in the air.
  const figure = figureOf([[...Array(14).fill(" ".repeat(14)), ...BLOB]], { headAt: () => "side@5,0" });
  const recipeWith = (item) => `${BARE}wear = [{ item = "${item}" }]\n${`rules = [${SOUND_RULE}]`}`;

  test("is there, but is no warning", async () => {
    const files = { ...figure, "hero.toml": recipeWith("wizard-hat") };
    const character = dress(await new Loader().load(scratch(files)("hero.toml")), { name: "hero" });
    expect(characterFlaws(character).map(({ kind }) => kind)).toContain("loose piece");
    expect(await warningsIn(files, "hero.toml", "--all")).toEqual([]);
  });

  test("is a warning in the user's own copy", async () => {
    const copy = readFileSync("assets/wardrobe/headwear/wizard-hat.toml", "utf8");
    const files = { ...figure, "hero.toml": recipeWith("hat"), "items/hat.toml": copy };
    expect(await warningsIn(files, "hero.toml")).toContainEqual(
      expect.stringMatching(/^items\/hat.toml:\d+ loose piece/),
    );
  });
});

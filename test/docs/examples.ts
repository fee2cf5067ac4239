import { afterEach, describe, expect, test, vi } from "vitest";
import { parseToml } from "../../src/base/toml.ts";
import { checkCrowdRules } from "../../src/crowd/check-rules.ts";
import { readCrowdRules } from "../../src/crowd/rules.ts";
import { buildProps, bundledBuildNames, Loader, Project } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import { emptyReport, readPlanFile } from "../../src/index.ts";
import { readBoneMap } from "../../src/motion/actor/bone-map.ts";
import { readScene as readScene3d } from "../../src/motion/gltf/read.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { checkPoseFile } from "../../src/project/check/rigs.ts";
import { bundledCrowdRules } from "../../src/project/crowd-plan.ts";
import { readPropManifest } from "../../src/props/manifest.ts";
import { readPropPalette } from "../../src/props/palette.ts";
import { readScene } from "../../src/props/scene.ts";
import { parsePaintingName } from "../../src/recipe/painting/name.ts";
import { readPainting } from "../../src/recipe/painting/read.ts";
import { lintRecipe } from "../../src/skin/lint/lint.ts";
import { figure, sheetOf } from "../import/figures.ts";
import { actorGlb, SCHEMES } from "../support/actor.ts";
import { scratch } from "../support/cli.ts";
import { inFolder } from "./follow-page.ts";
import { FOLLOWED_GUIDES, readManual } from "./pages.ts";

const BLOCKS = readManual().flatMap(({ blocks }) => blocks);
const blocksOf = (language, mark = "") =>
  BLOCKS.filter((block) => block.language === language && block.mark === mark);

function sheetOfFigures() {
  const cell = createImage(32, 32);
  drawImage(cell, figure("down"), { x: 4, y: 2 });
  return sheetOf(Array(8).fill(Array(8).fill(cell)));
}

const spanishScene = async () => readScene3d("a.glb", await actorGlb({ names: SCHEMES.spanish, clips: {} }));

describe("TOML", () => {
  const WEARER = 'items = "."\nwear = [{ item = "example" }]';
  const loader = new Loader();
  const propPalette = () => blocksOf("toml").find(({ text }) => text.startsWith("[colors]"));

  /** Each kind is told by a key that the later kinds lack. A reader throws its errors, or adds them to `report`. */
  const KINDS = [
    [/^use = /m, (file, report) => Object.assign(report, checkPoseFile(nodeHost, file.path, "dog"))],
    [/^\[\[frames]]/m, (file, report) => Object.assign(report, checkPoseFile(nodeHost, file.path))],
    [/^\[bones]/m, async (file) => readBoneMap(file, await spanishScene())],
    [/^slot = /m, (file, report) => checkRecipe({ ...file, text: WEARER }, report)],
    [/^\[\[animations]]/m, (file) => sourceOfSheet("sheet.png", sheetOfFigures(), file)],
    [/^recipes = /m, (file) => new Project(file.path)],
    [/^spine = /m, readPlanFile],
    [/^\[\[patches]]/m, (file) => readPainting(file, parsePaintingName("walk--side--2"))],
    [
      /^(themes|roles) = /m,
      (file) =>
        checkCrowdRules(
          readCrowdRules(file),
          bundledCrowdRules(nodeHost),
          [...loader.wardrobe.all(), ...loader.wardrobe.features()],
          bundledBuildNames(),
        ),
    ],
    [/^\[floor]/m, (file) => readScene(file, buildProps(packagePath("assets", "props", "rooftop")).json)],
    [/^\[colors]/m, readPropPalette],
    [/^\[\[sheets]]/m, (file, report) => readPropManifest(file, readPropPalette(propPalette()), report)],
    [/^/, checkRecipe],
  ];

  /** All of `check` that can give an error. The rest dresses every frame, to warn of flaws. */
  async function checkRecipe(file, report) {
    lintRecipe(await loader.loadLeniently(file, report), report);
  }

  async function problemsIn(text) {
    // With what the project's example refers to.
    const path = scratch({ "example.toml": text, "village.gpl": "", "items/.keep": "" });
    const file = { path: path("example.toml"), text };
    const report = emptyReport();
    const [, read] = KINDS.find(([key]) => key.test(text));
    await read(file, report);
    return report.errors;
  }

  test.each(blocksOf("toml"))("$place has no errors", async ({ text }) => {
    expect(await problemsIn(text)).toEqual([]);
  });

  test("a mistake would be noticed", async () => {
    expect(await problemsIn('parts.torso = "jakcet"')).toHaveLength(1);
  });

  test.each(blocksOf("toml", "fragment"))("$place parses", ({ text, place }) => {
    expect(() => parseToml({ path: place, text })).not.toThrow();
  });
});

test("no block has a mark that would keep it from being tried", () => {
  const followed = ["docs/tutorial.md", ...FOLLOWED_GUIDES];
  const isKnown = ({ place, mark }) =>
    (followed.some((page) => place.startsWith(page)) ? /^$|^(write|append)=/ : /^$|^fragment$/).test(mark);
  expect(BLOCKS.filter((block) => !isKnown(block))).toEqual([]);
});

describe("JavaScript", () => {
  const ENTRIES = { spriteskin: "src/index.ts", "spriteskin/node": "src/hosts/node/index.ts" };
  const runnable = blocksOf("js").filter(({ text }) => text.includes('"spriteskin/node"'));

  afterEach(() => vi.restoreAllMocks());

  test.each(runnable)("$place runs", async ({ text }) => {
    const fromSources = text.replace(/"(spriteskin[^"]*)"/g, (_, entry) =>
      JSON.stringify(packagePath(ENTRIES[entry])),
    );
    const path = scratch({ "example.ts": fromSources });
    vi.spyOn(console, "log").mockImplementation(() => {});
    const complaints = vi.spyOn(console, "error");
    await inFolder(path(), () => import(path("example.ts")));
    expect(complaints).not.toHaveBeenCalled();
  });

  test("browser examples import only what the runtime exports", async () => {
    const text = BLOCKS.map((block) => block.text).join("\n");
    const names = [...text.matchAll(/\{(.*)\} from "spriteskin\/runtime"/g)].flatMap(([, list]) =>
      list.match(/\w+/g),
    );
    expect(Object.keys(await import("../../src/runtime/index.ts"))).toEqual(expect.arrayContaining(names));
    expect(names).toContain("loadPack");
  });
});

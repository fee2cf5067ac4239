import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { figure, png, sheetOf } from "./figures.ts";

const sheet = (...views) => sheetOf(views.map((view) => [figure(view), figure(view)]));

function enlarged(image, scale) {
  const large = createImage(image.width * scale, image.height * scale);
  drawImage(large, image, { x: 0, y: 0 }, scale);
  return large;
}

function importer(path) {
  return async (...flags) => {
    const { code, stderr, json } = await spriteskin(
      "import",
      path("a.png"),
      "--out",
      path("t"),
      "--json",
      ...flags,
    );
    expect(code, stderr).toBe(0);
    return { ...json(), strips: json().animations.map(({ name, facings }) => `${name} ${facings}`) };
  };
}

test("the guess is written and drawn; it follows the art until it is corrected, and then it is the user's", async () => {
  const path = scratch({ "a.png": png(sheet("down", "up")) });
  const run = importer(path);
  expect(await run()).toMatchObject({
    strips: ["idle down,up"],
    layout: path("t/layout.toml"),
    layoutPicture: path("t/layout.png"),
    warnings: [],
  });
  const drawn = await readImage(path("t/layout.png"));

  writeFileSync(path("a.png"), png(sheet("down", "side", "up")));
  expect(await run()).toMatchObject({ strips: ["idle down,side,up,side_l"], warnings: [] });
  expect((await readImage(path("t/layout.png"))).height).toBeGreaterThan(drawn.height);

  const mine =
    `${readFileSync(path("t/layout.toml"), "utf8").replace('"idle"', '"pose"')}# Mine.\n`.replaceAll(
      "\n",
      "\r\n",
    );
  writeFileSync(path("t/layout.toml"), mine);
  expect((await run()).strips).toEqual(["pose down,side,up,side_l"]);
  expect((await run()).decisions.join()).toContain("the layout is the one saved");

  expect(await run("--layout", "guess")).toMatchObject({
    strips: ["idle down,side,up,side_l"],
    layout: path("t/layout-2.toml"),
  });
  expect(readFileSync(path("t/layout.toml"), "utf8")).toBe(mine);
  expect(existsSync(path("t/.spriteskin-backups"))).toBe(false);
  const { warnings } = await run("--force");
  expect(warnings).toEqual([expect.objectContaining({ file: path("t/layout.toml") })]);
});

test("enlarged art is dressed at its true size, keyed at either, and exported as large as it came", async () => {
  const path = scratch({ "a.png": png(enlarged(sheet("down"), 3)) });
  const run = importer(path);
  expect(await run()).toMatchObject({ cell: [24, 28] });
  await spriteskin("labels", path("t"), "--png", path("keys.png"));
  writeFileSync(path("large-keys.png"), png(enlarged(await readImage(path("keys.png")), 3)));
  expect((await run("--keys", path("large-keys.png"))).keys).toEqual(["idle/down/0", "idle/down/1"]);
  expect((await spriteskin("import", path("t"), "--out", path("t"))).code).toBe(0);

  await spriteskin("build", "kid", "--template", path("t"), "--format", "source", "--out", path("out"));
  const dressed = await readImage(path("out/kid/source.png"));
  expect([dressed.width, dressed.height]).toEqual([144, 84]);
  expect(dressed.pixels.every((color, at) => color === dressed.pixels[at - (at % 3)])).toBe(true);
});

test("a template that was made of enlarged art as it stood keeps its cells, and its labels", async () => {
  const layout = 'cell = [48, 56]\n[[animations]]\nname = "idle"\nrows = { down = 0 }\ncolumns = [0]\n';
  const path = scratch({
    "a.png": png(enlarged(sheet("down"), 2)),
    "then.toml": `scale = 1\n${layout}`,
    "now.toml": layout,
  });
  await importer(path)("--layout", path("then.toml"));
  const { cell, warnings } = await importer(path)("--layout", path("now.toml"));
  expect([cell, warnings.map(({ message }) => message)]).toEqual([
    [48, 56],
    [expect.stringContaining("new folder")],
  ]);
});

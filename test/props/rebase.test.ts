import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resultOf } from "../../src/apps/mcp/result.ts";
import { TOOLS } from "../../src/apps/mcp/tools.ts";
import { ConfinedHost } from "../../src/hosts/node/confinement.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, fillBox } from "../../src/pixels/image.ts";
import { png } from "../import/figures.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { gitIn } from "../support/git.ts";

const SET = {
  "palette.toml": '[colors]\n"#" = "#101018"\ny = "#ffee66"\nr = "#c03030"\nb = "#3030c0"',
  "props.toml": "[[sheets]]\n[sheets.items]\nlamp = { w = 5, h = 1, anim = [200, 80] }",
  "pixel/lamp.txt": "#####\n",
  "pixel/lamp@1.txt": "####y\n",
};

/** A lamp one row high, whose second frame has a last pixel of its own. */
function lamp({ committed = true } = {}) {
  const path = scratch({ ...SET, "old.txt": SET["pixel/lamp.txt"] });
  const git = gitIn(path());
  const commit = () => [git("add", "."), git("commit", "-m", "Draw")];
  if (committed) [git("init"), commit()];
  const draw = (row, name = "lamp") => writeFileSync(path(`pixel/${name}.txt`), `${row}\n`);
  const second = () => readFileSync(path("pixel/lamp@1.txt"), "utf8").trim();
  /** Gives the second frame, and then any warnings. */
  const redraw = async (row, ...flags) => {
    draw(row);
    const { warnings, errors } = (
      await spriteskin("props", "rebase", path(), "lamp", "--json", ...flags)
    ).json();
    return [second(), ...(errors ?? warnings).map(({ message }) => message)];
  };
  return { path, git, commit, draw, second, redraw };
}

const backupIn = (message) => readFileSync(/kept as (.*)/.exec(message)[1], "utf8");

describe("props rebase", () => {
  test("works time after time, with and without commits between", async () => {
    const { redraw, commit, draw } = lamp();
    expect(await redraw("r####")).toEqual(["r###y"]);
    expect(await redraw("b####")).toEqual(["b###y"]);
    draw("b##ry", "lamp@1");
    expect(await redraw("#r###")).toEqual(["#r#ry"]);
    commit();
    expect(await redraw("#b###")).toEqual(["#b#ry"]);
    draw("#y###");
    commit();
    expect(await redraw("#yr##")).toEqual(["#yrry"]);
  });

  test("after a checkout, starts from what the frames have gone back to", async () => {
    const { redraw, git } = lamp();
    await redraw("rr###");
    git("checkout", "--", ".");
    const [second, doubt, backup] = await redraw("b####");
    expect([second, backupIn(backup)]).toEqual(["b###y", "####y\n"]);
    expect(doubt).toContain("another first frame");
  });

  test("with no record, finds a redrawing that is committed already", async () => {
    const { redraw, draw, commit } = lamp();
    draw("r####");
    commit();
    expect(await redraw("r####")).toEqual(["r###y"]);
  });

  test("with no record, names a committed change that it leaves, and --from then carries it", async () => {
    const { redraw, draw, commit } = lamp();
    draw("r####");
    commit();
    expect(await redraw("rb###")).toEqual(["#b##y", expect.stringContaining("only its changes since HEAD")]);
    expect((await redraw("rb###", "--from", "HEAD~1"))[0]).toBe("rb##y");
  });

  test("without git needs --from once, and is not misled by the same copy again", async () => {
    const { redraw, path } = lamp({ committed: false });
    expect(await redraw("r####")).toEqual(["####y", expect.stringContaining("--from")]);
    expect(await redraw("r####", "--from", path("old.txt"))).toEqual(["r###y"]);
    expect(await redraw("b####", "--from", path("old.txt"))).toEqual(["b###y"]);
    expect(await redraw("y####")).toEqual(["y###y"]);
  });

  test("a frame's own pixel stays, even once the first frame has matched it, and is named", async () => {
    const { redraw } = lamp();
    expect(await redraw("####y")).toEqual(["####y"]);
    expect(await redraw("r###b")).toEqual(["r###y", expect.stringContaining("its own pixels at 4,0")]);
  });

  test("a record that is damaged, or of another size, is passed over", async () => {
    for (const text of ["<<<<<<<", JSON.stringify({ bases: ["##"], own: [{ 0: "#" }] })]) {
      const { redraw, path } = lamp();
      writeFileSync(path("pixel/lamp.rebase.json"), text);
      expect(await redraw("r####")).toEqual(["r###y"]);
    }
  });

  test("the MCP tool needs `from` only once", async () => {
    const { path, draw, second } = lamp({ committed: false });
    for (const [row, from] of [["r####", path("old.txt")], ["b####"]]) {
      draw(row);
      await resultOf(TOOLS.props.task, new ConfinedHost(path()), {
        action: "rebase",
        folder: path(),
        name: "lamp",
        from,
      });
    }
    expect(second()).toBe("b###y");
  });
});

test("draft --force keeps a backup, and a rebase then carries the draft", async () => {
  const { path, second } = lamp({ committed: false });
  const concept = createImage(70, 30, hexToRgba("#ffffff"));
  fillBox(concept, { x: 30, y: 10, width: 10, height: 10 }, hexToRgba("#c03030"));
  writeFileSync(path("concept.png"), png(concept));
  const { warnings } = (
    await spriteskin("props", "draft", path(), "lamp", path("concept.png"), "--force", "--json")
  ).json();
  expect(backupIn(warnings[0].message)).toBe("#####\n");
  await spriteskin("props", "rebase", path(), "lamp");
  expect(second()).toBe("..#.y");
});

describe("what props build and show replace", () => {
  const build = (path, ...flags) =>
    spriteskin("props", "build", path(), "--out", path("out"), "--json", ...flags);

  test.each([
    ["build", "atlas.json"],
    ["show", "props.png"],
  ])("%s leaves a foreign %s, unless forced", async (command, name) => {
    const path = scratch({ ...SET, [`out/${name}`]: "mine" });
    const run = (...flags) => spriteskin("props", command, path(), "--out", path("out"), ...flags);
    expect([(await run()).code, readFileSync(path("out", name), "utf8")]).toEqual([1, "mine"]);
    expect(backupIn((await run("--force")).stderr)).toBe("mine");
    writeFileSync(path("pixel/lamp.txt"), "r####");
    expect(await run()).toMatchObject({ code: 0, stderr: "" });
  });

  test("one set does not replace another's atlas", async () => {
    const [path, other] = [scratch(SET), scratch({ ...SET, "pixel/lamp.txt": "r####" })];
    await build(path);
    const { code, stderr } = await spriteskin("props", "build", other(), "--out", path("out"));
    expect([code, stderr]).toEqual([1, expect.stringContaining(`was made from ${path("props.toml")}`)]);
  });

  test("left-overs are named, and --prune deletes them", async () => {
    const path = scratch({ ...SET, "out/tiled/mine.tsx": "mine" });
    const tiled = (await build(path, "--format", "tiled"))
      .json()
      .files.filter((file) => file.includes("tiled"));
    expect(
      (await build(path))
        .json()
        .warnings.map(({ file }) => file)
        .sort(),
    ).toEqual(tiled.sort());
    await build(path, "--prune");
    expect([existsSync(tiled[0]), existsSync(path("out/tiled/mine.tsx"))]).toEqual([false, true]);
  });

  test("--format godot adds a scene for each prop, and nothing for Tiled", async () => {
    const path = scratch(SET);
    await build(path, "--format", "godot");
    const scene = readFileSync(path("out/godot/lamp.tscn"), "utf8");
    expect([...scene.matchAll(/"duration": ([\d.]+)/g)].map(([, tenths]) => tenths * 100)).toEqual([200, 80]);
    expect(existsSync(path("out/tiled"))).toBe(false);
  });

  test("an atlas of the first release needs no flag", async () => {
    const path = scratch(SET);
    cpSync("test/stored/game/sprites/props/props", path("out"), { recursive: true });
    const old = readFileSync(path("out/atlas.json"), "utf8");
    const { warnings } = (await build(path)).json();
    expect(backupIn(warnings.find(({ file }) => file.endsWith("atlas.json")).message)).toBe(old);
    expect(readFileSync(path("out/atlas.json"), "utf8")).toContain("lamp");
  });
});

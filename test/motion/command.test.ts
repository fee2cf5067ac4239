import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { actorGlb, actorGltf, CLIPS, only } from "../support/actor.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const clips = only("Idle", "Right Punch");
const glb = await actorGlb({ clips });
const { json, bin } = await actorGltf({ clips });
const visible = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

test("without --out it lists the clips, and says which would replace a bundled one", async () => {
  const path = scratch({ "a.glb": glb });
  const { stdout } = await spriteskin("motion", path("a.glb"));
  expect(stdout).toMatch(/Right Punch +right_punch +1\.00/);
  expect(stdout.match(/`\w+` will replace/g)).toEqual(["`idle` will replace"]);
  expect(readdirSync(path())).toEqual(["a.glb"]);
});

test("a project's people are built with a converted clip, and its cat without", async () => {
  const path = scratch({
    "a.glb": glb,
    "spriteskin.toml": 'recipes = ["cast/*.toml"]\nposes = "poses"\n',
    "cast/boxer.toml": 'template = "mannequin-small"\nwear = [{ item = "tunic" }]\n',
    "cast/puss.toml": 'extends = "tabby"\n',
  });
  expect(
    (await spriteskin("motion", path("a.glb"), "--clip", "right_punch", "--out", path("poses"))).code,
  ).toBe(0);
  expect(await spriteskin("build", "--project", path())).toMatchObject({ code: 0, stderr: "" });
  const animsOf = (name) => JSON.parse(readFileSync(path("out", name, "sheet.json"), "utf8")).anims;
  expect(
    animsOf("boxer").right_punch.side.some(({ events, boxes }) => events?.includes("hit") && boxes.attack),
  ).toBe(true);
  expect(animsOf("puss").right_punch).toBeUndefined();
});

test("any clip's name makes a safe file of its own", async () => {
  const names = ["Armature|Run Fast", "../../up", "RUN", "run", "", "CON", '歩く"\nloop = 3'];
  const path = scratch({
    "a.glb": await actorGlb({ clips: Object.fromEntries(names.map((name) => [name, CLIPS["Reach Up"]])) }),
  });
  await spriteskin("motion", path("a.glb"), "--out", path("poses"));
  const stems = ["armature_run_fast", "______up", "run", "run_2", "clip_5", "con_", "歩く__loop___3"];
  expect(visible(path("poses")).sort()).toEqual(stems.map((stem) => `${stem}.toml`).sort());
  expect(await spriteskin("check", path("poses", `${stems.at(-1)}.toml`))).toMatchObject({ code: 0 });
});

test("a pose file that was edited is kept, unless forced, and then backed up", async () => {
  const path = scratch({ "a.glb": glb });
  const run = (...more) => spriteskin("motion", path("a.glb"), "--out", path("poses"), ...more);
  await run();
  expect((await run("--frames", "3")).code).toBe(0);
  appendFileSync(path("poses/idle.toml"), "# mine\n");
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining("has been edited") });
  expect(readFileSync(path("poses/idle.toml"), "utf8")).toContain("# mine");
  expect(await run("--force")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(".spriteskin-backups"),
  });
});

test("--name renames one clip", async () => {
  const path = scratch({ "a.glb": glb });
  const run = (...more) => spriteskin("motion", path("a.glb"), "--out", path("poses"), ...more);
  expect((await run("--name", "rest")).stderr).toContain("one clip");
  expect((await run("--clip", "Idle", "--name", "../rest")).stderr).toContain("try `rest`");
  expect((await run("--clip", "Idel")).stderr).toContain("did you mean `Idle`");
  expect((await run("--clip", "Idle", "--name", "rest")).stdout).not.toContain("will replace");
  expect(visible(path("poses"))).toEqual(["rest.toml"]);
});

describe("a .gltf", () => {
  const named = (uri, more = {}) =>
    JSON.stringify({ ...json, buffers: [{ ...json.buffers[0], uri }], ...more });
  const unread = {
    images: [{ uri: "https://example.invalid/skin.png" }],
    extensionsRequired: ["KHR_draco_mesh_compression"],
  };

  test.each([
    ["beside it, by an escaped name", { "a.gltf": named("my%20keys+1.bin"), "my keys+1.bin": bin }],
    ["in a subfolder, from Windows", { "a.gltf": `\uFEFF${named("data\\k.bin")}`, "data/k.bin": bin }],
    [
      "inside it",
      { "a.gltf": named(`data:application/octet-stream;base64,${Buffer.from(bin).toString("base64")}`) },
    ],
    ["whatever its pictures and meshes need", { "a.gltf": named("k.bin", unread), "k.bin": bin }],
  ])("has its keys read %s", async (_, files) => {
    const path = scratch(files);
    expect((await spriteskin("motion", path("a.gltf"), "--out", path("poses"))).stderr).toBe("");
    expect(visible(path("poses"))).toHaveLength(2);
  });

  test.each([
    ["../k.bin", "outside its folder"],
    ["%2e%2e/k.bin", "outside its folder"],
    ["link.bin", "outside its folder"],
    ["ABSOLUTE", /outside its folder|another drive/],
    ["https://example.invalid/k.bin", "nothing is read from an address"],
    ["file:///k.bin", "nothing is read from an address"],
    ["gone.bin", "`gone.bin`, which is missing"],
  ])("is not followed to %s", async (uri, says) => {
    const outer = scratch({ "k.bin": bin });
    const path = scratch({ "k.bin": bin, "in/a.gltf": named(uri === "ABSOLUTE" ? outer("k.bin") : uri) });
    symlinkSync(path("k.bin"), path("in/link.bin"));
    expect(await spriteskin("motion", path("in/a.gltf"))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(says),
    });
  });
});

const changed = (change) => {
  const copy = structuredClone(json);
  change(copy);
  return { "a.gltf": JSON.stringify(copy), "actor.bin": bin };
};
const firstKeys = (file) => file.accessors[file.animations[0].samplers[0].output];

test.each([
  ["FBX", { "a.fbx": "Kaydara FBX Binary" }, /FBX.*Blender.*Export/],
  ["BVH", { "a.BVH": "HIERARCHY" }, /BVH.*Blender.*Export/],
  ["an empty file", { "a.glb": "" }, /not a glTF 2 file/],
  ["other JSON", { "a.gltf": '{"frames":[]}' }, /cannot be read as glTF, at `asset`/],
  ["a download that stopped", { "a.glb": glb.subarray(0, glb.length - 4000) }, /cut short/],
  ["a short .bin", { ...changed(() => {}), "actor.bin": bin.subarray(0, 999) }, /cut short/],
  ["no clips", changed((file) => (file.animations = [])), /no clips/],
  ["a crate", { "a.gltf": '{"asset":{"version":"2.0"},"nodes":[{"name":"Crate"}]}' }, /no skeleton/],
  ["bones in a circle", changed((file) => (file.nodes.at(-1).children = [0])), /go in a circle/],
  [
    "keys that do not exist",
    changed((file) => (file.animations[0].samplers[0].input = 9999)),
    /damaged.*accessor 9999/,
  ],
  ["more keys than its data", changed((file) => (firstKeys(file).count = 100_000)), /cut short/],
  [
    "a billion keys",
    changed((file) => Object.assign(firstKeys(file), { count: 1e9, bufferView: undefined })),
    /limit of 30000000/,
  ],
  ["a flood of nodes", changed((file) => file.nodes.push(...Array(10_000).fill({}))), /limit of 10000/],
  [
    "meshopt",
    changed((file) => (file.bufferViews[0].extensions = { EXT_meshopt_compression: {} })),
    /meshopt/,
  ],
])("%s is refused in plain words", async (_, files, says) => {
  const path = scratch(files);
  const { code, stderr } = await spriteskin("motion", path(Object.keys(files)[0]), "--out", path("poses"));
  expect([code, stderr]).toEqual([1, expect.stringMatching(says)]);
  expect(existsSync(path("poses"))).toBe(false);
});

test("a huge file is refused unread", async () => {
  const path = scratch({ "a.glb": glb });
  truncateSync(path("a.glb"), 300 * 1024 * 1024);
  expect((await spriteskin("motion", path("a.glb"))).stderr).toContain("limit of 256 MB");
});

test("an endless clip is left out with a warning, and refused if it is asked for", async () => {
  const path = scratch({
    "a.glb": await actorGlb({ clips: { ...clips, Epic: { seconds: 3600, poseAt: () => ({}) } }, rate: 0.5 }),
  });
  const run = (...more) => spriteskin("motion", path("a.glb"), "--out", path("poses"), ...more);
  expect(await run()).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Epic.*limit of 60.*left out/),
  });
  expect(await run("--clip", "Epic")).toMatchObject({ code: 1, stderr: expect.stringContaining("--start") });
  expect((await run("--clip", "Epic", "--start", "10", "--end", "12")).code).toBe(0);
});

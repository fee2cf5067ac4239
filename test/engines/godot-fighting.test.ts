// What the scene's script does for a game with fights and speech, in both versions, at 60 frames a second.
import { cpSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { build, readSheet } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { godot4, outputOf, reportIn } from "./programs.ts";

const FLAGS = ["--fixed-fps", "60", "-s", "fighting.gd"];
const GODOTS = {
  4: {
    config: 5,
    toJson: "JSON.stringify",
    run: (folder) => godot4(folder, ["--quit-after", "600", ...FLAGS]),
  },
  3: {
    config: 4,
    toJson: "to_json",
    run: (folder) => outputOf("godot3-server", ["--path", folder, ...FLAGS], folder),
  },
};

const built = scratch({
  "sword.toml": 'wear = [{ item = "sword" }]',
  "halberd.toml": 'wear = [{ item = "halberd" }, { item = "visor" }]',
});

beforeAll(async () => {
  const flags = [
    "--out",
    built("out"),
    "--anims",
    "idle,slash,slash_2,attack,roll,die",
    "--facings",
    "down,side",
  ];
  await build(built("sword.toml"), ...flags, "--format", "godot,godot3,portrait");
  await build(built("halberd.toml"), ...flags, "--format", "godot,godot3");
});

test("seen from the side, a strike counts in every direction", async () => {
  await build(
    "green-slime",
    "--out",
    built("side"),
    "--anims",
    "idle",
    "--camera",
    "side",
    "--format",
    "godot",
  );
  expect(readFileSync(built("side/green-slime/green-slime.tscn"), "utf8")).toContain(
    "var strike_arc = 360.0",
  );
});

describe.each(Object.entries(GODOTS))("Godot %s", (_, { config, toJson, run }) => {
  const path = scratch({
    "project.godot": `config_version=${config}\n`,
    "fighting.gd": readFileSync(new URL("fighting.gd", import.meta.url), "utf8"),
    "json.gd": `func text_of(value):\n\treturn ${toJson}(value)\n`,
  });
  let [printed, seen] = ["", {}];
  const blowsOn = (label) => seen.signals[`${label}_victim`].filter((one) => !one.startsWith("finished"));

  beforeAll(() => {
    cpSync(built("out"), path(), { recursive: true });
    printed = run(path());
    seen = reportIn(printed);
  });

  test("reports no error", () => {
    expect(printed.split("\n").filter((line) => /ERROR/.test(line))).toEqual([]);
  });

  test("a vector gives the nearest facing that was built, and a tie or a zero keeps the present one", () => {
    expect([...seen.facings, seen.kept_facing]).toEqual(["side", "down", "side", "side"]);
  });

  test("a strike is told once to each side, and then the animation's end", () => {
    expect(seen.signals.plain).toEqual(["struck plain_victim", "finished slash"]);
    expect(blowsOn("plain")).toEqual(["struck_by plain"]);
    expect(seen.winding_up).toEqual([true, false]);
  });

  test.each(["twice", "chained"])("each of two blows counts (%s)", (label) => {
    expect(blowsOn(label)).toEqual(Array(2).fill(`struck_by ${label}`));
  });

  test.each(["friend", "shielded", "behind", "interrupted"])("a blow can come to nothing (%s)", (label) => {
    expect(blowsOn(label)).toEqual([]);
  });

  test("a wider arc takes in who stands behind, and any area can be struck", () => {
    expect(blowsOn("wide")).toEqual(["struck_by wide"]);
    expect(seen.signals.potter).toEqual(["struck pot", "finished slash"]);
  });

  test("a roll dodges only a blow that has not landed", () => {
    expect(blowsOn("dodger")).toEqual(["dodged dodger"]);
    expect(blowsOn("late_dodger")).toEqual(["struck_by late_dodger"]);
  });

  test("a combo goes as far as it is pressed, may turn, and cuts no roll short", () => {
    expect(seen.clips.one_press).toEqual(["idle_down", "slash_side"]);
    expect(seen.clips.two_presses).toEqual(["idle_down", "slash_side", "slash_2_down"]);
    expect(seen.signals.two_presses).toEqual(["finished slash_2"]);
    expect(seen.clips.rolling).toEqual(["idle_down", "roll_down"]);
  });

  test("an even roll goes as far down the screen as across it, at any rate", async () => {
    const { roll } = (await readSheet(built("out/sword"))).json.anims;
    const travel = (frames, axis) => frames.reduce((sum, frame) => sum + frame.travel[axis], 0);
    expect(Math.abs(seen.travel.ground - travel(roll.down, 1))).toBeLessThan(1.5);
    expect(Math.abs(seen.travel.even - travel(roll.side, 0))).toBeLessThan(2);
    expect(Math.abs(seen.travel.fast - travel(roll.side, 0))).toBeLessThan(4);
  });

  test("another build takes over in mid-swing, with its reach and its glow", () => {
    expect(seen.reach).toEqual([true, false, false, true]);
    expect(blowsOn("changed")).toEqual(["struck_by changed"]);
    expect(seen.change).toEqual({
      drift: expect.closeTo(0),
      frames: "res://halberd",
      glows: [true, false],
      stays_dead: true,
    });
  });

  test("a death ends once, through turns and a change", () => {
    expect(seen.signals.dead).toEqual(["finished die"]);
  });

  test("a flash passes", () => {
    expect(seen.flash).toEqual([255, 1]);
  });

  test("a portrait talks while its line is typed", () => {
    expect(seen.faces.slice(0, 4)).toEqual(["neutral.png", "happy_talk.png", "happy.png", "happy_talk.png"]);
    expect(seen.faces.slice(seen.faces.indexOf("said"))).toEqual(["said", "happy.png"]);
    expect(seen.line).toEqual(["Well, hello there", 1]);
  });
});

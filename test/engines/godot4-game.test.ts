// examples/godot, built as its README says and played by key presses, at 60 frames a second.
import { cpSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { build } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { godot4, reportIn } from "./programs.ts";

const GENERATED = ["out", ".godot", ".spriteskin-cache"];
/** In frames. After a script's error, Godot would run for ever. */
const LONGEST_GAME = "12000";
const FRESH = { health: 6, hearts: 6, chief: 20, ending: "" };

const path = scratch({ "game.gd": readFileSync(new URL("game.gd", import.meta.url), "utf8") });
let [warnings, printed, seen] = ["", "", {}];

beforeAll(async () => {
  const filter = (file: string): boolean => !GENERATED.includes(basename(file));
  cpSync(packagePath("examples", "godot"), path(), { recursive: true, filter });
  warnings = await build("--project", path());
  printed = godot4(path(), ["--fixed-fps", "60", "--quit-after", LONGEST_GAME, "-s", "game.gd"]);
  seen = reportIn(printed);
});

test("neither the build nor Godot complains", () => {
  expect(warnings).toBe("");
  expect(printed.split("\n").filter((line) => /^(?:SCRIPT )?(?:ERROR|WARNING)/.test(line))).toEqual([]);
});

test.each([
  ["opening", "Wren", "hero", "neutral"],
  ["taunt", "Grull", "chief", "angry"],
  ["victory", "Wren", "hero", "happy"],
])(
  "the %s is typed out beside %s's portrait, whose mouth moves and then shuts",
  (line, speaker, folder, face) => {
    expect(seen[line]).toEqual({
      speakers: [speaker],
      pictures: [`${folder}/portraits/${face}_talk.png`, `${folder}/portraits/${face}.png`],
      last: `${face}.png`,
      was_typed: true,
      paused: true,
    });
  },
);

test("the press that closes a line swings no sword", () => {
  expect(seen.after_opening).toBe("idle");
});

test("the halberd has its own pictures, and reaches a dummy that the sword misses", () => {
  expect(seen.weapons).toEqual([
    { name: "Sword", clip: "slash_side", sheet: "res://out/hero/sheet.png", reached: false },
    { name: "Halberd", clip: "slash_side", sheet: "res://out/hero-halberd/sheet.png", reached: true },
  ]);
});

test("the exported props block the way and burn, and the tiles have their names", () => {
  const [footprint, feet] = [7, 6];
  expect(seen.scenery).toEqual({
    gap: expect.closeTo(footprint + feet, 0),
    burns: true,
    road: expect.stringMatching(/^road_\d$/),
  });
});

test("a goblin's blow costs one heart, flashes, and throws the hero back", () => {
  expect(seen.standing).toMatchObject({ lost: 1, flashed: true });
  expect(seen.standing.moved).toBeLessThan(-8);
});

test("a roll passes through the same blow unhurt", () => {
  expect(seen.rolling).toMatchObject({ lost: 0, dodged: ["Goblin1"] });
  expect(seen.rolling.moved).toBeGreaterThan(30);
});

test("three presses make the combo, whose third blow kills a goblin", () => {
  const blows = [
    ["slash", 2],
    ["slash_2", 1],
    ["slash_3", 0],
  ];
  expect(seen.combo).toEqual({ blows, goblin: "die", hero: "idle" });
});

test("the chief's club costs two hearts, he falls, and the game is won", () => {
  expect(seen.chief).toMatchObject({ cost: 2, health: 0, animation: "die" });
  expect(seen.won).toMatchObject({ ending: "You win", hearts: seen.won.health });
});

test("a hero who does nothing dies, and stays down when attack is pressed", () => {
  expect(seen.lost).toMatchObject({ health: 0, hearts: 0, animation: "die", ending: "You fell" });
});

test("either ending can be followed by a new game", () => {
  expect([seen.restarted, seen.revived]).toMatchObject([FRESH, FRESH]);
});

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import type { SheetFrame, SheetJson } from "../../src/export/sheet-json.ts";
import { AWKWARD_FOLDER, AWKWARD_RECIPE, build, FEW_CLIPS, readSheet } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { outputOf } from "./programs.ts";

const STEP_MS = 10;
const CHARACTERS = [
  { folder: "plain/courier", scene: "courier_godot3.tscn" },
  { folder: `packed/${AWKWARD_FOLDER}`, scene: "a_b_é_godot3.tscn" },
];

const path = scratch({
  ...AWKWARD_RECIPE,
  "game/project.godot": "config_version=4\n",
  "game/report.gd": readFileSync(new URL("report.gd", import.meta.url), "utf8"),
  "game/scenes.json": JSON.stringify(CHARACTERS.map(({ folder, scene }) => `res://${folder}/${scene}`)),
});
let printed: string[];

beforeAll(async () => {
  const flags = [...FEW_CLIPS, "--format", "godot3"];
  await build("courier", "--out", path("game/plain"), ...flags);
  await build(path(AWKWARD_FOLDER), "--out", path("game/packed"), ...flags, "--pack", "--scale", "2");
  printed = outputOf("godot3-server", ["--path", path("game"), "-s", "report.gd"], path()).split("\n");
});

function textureOf(json: SheetJson, { x, y, trim }: SheetFrame, file = "sheet.png"): object {
  return { file, corner: [x, y], trim: trim?.slice(0, 2) ?? [0, 0], size: [json.frame_w, json.frame_h] };
}

function fromPivot({ pivot }: SheetJson, place: readonly number[] | undefined): unknown {
  return place?.map((length, index) => expect.closeTo(length - (pivot[index] ?? 0), 1)) ?? null;
}

test("Godot reports no error", () => {
  expect(printed.filter((line) => /error/i.test(line))).toEqual([]);
});

describe.each([...CHARACTERS.entries()])("character %i", (index, { folder }) => {
  const report = (): ReturnType<typeof JSON.parse> =>
    JSON.parse(printed.filter((line) => line.startsWith("REPORT "))[index].slice("REPORT ".length));

  test("stands on the origin, unfiltered", async () => {
    const { json } = await readSheet(path("game", folder));
    const offset = json.pivot.map((length) => -length);
    expect(report()).toMatchObject({ offset, centered: false, flags: 0, glows: json.emissive !== undefined });
  });

  test("has SpriteFrames that hold each frame for its time", async () => {
    const { json, clips } = await readSheet(path("game", folder));
    for (const { animation, facing, loop, frames } of clips) {
      const { speed, loops, textures, normal } = report().clips[`${animation}_${facing}`];
      expect(loops).toEqual([loop, loop]);
      expect(textures).toEqual(
        frames.flatMap((frame) => Array(Math.round((frame.ms * speed) / 1000)).fill(textureOf(json, frame))),
      );
      expect((1000 * textures.length) / speed).toBeCloseTo(
        frames.reduce((sum, { ms }) => sum + ms, 0),
        1,
      );
      expect(normal).toEqual(textureOf(json, frames[0], "sheet_normal.png"));
    }
  });

  test("plays frames, anchors, boxes and events in time", async () => {
    const { json, clips } = await readSheet(path("game", folder));
    for (const { animation, facing, frames } of clips) {
      const expected = frames.flatMap((frame) =>
        Array.from({ length: frame.ms / STEP_MS }, (_, step) => ({
          texture: textureOf(json, frame),
          hand: fromPivot(json, frame.anchors.hand_r),
          body: fromPivot(json, frame.boxes.body),
          attack: fromPivot(json, frame.boxes.attack),
          events: step === 0 ? (frame.events ?? []) : [],
        })),
      );
      expect(report().clips[`${animation}_${facing}`].moments).toEqual(expected);
    }
  });
});

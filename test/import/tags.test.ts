import { describe, expect, test } from "vitest";
import { withAliases } from "../../src/import/source/animation-kinds.ts";
import { stripsOf } from "../../src/import/source/strips.ts";
import { animationsOfTags } from "../../src/import/tags/tag-animations.ts";
import { readTagNames } from "../../src/import/tags/tag-name.ts";
import type { Image } from "../../src/pixels/image.ts";
import type { ManifestAnimation } from "../../src/template/manifest.ts";
import type { TagSpec } from "../support/aseprite.ts";
import { figure } from "./figures.ts";

interface Sorted {
  readonly animations: ManifestAnimation[];
  /** Frames by `animation/facing`. */
  readonly strips: Record<string, number[]>;
  readonly decisions: string;
}

function sort(frames: readonly Image[], specs: readonly TagSpec[]): Sorted {
  const decisions: string[] = [];
  const tags = specs.map((spec) => ({ direction: "forward" as const, repeat: 0, ...spec }));
  const animations = animationsOfTags({ frames, durations: frames.map(() => 100), tags }, decisions);
  const strips = animations.flatMap((animation) =>
    stripsOf(animation).map(([direction, strip]) => [`${animation.name}/${direction}`, strip.frames]),
  );
  return { animations, strips: Object.fromEntries(strips), decisions: decisions.join("\n") };
}

const oneEach = (...names: string[]): TagSpec[] => names.map((name, from) => ({ name, from, to: from }));
const [down, side, up] = [figure("down"), figure("side"), figure("up")];
const fronts = (count: number): Image[] => Array(count).fill(down);

describe("tag names", () => {
  test.each([
    ["Walk_Down_Side", "walk", "down_side"],
    ["Walk_Side_Up", "walk", "up_side"],
    ["walkNorthEast", "walk", "up_side"],
    ["RUN north-west", "run", "up_side_l"],
    ["SE idle", "idle", "down_side"],
    ["SWAttack", "attack", "down_side_l"],
    ["left.jump", "jump", "side_l"],
    ["idle (front)", "idle", "down"],
    ["BackWalk", "walk", "up"],
    ["walkupleft", "walk", "up_side_l"],
    ["walk_side_l", "walk", "side_l"],
    ["attack2_E", "attack2", "side"],
    ["Sword Slash Right", "sword_slash", "side"],
    ["sit_down_up", "sit_down", "up"],
    ["pick_up_left", "pickup", "side_l"],
    ["slide", "slide", undefined],
    ["Right", "", "side"],
  ])("%s", (tag, name, facing) => {
    expect(readTagNames([tag])).toEqual([{ name, facing }]);
  });

  test("`Pick_Up` is a facing beside `Pick_Down`", () => {
    expect(readTagNames(["Pick_Up", "Pick_Down"])[0]).toEqual({ name: "pick", facing: "up" });
  });
});

describe("tags to animations", () => {
  test.each([
    ["reverse", [3, 2, 1, 0]],
    ["pingpong", [0, 1, 2, 3, 2, 1]],
    ["pingpong_reverse", [3, 2, 1, 0, 1, 2]],
  ] as const)("%s order", (direction, frames) => {
    expect(sort(fronts(4), [{ name: "idle_s", from: 0, to: 3, direction }]).strips).toEqual({
      "idle/down": frames,
    });
  });

  test("a repeat count or a one-off's name stops the loop", () => {
    const [walk, wave, punch] = oneEach("walk_s", "wave_s", "punch_s");
    const { animations } = sort(fronts(3), [walk, { ...wave, repeat: 2 }, punch]);
    expect(animations.map(({ loop }) => loop)).toEqual([true, false, false]);
  });

  test("an outer tag hands down its name or its direction", () => {
    const expected = { "run/down": [0], "run/side": [1] };
    expect(sort([down, side], [{ name: "Run", from: 0, to: 1 }, ...oneEach("S", "E")]).strips).toEqual(
      expected,
    );
    const byFacing = sort([up, up], [{ name: "Up", from: 0, to: 1 }, ...oneEach("idle", "run")]);
    expect(byFacing.strips).toEqual({ "idle/up": [0], "run/up": [1] });
  });

  test("overlapping tags share frames", () => {
    const { strips } = sort(fronts(3), [
      { name: "walk_s", from: 0, to: 2 },
      { name: "idle_s", from: 1, to: 1 },
    ]);
    expect(strips).toEqual({ "walk/down": [0, 1, 2], "idle/down": [1] });
  });

  test("directions alone are a walk, with idle from its standing frame", () => {
    const frames = [figure("down", { x: 5 }), down, figure("down", { x: 7 }), down];
    expect(sort(frames, [{ name: "Down", from: 0, to: 3 }]).strips).toEqual({
      "idle/down": [1],
      "walk/down": [0, 1, 2, 3],
    });
  });

  test("a repeated tag is settled by its pictures, whichever comes first", () => {
    const names = ["idle_down", "idle_side", "idle_up", "jump_down", "jump_side", "jump_side"];
    const late = sort([down, side, up, down, side, up], oneEach(...names));
    expect(late.strips).toMatchObject({ "jump/side": [4], "jump/up": [5] });
    expect(late.decisions).toMatch(/`jump_side` \(frame 5\).*jump\/up/);
    const early = sort([down, side, up, down, up, side], oneEach(...names));
    expect(early.strips).toMatchObject({ "jump/side": [5], "jump/up": [4] });
  });

  test("where the pictures cannot tell, the order of facings does", () => {
    const names = ["idle_down", "idle_side", "idle_up", "jump_down", "jump_up", "jump_up"];
    expect(sort(fronts(6), oneEach(...names)).strips).toMatchObject({ "jump/side": [4], "jump/up": [5] });
  });

  test("a true repeat becomes a second animation", () => {
    expect(sort(fronts(2), oneEach("wave_down", "wave_down")).strips).toEqual({
      "wave/down": [0],
      "wave_2/down": [1],
    });
  });

  test.each(["Tag", "run_sdie", "rnu_side", ""])(
    "the unreadable tag `%s` fills its neighbours' gap",
    (name) => {
      const tags = oneEach("idle_down", "idle_side", "idle_up", "run_down", name, "run_up");
      const { strips, decisions } = sort([down, side, up, down, side, up], tags);
      expect(strips["run/side"]).toEqual([4]);
      expect(decisions).toContain("run/side");
    },
  );

  test("a tag with no direction faces as its pictures do", () => {
    expect(sort([down, up, up], oneEach("idle_down", "idle_up", "climb")).strips["climb/up"]).toEqual([2]);
    expect(Object.keys(sort([side, side], oneEach("idle", "run")).strips)).toEqual(["idle/side", "run/side"]);
  });

  test("an action of its own is not taken for its neighbour's missing facing", () => {
    const { strips } = sort([down, side, up, down], oneEach("walk_down", "walk_side", "walk_up", "dance"));
    expect(strips["dance/down"]).toEqual([3]);
  });

  test("a turn-around has every direction", () => {
    expect(sort([down, side, up, side], [{ name: "Spin", from: 0, to: 3 }]).strips).toEqual({
      "spin/all": [0, 1, 2, 3],
    });
  });

  test("untagged frames are kept", () => {
    const { strips } = sort(fronts(4), [{ name: "idle_s", from: 1, to: 1 }]);
    expect(strips).toEqual({ "idle/down": [1], "untagged/down": [0], "untagged_2/down": [2, 3] });
  });
});

test("usual names become aliases only where nothing answers to them", () => {
  const aliasesOf = (...names: string[]): string[][] =>
    withAliases(names.map((name) => ({ name, aliases: [], loop: true, facings: {} }))).map(
      ({ aliases }) => aliases,
    );
  expect(aliasesOf("stand", "punch", "kick", "dance")).toEqual([["idle"], ["attack"], ["attack"], []]);
  expect(aliasesOf("attack", "punch")).toEqual([[], []]);
});

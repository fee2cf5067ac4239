// The scene's script, under the calls that games make, at 60 frames a second.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { build } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { godot4, outputOf, reportIn } from "./programs.ts";

const FLAGS = ["--fixed-fps", "60", "-s", "behaviour.gd"];
const GODOTS = {
  godot: { config: 5, toJson: "JSON.stringify", run: (path) => godot4(path(), FLAGS) },
  godot3: {
    config: 4,
    toJson: "to_json",
    run: (path) => outputOf("godot3-server", ["--path", path(), ...FLAGS], path()),
  },
};

describe.each(Object.entries(GODOTS))("%s", (format, { config, toJson, run }) => {
  const path = scratch({
    "project.godot": `config_version=${config}\n`,
    "behaviour.gd": readFileSync(new URL("behaviour.gd", import.meta.url), "utf8"),
    "json.gd": `func text_of(value):\n\treturn ${toJson}(value)\n`,
  });
  let seen = {};
  const framesOf = (label) => seen[label].slice(2).map(([, frame]) => frame);

  beforeAll(async () => {
    const clips = ["--anims", "idle,walk,attack,die", "--facings", "down,side"];
    await build("courier", "--out", path(), "--format", format, ...clips);
    seen = reportIn(run(path));
  });

  test("turning keeps a walk's step and its footsteps", () => {
    expect(new Set(seen.turning.slice(2).map(([clip]) => clip))).toEqual(new Set(["walk_side", "walk_down"]));
    expect(framesOf("turning")).toEqual(framesOf("straight"));
    expect(seen.footsteps.straight).toBeGreaterThan(8);
    expect(seen.footsteps.turning).toBe(seen.footsteps.straight);
  });

  test.each(["dying", "dying_turning"])("%s on every frame happens once", (label) => {
    const frames = framesOf(label);
    expect(frames).toEqual(frames.toSorted((a, b) => a - b));
    expect(new Set(frames).size).toBeGreaterThan(3);
  });

  test("a later call plays an ended animation again", () => {
    const frames = framesOf("again");
    expect(frames.filter((frame, at) => frame < frames[at - 1])).toHaveLength(1);
  });

  test("a call before the character is added wins over autoplay", () => {
    expect(seen.early).toBe("walk_side");
  });

  test("each blow of a one-two is signalled to both sides, and never to the striker's own body", () => {
    const blow = ["attacker hit victim/Hurtbox", "victim hurt attacker/Hitbox"];
    expect(seen.signals.toSorted()).toEqual([...blow, ...blow].sort());
  });
});

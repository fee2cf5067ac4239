import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { scratch, spriteskin } from "../support/cli.ts";

test("the Godot example names only what the export has", async () => {
  const path = scratch();
  cpSync(packagePath("examples", "godot"), path(), { recursive: true });
  const flags = ["--format", "godot", "--anims", "idle,walk", "--out", path("out")];
  expect((await spriteskin("build", path("hero.toml"), ...flags)).code).toBe(0);
  const read = (name: string): string => readFileSync(path(name), "utf8");
  const resourcesOf = (text: string): string[] =>
    [...text.matchAll(/"res:\/\/(.+?)"/g)].map(([, name]) => name);

  const [main] = resourcesOf(read("project.godot")).map(read);
  const [script, hero] = resourcesOf(main).map(read);
  expect(main).toContain(`[node name="${/\$(\w+)\.play\(/.exec(script)?.[1]}" parent="."`);
  expect(hero).toContain("func play(animation_name, facing");
  expect(JSON.parse(/FACINGS = (.+)/.exec(script)?.[1] ?? "")).toEqual(FACINGS);
  const [, ...played] = /play\("(\w+)" if \w+ else "(\w+)"/.exec(script) as RegExpExecArray;
  for (const name of played)
    for (const facing of FACINGS) expect(hero).toContain(`resource_name = "${name}_${facing}"`);
});

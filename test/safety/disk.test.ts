import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { scratch } from "../support/cli.ts";

const onUnix = test.skipIf(process.platform === "win32");
const NOBODY = 65_534;

/** Replaces a file with 1 MB, in a process of its own. */
function replaceInChild(file, { before = "", shell = "" }) {
  const script = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    import { nodeHost } from ${JSON.stringify(packagePath("src/hosts/node/node-host.ts"))};
    import { writeFile } from ${JSON.stringify(packagePath("src/project/writing/unguarded.ts"))};
    ${before}
    syncBuiltinESMExports();
    try { writeFile(nodeHost, process.argv[1], "n".repeat(1e6)); } catch (error) { console.log(error.message); }`;
  const node = [process.execPath, "--import=tsx", "--input-type=module", "-e", script, file];
  return spawnSync("sh", ["-c", `${shell} exec "$@"`, "sh", ...node], { encoding: "utf8" });
}

onUnix("a disk that fills up leaves the old file, and nothing else", () => {
  const path = scratch({ "recipe.toml": "mine" });
  expect(replaceInChild(path("recipe.toml"), { shell: "ulimit -f 512;" }).stdout).toMatch(
    /cannot write it: .*too large/,
  );
  expect([readdirSync(path()), readFileSync(path("recipe.toml"), "utf8")]).toEqual([["recipe.toml"], "mine"]);
});

onUnix.each([
  ["file", 0o444, 0o777],
  ["folder", 0o666, 0o555],
])("a read-only %s is reported, and left alone", (_, fileMode, folderMode) => {
  const path = scratch({ "recipe.toml": "mine" });
  chmodSync(path("recipe.toml"), fileMode);
  chmodSync(path(), folderMode);
  const { stdout } = replaceInChild(path("recipe.toml"), {
    before: `if (process.getuid() === 0) process.setuid(${NOBODY});`,
  });
  chmodSync(path(), 0o700);
  expect(stdout).toMatch(/recipe.toml: cannot write it: permission denied/);
  expect([readdirSync(path()), readFileSync(path("recipe.toml"), "utf8")]).toEqual([["recipe.toml"], "mine"]);
});

onUnix.each([
  ["for a moment is replaced", 3, /^$/, 1e6],
  ["for good is reported, and left alone", 99, /another program has it open/, "mine".length],
])("a file that another program holds %s", (_, refusals, says, length) => {
  const path = scratch({ "recipe.toml": "mine" });
  const before = `
    const rename = fs.renameSync;
    let left = ${refusals};
    fs.renameSync = (...paths) => { if (left-- > 0) throw Object.assign(new Error(), { code: "EBUSY" }); rename(...paths); };`;
  expect(replaceInChild(path("recipe.toml"), { before }).stdout).toMatch(says);
  expect([readdirSync(path()), readFileSync(path("recipe.toml")).length]).toEqual([["recipe.toml"], length]);
});

onUnix.each(["SIGKILL", "SIGINT"])(
  "%s halfway through a write leaves the old file, and litter that later goes",
  (signal) => {
    const path = scratch({ "recipe.toml": "mine" });
    const before = `
    const write = fs.writeFileSync;
    fs.writeFileSync = (file, text) => { write(file, text.slice(5e5)); process.kill(process.pid, "${signal}"); };`;
    expect(replaceInChild(path("recipe.toml"), { before }).signal).toBe(signal);
    expect(nodeHost.readTextFiles(path(), "")).toEqual([{ path: path("recipe.toml"), text: "mine" }]);

    const [litter] = readdirSync(path()).filter((name) => name !== "recipe.toml");
    utimesSync(path(litter), 0, 0);
    writeFile(nodeHost, path("recipe.toml"), "new");
    expect(readdirSync(path())).toEqual(["recipe.toml"]);
  },
);

test("the temporary file of a command that is still running is left alone", () => {
  const path = scratch({ ".spriteskin-live.tmp": "" });
  writeFile(nodeHost, path("n".repeat(250)), "new");
  expect(readdirSync(path())).toHaveLength(2);
});

onUnix("replacing a file keeps its permissions, and a link to it", () => {
  const path = scratch({ "shared/recipe.toml": "old" });
  chmodSync(path("shared/recipe.toml"), 0o660);
  symlinkSync(path("shared/recipe.toml"), path("link.toml"));
  writeFile(nodeHost, path("link.toml"), "new");
  expect(readFileSync(path("shared/recipe.toml"), "utf8")).toBe("new");
  expect([lstatSync(path("link.toml")).isSymbolicLink(), statSync(path("link.toml")).mode & 0o777]).toEqual([
    true,
    0o660,
  ]);
});

onUnix("a pipe is not replaced by a file", () => {
  const path = scratch();
  spawnSync("mkfifo", [path("pipe")]);
  expect(() => writeFile(nodeHost, path("pipe"), "new")).toThrow("not an ordinary file");
});

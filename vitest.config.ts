import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { compiledLibrary } from "./test/support/compiled-library.ts";
import { filesIn } from "./test/support/files.ts";
import { LongestFirst } from "./test/support/longest-first.ts";

// The npm scripts test the compiled package, which is what ships and runs twice as fast. A bare `vitest` tests the sources.
const isCompiled = process.env.npm_lifecycle_event?.startsWith("test") ?? false;

/** A test that mocks a module, adds a rule type, or watches a schema's first use, needs a process of its own. */
const NEEDS_ISOLATING = /vi\.mock\(|assign\(RULE_TYPES|vi\.spyOn\(z\./;
const OTHER_PROJECTS = ["test/corpus/**", "test/browser/**", "test/engines/**", "test/install/**"];
const ISOLATED = filesIn("test")
  .map((name) => `test/${name}`)
  .filter((file) => file.endsWith(".test.ts") && NEEDS_ISOLATING.test(readFileSync(file, "utf8")));
const SLOW = (readFileSync("test/slow.txt", "utf8").match(/^[\w./-]+/gm) ?? []).map(
  (name) => `test/${name}.test.ts`,
);
/** One file after another uses the same process, so the package is loaded and warmed up once. */
const SHARING = { isolate: false, setupFiles: ["test/support/fresh-modules.ts"] };

/**
 * Dressing and composing make much that is soon dropped, and with room for it they collect far less often. Every core
 * has a worker, so threads that collect or optimize beside them only take time from the tests.
 */
const ENGINE_FLAGS = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--heap-growing-percent=300",
  "--single-threaded-gc",
  ...(process.versions.v8.startsWith("11.3.") ? ["--interrupt-budget=1000000"] : []),
];

export default defineConfig({
  plugins: isCompiled ? [compiledLibrary()] : [],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    // The default leaves a core idle, which doubles the time on a machine with two.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    execArgv: ENGINE_FLAGS,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [...OTHER_PROJECTS, ...ISOLATED, ...SLOW],
          ...SHARING,
        },
      },
      { extends: true, test: { name: "slow", include: SLOW, exclude: ISOLATED, ...SHARING } },
      { extends: true, test: { name: "isolated", include: ISOLATED, exclude: OTHER_PROJECTS } },
      { extends: true, test: { name: "corpus", include: ["test/corpus/**/*.test.ts"] } },
      { extends: true, test: { name: "engines", include: ["test/engines/**/*.test.ts"] } },
      { extends: true, test: { name: "install", include: ["test/install/**/*.test.ts"] } },
      // One Chromium at a time: software WebGL takes every core.
      {
        extends: true,
        test: { name: "browser", include: ["test/browser/**/*.test.ts"], fileParallelism: false },
      },
    ],
  },
});

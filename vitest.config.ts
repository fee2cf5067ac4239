import { defineConfig } from "vitest/config";
import { compiledLibrary } from "./test/support/compiled-library.ts";
import { LongestFirst } from "./test/support/longest-first.ts";

// The npm scripts test the compiled package, which is what ships and runs twice as fast. A bare `vitest` tests the sources.
const isCompiled = process.env.npm_lifecycle_event?.startsWith("test") ?? false;

/** These replace a module or watch one being used for the first time, so each needs a process of its own. */
const ISOLATED = [
  "test/safety/numbers.test.ts",
  "test/shipping/site.test.ts",
  "test/studio/face-text.test.ts",
  "test/studio/look-text.test.ts",
];

export default defineConfig({
  plugins: isCompiled ? [compiledLibrary()] : [],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    // The default leaves a core idle, which doubles the time on a machine with two.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    // Dressing and composing make much that is soon dropped, and with room for it they collect far less often.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/corpus/**", "test/browser/**", "test/engines/**", "test/install/**", ...ISOLATED],
          // One file after another uses the same process, so the package is loaded and warmed up once.
          isolate: false,
          setupFiles: ["test/support/fresh-modules.ts"],
        },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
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

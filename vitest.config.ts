import { defineConfig } from "vitest/config";
import { compiledLibrary } from "./test/support/compiled-library.ts";

// The npm scripts test the compiled package, which is what ships and runs twice as fast. A bare `vitest` tests the sources.
const isCompiled = process.env.npm_lifecycle_event?.startsWith("test") ?? false;

export default defineConfig({
  plugins: isCompiled ? [compiledLibrary()] : [],
  test: {
    server: { deps: { external: [/\/dist\//] } },
    // The default leaves a core idle, which doubles the time on a machine with two.
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/corpus/**", "test/browser/**", "test/engines/**", "test/install/**"],
        },
      },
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

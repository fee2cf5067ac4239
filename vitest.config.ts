import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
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
          exclude: ["test/corpus/**", "test/browser/**", "test/engines/**"],
        },
      },
      { extends: true, test: { name: "corpus", include: ["test/corpus/**/*.test.ts"] } },
      { extends: true, test: { name: "engines", include: ["test/engines/**/*.test.ts"] } },
      // One Chromium at a time: software WebGL takes every core.
      {
        extends: true,
        test: { name: "browser", include: ["test/browser/**/*.test.ts"], fileParallelism: false },
      },
    ],
  },
});

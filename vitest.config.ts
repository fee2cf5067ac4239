import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/corpus/**"] } },
      { extends: true, test: { name: "corpus", include: ["test/corpus/**/*.test.ts"] } },
    ],
  },
});

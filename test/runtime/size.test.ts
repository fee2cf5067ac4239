import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundleRuntime } from "./bundle.ts";

const MOST_GZIPPED_BYTES = 80_000;

test("the whole runtime is under 80 kB gzipped, with no package in it but culori", async ({ annotate }) => {
  const { code, imports, moduleIds } = await bundleRuntime();
  const gzipped = gzipSync(code).length;
  await annotate(`${code.length} bytes minified, ${gzipped} gzipped`);

  expect(gzipped).toBeLessThan(MOST_GZIPPED_BYTES);
  expect(imports).toEqual([]);
  const packages = moduleIds.flatMap((id) => /node_modules\/([^/]+)/.exec(id)?.[1] ?? []);
  expect([...new Set(packages)]).toEqual(["culori"]);
});

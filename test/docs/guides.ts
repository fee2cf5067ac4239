import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { scratch } from "../support/cli.ts";
import { readJson } from "../support/project.ts";
import { followPage } from "./follow-page.ts";
import { FOLLOWED_GUIDES, readPage } from "./pages.ts";

test.each(FOLLOWED_GUIDES)("%s can be followed, and makes the files that it names", async (page) => {
  const path = scratch();
  const { blocks, prose } = readPage(page);
  expect(blocks[0].text).toContain(`spriteskin-${readJson("package.json").version}.tgz`);

  const ran = await followPage(page, path());
  expect(ran.length).toBeGreaterThan(1);
  expect(ran.filter(({ code, stderr }) => code !== 0 || /warning|error/.test(stderr))).toEqual([]);

  const named = prose.match(/(?<=`)(?:out|characters|public|sprites|templates|hero)\/[\w/.-]+(?=`)/g);
  expect(named.filter((file) => !existsSync(path(file)))).toEqual([]);

  const text = readFileSync(packagePath(page), "utf8");
  const loaded = text.match(/(?<=load\.\w+\("\w+", ")[^"]+/g) ?? [];
  expect(loaded.filter((file) => !existsSync(path("public", "sprites", file)))).toEqual([]);
});

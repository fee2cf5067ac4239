import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLES } from "../../scripts/pictures/rules.ts";
import { TOPICS } from "../../scripts/pictures/topics.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { RULE_SCHEMAS } from "../../src/skin/read.ts";
import { readManual, readPage } from "./pages.ts";

const PAGES = readManual();
const IMAGES = readdirSync(packagePath("docs", "images")).sort();

const LINKS = PAGES.flatMap(({ path: from, prose }) =>
  [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, target, anchor]) => ({
    from,
    to: target ? posix.join(posix.dirname(from), target) : from,
    anchor,
  })),
);

/** As GitHub makes them. */
const anchorsOf = (path) =>
  [...readPage(path).prose.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link, anchor and picture resolves", () => {
  expect(LINKS.filter(({ anchor }) => anchor).length).toBeGreaterThan(30);
  const isBroken = ({ to, anchor }) =>
    !existsSync(packagePath(to)) || (anchor && !anchorsOf(to).includes(anchor));
  expect(LINKS.filter(isBroken)).toEqual([]);
});

test("the README leads to the contents, and those lead to every page", () => {
  const linksOf = (page) => LINKS.filter(({ from }) => from === page).map(({ to }) => to);
  expect(linksOf("README.md")).toContain("docs/README.md");
  const listed = ["README.md", "docs/README.md", ...linksOf("docs/README.md")];
  expect(PAGES.map(({ path }) => path).filter((path) => !listed.includes(path))).toEqual([]);
});

test("every picture is shown", () => {
  expect(IMAGES.filter((name) => !LINKS.some(({ to }) => to === `docs/images/${name}`))).toEqual([]);
});

test("`npm run pictures` draws every picture, once", () => {
  const drawn = Object.values(TOPICS).flatMap(({ files }) => files);
  expect(drawn.sort()).toEqual(IMAGES);
});

test.each(Object.keys(RULE_SCHEMAS))("the rule `%s` is pictured where it is described", (type) => {
  const [picture] = Object.keys(EXAMPLES).filter((name) => type in EXAMPLES[name]);
  const sections = readPage("docs/rules.md").prose.split(/^## /m);
  const section = sections.find((text) => text.includes(`(images/rules-${picture}.png)`));
  expect(section).toMatch(new RegExp(`^(\\| \\[|### )\`${type}\``, "m"));
});

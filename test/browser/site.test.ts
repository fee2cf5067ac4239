import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildSite } from "../../site/build.ts";
import { deadLinks } from "../../site/dead-links.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";
import { filesIn } from "../support/files.ts";

const WAIT = { timeout: 60_000 };
const out = mkdtempSync(join(tmpdir(), "spriteskin-site-"));
let gallery = [];

/** Drawing all of the gallery takes too long, so each section keeps one card. */
function choose(all) {
  gallery = all;
  return all.map(({ groups: [{ title, cards }], ...section }) => ({
    ...section,
    groups: [{ title, cards: cards.slice(0, 1) }],
  }));
}

beforeAll(async () => {
  execSync("npm run --silent setup:site", { cwd: packagePath() });
  await buildSite(out, { under: "/some/repo", choose });
});
afterAll(() => rmSync(out, { recursive: true }));

test("under a sub-path, the site searches, moves, and leads to the studio and the playground", async () => {
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(out, "/some/repo/")]);
  try {
    const { page, errors } = await newPage(browser, {
      viewport: { width: 1100, height: 700 },
      permissions: ["clipboard-read", "clipboard-write"],
      reducedMotion: "reduce",
    });
    page.setDefaultTimeout(WAIT.timeout);
    const follow = (name) => page.getByRole("banner").getByRole("link", { name, exact: true }).click();

    await page.goto(`${site.url}?from=a-friend`);
    await page.getByRole("img", { name: "walk, facing side_l" }).waitFor();
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("puddles");
    await page
      .getByRole("link", { name: /Scene keys/ })
      .first()
      .click();
    await page.getByRole("heading", { level: 1, name: "Scene keys" }).waitFor();

    await follow("Gallery");
    await page.getByLabel("Filter").fill("beagle coats");
    await expect.poll(() => page.locator("canvas").count(), WAIT).toBe(1);
    await page.getByRole("button", { name: "Copy" }).press("Enter");
    await page.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('extends = "beagle"');

    const look = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const hasInk = (canvas) => canvas.getContext("2d").getImageData(0, 0, 99, 99).data.some(Boolean);
    await expect.poll(() => page.locator("canvas").evaluate(hasInk), WAIT).toBe(true);
    const still = await look();
    await page.waitForTimeout(300);
    expect(await look()).toBe(still);
    await page.getByRole("radio", { name: "down_side", exact: true }).press("ArrowRight");
    await expect.poll(look, WAIT).not.toBe(still);
    await page.getByRole("button", { name: "Play" }).click();
    const seen = new Set();
    await expect.poll(async () => seen.add(await look()).size, WAIT).toBeGreaterThan(3);

    await follow("Studio");
    await page.getByLabel("Recipe text").waitFor();
    expect(page.url()).toBe(`${site.url}studio/`);

    await page.goto(`${site.url}?manual&people=off`, { waitUntil: "commit" });
    await page.waitForURL(`${site.url}playground/?manual&people=off`);
    await page.waitForFunction(() => globalThis.playground);
    await page.goto(site.url);
    await follow("Playground");
    await expect.poll(() => page.title(), WAIT).toBe("spriteskin playground");
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
});

test.each([
  ["Wardrobe", ["wardrobe"]],
  ["Moves", ["rig/poses", "rig/moves"]],
  ["Creatures", ["coats"]],
])("the gallery's %s have a card for each file", (section, folders) => {
  const files = folders.flatMap((folder) => filesIn(packagePath("assets", folder)));
  const cards = gallery.find(({ title }) => title === section).groups.flatMap((group) => group.cards);
  expect(files.length).toBeGreaterThan(40);
  expect(cards.map(({ name }) => name)).toEqual(
    expect.arrayContaining(files.map((file) => basename(file, ".toml"))),
  );
});

test("a page's text stays text, and its links are followed or refused", async () => {
  // These are installed only by now.
  const { createMarkdownRenderer } = await import("../../site/node_modules/vitepress/dist/node/index.js");
  const { markdownOptions } = await import("../../site/manual/markdown.ts");
  const md = await createMarkdownRenderer(out, markdownOptions("/repo/"), "/repo/");
  const render = (text) => md.render(text, { relativePath: "docs/page.md" }).trim();

  expect(render("<!-- A note. -->\n\n<name> :) {{ a }} `{{ b }}` { c = 1 }")).toBe(
    "<p>&lt;name&gt; :) {&#123; a }} <code>{&#123; b }}</code> { c = 1 }</p>",
  );
  expect(render("[Limits](../README.md#limits)")).toContain('href="/repo/about.html#limits"');
  expect(() => render("[Gone](../assets/gone.toml)")).toThrow("docs/page.md links to ../assets/gone.toml");
});

test("a link is dead without its file, its anchor or the base path", () => {
  const dead = ["gone.html", "b.html#gone", "/else/b.html"];
  const links = [...dead, "b.html#here", "/repo/"].map((link) => `<a href="${link}">`);
  const path = scratch({ "index.html": links.join(""), "b.html": '<h1 id="here">' });
  expect(deadLinks(path(), "/repo/")).toEqual(dead.map((link) => `index.html: ${link}`));
});

import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildSite } from "../../site/build.ts";
import { deadLinks } from "../../site/dead-links.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";

const WAIT = { timeout: 60_000 };
const out = mkdtempSync(join(tmpdir(), "spriteskin-site-"));

beforeAll(async () => {
  execSync("npm run --silent setup:site", { cwd: packagePath() });
  await buildSite(out, { under: "/some/repo", mostPerGroup: 1 });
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
    const sections = JSON.parse(readFileSync(join(out, "sprites", "gallery.json"), "utf8"));
    const { groups } = sections.find(({ title }) => title === "Wardrobe");
    const slots = readdirSync(packagePath("assets", "wardrobe"));
    expect(groups.map(({ title }) => title).sort()).toEqual(slots.sort());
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

import { expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { exposed, filesIn, game, secretsIn, succeeds } from "../shipping/game.ts";
import { openStudio } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

test.concurrent("a link holds only what the project's game shows, and says so when it is opened", async () => {
  const path = game();
  const { page, errors, go, close } = await openStudio(browser, path());
  await page.getByLabel("Recipe", { exact: true }).selectOption("hero.toml");
  const panel = await go("Export");
  await panel.getByRole("button", { name: "Share as a link" }).click();
  await page.getByRole("dialog").getByText("this machine only").waitFor();
  const { hash } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  const sheet = Buffer.from(new URLSearchParams(hash.slice(1)).get("character"), "base64url");
  expect(exposed(sheet)).toContain("sash");
  expect(secretsIn(sheet)).toEqual([]);
  expect(exposed(sheet)).not.toContain("/work/");

  await page.keyboard.press("Escape");
  await page.evaluate((fragment) => location.assign(fragment), hash);
  await page.getByRole("button", { name: "Add it" }).click();
  await page.getByText("only what draws idle facing down").first().waitFor();
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("a published studio holds nothing of the folder or the machine that it came from", async () => {
  const path = game();
  await succeeds("studio", path(), "--out", path("site"));
  const files = [...filesIn(path("site"))].filter(([name]) => !name.startsWith("rigs"));
  expect(files.map(([name]) => name)).toContain("assets.zip");
  for (const [name, bytes] of files) {
    const text = name.endsWith(".zip") ? exposed(bytes) : bytes.toString();
    const found = ["secret_", path(), packagePath("src")].filter((word) => text.includes(word));
    expect(found, name).toEqual([]);
  }
});

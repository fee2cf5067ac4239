import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { standingFrames } from "../../src/template/steps.ts";
import { scratch } from "../support/cli.ts";
import { boardIn } from "../support/pixel-editor.ts";
import { openStudio, saveAll } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const PLAIN = '[palette]\nskin = "#e8b48c"\n\n[[wear]]\nitem = "t-shirt"\n';

test.concurrent("hair in a new colour is filled in on a plain figure, and serves the diagonals and another build", async () => {
  const path = scratch({ "hero.toml": PLAIN });
  const { page, go, errors, screenshot, close } = await openStudio(browser, path());
  const panel = await go("Draw");
  const head = await boardIn(panel, "Head grid down");
  await panel.getByRole("button", { name: "Add a colour" }).click();
  const name = page.getByRole("dialog").getByLabel("Ramp");
  await name.fill("skin");
  expect(await name.evaluate((input) => input.validationMessage)).toContain("already");
  await name.fill("hair");
  await screenshot("draw-new-colour");
  await name.press("Enter");
  await panel.getByRole("radio", { name: "hair.base", checked: true }).waitFor();

  await head.drag([3, 7], [16, 7]);
  await page.keyboard.press("g");
  await head.drag([0, 0]);
  await page.getByRole("status").getByText("Fill needs an outline").waitFor();
  await head.drag([9, 5]);
  await panel.getByRole("radio", { name: "down_side, borrowed" }).click();
  await saveAll(page);
  await screenshot("draw-hair");

  const text = readFileSync(path("hero.toml"), "utf8");
  const rows = /down = """\n([^"]*)"""/.exec(text)[1].trimEnd().split("\n");
  // The crown is filled, in all of its shades, and neither the air nor the face is.
  expect(rows.slice(0, 4).join("")).toMatch(/^\.+$/);
  expect(rows.slice(4)).toEqual(Array(4).fill(expect.stringMatching(/^\.{3,}h{6,}\.{3,}$/)));

  const small = await loader.load({ path: path("hero.toml"), text: `template = "mannequin-small"\n${text}` });
  const { head: other } = standingFrames(small.template).get("down_side");
  expect([other.width, small.headGrids.stampFor(other).width]).toEqual([10, 16]);
  expect(errors).toEqual([]);
  await close();
});

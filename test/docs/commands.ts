import { Command } from "commander";
import { beforeAll, expect, test, vi } from "vitest";
import { spriteskin } from "../support/cli.ts";
import { readManual, spriteskinArguments } from "./pages.ts";

// The real parser, with nothing to do afterwards.
beforeAll(() => {
  const { action } = Command.prototype;
  const spy = vi.spyOn(Command.prototype, "action").mockImplementation(function () {
    return action.call(this, () => {});
  });
  return () => spy.mockRestore();
});

const PAGES = readManual();

async function refusals(lines) {
  const commands = [...new Set(lines)].map(spriteskinArguments).filter((args) => args);
  const refused = [];
  for (const args of commands) {
    const { code, stderr } = await spriteskin(...args);
    if (code !== 0) refused.push(`${args.join(" ")}: ${stderr}`);
  }
  return { tried: commands.length, refused };
}

test("a wrong command, option, value or argument would be noticed", async () => {
  const wrong = ["biuld", "build --fromat gif", "build --scale big", "paint exprot hero", "preview"];
  const { refused } = await refusals(wrong.map((line) => `npx spriteskin ${line} # a comment`));
  expect(refused).toHaveLength(wrong.length);
});

test("every command in a code block parses", async () => {
  const lines = PAGES.flatMap(({ blocks }) => blocks.flatMap(({ text }) => text.split("\n")));
  const { tried, refused } = await refusals(lines);
  expect(refused).toEqual([]);
  expect(tried).toBeGreaterThan(60);
});

test("every command in a sentence or a table has known names", async () => {
  const spans = PAGES.flatMap(({ prose }) => [...prose.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code));
  const { tried, refused } = await refusals(spans);
  expect(refused.filter((message) => message.includes("unknown"))).toEqual([]);
  expect(tried).toBeGreaterThan(15);
});

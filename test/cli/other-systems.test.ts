// What Windows and macOS do differently, as far as any system can show it.
import { renameSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkoutPrefix } from "../../src/hosts/node/git.ts";
import { rerunOnChange } from "../../src/hosts/node/watch.ts";
import { scratch } from "../support/cli.ts";

test.each([
  ["\\", "C:\\Temp\\files\\my game", "--prefix=C:/Temp/files/my game/"],
  ["/", "/tmp/files/odd\\name", "--prefix=/tmp/files/odd\\name/"],
])("git is given a prefix with slashes where folders are parted by %s", (separator, folder, prefix) => {
  expect(checkoutPrefix(folder, separator)).toBe(prefix);
});

test.each([
  ["case", "Hero.TOML", "hero.toml"],
  ["way of writing an accent", "\u00e9lise.toml", "e\u0301lise.toml"],
])("a watch notices a file that is saved in another %s", { timeout: 20_000 }, async (_, named, saved) => {
  const path = scratch();
  let runs = 0;
  const saving = setInterval(() => writeFileSync(path(saved), ""), 200);
  const watching = rerunOnChange(async () => {
    if (++runs > 1) throw new Error("run again");
    return [path(named)];
  });
  await expect(watching.finally(() => clearInterval(saving))).rejects.toThrow("run again");
});

test.each(["poses", "poses/nod.toml"])(
  "a watch on %s notices that the folder is exchanged for another",
  { timeout: 20_000 },
  async (source) => {
    const path = scratch({ "poses/nod.toml": "", "next/nod.toml": "" });
    let isExchanged = false;
    const watching = rerunOnChange(async () => {
      if (isExchanged) throw new Error("run again");
      setTimeout(() => {
        if (isExchanged) return;
        renameSync(path("poses"), path("old"));
        renameSync(path("next"), path("poses"));
        isExchanged = true;
      }, 500);
      return [path(source)];
    });
    await expect(watching).rejects.toThrow("run again");
  },
);

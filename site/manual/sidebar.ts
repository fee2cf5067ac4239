import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { DefaultTheme } from "vitepress";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { CONTENTS, routeOf } from "./pages.ts";

/** A group for each heading of the manual's contents, with the pages in the first column of its table. */
export function sidebar(): DefaultTheme.SidebarItem[] {
  const [, ...sections] = readFileSync(packagePath(CONTENTS), "utf8").split(/^(?=##+ )/m);
  const groups = sections.map((section) => {
    const [, level, text] = /^(#+) (.*)/.exec(section) ?? [];
    const cells = section.match(/^\|[^|]*/gm)?.join("") ?? "";
    const items = [...cells.matchAll(/\[(.)(.*?)\]\((.*?)\)/g)].map(([, initial, rest, link]) => ({
      text: initial.toUpperCase() + rest,
      link: routeOf(posix.join(posix.dirname(CONTENTS), link)),
    }));
    return { text, items, collapsed: level !== "##" };
  });
  const front = [
    { text: "About", link: routeOf("README.md") },
    { text: "Contents", link: routeOf(CONTENTS) },
  ];
  return [...front, ...groups.filter(({ items }) => items.length > 0)];
}

import { readFileSync } from "node:fs";
import { defineConfig } from "vitepress";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { markdownOptions } from "../manual/markdown.ts";
import { BUILT, CONTENTS, repositoryUrl, routeOf, STAGED } from "../manual/pages.ts";
import { sidebar } from "../manual/sidebar.ts";

const base = process.env.SITE_BASE ?? "/";
const { name, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const repository = repositoryUrl();

export default defineConfig({
  title: name,
  description,
  lang: "en-GB",
  base,
  srcDir: STAGED,
  outDir: BUILT,
  head: [["link", { rel: "icon", href: `${base}logo.svg` }]],
  // The sidebar is then one file, and not a part of every page.
  metaChunk: true,
  markdown: markdownOptions(base),
  vite: { esbuild: { jsx: "automatic", jsxImportSource: "vue" } },
  themeConfig: {
    logo: "/logo.svg",
    nav: [
      { text: "Manual", link: routeOf(CONTENTS), activeMatch: "^/docs/" },
      { text: "Gallery", link: "/gallery" },
      // These two are not VitePress's pages, and a target keeps its router from opening them.
      { text: "Studio", link: "/studio/", target: "_self", noIcon: true },
      { text: "Playground", link: "/playground/", target: "_self", noIcon: true },
      ...(repository ? [{ text: "Source", link: repository }] : []),
    ],
    sidebar: sidebar(),
    outline: [2, 3],
    search: {
      provider: "local",
      options: {
        detailedView: true,
        miniSearch: {
          searchOptions: {
            combineWith: "AND",
            // Only a word of five letters or more may be misspelt.
            fuzzy: 0.1,
            // The changelog names everything, and explains none of it.
            boostDocument: (id: string) => (id.includes("CHANGELOG") ? 0.2 : 1),
          },
        },
      },
    },
  },
});

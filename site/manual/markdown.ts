import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { slug } from "github-slugger";
import { imageSize } from "image-size";
import type { MarkdownEnv, MarkdownOptions, MarkdownRenderer } from "vitepress";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { PAGES, repositoryUrl, routeOf } from "./pages.ts";

type Token = ReturnType<MarkdownRenderer["parse"]>[number];

/** In pixels. A wider picture is shrunk to fit the page. */
const COLUMN = 688;
/** An address with a scheme, or an anchor on the same page. */
const NOT_A_PATH = /^(\w+:|#)/;

/** The pages are written for GitHub, so VitePress takes its anchors, and reads nothing as HTML, attributes or Vue. */
export function markdownOptions(base: string): MarkdownOptions {
  return {
    html: false,
    attrs: { disable: true },
    anchor: { slugify: slug },
    config: (md) => {
      md.disable("emoji");
      md.use(keepText).use(followLinks).use(framePictures, base);
    },
  };
}

function keepText(md: MarkdownRenderer): void {
  md.core.ruler.before("block", "comments", (state) => {
    state.src = state.src.replace(/^<!--.*-->$/gm, "");
  });
  const render = md.renderer.render.bind(md.renderer);
  md.renderer.render = (...args) => render(...args).replaceAll("{{", "{&#123;");
}

/** A link to a page goes to its route. Any other file is shown in the repository, or is only named if that is unknown. */
function followLinks(md: MarkdownRenderer): void {
  const follow = (link: Token, after: Token[], env: MarkdownEnv): void => {
    const href = link.attrGet("href") ?? "";
    if (NOT_A_PATH.test(href)) return;
    const [written, anchor = ""] = href.split(/(?=#)/);
    const path = pathFrom(env, written);
    const repository = repositoryUrl();
    if (PAGES.includes(path)) link.attrSet("href", routeOf(path) + anchor);
    else if (repository) link.attrSet("href", `${repository}/blob/HEAD/${path}${anchor}`);
    else {
      link.attrs = [["title", path]];
      for (const token of [link, after.find(({ type }) => type === "link_close")])
        if (token) token.tag = "span";
    }
  };
  md.core.ruler.after("inline", "links", ({ tokens, env }) => {
    const inline = tokens.flatMap(({ children }) => children ?? []);
    for (const [at, token] of inline.entries())
      if (token.type === "link_open") follow(token, inline.slice(at), env);
  });
}

/** A picture has its size, so that the page does not shift as it loads, and opens in full on a click. */
function framePictures(md: MarkdownRenderer, base: string): void {
  md.renderer.rules.image = (tokens, at, _options, env) => {
    const path = pathFrom(env, tokens[at].attrGet("src") ?? "");
    const { width, height } = imageSize(readFileSync(packagePath(path)));
    const alt = md.utils.escapeHtml(tokens[at].content);
    const picture = `<img src="/${path}" alt="${alt}" width="${width}" height="${height}" loading="lazy">`;
    return `<a class="picture${width > COLUMN ? "" : " crisp"}" href="${base}${path}">${picture}</a>`;
  };
}

function pathFrom({ relativePath: page }: MarkdownEnv, written: string): string {
  const path = posix.join(posix.dirname(page), decodeURI(written));
  if (!existsSync(packagePath(path))) throw new Error(`${page} links to ${written}, which does not exist`);
  return path;
}

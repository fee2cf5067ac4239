import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const ORIGIN = "http://site.invalid";

/** The links and pictures of a built site that lead to no file or anchor. VitePress checks only those in Markdown, and no anchors. */
export function deadLinks(folder: string, base: string): string[] {
  const pages = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".html"))
      .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name), "utf8")]),
  );
  const isAlive = ({ origin, pathname, hash }: URL): boolean => {
    if (origin !== ORIGIN) return true;
    const file = decodeURIComponent(pathname.replace(/\/$/, "/index.html").slice(base.length));
    const hasAnchor = !hash || pages.get(file)?.includes(` id="${decodeURIComponent(hash.slice(1))}"`);
    return pathname.startsWith(base) && existsSync(join(folder, file)) && hasAnchor === true;
  };
  return [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/<\w[^<>]* (?:href|src)="([^"]*)"/g)]
      .filter(([, link]) => !isAlive(new URL(link, ORIGIN + base + page)))
      .map(([, link]) => `${page}: ${link}`),
  );
}

import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { packagePath } from "../../src/hosts/node/package-root.ts";

/** The folders that VitePress reads and writes. */
export const STAGED = packagePath("site", "out", "pages");
export const BUILT = packagePath("site", "out", "built");

export const CONTENTS = "docs/README.md";
export const IMAGES = "docs/images";

/** The Markdown files that the site shows, from the top of the repository. */
export const PAGES: readonly string[] = [
  ...readdirSync(packagePath()),
  ...["docs", "examples"].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name.replaceAll(sep, "/")}`,
    ),
  ),
].filter((path) => path.endsWith(".md") && !path.includes("/node_modules/"));

/** A page stays in its folder, so that its links start from the same place. The top index is the home page's. */
export function routeOf(page: string): string {
  return page === "README.md" ? "/about.md" : `/${page.replace(/README\.md$/, "index.md")}`;
}

/** The repository's address, which GitHub Actions gives. */
export function repositoryUrl(): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return server && repository ? `${server}/${repository}` : undefined;
}

import { execFile } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { deadLinks } from "./dead-links.ts";
import type { Section } from "./gallery/model.ts";
import { type Subject, sections } from "./gallery/sections.ts";
import { writeGallery } from "./gallery/write.ts";
import { BUILT, IMAGES, PAGES, routeOf, STAGED } from "./manual/pages.ts";

const CLI = "dist/cli/bin.js";
const VITEPRESS = "site/node_modules/vitepress/bin/vitepress.js";

export interface SiteOptions {
  /** The path that the site will be served under, with or without its slashes. */
  readonly under?: string;
  /** Picks what the gallery draws. Default: all of it. */
  readonly choose?: (all: Section<Subject>[]) => Section<Subject>[];
}

/** Writes the manual, the gallery, the studio and the playground into an empty folder. The package must be compiled. */
export async function buildSite(out: string, { under = "", choose }: SiteOptions): Promise<void> {
  const base = posix.join("/", under, "/");
  const env = { ...process.env, NODE_ENV: "production", SITE_BASE: base };
  const node = (...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, args, { cwd: packagePath(), env });

  stagePages();
  await Promise.all([
    node(VITEPRESS, "build", "site"),
    node(CLI, "play", "--out", join(out, "playground")),
    node(CLI, "studio", "--out", join(out, "studio")),
    sections().then((all) => writeGallery(join(out, "sprites"), choose?.(all) ?? all)),
  ]);
  // VitePress empties the folder that it writes to, so it has one of its own.
  cpSync(BUILT, out, { recursive: true });

  const dead = deadLinks(out, base);
  if (dead.length > 0) throw new Error(`These links lead nowhere:\n${dead.join("\n")}`);
}

/** VitePress reads one folder, and the pages lie all over the repository. They are copied as they are. */
function stagePages(): void {
  rmSync(STAGED, { recursive: true, force: true });
  cpSync(packagePath("site", "pages"), STAGED, { recursive: true });
  for (const page of PAGES) cpSync(packagePath(page), join(STAGED, routeOf(page)));
  cpSync(packagePath(IMAGES), join(STAGED, "public", IMAGES), { recursive: true });
  cpSync(packagePath("src/apps/studio/logo.svg"), join(STAGED, "public", "logo.svg"));
}

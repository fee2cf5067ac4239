import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Problem } from "../../base/problem.ts";
import { plainText } from "../../base/text-file.ts";
import { Outputs, type WriteOptions } from "../../project/writing/outputs.ts";
import { nodeHost } from "./node-host.ts";
import { packagePath } from "./package-root.ts";

export const SKILL_FOLDER = packagePath("skill");
/** Installed as the skill's `manual/`, so that keys and options are written down once. */
export const MANUAL_FOLDER = packagePath("docs");
/** The manual's guide to creatures shows only fragments of this, and links to the rest. */
const CRAB = "examples/crab";

/** Version 0.1.0's own record: a digest of each file as it was installed. */
const OLD_RECORD = ".installed";

export interface InstalledSkill {
  readonly folder: string;
  /** Those that were new or out of date. */
  readonly written: readonly string[];
  readonly warnings: readonly Problem[];
}

/**
 * Copies the Agent Skill into `spriteskin` under a folder of skills, and deletes the pages that it no longer has.
 * @throws InputError, having written nothing, if a file there has been edited.
 */
export function installSkill(skills: string, { force }: WriteOptions = {}): InstalledSkill {
  const folder = join(skills, "spriteskin");
  const outputs = new Outputs(nodeHost, folder, { job: "skill", force });
  if (nodeHost.isFile(join(folder, OLD_RECORD))) outputs.vouchFor([OLD_RECORD, ...asInstalled(folder)]);
  const files = [...shippedTexts()].map(([name, content]) => ({ name, content }));
  const written = outputs.put(files).map(({ file }) => file);
  outputs.prune(files.map(({ name }) => name));
  return { folder, written, warnings: outputs.warnings };
}

function asInstalled(folder: string): string[] {
  const lines = textAt(folder, OLD_RECORD).split("\n");
  const listed = nodeHost
    .filesUnder(folder)
    .filter((name) => lines.some((line) => line.endsWith(` ${name}`)));
  return listed.filter((name) =>
    lines.includes(`${createHash("sha256").update(textAt(folder, name)).digest("hex")} ${name}`),
  );
}

function shippedTexts(): Map<string, string> {
  const pages = nodeHost.filesUnder(MANUAL_FOLDER).filter((name) => name.endsWith(".md"));
  return new Map([
    ...nodeHost.filesUnder(SKILL_FOLDER).map((name) => [name, textAt(SKILL_FOLDER, name)] as const),
    ...pages.map((name) => [`manual/${name}`, textAt(MANUAL_FOLDER, name)] as const),
    ...nodeHost
      .filesUnder(packagePath(CRAB))
      .map((name) => [`${CRAB}/${name}`, textAt(packagePath(CRAB), name)] as const),
  ]);
}

/** Line endings are evened out, since a checkout may change them. */
function textAt(folder: string, name: string): string {
  return plainText(nodeHost.readText(join(folder, name)));
}

import { createHash } from "node:crypto";
import { join } from "node:path";
import { throwIfAny } from "../input/problem.ts";
import { filesUnder, isFile, readText, writeFile } from "./files.ts";
import { packagePath } from "./package-root.ts";

export const SKILL_FOLDER = packagePath("skill");
/** Installed as the skill's `manual/`, so that keys and options are written down once. */
export const MANUAL_FOLDER = packagePath("docs");

/** Holds a fingerprint of each file as it was installed, which tells an old copy from an edited one. */
const RECORD = ".installed";

export interface InstalledSkill {
  readonly folder: string;
  /** Those that were new or out of date. */
  readonly written: readonly string[];
}

/**
 * Copies the Agent Skill into `spriteskin` under a folder of skills.
 * @throws InputError, having written nothing, if a file there has been edited.
 */
export function installSkill(skills: string): InstalledSkill {
  const folder = join(skills, "spriteskin");
  const shipped = shippedTexts();
  const recorded = new Set(textAt(folder, RECORD).split("\n"));
  const isAsInstalled = (name: string): boolean => recorded.has(recordOf(name, textAt(folder, name)));
  const present = filesUnder(folder);

  const outdated = [...shipped].filter(([name, text]) => textAt(folder, name) !== text);
  const message = "this copy has been edited, so nothing was installed; move it away to get the new one";
  throwIfAny(
    outdated
      .filter(([name]) => present.includes(name) && !isAsInstalled(name))
      .map(([name]) => ({ file: join(folder, name), message })),
  );

  for (const [name, text] of outdated) writeFile(join(folder, name), text);
  writeFile(join(folder, RECORD), [...shipped].map(([name, text]) => `${recordOf(name, text)}\n`).join(""));
  return { folder, written: outdated.map(([name]) => join(folder, name)) };
}

function shippedTexts(): Map<string, string> {
  const pages = filesUnder(MANUAL_FOLDER).filter((name) => name.endsWith(".md"));
  return new Map([
    ...filesUnder(SKILL_FOLDER).map((name) => [name, textAt(SKILL_FOLDER, name)] as const),
    ...pages.map((name) => [`manual/${name}`, textAt(MANUAL_FOLDER, name)] as const),
  ]);
}

/** Line endings are evened out, since a checkout may change them. A missing file is empty. */
function textAt(folder: string, name: string): string {
  const path = join(folder, name);
  return isFile(path) ? readText(path).text.replaceAll("\r\n", "\n") : "";
}

function recordOf(name: string, text: string): string {
  return `${createHash("sha256").update(text).digest("hex")} ${name}`;
}

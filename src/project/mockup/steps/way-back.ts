import { basename, dirname, join, sep } from "node:path";
import type { Problem } from "../../../base/problem.ts";
import type { Host } from "../../host/host.ts";
import { hasOwnFolder, pathToWrite } from "../../loading/recipes.ts";
import { PROJECT_FILE } from "../../settings/project-file.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Edit } from "../../writing/edits.ts";
import { isSameContent, type Snapshot } from "./snapshot.ts";
import { findSources, type Sources } from "./sources.ts";

/** What going back to a step does to the files other than the recipe. */
export interface WayBack {
  readonly edits: readonly (Edit & { readonly before: Uint8Array | undefined })[];
  readonly warnings: readonly Problem[];
}

export interface Present {
  readonly recipePath: string;
  readonly settings: Settings;
  readonly sources: Sources;
  /** It loads, so each of its files is what it is taken for. */
  readonly isSound: boolean;
}

export function findWayBack(host: Host, number: number, wanted: Snapshot, present: Present): WayBack {
  const { recipePath, settings, sources } = present;
  // As the recipe's own path is given, so that messages stay short.
  const shown = (path: string): string => join(dirname(recipePath), host.relative(dirname(recipePath), path));
  if (!wanted.isWhole) {
    const names = sources.files.map((path) => pathToWrite(host, recipePath, path)).join(", ");
    const message = `step ${number} holds only the recipe's text, so it cannot restore items, paintings, poses or parents`;
    return {
      edits: [],
      warnings: [
        { file: recipePath, message: names ? `${message}; these stay as they are: ${names}` : message },
      ],
    };
  }

  const then = findSources(recipePath, settings, wanted.template, wanted);
  const edits: WayBack["edits"][number][] = [];
  const warnings: Problem[] = [];
  for (const path of new Set([...wanted.files.keys(), ...then.files])) {
    const file = shown(path);
    const refusal = refusalOf(host, path, then, present);
    if (refusal && !then.uses(path) && !sources.uses(path)) {
      warnings.push({ file, message: `step ${number} names this file, but ${refusal}` });
      continue;
    }
    const [before, after] = [host.bytesAt(path), wanted.files.get(path)];
    if (isSameContent(host, before, after)) continue;
    if (refusal) {
      warnings.push({ file, message: `this file differs from step ${number}'s, but ${refusal}` });
      continue;
    }
    edits.push({ path: file, before, after });
    if (then.isPrivate(path) || sources.isPrivate(path) || isInOwnFolder(host, path, recipePath)) continue;
    const change = after
      ? `is back as it was at step ${number}`
      : `is removed, since step ${number} had none`;
    warnings.push({ file, message: `other recipes may use this file too, and it ${change}` });
  }
  return { edits, warnings };
}

/** A log may have come from anyone, so what a step says is no reason to write a file. Undefined if it may be written. */
function refusalOf(
  host: Host,
  path: string,
  then: Sources,
  { recipePath, settings, sources, isSound }: Present,
): string | undefined {
  const isHidden = host
    .relative(dirname(recipePath), path)
    .split(sep)
    .some((name) => name !== ".." && name.startsWith("."));
  const isReserved = isHidden || basename(path) === PROJECT_FILE || path === host.resolve(recipePath);
  if (isReserved || !(then.uses(path) || sources.uses(path)))
    return "the recipe does not use it, so it was left alone";
  if (!host.mayTouch(path, "write")) return "it is outside the served folder, so it was left alone";
  if (sources.uses(path)) {
    const isLink = host.isFile(path) && !host.staysInside(dirname(path), path);
    return isLink && !isSound ? "it is a link to another folder, so it was left alone" : undefined;
  }
  const folder = dirname(host.resolve(recipePath));
  const homes = [
    hasOwnFolder(recipePath) ? dirname(folder) : folder,
    settings.project && dirname(settings.project.file),
  ];
  return homes.some((home) => home && host.staysInside(home, path))
    ? undefined
    : "it lies far from the recipe, which did not use it until now; if the recipe is right to, go back once more to restore it";
}

function isInOwnFolder(host: Host, path: string, recipePath: string): boolean {
  return hasOwnFolder(recipePath) && path.startsWith(dirname(host.resolve(recipePath)) + sep);
}

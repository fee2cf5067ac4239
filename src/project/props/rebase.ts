import { basename, join } from "node:path";
import { firstFew } from "../../base/lists.ts";
import { collecting, InputError, type Problem } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { type PixelCells, parsePixelFile, withCells } from "../../props/pixel-file.ts";
import { formatRebaseRecord, parseRebaseRecord, rebaseFrame } from "../../props/rebase.ts";
import type { Host } from "../host/host.ts";
import { keepBackup } from "../writing/backups.ts";
import { type Changes, changeTogether, finishChanges, readFolderState } from "../writing/together.ts";
import { propEntry } from "./sets.ts";

export interface Rebased {
  /** The frames that changed. */
  readonly files: string[];
  readonly warnings: Problem[];
}

const MOST_NAMED = 6;

/** By its path in the set's folder. */
export function rebaseRecordName(prop: string): string {
  return `pixel/${prop}.rebase.json`;
}

/**
 * Carries a redrawn first frame into a prop's other frames.
 * @param from a copy of the first frame's file as it was, or a revision of it.
 */
export function rebaseProp(host: Host, folder: string, name: string, from?: string): Rebased {
  const warnings = (finishChanges(host, folder)?.notes ?? []).map(
    (message): Problem => ({ file: folder, message }),
  );
  const { entry, palette, paths } = propEntry(host, folder, name);
  if (paths.length === 1)
    throw new InputError({
      ...entry.place,
      message: `\`${name}\` has only one frame, so there is nothing to rebase`,
    });
  const recordName = rebaseRecordName(name);
  const nameOf = (path: string): string => `pixel/${basename(path)}`;
  const found = readFolderState(host, folder, [recordName, ...paths.map(nameOf)]);
  const recorded = { path: join(folder, recordName), text: new TextDecoder().decode(found.get(recordName)) };
  const record = parseRebaseRecord(recorded, entry.width * entry.height);

  const parse = (file: TextFile): PixelCells => parsePixelFile(file, entry, palette);
  const first = parse(host.readText(paths[0]));
  const remembered = record.bases.map((base) => [...base]);
  const bases = findBases(host, { paths, first, remembered, parse }, from, warnings);

  const changes: Changes = new Map();
  const files: string[] = [];
  const doubtful: string[] = [];
  const own = paths.slice(1).map((path, at) => {
    const file = host.readText(path);
    const frame = parse(file);
    const known = record.own[at] ?? {};
    const rebased = rebaseFrame(frame, bases, first, bases[0] === remembered[0] ? known : {});
    if (rebased.conflicts.length > 0)
      warnings.push({ file: path, message: describeKept(rebased.conflicts, entry.width) });
    const changed = [...frame.keys()].filter((index) => frame[index] !== rebased.cells[index]);
    if (changed.length > 0) {
      files.push(path);
      changes.set(nameOf(path), withCells(file, entry.width, rebased.cells));
    }
    const seemedOwn = (index: number): boolean =>
      frame[index] !== remembered[0][index] || frame[index] === known[index];
    if (remembered.length > 0 && changed.some(seemedOwn)) doubtful.push(path);
    return rebased.own;
  });
  for (const file of doubtful) {
    const message =
      "this frame was taken to be based on another first frame than the last rebase left it on; check it";
    warnings.push({ file, message }, keepBackup(host, file));
  }

  // With no record yet, the base that was used is remembered too, in case the same one is named again.
  const all = [first, ...remembered, ...bases].map((cells) => cells.join(""));
  const text = formatRebaseRecord({ bases: all, own });
  if (text !== recorded.text) changes.set(recordName, text);
  changeTogether(host, folder, "rebase", changes, found);
  return { files, warnings };
}

interface FrameFiles {
  readonly paths: readonly string[];
  readonly first: PixelCells;
  readonly remembered: readonly PixelCells[];
  parse(file: TextFile): PixelCells;
}

/** The first frames that the others may be based on, the likeliest first. */
function findBases(
  host: Host,
  { paths: [path, ...others], first, remembered, parse }: FrameFiles,
  from: string | undefined,
  warnings: Problem[],
): readonly PixelCells[] {
  const areSame = (a: PixelCells, b: PixelCells): boolean => a.join("") === b.join("");
  const { revisions } = host;
  if (from !== undefined) {
    const base = parse(revisions && !host.isFile(from) ? revisions.readAt(path, from) : host.readText(from));
    // A copy that an earlier rebase started from is out of date, unless the frames have gone back to it.
    return remembered.some((other) => areSame(other, base)) ? remembered : [base];
  }

  const head = revisions?.readCommitted(path, []);
  if (!head && remembered.length === 0) {
    const message =
      "no earlier version of this frame is known; give a copy of the file as it was, with --from";
    throw new InputError({ file: path, message });
  }
  const latest = head && (remembered.length > 0 ? collecting([], () => parse(head)) : parse(head));
  if (!latest) return remembered;
  const older = remembered.length === 0 ? revisions?.readCommitted(path, others) : undefined;
  const lastShared = older && collecting([], () => parse(older));
  if (!lastShared || areSame(lastShared, latest)) return [...remembered, latest];
  if (areSame(latest, first)) return [lastShared];
  const message =
    "only its changes since HEAD were carried, though it also changed in commits after the other frames did; to carry those too, give the commit before them with --from";
  warnings.push({ file: path, message });
  return [latest];
}

function describeKept(indexes: readonly number[], width: number): string {
  const places = indexes.map((index) => `${index % width},${Math.floor(index / width)}`);
  return `this frame keeps its own pixels at ${firstFew(places, MOST_NAMED, "; ")}, where the first frame has changed too`;
}

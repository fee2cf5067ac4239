import type { Zlib } from "../../codecs/zlib.ts";
import type { TextFile } from "../../input/text-file.ts";
import { labelFileName } from "../../template/label-file.ts";
import { fingerprintText } from "../fingerprint.ts";
import { type Fingerprints, homeOf } from "./record.ts";

export interface MergedLabels {
  /** Everything that `labels/` should hold, by file name. */
  readonly files: Map<string, string>;
  /** The edited files that stay in use, by their names from now on. */
  readonly kept: string[];
  readonly notes: string[];
}

/** A label file that a person wrote or changed. */
export interface EditedFile extends TextFile {
  readonly number: number;
  /** The cell that has its drawing now. Undefined if it has been redrawn. */
  readonly home?: number;
}

/** What is known of the last import. */
interface Generated {
  readonly labels: Fingerprints;
  readonly drawings?: Fingerprints;
}

/** @param existing the files in `labels/`, with their bare names as paths. */
export function findEditedFiles(
  existing: readonly TextFile[],
  before: Generated,
  drawings: Fingerprints,
  zlib: Zlib,
): EditedFile[] {
  return existing.flatMap((file) => {
    const number = numberOf(file);
    if (Number.isNaN(number) || fingerprintText(file.text, zlib) === before.labels[number]) return [];
    return { ...file, number, home: homeOf(number, before.drawings, drawings) };
  });
}

/**
 * Refreshes the generated label files and keeps the edited ones. An edited file follows its drawing
 * when frames are renumbered.
 */
export function mergeLabels(
  generated: ReadonlyMap<number, string>,
  existing: readonly TextFile[],
  edited: readonly EditedFile[],
): MergedLabels {
  const files = new Map([...generated].map(([number, text]) => [labelFileName(number), text]));
  for (const file of existing) {
    if (Number.isNaN(numberOf(file))) files.set(file.path, file.text);
  }

  // Files whose drawing is still there choose first.
  const ordered = edited.toSorted((a, b) => Number(a.home === undefined) - Number(b.home === undefined));
  const kept: string[] = [];
  const notes: string[] = [];
  for (const file of ordered) {
    const { home } = file;
    const number = home ?? file.number;
    const name = labelFileName(number);
    if (kept.includes(name)) {
      const spare = spareName(name, files);
      files.set(spare, file.text);
      notes.push(`labels/${file.path} was edited, but has no frame now; it is set aside as labels/${spare}`);
      continue;
    }
    files.set(name, file.text);
    kept.push(name);
    if (home === undefined)
      notes.push(`labels/${name} was edited, and its frame has been redrawn since; check it`);
    else if (number !== file.number) notes.push(`labels/${file.path} moved with its frame to labels/${name}`);
  }
  return { files, kept: kept.sort(), notes };
}

function numberOf({ path }: TextFile): number {
  return Number(/^(\d+)\.txt$/i.exec(path)?.[1]);
}

function spareName(name: string, files: ReadonlyMap<string, string>): string {
  for (let copy = 1; ; copy++) {
    const spare = name.replace(".txt", `.old${copy}.txt`);
    if (!files.has(spare)) return spare;
  }
}

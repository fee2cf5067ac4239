import type { Zlib } from "../../codecs/zlib.ts";
import type { TextFile } from "../../input/text-file.ts";
import { labelFileName } from "../../template/label-file.ts";
import { fingerprintText } from "../fingerprint.ts";
import type { ImportRecord } from "./record.ts";

export interface MergedLabels {
  /** Everything that `labels/` should hold, by file name. */
  readonly files: Map<string, string>;
  /** The edited files that stay in use, by their names from now on. */
  readonly kept: string[];
  readonly notes: string[];
}

interface Records {
  readonly before?: ImportRecord;
  readonly after: ImportRecord;
}

interface EditedFile extends TextFile {
  readonly number: number;
}

/**
 * Refreshes the generated label files and keeps the edited ones. An edited file follows its drawing
 * when frames are renumbered.
 * @param existing the files in `labels/`, with their bare names as paths.
 */
export function mergeLabels(
  generated: ReadonlyMap<number, string>,
  existing: readonly TextFile[],
  { before, after }: Records,
  zlib: Zlib,
): MergedLabels {
  const files = new Map([...generated].map(([number, text]) => [labelFileName(number), text]));
  const edited: EditedFile[] = [];
  for (const file of existing) {
    const number = Number(/^(\d+)\.txt$/i.exec(file.path)?.[1]);
    const fingerprint = fingerprintText(file.text, zlib);
    if (Number.isNaN(number)) files.set(file.path, file.text);
    else if (fingerprint !== (before ?? after).labels[number]) edited.push({ ...file, number });
  }

  const homeOf = ({ number }: EditedFile): number | undefined => {
    const drawing = before?.drawings[number];
    if (drawing === undefined || drawing === after.drawings[number]) return number;
    return [...generated.keys()].find((other) => after.drawings[other] === drawing);
  };
  // Files whose drawing is still there choose first.
  const ordered = edited.toSorted(
    (a, b) => Number(homeOf(a) === undefined) - Number(homeOf(b) === undefined),
  );
  const kept: string[] = [];
  const notes: string[] = [];
  for (const file of ordered) {
    const home = homeOf(file);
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

function spareName(name: string, files: ReadonlyMap<string, string>): string {
  for (let copy = 1; ; copy++) {
    const spare = name.replace(".txt", `.old${copy}.txt`);
    if (!files.has(spare)) return spare;
  }
}

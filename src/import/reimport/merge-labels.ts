import type { TextFile } from "../../base/text-file.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import { labelFileName, labelFileNumber } from "../../template/label-file.ts";
import { fingerprintText } from "./fingerprint.ts";
import type { FrameMoves } from "./frame-moves.ts";
import type { Fingerprints } from "./record.ts";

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
  /** The cell that it belongs to now. Undefined if its frame is gone. */
  readonly home?: number;
  readonly isRedrawn: boolean;
}

/**
 * @param existing the files in `labels/`, with their bare names as paths.
 * @param generated what the last import wrote there.
 */
export function findEditedFiles(
  existing: readonly TextFile[],
  generated: Fingerprints,
  moves: FrameMoves,
  zlib: Zlib,
): EditedFile[] {
  const edited = existing.filter(
    (file) => !Number.isNaN(numberOf(file)) && fingerprintText(file.text, zlib) !== generated[numberOf(file)],
  );
  const homes = moves.homesOf(edited.map(numberOf), true);
  return edited.map((file, index) => {
    const [number, home] = [numberOf(file), homes[index]];
    return { ...file, number, home, isRedrawn: home !== undefined && moves.isRedrawn(number, home) };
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

  const kept: string[] = [];
  const notes: string[] = [];
  for (const { path, text, number, home, isRedrawn } of edited) {
    if (home === undefined) {
      notes.push(`labels/${path} was edited, but has no frame now`);
      continue;
    }
    const name = labelFileName(home);
    files.set(name, text);
    kept.push(name);
    if (home !== number) notes.push(`labels/${path} moved with its frame to labels/${name}`);
    if (isRedrawn) notes.push(`labels/${name} was edited, and its frame has been redrawn since; check it`);
  }
  return { files, kept: kept.sort(), notes };
}

function numberOf({ path }: TextFile): number {
  return labelFileNumber(path);
}

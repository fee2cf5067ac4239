import { partTableOf } from "../import/labels/part-table.ts";
import { addressOf, type Showing, showingsOf } from "../import/source.ts";
import { swapInLabelFile } from "../import/swap-text.ts";
import { InputError, throwIfAny } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { twinOf } from "../template/facing.ts";
import { writeFile } from "./files.ts";
import type { LabelFolder } from "./label-folder.ts";

export interface SwappedFile {
  readonly file: string;
  /** Every drawn frame that uses the file. */
  readonly frames: readonly string[];
}

/** Exchanges left and right in the label files of some frames. A mirrored frame stands for its drawn twin. */
export function swapLimbs(
  folder: LabelFolder,
  addresses: readonly string[],
  pairs: readonly string[],
): SwappedFile[] {
  const known = [...partTableOf(folder.plan).limbs.keys()];
  throwIfAny(
    pairs
      .filter((pair) => !known.includes(pair))
      .map((pair) => ({
        file: folder.path,
        message: `the ${folder.plan.name} body plan has no ${pair}; its pairs of limbs are: ${known.join(", ") || "none"}`,
      })),
  );
  const showings = showingsOf(folder.manifest.animations);
  const byAddress = new Map(
    [...showings.map(mirrored), ...showings].map((showing) => [addressOf(showing), showing]),
  );
  const fileAt = (address: string): TextFile => {
    const showing = byAddress.get(address);
    const file = showing && folder.fileOf(showing.number);
    if (file) return file;
    const message = showing
      ? `${address} has no label file; import the source again`
      : noSuchFrame(address, [...byAddress.keys()]);
    throw new InputError({ file: folder.path, message });
  };

  const [width, height] = folder.manifest.cell;
  const swapped = [...new Set(addresses.map(fileAt))].map((file) => ({
    file,
    text: swapInLabelFile(file, { width, height }, pairs, folder.plan),
  }));
  return swapped.map(({ file, text }) => {
    writeFile(file.path, text);
    return {
      file: file.path,
      frames: showings.filter(({ number }) => folder.fileOf(number) === file).map(addressOf),
    };
  });
}

function mirrored(showing: Showing): Showing {
  return showing.direction === "all" ? showing : { ...showing, direction: twinOf(showing.direction) };
}

function noSuchFrame(address: string, known: readonly string[]): string {
  const strip = address.replace(/\d+$/, "");
  const count = known.filter((other) => other.replace(/\d+$/, "") === strip).length;
  if (count === 0) return unknownName("frame", address, known);
  return `there is no frame ${address}; that strip runs from ${strip}0 to ${strip}${count - 1}`;
}

import { basename, join } from "node:path";
import { InputError, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { TextFile } from "../../base/text-file.ts";
import { partTableOf } from "../../import/labels/part-table.ts";
import { swapInLabelFile } from "../../import/review/swap-text.ts";
import { addressOf, type Showing, showingsOf } from "../../import/source/source.ts";
import { twinOf } from "../../template/facing.ts";
import type { Host } from "../host/host.ts";
import { changeTogether, finishChanges, readFolderState } from "../writing/together.ts";
import { openLabelFolder } from "./label-folder.ts";

export interface SwappedFile {
  readonly file: string;
  /** Every drawn frame that uses the file. */
  readonly frames: readonly string[];
}

/** Exchanges left and right in the label files of some frames. A mirrored frame stands for its drawn twin. */
export async function swapLimbs(
  host: Host,
  path: string,
  addresses: readonly string[],
  pairs: readonly string[],
): Promise<{ files: SwappedFile[]; notes: readonly string[] }> {
  const job = JSON.stringify(["swap", addresses, pairs]);
  const finished = finishChanges(host, path);
  const found = readFolderState(
    host,
    path,
    host.listFolder(join(path, "labels")).map((name) => `labels/${name}`),
  );
  const folder = await openLabelFolder(host, path);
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
  // A second swap would undo the one that has just been finished.
  if (finished?.job !== job)
    changeTogether(
      host,
      path,
      job,
      new Map(swapped.map(({ file, text }) => [`labels/${basename(file.path)}`, text])),
      found,
    );
  const files = swapped.map(({ file }) => ({
    file: file.path,
    frames: showings.filter(({ number }) => folder.fileOf(number) === file).map(addressOf),
  }));
  return { files, notes: finished?.notes ?? [] };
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

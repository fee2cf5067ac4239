import { collecting, InputError, type Problem } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { type Baseline, baselineOf } from "../../finish/baseline.ts";
import { type BaselineMatch, likeliest } from "../../finish/choose-baseline.ts";
import type { Incoming } from "../../finish/incoming.ts";
import { pictureToIncoming } from "../../finish/incoming-picture.ts";
import { EVERYTHING, rowsAt, type Subject } from "../../finish/slots.ts";
import type { Image } from "../../pixels/image.ts";
import type { Host } from "../host/host.ts";
import { baselineFrom, seenFrom } from "./packing.ts";
import {
  type ExportRecord,
  openRecords,
  pathIn,
  type RecordedPicture,
  type RecordFolder,
} from "./records.ts";
import { movedPictures, type Returned, recordOf, withSeen } from "./returned.ts";

interface PossibleBaseline extends Omit<BaselineMatch, "incoming"> {
  readonly baseline: Baseline;
  /** The recipe's own record of it, if it has one. */
  readonly record?: ExportRecord;
  readonly picture?: RecordedPicture;
}

const OTHER_EXPORT =
  "it is more like another export than the last one to this file, so it was compared with that; --force compares it with the last";

/** Finds the export that a picture was painted on. With none, it is compared with the present. */
export function returnedPicture(
  subject: Subject,
  image: Image,
  request: { file: string; address: string; force: boolean },
  folder: RecordFolder,
): Returned {
  const { file, address, force } = request;
  const problems: Problem[] = [];
  const now = collecting(problems, () => baselineOf(subject, rowsAt(subject, address, file)));
  const candidates = [
    ...exportsOf(subject, request, folder),
    ...(now ? [{ baseline: now, isPresent: true }] : []),
  ];

  const cuts = new Map<string, Incoming | undefined>();
  const read = (
    candidate: PossibleBaseline,
    isForced: boolean,
  ): (PossibleBaseline & BaselineMatch & Pick<Returned, "seen">)[] => {
    const { baseline, record, picture } = candidate;
    const { width, height, pivot, roles, strips } = baseline;
    const layout = JSON.stringify([
      isForced,
      width,
      height,
      pivot,
      strips.map((strip) => [strip.address, strip.frames.length]),
    ]);
    const cut = remembered(cuts, layout, () =>
      collecting(problems, () => pictureToIncoming(subject, image, file, address, isForced, baseline)),
    );
    if (!cut) return [];
    const seen = record && picture ? seenFrom(record, picture, folder) : new Map();
    const rows = cut.rows.map((row, at) => ({ ...row, exported: strips[at] }));
    return [{ ...candidate, seen, incoming: withSeen({ ...cut, roles, rows }, seen) }];
  };
  const fitting = candidates.flatMap((candidate) => read(candidate, false));
  const readings =
    fitting.length === 0 && force ? candidates.flatMap((candidate) => read(candidate, true)) : fitting;
  if (readings.length === 0) throw new InputError(problems[0]);

  const named = readings.find(({ isNamed }) => isNamed);
  const chosen = (force && named) || likeliest(readings);
  const { incoming, picture, seen } = chosen;
  const record = chosen.record ?? recordOf(chosen.baseline, folder);
  return {
    incoming,
    record,
    picture,
    seen,
    address,
    doubts: named && chosen !== named ? [OTHER_EXPORT] : [],
  };
}

/** Every export of these frames, by the recipe or by a parent, and each state in which the picture may have been seen. */
function exportsOf(
  subject: Subject,
  { file, address }: { file: string; address: string },
  folder: RecordFolder,
): PossibleBaseline[] {
  const { recipe } = subject.outfit;
  const isNamed = (picture: RecordedPicture): boolean =>
    picture.file === pathIn(folder, file) && picture.address === address;
  const own = folder.records.flatMap((record): PossibleBaseline[] => {
    const baseline = framesAt(folder.host, record, address);
    if (!baseline) return [];
    const named = record.pictures.find(isNamed);
    if (named) return [{ baseline, record, picture: named, isNamed: true }];
    const moved = movedPictures(record, folder).filter((picture) => picture.address === address);
    return [undefined, ...moved].map((picture) => ({ baseline, record, picture }));
  });
  const inherited = recipe.lineage
    .slice(1)
    .flatMap((parent) => openRecords(folder.host, parent, file, recipe.projectFolder).records)
    .flatMap((record) => framesAt(folder.host, record, address) ?? []);
  return [
    ...own.toSorted((a, b) => Number(!a.isNamed) - Number(!b.isNamed)),
    ...inherited.map((baseline) => ({ baseline })),
  ];
}

/** The part of an export at an address, since a frame or a strip may have been cut out of a larger picture. */
function framesAt(host: Host, record: ExportRecord, address: string): Baseline | undefined {
  const isFrame = (name: string): boolean => name.split("/").length === 3;
  const isWithin = (inner: string, outer: string): boolean =>
    outer === EVERYTHING || `${inner}/`.startsWith(`${outer}/`);
  const baseline = baselineFrom(host, record, (name) =>
    isFrame(address) ? isWithin(address, name) : !isFrame(name) && isWithin(name, address),
  );
  const [strip] = baseline.strips;
  if (!strip || !isFrame(address) || strip.address === address) return strip && baseline;
  const frame = strip.frames[Number(address.split("/")[2])];
  return frame && { ...baseline, strips: [{ ...strip, address, frames: [frame] }] };
}

import { basename } from "node:path";
import { textChecksum } from "../../base/checksum.ts";
import type { AsepriteSprite } from "../../codecs/aseprite/sprite.ts";
import { pixelsApart } from "../../finish/align.ts";
import { type ExportedStrip, exportKeyOf } from "../../finish/baseline.ts";
import { likeliest } from "../../finish/choose-baseline.ts";
import { type Evidence, withGuessedExport } from "../../finish/guess-baseline.ts";
import type { IncomingRow } from "../../finish/incoming.ts";
import { baselineIn, spriteToIncoming } from "../../finish/incoming-sprite.ts";
import { originsOf } from "../../finish/merge/match.ts";
import type { Subject } from "../../finish/slots.ts";
import { baselineFrom, packBaseline, packStrip, seenFrom } from "./packing.ts";
import { pathIn, type RecordFolder, recordPath } from "./records.ts";
import { findRecord, idOf, movedPictures, type Returned, withSeen } from "./returned.ts";

export interface SpriteRequest extends Pick<Evidence, "force" | "isPoseFixed"> {
  readonly file: string;
  readonly address?: string;
  /** It is being looked at unasked, by a build. */
  readonly isLinked?: boolean;
}

/** Sets an Aseprite file beside its export, which its own note and the record of it describe between them. */
export function returnedSprite(
  subject: Subject,
  sprite: AsepriteSprite,
  request: SpriteRequest,
  folder: RecordFolder,
): Returned {
  const { file, force } = request;
  const name = pathIn(folder, file);
  const note = baselineIn(sprite, file);
  // A file that does not describe its export is known only by its path.
  const describesItself = note !== undefined && note.strips.length > 0;
  const id = describesItself
    ? idOf(note)
    : textChecksum(`${name} ${sprite.width}×${sprite.height} ${note && idOf(note)}`);
  const found = findRecord(folder, id);
  const named = found?.pictures.find((picture) => picture.file === name);
  const known = found && (describesItself || named) ? found : undefined;
  const whole = (known && baselineFrom(folder.host, known)) ??
    note ?? { ...exportKeyOf(subject), strips: [] };
  const baseline = { ...whole, strips: whole.strips.filter(({ isGuessed }) => !(isGuessed && force)) };

  const read = spriteToIncoming(subject, sprite, file, baseline, request.address);
  const isTouched = (): boolean =>
    sprite.isFromAnEditor ||
    read.rows.some(({ frames }) =>
      frames.some((frame) => !frame.exported || pixelsApart(frame, frame.exported) > 0),
    );
  const isNew = read.rows.map(({ exported }) => !exported);
  const evidence = { ...request, source: basename(file), isTouched: isNew.includes(true) && isTouched() };
  const rows = read.rows.map((row) =>
    row.exported
      ? { ...row, exported: withHiddenCels(row, row.exported) }
      : withGuessedExport(subject, row, baseline, evidence),
  );
  const added = rows.flatMap(({ exported }, at) => (isNew[at] && exported ? exported : []));
  const isAdded = (address: string): boolean => added.some((strip) => strip.address === address);

  const readings = (named ? [named] : [undefined, ...(known ? movedPictures(known, folder) : [])]).map(
    (picture) => {
      const seen = new Map(
        known && picture
          ? [...seenFrom(known, picture, folder)].filter(([address]) => !isAdded(address))
          : [],
      );
      return { picture, seen, incoming: withSeen({ ...read, rows }, seen) };
    },
  );
  const strips = baseline.strips.map(
    (strip) => rows.find(({ address }) => address === strip.address)?.exported ?? strip,
  );
  const { key, strips: packed } = known ?? packBaseline(folder.host, { ...baseline, strips });
  const record = {
    ...(found ?? { path: recordPath(folder, id), recipe: folder.recipe, pictures: [] }),
    key,
    strips: [
      ...packed.filter(([address]) => !isAdded(address)),
      ...added.map((one) => packStrip(folder.host, one)),
    ],
  };
  const guessed = evidence.isTouched || !request.isLinked ? added.filter(({ isGuessed }) => isGuessed) : [];
  return {
    ...likeliest(readings),
    record,
    isFirstSight: evidence.isTouched,
    doubts: guessed.length > 0 ? [doubtAbout(guessed)] : [],
  };
}

/** A note has no pictures, but the hidden cels of the frames that are still in the file do. */
function withHiddenCels({ frames }: IncomingRow, strip: ExportedStrip): ExportedStrip {
  if (strip.frames.every(({ image }) => image)) return strip;
  const cels = new Map(
    frames.flatMap((frame) => originsOf(frame, strip).map((origin) => [origin, frame.exported])),
  );
  return {
    ...strip,
    frames: strip.frames.map((frame, origin) => ({ ...frame, image: frame.image ?? cels.get(origin) })),
  };
}

function doubtAbout(strips: readonly ExportedStrip[]): string {
  const addresses = strips.map(({ address }) => address).join(", ");
  return `its frames or durations in ${addresses} are not the character's, and it is too old to say which side changed them, so they were left as they are; \`paint import --force\` takes the file's`;
}

import { basename, extname } from "node:path";
import { InputError } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { isAseprite, parseAseprite } from "../../codecs/aseprite/parse.ts";
import type { TakeInOptions, Taken } from "../../finish/merge/model.ts";
import { asExported, type Seen, withoutLost } from "../../finish/merge/seen.ts";
import { EVERYTHING, fullAddress, type Subject } from "../../finish/slots.ts";
import { mergeRows } from "../../finish/take-in.ts";
import { ANY_CHARACTER, type PaintingName, parsePaintingName } from "../../recipe/painting/name.ts";
import { answersTo } from "../../template/steps.ts";
import type { Host } from "../host/host.ts";
import type { Loader } from "../loading/loader.ts";
import { paintingFolders, paintingHome } from "../loading/paintings.ts";
import { recipeName } from "../loading/recipes.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { digestOf } from "../writing/digest.ts";
import type { Edit } from "../writing/edits.ts";
import { packSeen, seenFrom } from "./packing.ts";
import { editsToKeep, openRecords, pathIn, type RecordFolder, recordedAddress } from "./records.ts";
import type { Returned } from "./returned.ts";
import { returnedPicture } from "./returned-picture.ts";
import { returnedSprite } from "./returned-sprite.ts";

export interface TakeOptions
  extends LoadOptions,
    Pick<TakeInOptions, "ride" | "whole" | "addColors" | "force"> {
  /** Where the frames go, if the file's name or tags do not say. */
  readonly frame?: string;
  /** Share the paintings with a build, with `any` character, or with one of the recipe's parents. */
  readonly for?: string;
}

/** What importing a file comes to. Nothing has been written yet. */
export interface TakenFile {
  readonly taken: readonly Taken[];
  readonly doubts: readonly string[];
  /** To the records, so that the next import takes only what is new. */
  readonly edits: readonly Edit[];
}

const TAKEN_AGAIN = "it has nothing new, but paintings that came from it are gone, so they were made again";

/** @param isLinked nobody asked for this import. */
export async function takeFile(
  subject: Subject,
  file: string,
  loader: Loader,
  options: TakeOptions,
  isLinked: boolean,
): Promise<TakenFile> {
  const { host } = loader;
  const { recipe } = subject.outfit;
  const folder = openRecords(host, recipe.path, file, recipe.projectFolder);
  const bytes = host.readBytes(file);
  const named = parsePaintingName(basename(file, extname(file)));
  const homes = homesFor(host, subject, file, options.for ?? named?.key, options);

  const sprite = isAseprite(bytes) ? parseAseprite(file, bytes, host.zlib) : undefined;
  const { frame, force = false } = options;
  const exportedAs = recordedAddress(folder, file);
  const address = (): string =>
    fullAddress(subject, frame ?? addressInName(subject, named) ?? exportedAs ?? refuseNameless(file));
  const isPoseFixed = (animation: string): boolean => {
    const { template, poses } = loader.sourcesOf(subject.outfit);
    return template.isBundled && !poses.has(animation);
  };
  const returned = sprite
    ? returnedSprite(
        subject,
        sprite,
        {
          file,
          force,
          isLinked,
          isPoseFixed,
          address: sprite.tags.length > 0 && frame === undefined ? undefined : address(),
        },
        folder,
      )
    : returnedPicture(subject, await host.readImage(file), { file, force, address: address() }, folder);

  const merge = ({ incoming }: Pick<Returned, "incoming">): ReturnType<typeof mergeRows> =>
    mergeRows(subject, incoming, { ...options, ...homes });
  const hasNews = (rows: ReturnType<typeof mergeRows>): boolean =>
    rows.some(({ taken }) => taken.some(({ status }) => status !== "unchanged"));
  const first = merge(returned);
  const forgetful = isLinked || hasNews(first) ? undefined : withLostForgotten(returned, folder);
  const rows = forgetful ? merge(forgetful) : first;
  const taken = rows.flatMap((row) => row.taken);

  const seen: Seen = new Map([
    ...returned.seen,
    ...rows.map(({ exported, seen: frames }) => [exported.address, frames] as const),
  ]);
  const isAsExported = rows.every(
    (row) => JSON.stringify(row.seen) === JSON.stringify(asExported(row.exported)),
  );
  const picture = {
    file: pathIn(folder, file),
    address: returned.address,
    digest: taken.some(({ status }) => status === "skipped") ? undefined : digestOf(host, bytes),
    seen: packSeen(seen, folder),
  };
  // Its digest lets the next build pass over a file that was only saved again.
  const isResaved =
    sprite && returned.picture && picture.digest && picture.digest !== returned.picture.digest;
  const isWorthKeeping =
    returned.isFirstSight || returned.picture?.seen !== undefined || !isAsExported || isResaved;
  return {
    taken,
    doubts: [...returned.doubts, ...(forgetful && hasNews(rows) ? [TAKEN_AGAIN] : [])],
    edits: isWorthKeeping ? editsToKeep(returned.record, picture, folder.records, returned.picture) : [],
  };
}

/** Importing a file that has nothing new can only mean that its paintings are wanted back, unless another import undid them. */
function withLostForgotten(returned: Returned, folder: RecordFolder): Returned | undefined {
  const missing = new Set(
    [...returned.seen.values()]
      .flat()
      .flatMap(({ painting }) => (painting && !folder.host.isFile(painting) ? painting : [])),
  );
  if (missing.size === 0) return undefined;
  for (const record of folder.records) {
    const frames = record.pictures.flatMap((picture) =>
      [...seenFrom(record, picture, folder).values()].flat(),
    );
    for (const { removed = "" } of frames) missing.delete(removed);
  }
  const rows = returned.incoming.rows.map((row) => ({
    ...row,
    seen:
      row.seen && row.exported && withoutLost(row.seen, row.exported, (painting) => missing.has(painting)),
  }));
  return { ...returned, incoming: { ...returned.incoming, rows } };
}

function homesFor(
  host: Host,
  { outfit }: Subject,
  file: string,
  wanted: string | undefined,
  options: LoadOptions,
): Pick<TakeInOptions, "key" | "homeOf"> {
  const { recipe, template } = outfit;
  const keys = [ANY_CHARACTER, template.name, ...recipe.lineage.map((path) => recipeName(host, path))];
  if (wanted !== undefined && !keys.includes(wanted))
    throw new InputError({ file, message: unknownName("key", wanted, keys) });
  const folders = paintingFolders(host, recipe, options.paintings);
  return {
    key: wanted === recipeName(host, recipe.path) ? undefined : wanted,
    homeOf: (name) => paintingHome(host, recipe, folders, name),
  };
}

function addressInName({ outfit }: Subject, named: PaintingName | undefined): string | undefined {
  if (!named) return undefined;
  const { animation, direction, position } = named;
  const isKnown =
    animation === EVERYTHING || outfit.template.animations.some((one) => answersTo(one, animation));
  if (direction === undefined) return isKnown ? animation : undefined;
  return [animation, direction, position].filter((piece) => piece !== undefined).join("/");
}

function refuseNameless(file: string): never {
  const message =
    "its name does not say where it goes; name it like walk--side--2.png, or give --frame walk/side/2";
  throw new InputError({ file, message });
}

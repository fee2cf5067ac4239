import { freeName } from "../../base/free-name.ts";
import { range, startsOf } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { Sheet } from "../cutting/sheet.ts";
import { contradictionsOf } from "../facings/doubts.ts";
import { guessStrips, judgeOf, usualMs } from "../layout/guess-layout.ts";
import { type Findings, type LayoutStrip, placeOf, stripsOfAnimations } from "../layout/layout.ts";
import { lpcRowOf, lpcSheetSize } from "../layout/lpc.ts";
import { animationsOfTags } from "../tags/tag-animations.ts";
import { readTagNames, type TagReading, tagNameOf } from "../tags/tag-name.ts";
import { UNKNOWN_ACTION } from "./animation-kinds.ts";
import { readFileNames, withoutExtension } from "./file-names.ts";
import { type Part, stacked } from "./part.ts";
import { holdsSeveral, type Reel, reelsOf } from "./reels.ts";
import { type Layout, type SheetOptions, sourceOfLayout, sourceOfSheet } from "./sheet-source.ts";
import { checkFrameLimits, gaplessGrid, type ImportSource, isDrawn } from "./source.ts";
import { onceIfEven } from "./strips.ts";

const MOST_TAGS = 1_000;
const USUAL_MS = 100;

/**
 * Whatever an artist's files hold, as one picture with its animations.
 * @param file is only shown, in messages.
 */
export function sourceOfParts(
  file: string,
  parts: readonly Part[],
  layout: Layout | undefined,
  options: SheetOptions = {},
): ImportSource {
  const decisions = [...new Set(parts.flatMap(({ notes = [] }) => notes))];
  const doubts: string[] = [];
  const names = readFileNames(parts.map(({ name }) => withoutExtension(name)));
  const isSheet =
    parts.length === 1 && parts[0].kind === "picture" && (!parts[0].tags || holdsSeveral(parts[0]));
  const whole = isSheet ? parts[0].frames[0] : lpcSheetOf(parts, names);
  const source = whole
    ? sourceOfSheet(file, whole, layout, {
        ...options,
        name: isSheet ? names[0].name || undefined : undefined,
      })
    : sourceOfReels(file, reelsOf(parts, { decisions, doubts }), layout, options);
  return { ...source, decisions: [...decisions, ...source.decisions], doubts: [...doubts, ...source.doubts] };
}

/** The files into which an LPC sheet is split, one for each animation, put together again. */
function lpcSheetOf(parts: readonly Part[], names: readonly TagReading[]): Image | undefined {
  const places = parts.flatMap(
    ({ kind, frames }, at) =>
      (kind === "picture" && !names[at].facing && lpcRowOf(names[at].name, frames[0])) || [],
  );
  const walk = parts[names.findIndex(({ name }) => name.startsWith("walk"))]?.frames[0];
  const rows = new Set(places.map(({ row }) => row));
  if (rows.size < parts.length || walk?.width !== 9 * places[0].side) return undefined;
  const { width, height } = lpcSheetSize(Math.max(...rows));
  const sheet = createImage(width, height);
  for (const [at, { row, side }] of places.entries())
    drawImage(sheet, new Sheet(parts[at].file, parts[at].frames[0], { scale: 1 }).picture, {
      x: 0,
      y: row * side,
    });
  return sheet;
}

function sourceOfReels(
  file: string,
  reels: readonly Reel[],
  layout: Layout | undefined,
  options: SheetOptions,
): ImportSource {
  const picture = stacked(
    file,
    reels.flatMap(({ rows }) => rows),
  );
  if (!isDrawn(picture)) throw new InputError({ file, message: "nothing is drawn in its frames" });
  const background = [...new Set(reels.flatMap((reel) => reel.background))];
  if (layout || options.character !== undefined) return sourceOfSheet(file, picture, layout, options);

  const sheet = new Sheet(file, picture, { background: [], scale: options.scale });
  const grid = gaplessGrid(reels[0].rows[0][0].width, reels[0].rows[0][0].height);
  const { columns, rows } = cellCount(picture, grid);
  checkFrameLimits(
    file,
    [grid.cell[0] / sheet.scale, grid.cell[1] / sheet.scale],
    reels.flatMap((reel) => reel.rows.flat()).length,
  );
  const frames = range(0, columns * rows - 1).map((number) => sheet.cellAt(grid, placeOf(number, columns)));
  const readings = readFileNames(reels.map(({ name }) => name));
  const isLoneSprite = reels.length === 1 && reels[0].tags !== undefined;
  const hasFacings = reels.some(({ tags }, at) => tags?.length || (readings[at].facing && !isLoneSprite));
  const placedReels = startsOf(reels.map((reel) => reel.rows.length * columns)).map((first, at) => ({
    ...reels[at],
    ...readings[at],
    first,
    isTagged: hasFacings && reels[at].rows.length === 1,
  }));
  const durations = frames.map((_, number): number | undefined => {
    const reel = placedReels.findLast(({ first }) => first <= number);
    return reel?.durations?.[(number - reel.first) % columns];
  });

  const findings: Findings = { decisions: [], doubts: [] };
  const tagged = placedReels.filter(({ isTagged }) => isTagged);
  const tags = tagged.flatMap((reel) => tagsOf(reel, reels.length > 1));
  if (tags.length > MOST_TAGS)
    throw new InputError({ file, message: `${tags.length} tags are past the limit of ${MOST_TAGS}` });
  const isTagged = (number: number): boolean =>
    tagged.some(({ first }) => number >= first && number < first + columns);
  const timeline = {
    frames: frames.map((frame, number) => (isTagged(number) ? frame : createImage(1, 1))),
    durations: durations.map((ms) => ms ?? USUAL_MS),
    tags,
  };
  const strips: LayoutStrip[] =
    tags.length > 0 ? stripsOfAnimations(animationsOfTags(timeline, findings.decisions), columns) : [];
  if (strips.length > 0) findings.doubts.push(...contradictionsOf(...judgeOf(sheet, { grid, strips })));

  const rest = placedReels.filter((reel) => !reel.isTagged);
  const blocks = rest.map(({ first, rows }) =>
    rows.map((row, y) => row.map((_, x) => first + y * columns + x)),
  );
  const guessed = blocks.flat(2).some((number) => isDrawn(frames[number]))
    ? guessStrips(
        blocks,
        (number) => frames[number],
        rest.map(({ name }) => name || undefined),
        findings,
        (block) => !rest[block].isSheet,
      )
    : [];
  const isBareSprite = isLoneSprite && new Set(guessed.map(({ direction }) => direction)).size === 1;
  const aliases = [...new Set(guessed.map(({ name }) => name))].filter(
    (name) => !["idle", UNKNOWN_ACTION].includes(name),
  );
  const named = isBareSprite ? [{ ...guessed[0], name: "idle", aliases, cells: blocks.flat(2) }] : guessed;
  if (isBareSprite) findings.decisions.push("it has no tags, so all of its frames are idle");
  const taken = new Set(strips.map(({ name }) => name));
  const isUsed = (name: string): boolean => taken.has(name) || named.some((strip) => strip.name === name);
  for (const strip of named) {
    const ms = strip.cells.map((number) => durations[number] ?? usualMs(strip));
    const name = taken.has(strip.name) ? freeName(strip.name, isUsed) : strip.name;
    strips.push({
      ...strip,
      name,
      cells: strip.cells.map((number) => placeOf(number, columns)),
      ms: onceIfEven(ms),
    });
  }
  return {
    ...sourceOfLayout(sheet, { grid, strips }, findings, background),
    followsTags: reels.length === 1 && Boolean(reels[0].tags?.length),
  };
}

/** A reel's tags on the whole timeline. Among several files, each file's name fills in what its tags leave out. */
function tagsOf(reel: Reel & TagReading & { first: number }, isOneOfSeveral: boolean): Tag[] {
  const {
    first,
    name,
    facing,
    rows: [row],
  } = reel;
  // A sheet's last cells may be empty, but a file's frames all count.
  const last = reel.durations ? row.length - 1 : Math.max(0, row.findLastIndex(isDrawn));
  if (!reel.tags?.length)
    return [
      { name: tagNameOf({ name, facing }), from: first, to: first + last, direction: "forward", repeat: 0 },
    ];
  const readings = readTagNames(reel.tags.map((tag) => tag.name));
  return reel.tags.map((tag, at) => ({
    ...tag,
    name: isOneOfSeveral
      ? tagNameOf({ name: readings[at].name || name, facing: readings[at].facing ?? facing })
      : tag.name,
    from: first + tag.from,
    to: first + tag.to,
  }));
}

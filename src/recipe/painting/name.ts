import { type Direction, isFacing } from "../../template/facing.ts";

/** The key of a painting that is for every character. */
export const ANY_CHARACTER = "any";

/** Which frames a painting is for. Its file's name says so: `walk--side--2`, with `--KEY` after it if it is shared. */
export interface PaintingName {
  readonly animation: string;
  /** Absent: the whole animation. Only a picture's name may leave it out. */
  readonly direction?: Direction;
  /** The template's step, counted from 0. Absent: every step of the strip. */
  readonly position?: number;
  /** For a frame that was added after that step: its order among those, as in `walk--side--2+1`. */
  readonly added?: number;
  /** Whom a shared painting is for: a character, a build, or `any`. */
  readonly key?: string;
}

/** Whether a painting is for all who wear a template, whatever their recipes. */
export function isForEveryWearer({ key }: PaintingName, templateName: string): boolean {
  return key === ANY_CHARACTER || key === templateName;
}

const SEPARATOR = "--";
const POSITION = /^(\d+)(?:\+(\d+(?:\.\d+)?))?$/;

/** Undefined if the stem is not of this form. */
export function parsePaintingName(stem: string): PaintingName | undefined {
  const [animation, direction, ...rest] = stem.split(SEPARATOR).map(unescaped);
  if (direction === undefined) return { animation };
  if (direction !== "all" && !isFacing(direction)) return undefined;
  const [, position, added] = POSITION.exec(rest[0] ?? "") ?? [];
  const [key, ...extra] = position === undefined ? rest : rest.slice(1);
  if (extra.length > 0) return undefined;
  const numberOf = (digits: string | undefined): number | undefined =>
    digits === undefined ? undefined : Number(digits);
  return { animation, direction, position: numberOf(position), added: numberOf(added), key };
}

export function formatPaintingName({ animation, direction, position, added, key }: PaintingName): string {
  const step = added === undefined ? position : `${position}+${added}`;
  return [escaped(animation), direction, step, key && escaped(key)]
    .filter((piece) => piece !== undefined)
    .join(SEPARATOR);
}

/** Names are users' text, so whatever a file name cannot hold, and a doubled or final dash, is written as %XX. */
function escaped(name: string): string {
  return name.replace(
    /[\p{Control}<>:"/\\|?*%]|-(?=-|$)|^[.-]/gu,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

function unescaped(piece: string): string {
  return piece
    .normalize()
    .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

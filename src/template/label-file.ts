import { InputError, type Problem, throwIfAny } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import { linesOf, type TextFile } from "../base/text-file.ts";
import { refuseNewer } from "../base/version.ts";
import type { Size } from "../pixels/geometry.ts";
import { type BodyPlan, lettersOf, NO_LABEL } from "./body-plan.ts";
import { type Direction, FACINGS, type Facing, isFacing, looksLeft, twinOf } from "./facing.ts";
import type { DrawnFrame, Head } from "./model.ts";
import { TONE_LETTERS, Tone } from "./tone.ts";

/** What a label file says of one frame. */
export interface LabelFile {
  readonly path: string;
  readonly tone: Uint8Array;
  readonly label: Uint8Array;
  /** From the header, when it has one. The head's size is the template's to say. */
  readonly head?: Pick<Head, "x" | "y" | "facing" | "turns" | "tip">;
  /** For each row of pixels, its line and the column of its first label. */
  readonly rows: readonly { readonly line: number; readonly column: number }[];
}

/** The first showing of a frame, which its file's header names. */
export interface FrameHeading {
  readonly number: number;
  readonly animation: string;
  readonly direction: Direction;
  readonly position: number;
  readonly ms: number;
}

const HEAD_FIELD = /\bhead=(\w+)(\(flip\))?@(-?\d{1,4}),(-?\d{1,4})(?: turns=([123]))?(?: tip=(-?1))?/;
/** In the header, or a comment of its own. Absent means 1. */
const VERSION_FIELD = /^#(?: frame .*)? version ?= ?(\d+)(?: |$)/;
/** A wrong letter is often wrong in every row, so only this many problems are reported. */
const MOST_PER_FILE = 20;

export function labelFileName(number: number): string {
  return `${String(number).padStart(3, "0")}.txt`;
}

/** NaN for a file that is not named after a frame. */
export function labelFileNumber(path: string): number {
  return Number(/(?:^|[\\/])(\d+)\.txt$/i.exec(path)?.[1]);
}

export function formatLabelFile(frame: DrawnFrame, heading: FrameHeading, plan: BodyPlan): string {
  const { number, animation, direction, position, ms } = heading;
  const letters = lettersOf(plan);
  const lines = [
    `# frame ${number} ${animation}/${direction}[${position}] ${ms}ms ${formatHead(frame.head)}`,
  ];
  const digits = Math.max(2, String(frame.height - 1).length);
  for (let y = 0; y < frame.height; y++) {
    const row = (plane: Uint8Array): number[] => [...plane.subarray(y * frame.width, (y + 1) * frame.width)];
    const tones = row(frame.tone).map((tone) => TONE_LETTERS[tone]);
    const labels = row(frame.label).map((label) => letters.get(label));
    lines.push(`${String(y).padStart(digits, "0")} |${tones.join("")}|${labels.join("")}|`);
  }
  return `${lines.join("\n")}\n`;
}

/** Reads a label file, and checks its size and letters. `checkCoverage` then holds it against the drawing. */
export function parseLabelFile(file: TextFile, cell: Size, plan: BodyPlan): LabelFile {
  const lines = linesOf(file).map((text, index) => ({ text: text.trimEnd(), line: index + 1 }));
  const isComment = (text: string): boolean => text.trimStart().startsWith("#");
  for (const { text, line } of lines)
    refuseNewer("label", Number(VERSION_FIELD.exec(text)?.[1]), 1, { file: file.path, line });
  const body = lines.filter(({ text }) => text !== "" && !isComment(text));
  if (body.length !== cell.height) {
    const message = `the file has ${body.length} rows of pixels, but the template's frames have ${cell.height}`;
    throw new InputError({
      file: file.path,
      line: body[cell.height]?.line ?? body.at(-1)?.line ?? 1,
      message,
    });
  }

  const problems: Problem[] = [];
  const tone = new Uint8Array(cell.width * cell.height);
  const label = new Uint8Array(tone.length);
  const toneByLetter = new Map([...TONE_LETTERS].map((letter, value) => [letter, value]));
  const labelByLetter = new Map([...lettersOf(plan)].map(([value, letter]) => [letter, value]));

  const rows = body.map(({ text, line }, y) => {
    const readColumn = (
      kind: string,
      letters: string,
      column: number,
      known: Map<string, number>,
    ): number[] => {
      if (problems.length >= MOST_PER_FILE) return [];
      if (letters.length !== cell.width) {
        const message = `this row has ${letters.length} ${kind}s, but the template's frames are ${cell.width} wide`;
        problems.push({ file: file.path, line, column, message });
        return [];
      }
      return letters.split("").map((letter, x) => {
        if (known.has(letter)) return known.get(letter) as number;
        const message = `unknown ${kind} letter \`${letter}\`; the letters are ${[...known.keys()].join("").trim()}`;
        problems.push({ file: file.path, line, column: column + x, message });
        return 0;
      });
    };

    const [rowNumber, tones, labels] = text.split("|");
    if (labels === undefined) {
      problems.push({ file: file.path, line, column: 1, message: "a row should read `00 |tones|labels|`" });
      return { line, column: 1 };
    }
    const column = rowNumber.length + tones.length + 3;
    tone.set(readColumn("tone", tones, rowNumber.length + 2, toneByLetter), y * cell.width);
    label.set(readColumn("label", labels, column, labelByLetter), y * cell.width);
    return { line, column };
  });

  const header = lines.find(({ text }) => isComment(text) && text.includes("head="));
  const head = header && parseHead(header.text, { file: file.path, line: header.line }, problems);
  if (head && Math.max(Math.abs(head.x) - cell.width, Math.abs(head.y) - cell.height) > 0) {
    problems.push({
      file: file.path,
      line: header.line,
      message: `the head at ${head.x},${head.y} is outside the frame`,
    });
  }
  throwIfAny(problems.slice(0, MOST_PER_FILE));
  return { path: file.path, tone, label, head, rows };
}

/** Every drawn pixel must have a label, and no other pixel may. */
export function checkCoverage({ path, label, rows }: LabelFile, tone: Uint8Array): void {
  const width = tone.length / rows.length;
  const problems: Problem[] = [];
  for (let index = 0; index < tone.length && problems.length < MOST_PER_FILE; index++) {
    const isDrawn = tone[index] !== Tone.none;
    if (isDrawn === (label[index] !== NO_LABEL)) continue;
    const x = index % width;
    const y = Math.floor(index / width);
    const fault = isDrawn
      ? "is drawn but has no label; give it a part's letter"
      : "is transparent but has a label; write `.` there";
    problems.push({
      file: path,
      line: rows[y].line,
      column: rows[y].column + x,
      message: `pixel ${x},${y} ${fault}`,
    });
  }
  throwIfAny(problems);
}

function formatHead({ facing, x, y, turns, tip }: Head): string {
  const name = looksLeft(facing) ? `${twinOf(facing)}(flip)` : facing;
  return `head=${name}@${x},${y}${turns ? ` turns=${turns}` : ""}${tip ? ` tip=${tip}` : ""}`;
}

function parseHead(
  header: string,
  place: { file: string; line: number },
  problems: Problem[],
): LabelFile["head"] {
  const column = header.indexOf("head=") + 1;
  const match = HEAD_FIELD.exec(header);
  if (!match) {
    problems.push({ ...place, column, message: "the head should read like `head=side@10,7`" });
    return undefined;
  }
  const [, name, flip, x, y, turns, tip] = match;
  if (!isFacing(name)) {
    problems.push({ ...place, column, message: unknownName("head facing", name, FACINGS) });
    return undefined;
  }
  const facing: Facing = flip && !looksLeft(name) ? twinOf(name) : name;
  return {
    facing,
    x: Number(x),
    y: Number(y),
    turns: turns ? (Number(turns) as Head["turns"]) : undefined,
    ...(tip && { tip: Number(tip) as Head["tip"] }),
  };
}

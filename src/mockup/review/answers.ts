import * as z from "zod";
import { checksumOf } from "../../base/checksum.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import { mean } from "../../base/statistics.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import { joinBlocks, type TomlTable, tomlValue } from "../../base/toml-text.ts";
import type { Image } from "../../pixels/image.ts";
import { deleteValue, setValue } from "../../recipe/edit/edit.ts";
import { FACINGS, type Facing } from "../../template/facing.ts";
import { trimmed } from "../score/overlay.ts";
import type { MockupView } from "../views.ts";
import { FACING_WORDS, QUESTION_NAMES, QUESTIONS, type ReviewQuestion } from "./questions.ts";

/** What was said of one facing. */
export interface ViewAnswers {
  /** The fingerprint of the pixels that were looked at. */
  readonly seen: string;
  readonly by?: string;
  readonly note?: string;
  /** From 0, no, to 1, yes. */
  readonly given: Partial<Record<ReviewQuestion, number>>;
}

interface FacingAnswers extends ViewAnswers {
  /** What was said while the facing had other pixels, which counts again if they come back. */
  readonly others?: readonly ViewAnswers[];
  /** It is about an edit that is not saved, so it is stored among the others. */
  readonly isTentative?: boolean;
}

export type Answers = ReadonlyMap<Facing, FacingAnswers>;

export interface ViewReview {
  readonly facing: Facing;
  readonly state: "answered" | "partly answered" | "unanswered" | "stale";
  /** The mean of the answers, once all are given for the present pixels. */
  readonly score: number | null;
}

export const NEW_ANSWERS =
  "# Answers to the review questions. `spriteskin review --answers` adds to them.\nversion = 1\n";

/** A file takes this version once it has `others`. */
const VERSION = 2;

const WORDS = new Map([
  ["yes", 1],
  ["partly", 0.5],
  ["no", 0],
]);

const answer = z
  .unknown()
  .transform((written, context) => {
    const word = typeof written === "string" ? written.trim().toLowerCase() : undefined;
    if (word === "") return undefined;
    const value = word === undefined ? written : WORDS.get(word);
    if (typeof value === "boolean") return Number(value);
    if (typeof value === "number" && value >= 0 && value <= 1) return value;
    const message = `${JSON.stringify(written)} is not an answer; write "yes", "partly", "no" or a number from 0 to 1`;
    context.addIssue({ code: "custom", message });
    return z.NEVER;
  })
  .optional();

const optionalText = z.string().optional();
const answerKeys = Object.fromEntries(QUESTION_NAMES.map((name) => [name, answer])) as Record<
  ReviewQuestion,
  typeof answer
>;
const saidSchema = z.strictObject({ by: optionalText, note: optionalText, ...answerKeys });
const viewSchema = saidSchema
  .extend({ seen: z.string(), others: z.record(z.string(), saidSchema).optional() })
  .optional();
const viewKeys = Object.fromEntries(FACINGS.map((name) => [name, viewSchema])) as Record<
  Facing,
  typeof viewSchema
>;
const answersSchema = z.strictObject({
  version: formatVersion("review", VERSION),
  by: optionalText,
  ...viewKeys,
});

/** Reads a filled-in form, or the answers kept beside a recipe. Facings with no answer at all are left out. */
export function readAnswers(file: TextFile): Answers {
  const written = readToml(parseToml(file), answersSchema);
  return new Map(
    FACINGS.flatMap((facing): [Facing, FacingAnswers][] => {
      if (!written[facing]) return [];
      const { seen, others = {}, ...latest } = written[facing];
      const [first, ...rest] = [[seen, latest] as const, ...Object.entries(others)].flatMap(
        ([seen, { by, note, ...all }]): ViewAnswers[] => {
          const given = Object.entries(all).filter(([, value]) => value !== undefined);
          const said = { seen, by: by || written.by || undefined, note: note || undefined };
          return given.length > 0 ? [{ ...said, given: Object.fromEntries(given) }] : [];
        },
      );
      return first ? [[facing, rest.length > 0 ? { ...first, others: rest } : first]] : [];
    }),
  );
}

/** What was said of a facing while its pixels had this fingerprint. */
export function answersAbout(answers: Answers, facing: Facing, seen: string): ViewAnswers | undefined {
  const latest = answers.get(facing);
  return latest?.seen === seen ? latest : latest?.others?.find((other) => other.seen === seen);
}

/** Changes with any of a figure's pixels, and not with the size of the cell around it. */
export function fingerprintOf(image: Image): string {
  const { width, pixels } = trimmed(image);
  return checksumOf(pixels, width);
}

export function reviewOfView({ facing, image }: MockupView, answers: Answers): ViewReview {
  const view = answersAbout(answers, facing, fingerprintOf(image));
  if (!view) return { facing, state: answers.has(facing) ? "stale" : "unanswered", score: null };
  const given = Object.values(view.given);
  if (given.length < QUESTION_NAMES.length) return { facing, state: "partly answered", score: null };
  return { facing, state: "answered", score: mean(given) };
}

/** Those of the answers that were given for the views as they are now. */
export function freshAnswers(views: readonly MockupView[], answers: Answers): Answers {
  return new Map(
    views.flatMap(({ facing, image }) => {
      const view = answersAbout(answers, facing, fingerprintOf(image));
      return view ? [[facing, view]] : [];
    }),
  );
}

/**
 * The text of a file of answers, with these added. They join earlier answers about the same pixels, and those
 * about other pixels are kept.
 */
export function withAnswers(file: TextFile, added: Answers): string {
  const earlier = readAnswers(file);
  let { text } = file;
  for (const [facing, view] of added) {
    const joined = { ...view, given: { ...answersAbout(earlier, facing, view.seen)?.given, ...view.given } };
    const latest = earlier.get(facing);
    if (latest && latest.seen !== view.seen) {
      const aside = view.isTentative ? joined : latest;
      const said = Object.entries(tableOf(aside)).filter(([, value]) => value !== "");
      text = setValue(text, ["version"], VERSION);
      text = setValue(text, [facing, "others", aside.seen], Object.fromEntries(said));
      if (view.isTentative) continue;
      text = deleteValue(text, [facing, "others", view.seen]);
    }
    for (const [key, value] of Object.entries({ seen: view.seen, ...tableOf(joined) }))
      text = setValue(text, [facing, key], value);
  }
  return text;
}

function tableOf({ by = "", given, note = "" }: ViewAnswers): TomlTable {
  return { by, ...Object.fromEntries(QUESTION_NAMES.map((name) => [name, wordFor(given[name])])), note };
}

/** The questions as a file to fill in. Answers that still hold are already in it. */
export function reviewForm(views: readonly MockupView[], answers: Answers): string {
  const sections = views.map(({ facing, image }) => {
    const known = answersAbout(answers, facing, fingerprintOf(image));
    return [
      `# ${facing}.png: it should face ${FACING_WORDS[facing]}.`,
      `[${facing}]`,
      `seen = "${fingerprintOf(image)}"`,
      ...(known?.by ? [`by = ${tomlValue(known.by)}`] : []),
      ...QUESTION_NAMES.map(
        (name) => `${name} = ${tomlValue(wordFor(known?.given[name]))} # ${QUESTIONS[name]}`,
      ),
      `note = ${tomlValue(known?.note ?? "")}`,
    ];
  });
  const opening = [
    '# Look at each picture, and answer "yes", "partly" or "no". Leave `seen` as it is.',
    "# Then run: spriteskin review RECIPE --answers THIS_FILE",
    "version = 1",
    `by = "" # Who answers: a person's or a model's name.`,
  ];
  return joinBlocks([opening, ...sections]);
}

function wordFor(value: number | undefined): string | number {
  return [...WORDS].find(([, meant]) => meant === value)?.[0] ?? value ?? "";
}

import { collecting } from "../../base/problem.ts";
import { isSame, isTable, parseToml } from "../../base/toml.ts";
import { type TomlTable, tomlKey } from "../../base/toml-text.ts";
import { oneLine } from "../tune/recipe-text.ts";
import { type LoggedStep, rounded } from "./log.ts";

/** What differs from one step to the next. Numbers that did not change are left out. */
export interface Movement {
  readonly since: number;
  readonly scores: Record<string, number>;
  /** Changes in each view's total. */
  readonly views: Record<string, number>;
  /** Changes in the similarity that each part loses, so less is better. */
  readonly losses: Record<string, number>;
  /** The facings whose pixels changed. */
  readonly redrawn: string[];
  /** The recipe's keys and list entries, and its other files, each starting with `+`, `-` or `~`. */
  readonly edits: string[];
  /** False if the mockup, the weights or the presence of a review changed, which moves the total by itself. */
  readonly comparable: boolean;
}

/** A step with its recipe's text. */
export interface StepText {
  readonly step: LoggedStep;
  readonly text: string;
}

type Numbers = Readonly<Record<string, number | undefined>>;

export function whatMoved(earlier: StepText, later: StepText): Movement {
  const [from, to] = [earlier.step, later.step];
  const isReviewed = ({ scores }: LoggedStep): boolean => scores?.review !== undefined;
  return {
    since: from.number,
    scores: differences(from.scores ?? {}, to.scores ?? {}),
    views: differences(from.views, to.views),
    losses: differences(from.losses, to.losses),
    redrawn: Object.keys(to.pixels).filter((facing) => from.pixels[facing] !== to.pixels[facing]),
    edits: editsBetween(earlier.text, later.text),
    comparable: from.basis === to.basis && isReviewed(from) === isReviewed(to),
  };
}

/** The largest first. */
function differences(earlier: Numbers, later: Numbers): Record<string, number> {
  const changes = Object.entries(later).flatMap(([key, value]): [string, number][] => {
    const before = earlier[key];
    return before === undefined || value === undefined || before === value
      ? []
      : [[key, rounded(value - before)]];
  });
  return Object.fromEntries(changes.sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)));
}

function editsBetween(earlier: string, later: string): string[] {
  // A step that was saved on the way back need not be valid TOML.
  const [from, to] = [earlier, later].map((text) =>
    collecting([], () => parseToml({ path: "", text }).value),
  );
  const edits = from && to ? editsUnder(from as TomlTable, to as TomlTable, "") : [];
  return edits.length > 0 || earlier === later ? edits : ["~ the text"];
}

function editsUnder(earlier: TomlTable, later: TomlTable, prefix: string): string[] {
  return [...new Set([...Object.keys(earlier), ...Object.keys(later)])].flatMap((key) => {
    const [from, to] = [earlier[key], later[key]];
    const name = prefix + tomlKey(key);
    const present = [from, to].filter((value) => value !== undefined);
    if (isSame(from, to)) return [];
    if (present.every(isTable))
      return editsUnder((from ?? {}) as TomlTable, (to ?? {}) as TomlTable, `${name}.`);
    if (present.every((value) => Array.isArray(value) && value.every(isTable)))
      return listEdits(name, (from ?? []) as TomlTable[], (to ?? []) as TomlTable[]);
    if (to === undefined) return [`- ${name}`];
    return [
      from === undefined ? `+ ${name} = ${oneLine(to)}` : `~ ${name} = ${oneLine(to)}, was ${oneLine(from)}`,
    ];
  });
}

function listEdits(name: string, earlier: readonly TomlTable[], later: readonly TomlTable[]): string[] {
  const onlyIn = (tables: readonly TomlTable[], others: readonly TomlTable[], sign: string): string[] => {
    const known = new Set(others.map((table) => JSON.stringify(table)));
    return tables
      .filter((table) => !known.has(JSON.stringify(table)))
      .map((table) => `${sign} ${name} ${oneLine(table)}`);
  };
  const edits = [...onlyIn(earlier, later, "-"), ...onlyIn(later, earlier, "+")];
  return edits.length > 0 ? edits : [`~ the order or number of ${name}`];
}

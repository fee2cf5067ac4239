import { definedEntries, groupBy } from "../base/lists.ts";
import { joinBlocks, tomlLines, tomlValue } from "../base/toml-text.ts";
import type { Lines } from "./posing/table.ts";

export interface DraftFrame {
  readonly ms: number;
  readonly events: readonly string[];
  /** A word for whoever edits it. */
  readonly remark?: string;
  readonly travel?: readonly number[];
  /** The earlier frame that it starts from. */
  readonly from?: number;
  readonly lines: Lines;
}

/** A pose file that is yet to be written. */
export interface Draft {
  readonly remark: string;
  readonly loop: boolean;
  readonly speed?: number;
  readonly handed?: boolean;
  readonly base: Lines;
  readonly frames: readonly DraftFrame[];
}

/** A frame's own, which `base` may not have or should not pass on. */
const NEVER_SHARED = /^(?:acts|flash|smear|swing|trail|facings\.)/;

/** Whatever all frames say alike is said once, in `base`. */
export function poseText({ remark, base, frames, ...animation }: Draft): string {
  const shared = definedEntries(frames[0].lines).filter(
    ([key, value]) =>
      frames.length > 1 &&
      !NEVER_SHARED.test(key) &&
      frames.every(({ from, lines }) => from !== undefined || tomlValue(lines[key]) === tomlValue(value)),
  );
  const common = { ...base, ...Object.fromEntries(shared) };
  const blocks = frames.map(({ ms, events, travel, from, remark: word, lines }) => [
    ...(word ? [`# ${word}`] : []),
    "[[frames]]",
    ...tomlLines({ ms, events: events.length > 0 ? events : undefined, from, travel }),
    ...laidOut(
      Object.fromEntries(Object.entries(lines).filter(([key]) => !shared.some(([other]) => other === key))),
    ),
  ]);
  const comment = `# ${remark.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, " ")}`;
  return joinBlocks([[comment, ...tomlLines(animation)], ["[base]", ...laidOut(common)], ...blocks]);
}

/** A limb's or a facing's keys share a line. */
function laidOut(lines: Lines): string[] {
  const headOf = (key: string): string => /^(?:facings\.(?:"[^"]*"|\w+)|[^.]*)/.exec(key)?.[0] ?? key;
  return [...groupBy(definedEntries(lines), ([key]) => headOf(key))].map(([head, entries]) => {
    const pairs = entries.map(
      ([key, value]) => `${entries.length > 1 ? key.slice(head.length + 1) : key} = ${tomlValue(value)}`,
    );
    return entries.length > 1 ? `${head} = { ${pairs.join(", ")} }` : pairs[0];
  });
}

import { freeName } from "../base/free-name.ts";

const LONGEST_NAME = 48;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name cut down to letters, digits, `_` and `-`, which every file system and engine accepts. */
export function safeName(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? ["unnamed"];
  const safe = [...words.join("_")].slice(0, LONGEST_NAME).join("");
  return RESERVED_ON_WINDOWS.test(safe) ? `${safe}_` : safe;
}

/** Safe names, numbered where two would otherwise be one file on a system that ignores case. */
export function distinctSafeNames(names: readonly string[], joint = "-"): string[] {
  const taken = new Set<string>();
  return names.map(safeName).map((wanted) => {
    const name = freeName(wanted, (one) => taken.has(one.toLowerCase()), joint);
    taken.add(name.toLowerCase());
    return name;
  });
}

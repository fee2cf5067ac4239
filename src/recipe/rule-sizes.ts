import * as z from "zod";
import { RULE_SIZES, type RuleSize } from "../template/sizes.ts";

const CHANGEABLE = RULE_SIZES.filter((size) => size !== "usual");
const oneSize = `(?:${CHANGEABLE.join("|")})`;

export const sizesKey = z.array(z.enum(RULE_SIZES)).min(1).optional();

/** A key of `per_size`. */
export const joinedSizes = z.string().regex(new RegExp(`^${oneSize}(?:\\+${oneSize})*$`), {
  error: ({ input }) =>
    `\`per_size\` has no \`${input}\`; write one of ${CHANGEABLE.join(", ")}, or several joined by +`,
});

/** Some sizes on which a rule has the same keys. */
export interface SizeGroup {
  /** Absent for all of them. */
  readonly sizes?: readonly RuleSize[];
  /** Its entry in `per_size`, if it has one. */
  readonly key?: string;
}

/** Parts a rule's sizes by the keys of its `per_size`. */
export function sizeGroupsOf(
  sizes: readonly RuleSize[] | undefined,
  keys: readonly string[],
  reportFault: (key: string, message: string) => void,
): SizeGroup[] {
  if (keys.length === 0) return [{ sizes }];
  const rest = new Set(sizes ?? RULE_SIZES);
  const groups = keys.map((key): SizeGroup => {
    const named = RULE_SIZES.filter((size) => key.split("+").includes(size));
    for (const size of named.filter((one) => !rest.delete(one))) {
      const isLeftOut = sizes?.includes(size) === false;
      reportFault(
        key,
        `\`${size}\` is ${isLeftOut ? "not among this rule's `sizes`" : "in `per_size` twice"}`,
      );
    }
    return { sizes: named, key };
  });
  return rest.size > 0 ? [{ sizes: [...rest] }, ...groups] : groups;
}

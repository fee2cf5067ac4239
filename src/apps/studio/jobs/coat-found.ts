// A reopened sheet spells its coat out, in its own words. This tells those lines from the user's.

import { isSame, isTable, type KeyPath } from "../../../base/toml.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { bundledCoatNames } from "../../../project/loading/recipes.ts";
import { RULE_SCHEMAS } from "../../../skin/read.ts";
import { FACINGS, type Facing } from "../../../template/facing.ts";
import { type CoatKeys, coatKeys, GLOW_KEYS, partsIn } from "./coats.ts";
import { host } from "./host.ts";

const TABLES = ["palette", "parts", "eyes", "rules", "extra_rules"];

type Piece = readonly [path: readonly string[], value: unknown];

/**
 * The bundled coat that a table spells out, and where its pieces stand.
 * So that one borrowed rule is still the user's, more than half of the coat must be there, or else all of its
 * `[parts]` and one more piece, since a sheet leaves out the markings that it does not show.
 */
export function coatWrittenIn(table: TomlTable): { coat: string; paths: KeyPath[] } | undefined {
  const matches = bundledCoatNames(host).flatMap((coat) => {
    const keys = coatKeys(coat);
    const paths = piecesOf(table).flatMap((piece) => (isPieceOf(keys, piece) ? [piece[0]] : []));
    const lead = 2 * paths.length - piecesOf(keys).length;
    const parts = paths.filter(([key]) => key === "parts").length;
    // Few frames have a smear.
    const hasGround =
      parts >= Object.keys(keys.parts).filter((key) => key !== "fx").length && paths.length > parts;
    return lead > 0 || hasGround ? { coat, paths, lead } : [];
  });
  // A plain coat lies inside many others.
  return matches.sort((a, b) => b.paths.length - a.paths.length || b.lead - a.lead)[0];
}

export function isRampOfACoat(name: string, ramp: unknown): boolean {
  return bundledCoatNames(host).some((coat) => isRampOf(coatKeys(coat), name, ramp));
}

function piecesOf(table: TomlTable): Piece[] {
  return [
    ...TABLES.flatMap((key) =>
      Object.entries(table[key] ?? {}).map(([name, value]): Piece => [[key, name], value]),
    ),
    ...GLOW_KEYS.filter((key) => key in table).map((key): Piece => [[key], table[key]]),
  ];
}

function isPieceOf(coat: CoatKeys, [[key, name], value]: Piece): boolean {
  if (key === "palette") return isRampOf(coat, name, value);
  if (key === "eyes") return coat.eyes[name] === value;
  if (key === "parts")
    return Object.entries(coat.parts).some(
      ([parts, ramp]) => ramp === value && isSame(partsIn(parts), partsIn(name)),
    );
  if (key.endsWith("rules")) return coat.rules.some((rule) => isCopyOf(rule, value as TomlTable));
  return isSame(coat[key], value);
}

/** A sheet leaves out the slots that it does not show, and a ramp over a parent's repeats colours in further slots. */
function isRampOf({ palette }: CoatKeys, name: string, ramp: unknown): boolean {
  const given = palette[name];
  if (!isTable(ramp) || !isTable(given)) return isSame(ramp, given);
  const colors = Object.values(palette).flatMap((other) => Object.values(other ?? {}));
  return Object.entries(ramp).every(([slot, color]) =>
    slot in given ? given[slot] === color : colors.includes(color),
  );
}

/** A sheet may narrow a rule to its own facings, and words `per_facing` afresh, so each facing is compared alone. */
function isCopyOf(rule: TomlTable, copy: TomlTable): boolean {
  const { facings } = copy;
  const kept = FACINGS.filter((facing) => !Array.isArray(facings) || facings.includes(facing));
  return (
    kept.length > 0 &&
    rule.each === copy.each &&
    kept.every((facing) => isSame(meaningIn(facing, rule), meaningIn(facing, copy)))
  );
}

/** A rule's keys for one facing, in one order and with the defaults filled in. */
function meaningIn(facing: Facing, { per_facing: perFacing, ...shared }: TomlTable): unknown {
  const changed = isTable(perFacing) ? perFacing[facing] : undefined;
  const keys = isTable(changed) ? { ...shared, ...changed } : shared;
  return [keys.type, RULE_SCHEMAS[String(keys.type)]?.safeParse(keys).data ?? keys];
}

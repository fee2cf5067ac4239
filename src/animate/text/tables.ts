// The tables of one frame, as plain values: the frame's own, its facings', and the same again for each build.

import { isTable } from "../../base/toml.ts";
import type { TomlValue } from "../../base/toml-text.ts";
import { pairNameOf } from "../../rig/names.ts";
import { twinName } from "../../template/body-plan.ts";
import { PLACE } from "../pose-values.ts";

export type Table = Record<string, unknown>;

/** The tables that hold other tables of pose keys, in which a later one wins. */
export const OVERRIDES = ["facings", "builds"];

/** A table of pose keys. */
export interface Layer {
  readonly table: Table;
  /** Absent, it is for every facing. */
  readonly facings?: readonly string[];
}

function tablesUnder(holder: Table, key: string): [names: string[], table: Table][] {
  const tables = holder[key];
  return isTable(tables)
    ? Object.entries(tables).map(([names, own]) => [names.split("+"), own as Table])
    : [];
}

export function buildTablesOf(frame: Table, build: string): Table[] {
  return tablesUnder(frame, "builds").flatMap(([names, table]) => (names.includes(build) ? [table] : []));
}

/** The weakest first. */
export function layersOf(holders: readonly Table[]): Layer[] {
  return holders.flatMap((holder) => [
    { table: holder },
    ...tablesUnder(holder, "facings").map(([facings, table]) => ({ table, facings })),
  ]);
}

/** The table under some keys, made if it is missing. */
export function tableAt(table: Table, ...keys: string[]): Table {
  return keys.reduce((outer, key) => {
    outer[key] ??= {};
    return outer[key] as Table;
  }, table);
}

/** Whether a table gives a key of `PoseValues`, by its own name or its pair's. */
export function hasKey(table: Table, key: string): boolean {
  const { inner, name } = locate(table, key);
  return spellingsOf(name).some((spelling) => inner?.[spelling] !== undefined);
}

export function setKey(table: Table, key: string, value: TomlValue): void {
  const [outer, name] = key.split(".");
  if (name === undefined) table[outer] = value;
  else if (name !== PLACE) tableAt(table, outer)[name] = value;
  else {
    const reach = tableAt(table, outer);
    for (const other of spellingsOf(PLACE).filter((one) => !(one in (value as Table)))) delete reach[other];
    Object.assign(reach, value);
  }
}

/** Takes a key out of a table. Its twin keeps what was written for the pair. */
export function deleteKey(table: Table, key: string): void {
  const { inner, name } = locate(table, key);
  if (!inner) return;
  const pair = pairNameOf(name);
  if (pair !== name && inner[pair] !== undefined) inner[twinName(name)] ??= inner[pair];
  for (const spelling of spellingsOf(name)) delete inner[spelling];
}

/** Removes the tables that an edit has left empty. One that was written so is left. */
export function prune(table: Table, before: unknown): void {
  for (const [key, inner] of Object.entries(table)) {
    if (!isTable(inner)) continue;
    const old = isTable(before) ? before[key] : undefined;
    prune(inner, old);
    const wasEmpty = isTable(old) && Object.keys(old).length === 0;
    if (Object.keys(inner).length === 0 && !wasEmpty) delete table[key];
  }
}

function locate(table: Table, key: string): { inner?: Table; name: string } {
  const [outer, name] = key.split(".");
  return name === undefined ? { inner: table, name: outer } : { inner: table[outer] as Table, name };
}

function spellingsOf(name: string): string[] {
  return name === PLACE ? ["at", "to"] : [name, pairNameOf(name)];
}

import { readFileSync, writeFileSync } from "node:fs";
import { parseToml } from "../../src/base/toml.ts";
import { convertMotion } from "../../src/hosts/node/index.ts";
import { actorGlb } from "../support/actor.ts";
import { scratch } from "../support/cli.ts";

/** Converts a made-up figure's clips. `poses` has each pose file by name, parsed. */
export async function converted(actor = {}, options = {}) {
  const path = scratch();
  writeFileSync(path("actor.glb"), await actorGlb(actor));
  const result = await convertMotion(path("actor.glb"), { out: path("poses"), ...options });
  return { path, result, poses: posesOf(result) };
}

export function posesOf({ clips }) {
  return Object.fromEntries(
    clips.map(({ name, file }) => [name, parseToml({ path: file, text: readFileSync(file, "utf8") }).value]),
  );
}

export const eventsOf = ({ frames }) => frames.flatMap(({ events = [] }) => events);
export const lengthOf = ({ frames }) => frames.reduce((total, { ms }) => total + ms, 0);
export const frameWith = ({ frames }, event) => frames.find(({ events }) => events?.includes(event));

/** Equal but for a rounding that has gone the other way. */
export function differences(a, b, path = "") {
  if (typeof a === "number" && typeof b === "number") {
    const step = /ms$/.test(path) ? 20 : /(lean|tilt|twist)$/.test(path) ? 5 : 1;
    return Math.abs(a - b) <= step ? [] : [`${path}: ${a} and ${b}`];
  }
  if (typeof a !== "object" || typeof b !== "object") return a === b ? [] : [`${path}: ${a} and ${b}`];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], `${path}.${key}`));
}

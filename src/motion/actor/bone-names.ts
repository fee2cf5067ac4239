import { cheapest } from "../../base/lists.ts";
import type { Scene } from "../gltf/model.ts";

/** What each paired bone is called, without its side. An earlier name wins, and an earlier role takes a bone first. */
const PAIRED = {
  upper_arm: ["upperarm", "uparm", "armupper", "shldrbend", "shldr", "humerus", "arm", "shoulder"],
  forearm: ["forearm", "lowerarm", "armlower", "forearmbend", "lowarm", "elbow"],
  hand: ["wrist", "hand", "fist", "palm"],
  thigh: ["upperleg", "upleg", "legupper", "thigh", "thighbend", "femur", "leg", "hip"],
  shin: ["lowerleg", "leglower", "lowleg", "calf", "shin", "tibia", "knee", "leg"],
  foot: ["ankle", "foot"],
  toe: ["toebase", "toes", "toe", "ball", "foot"],
  weapon: ["handslot", "weapon"],
} as const;
/** Rigify numbers its head as part of the spine. */
const HEAD = ["head", "spine006"];

type Paired = keyof typeof PAIRED;
export type Role = `${Paired}_${"r" | "l"}` | "head";

const NAMES_OF_ROLE = new Map<Role, readonly (readonly string[])[]>([
  ["head", HEAD.map((name) => [name])],
  ...Object.entries(PAIRED).flatMap(([role, names]) =>
    ["right", "left"].map((side): [Role, string[][]] => [
      `${role as Paired}_${side[0] as "r" | "l"}`,
      names.map((name) => [side + name, name + side, side[0] + name, name + side[0]]),
    ]),
  ),
]);
const SPELLINGS = new Set([...NAMES_OF_ROLE.values()].flat(2));

export const ROLES = [...NAMES_OF_ROLE.keys()];
export const NEEDED_ROLES = ROLES.filter((role) => !/^(?:head|toe|weapon)/.test(role));

/** A bone with one of these words steers the figure, and is no part of it. */
const HELPER_WORDS = new Set("ik fk mch pole target ctrl control twist roll tweak vis wgt helper".split(" "));
const IDLE_WORDS = new Set("jnt joint bone bind def".split(" "));
/** No bone is told by more than its last few words. */
const LONGEST_NAME = 100;

export type Cast = Partial<Record<Role, number>>;

/** The bone that plays each role, by what the file declares or else by its name. @param given are kept. */
export function findBones({ bones, declared }: Scene, given: Cast): Cast {
  const standard = Object.entries(declared).filter(([, index]) => index < bones.length);
  const named = standard.length > 0 ? standard : bones.map(({ name }, index) => [name, index] as const);
  const candidates = named.flatMap(([name, index]) => {
    const spelling = spellingOf(name);
    return spelling ? { index, spelling } : [];
  });
  const cast = { ...given };
  for (const [role, names] of NAMES_OF_ROLE) {
    const taken = Object.values(cast);
    const fitting = candidates.flatMap(({ index, spelling }) => {
      const rank = names.findIndex((spellings) => spellings.includes(spelling));
      return rank < 0 || taken.includes(index) ? [] : { index, rank };
    });
    if (role in cast || fitting.length === 0) continue;
    cast[role] = cheapest(fitting, ({ index, rank }) => {
      const { name, isJoint, hasMesh } = bones[index];
      // Rigify keeps several copies of each bone, and splits a limb's into `thigh.L` and `thigh.L.001`.
      const faults = [!isJoint, hasMesh, !name.includes("DEF")].map(Number);
      return [...faults, rank, Math.min(name.length, 99)].reduce((cost, fault) => cost * 100 + fault);
    }).index;
  }
  return cast;
}

/** The longest known ending of a name, so that any prefix is ignored. @example "mixamorig:LeftUpLeg" → "leftupleg" */
function spellingOf(name: string): string | undefined {
  const own = name.slice(-LONGEST_NAME).replace(/.*[:|]/s, "");
  const all = (own.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
  if (all.some((word) => HELPER_WORDS.has(word))) return undefined;
  const words = all.filter((word) => !IDLE_WORDS.has(word));
  const isNumber = (word = ""): boolean => /\d/.test(word);
  // Some sites add a serial number to every name.
  const unnumbered = isNumber(words.at(-1)) ? words.slice(0, -1) : words;
  return [unnumbered, words, words.filter((word) => !isNumber(word))]
    .flatMap((kept) => kept.map((_, first) => kept.slice(first).join("")))
    .find((ending) => SPELLINGS.has(ending));
}

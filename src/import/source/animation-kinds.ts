import type { ManifestAnimation } from "../../template/manifest.ts";

/** The names that recipes use, each with the words that artists use for it, the likeliest first. */
const SYNONYMS = {
  idle: ["idle", "stand", "standing", "stance", "breathe", "breathing", "rest", "still", "wait", "default"],
  walk: ["walk", "walking", "walkcycle", "move", "moving"],
  run: ["run", "running", "sprint", "jog"],
  jump: ["jump", "jumping", "hop", "leap"],
  attack: [
    ..."attack attacking atk punch slash sword melee swing strike stab thrust".split(" "),
    ..."kick jab axe spear backslash halfslash shoot bow".split(" "),
  ],
  hurt: ["hurt", "hit", "damage", "damaged", "flinch", "knockback"],
  death: ["death", "die", "dying", "dead", "faint", "ko", "collapse"],
  cast: ["cast", "spellcast", "spell", "magic", "staff"],
  interact: ["interact", "use", "pickup", "grab"],
  rotate: ["rotate", "rotation", "turn", "turnaround", "spin", "360"],
} as const;

export type AnimationKind = keyof typeof SYNONYMS;

/** The name of an animation that is neither standing nor walking, and so may be anything. */
export const UNKNOWN_ACTION = "action";

const ACTIONS = Object.keys(SYNONYMS) as AnimationKind[];
const ONE_OFF_ACTIONS: readonly AnimationKind[] = ["jump", "attack", "hurt", "death", "cast", "interact"];
const OTHER_ONE_OFFS = [
  "throw",
  "land",
  "roll",
  "dodge",
  "dash",
  "sit",
  "emote",
  "lift",
  "pick",
  "spawn",
  UNKNOWN_ACTION,
];
const LYING_WORDS = ["fall", "sleep", "lie", "lay", "roll", "knock", "prone", UNKNOWN_ACTION];

/** Whether an animation's name has a word for the action: `sword_attack2` is an attack. */
export function isAction(name: string, action: AnimationKind): boolean {
  return hasWord(name, SYNONYMS[action]);
}

/** These show a figure's facing best, since it does not turn its head in them. */
export function isStandingOrWalking(name: string): boolean {
  return isAction(name, "idle") || isAction(name, "walk");
}

/** By its name or by any alias. */
export function isAttack({ name, aliases }: { name: string; aliases: readonly string[] }): boolean {
  return [name, ...aliases].some((each) => isAction(each, "attack"));
}

export function isKnownAction(name: string): boolean {
  return (
    ACTIONS.some((action) => isAction(name, action)) || hasWord(name, [...OTHER_ONE_OFFS, ...LYING_WORDS])
  );
}

export function loopsByDefault(name: string): boolean {
  if (isStandingOrWalking(name) || isAction(name, "run")) return true;
  return !ONE_OFF_ACTIONS.some((action) => isAction(name, action)) && !hasWord(name, OTHER_ONE_OFFS);
}

export function mayLieDown(name: string): boolean {
  return isAction(name, "hurt") || isAction(name, "death") || hasWord(name, LYING_WORDS);
}

/** Where no animation answers to a usual name, those that mean the same take it as an alias. */
export function withAliases(animations: readonly ManifestAnimation[]): ManifestAnimation[] {
  const taken = new Set(animations.flatMap(({ name, aliases }) => [name, ...aliases]));
  const heirs = ACTIONS.filter((action) => !taken.has(action)).map((action) => {
    const matching = SYNONYMS[action].flatMap((word) =>
      animations.filter(({ name }) => hasWord(name, [word])),
    );
    // A rule for attacks should reach every attack, but a figure has one way of standing or walking.
    return { action, animations: action === "attack" ? matching : matching.slice(0, 1) };
  });
  return animations.map((animation) => {
    const inherited = heirs.filter((heir) => heir.animations.includes(animation)).map(({ action }) => action);
    return { ...animation, aliases: [...animation.aliases, ...inherited] };
  });
}

function hasWord(name: string, words: readonly string[]): boolean {
  const pieces = name.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  return pieces.some((piece) => words.includes(piece));
}

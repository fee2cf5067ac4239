/** What a clip's name says that its bones cannot. Most of a conversion does without it. */
export interface Hints {
  readonly loops?: boolean;
  /** A blow is expected, or else none is, however fast the limbs move. */
  readonly strikes?: boolean;
  readonly limb?: "hand" | "foot";
  readonly isUnarmed?: boolean;
  /** Both hands hold one weapon, or each its own. */
  readonly weapons?: "shared" | "two";
  /** The event of the moment when a hand reaches furthest, and the flash that goes with it. */
  readonly reach?: string;
  readonly flash?: string;
  /** The event that it starts with. */
  readonly start?: string;
  /** What is in the hand points where the arm does. */
  readonly aims?: boolean;
  /** The hands shine. */
  readonly glows?: boolean;
  readonly face?: string;
  readonly hands?: string;
  /** The expression once it lies on the ground. */
  readonly fallen?: string;
}

const BLOW: Hints = { strikes: true, loops: undefined, start: undefined, face: undefined };

/** By the beginnings of words. A later row wins. */
const HINTS: readonly (readonly [words: string, hints: Hints])[] = [
  ["hit hurt damage react flinch stagger", { strikes: false, loops: false, face: "hurt", start: "hurt" }],
  ["death die dying dead defeat knock", { strikes: false, loops: false, face: "hurt", fallen: "blink" }],
  ["lie lying sleep", { fallen: "blink" }],
  ["fight", { hands: "fist" }],
  ["block guard parry shield", { hands: "fist", isUnarmed: true }],
  ["cheer victory celebrat danc clap wave waving", { strikes: false, face: "happy" }],
  ["jump land fall dodge roll dash slide climb swim", { strikes: false }],
  ["interact pick use open grab", { strikes: false, reach: "touch" }],
  ["attack melee strike", BLOW],
  ["slash slice chop stab thrust swing smash punch jab hook uppercut", { ...BLOW, limb: "hand" }],
  ["kick", { ...BLOW, limb: "foot" }],
  ["unarmed punch kick jab hook uppercut boxing", { isUnarmed: true, hands: "fist" }],
  ["2h two great", { weapons: "shared" }],
  ["dual offhand left", { weapons: "two" }],
  ["ranged aim gun pistol rifle", { aims: true, strikes: false }],
  ["shoot fire firing", { aims: true, strikes: false, reach: "release", flash: "muzzle" }],
  ["bow arrow", { flash: undefined }],
  ["throw toss", { ...BLOW, limb: "hand", isUnarmed: true, reach: "release", hands: "open" }],
  ["spell cast magic", { aims: false, strikes: false, glows: true, reach: "release", flash: "star" }],
  ["reload", { aims: false }],
  ["idle loop cycle", { loops: true }],
  ["idle", { strikes: false, reach: undefined }],
];

export function hintsIn(name: string): Hints {
  const words =
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/2h|[a-z]+/g) ?? [];
  const rows = HINTS.filter(([starts]) =>
    starts.split(" ").some((start) => words.some((word) => word.startsWith(start))),
  );
  // `Blocking` and `Shooting` go on, where `Block` and `Shoot` end.
  const goesOn = /.{3}(?<!land|jump|stand)ing$/.test(words.at(-1) ?? "");
  return Object.assign(goesOn ? { loops: true } : {}, ...rows.map(([, hints]) => hints));
}

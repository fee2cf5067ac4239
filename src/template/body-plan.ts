import { remembered } from "../base/remembered.ts";
import { hexToRgba, type Rgba } from "../pixels/color.ts";

/** In a frame's `label` plane, a part is its position in the plan's list plus one. These two are not parts. */
export const NO_LABEL = 0;
export const KEPT_LABEL = 30;

/** A set of labels, a bit each. */
export type LabelSet = number;

export interface Part {
  readonly name: string;
  readonly letter: string;
  /** The part it grows from. The root has none, and neither have effects. */
  readonly parent?: string;
  /** The part it becomes in a mirror. */
  readonly twin?: string;
  /** What artists paint it with on key frames, and what review pictures show. */
  readonly color: Rgba;
  /** The colour for this part or its twin, when the side is to be worked out. */
  readonly eitherColor?: Rgba;
}

export interface BodyPlan {
  readonly name: string;
  /** Whether the torso of a standing figure runs from top to bottom, or from chest to rump. */
  readonly spine: "upright" | "level";
  readonly parts: readonly Part[];
  readonly groups: Readonly<Record<string, readonly string[]>>;
  /** The parts that a head grid may paint over. The first carries the face, and `Frame.head` is its box. */
  readonly headParts: readonly string[];
  /** Smears and other parts that are not the body. */
  readonly effectParts: readonly string[];
  /** The parts that it stands on. */
  readonly feet: readonly string[];
  /** The parts that it attacks with. With none, it throws its whole body. */
  readonly strikers: readonly string[];
  /** Whether a recipe's own rules are markings, which lie under what is worn and show through shared paintings. */
  readonly hasCoat: boolean;
  /** The height that its gear is drawn for, and is resized from. Without one, gear is used as drawn. */
  readonly gearHeight?: number;
}

/** A group that every plan has: all of its parts but effects. */
export const FIGURE = "figure";

/** Every plan has it, as its last part. */
export const EFFECT_PART: Part = { name: "fx", letter: "X", color: hexToRgba("#ffffff") };

/** A right and a left part. `*` in the parent's name is the side; the colours are either, right and left. */
export function pair(name: string, letters: string, parent: string, colors: readonly string[]): Part[] {
  const [eitherColor, ...sideColors] = colors.map(hexToRgba);
  return ["r", "l"].map((side, index) => ({
    name: `${name}_${side}`,
    letter: letters[index],
    parent: parent.replace("*", side),
    twin: `${name}_${side === "r" ? "l" : "r"}`,
    color: sideColors[index],
    eitherColor,
  }));
}

export const HUMANOID: BodyPlan = {
  name: "humanoid",
  spine: "upright",
  parts: [
    { name: "head", letter: "H", parent: "neck", color: hexToRgba("#ffd23c") },
    { name: "neck", letter: "N", parent: "torso", color: hexToRgba("#c8962d") },
    { name: "torso", letter: "T", color: hexToRgba("#3caa5a") },
    ...pair("arm", "RL", "torso", ["#4678ff", "#2850c8", "#82aaff"]),
    ...pair("hand", "rl", "arm_*", ["#ff50c8", "#c82896", "#ff96e1"]),
    ...pair("leg", "PQ", "torso", ["#ff7828", "#c85014", "#ffaa6e"]),
    ...pair("foot", "pq", "leg_*", ["#3ce6e6", "#1ea0a0", "#a0ffff"]),
    EFFECT_PART,
  ],
  groups: {
    arms: ["arm_r", "arm_l"],
    hands: ["hand_r", "hand_l"],
    legs: ["leg_r", "leg_l"],
    lower: ["leg_r", "leg_l"],
    feet: ["foot_r", "foot_l"],
    upper: ["neck", "torso", "arm_r", "arm_l"],
    body: ["neck", "torso", "arm_r", "arm_l", "hand_r", "hand_l", "leg_r", "leg_l", "foot_r", "foot_l"],
  },
  headParts: ["head", "neck"],
  effectParts: ["fx"],
  feet: ["foot_r", "foot_l"],
  strikers: ["hand_r", "hand_l"],
  hasCoat: false,
  gearHeight: 32,
};

/** `NO_LABEL` if the plan has no such part. */
export function labelOf(plan: BodyPlan, partName: string): number {
  return plan.parts.findIndex(({ name }) => name === partName) + 1;
}

export function partOf(plan: BodyPlan, label: number): Part | undefined {
  return plan.parts[label - 1];
}

const labelSets = new WeakMap<BodyPlan, Map<string, LabelSet>>();

/** The labels of some parts and groups. Names that the plan lacks add nothing. */
export function labelSetOf(plan: BodyPlan, names: readonly string[]): LabelSet {
  const sets = remembered(labelSets, plan, () => labelSetsByName(plan));
  return names.reduce((set, name) => set | (sets.get(name) ?? 0), 0);
}

function labelSetsByName(plan: BodyPlan): Map<string, LabelSet> {
  const parts = plan.parts.map(({ name }) => [name, [name]] as const);
  const figure = [FIGURE, figurePartsOf(plan).map(({ name }) => name)] as const;
  const setOf = (names: readonly string[]): LabelSet =>
    names.reduce((set, name) => set | (1 << labelOf(plan, name)), 0) & ~(1 << NO_LABEL);
  return new Map(
    [...parts, ...Object.entries(plan.groups), figure].map(([name, names]) => [name, setOf(names)]),
  );
}

export function figurePartsOf(plan: BodyPlan): Part[] {
  return plan.parts.filter(({ name }) => !plan.effectParts.includes(name));
}

/** The part that all others grow from. */
export function rootOf(plan: BodyPlan): Part {
  return figurePartsOf(plan).find(({ parent }) => parent === undefined) as Part;
}

/** False where the face is on the trunk, as a slime's is. */
export function hasOwnHead(plan: BodyPlan): boolean {
  return plan.headParts[0] !== rootOf(plan).name;
}

/** A packed template has a copy of its plan, so it is known by its name, which no declared plan may take. */
export function isHumanoid(plan: BodyPlan): boolean {
  return plan.name === HUMANOID.name;
}

/** Skirts and capes hang round the legs of an upright figure. */
export function canWearCloth(plan: BodyPlan): boolean {
  return plan.spine === "upright" && Object.hasOwn(plan.groups, "legs");
}

/** The parts that come in pairs. */
export function limbsOf(plan: BodyPlan): LabelSet {
  return labelSetOf(
    plan,
    plan.parts.flatMap(({ name, twin }) => (twin === undefined ? [] : name)),
  );
}

/** A drawn-in shadow is not the figure. */
export function isFigureLabel(label: number): boolean {
  return label !== NO_LABEL && label !== KEPT_LABEL;
}

export function hasLabel(set: LabelSet, label: number): boolean {
  return ((set >>> label) & 1) === 1;
}

export function labelsIn(set: LabelSet): number[] {
  const labels: number[] = [];
  for (let label = 0; label <= KEPT_LABEL; label++) if (hasLabel(set, label)) labels.push(label);
  return labels;
}

/** Every word that a part expression may hold. */
export function partNamesOf(plan: BodyPlan): string[] {
  return [...plan.parts.map(({ name }) => name), ...Object.keys(plan.groups), FIGURE];
}

/** Label → its letter in label files. */
export function lettersOf(plan: BodyPlan): Map<number, string> {
  const parts = plan.parts.map(({ letter }, index): [number, string] => [index + 1, letter]);
  return new Map([[NO_LABEL, "."], ...parts, [KEPT_LABEL, "K"]]);
}

/** Indexed by label: the label that it becomes in a mirror. */
export function twinLabelsOf(plan: BodyPlan): Uint8Array {
  return Uint8Array.from({ length: KEPT_LABEL + 1 }, (_, label) => {
    const twin = partOf(plan, label)?.twin;
    return twin === undefined ? label : labelOf(plan, twin);
  });
}

/** The name of a part or anchor on the other side: `hand_r` ↔ `hand_l`. Any other name is its own twin. */
export function twinName(name: string): string {
  return name.replace(/_[rl]$/, (side) => (side === "_r" ? "_l" : "_r"));
}

/** The head itself, without the ears, muzzle or other parts that go with it. */
export function faceOf(plan: BodyPlan): LabelSet {
  return labelSetOf(plan, plan.headParts.slice(0, 1));
}

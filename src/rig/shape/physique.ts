import { remembered } from "../../base/remembered.ts";
import { rootOf } from "../../template/body-plan.ts";
import type { ProportionName } from "../../template/proportions.ts";
import type { JointPiece, Skeleton } from "../model.ts";

/** Which of a creature's pieces and joints are its trunk and its legs, as its plan tells. */
export interface Physique {
  readonly trunk: readonly JointPiece[];
  /** What joins the head to the trunk. */
  readonly neck: readonly JointPiece[];
  readonly legs: readonly JointPiece[];
  readonly feet: readonly JointPiece[];
  /** The joints of the trunk, with those that they are measured from. */
  readonly carriers: ReadonlySet<string>;
  /** The joints that legs and feet are drawn on or hang from, with those that they are measured from. */
  readonly legJoints: ReadonlySet<string>;
  /** Those of them that are measured from the ground, and not from the trunk. */
  readonly grounded: ReadonlySet<string>;
}

const physiques = new WeakMap<Skeleton["pieces"], Physique>();

export function physiqueOf(skeleton: Skeleton): Physique {
  return remembered(physiques, skeleton.pieces, () => readPhysique(skeleton));
}

/** The proportions that change a rig. */
export function proportionsFor(skeleton: Skeleton): ProportionName[] {
  if (skeleton.spine) return ["height", "limb_width", "torso_width", "foot_size", "belly"];
  const { trunk, legs } = physiqueOf(skeleton);
  // A leg that is a drawing cannot reach for the ground, and a trunk that carries the face cannot swell round it.
  const stretches = legs.some(({ stamps }) => !stamps) || skeleton.limbs.some(({ stands }) => stands);
  const swells = trunk.some(({ group }) => group !== skeleton.head);
  return [
    "size",
    ...(stretches && trunk.length > 0 ? (["leg_length"] as const) : []),
    ...(swells ? (["bulk"] as const) : []),
  ];
}

function readPhysique({ plan, pieces, joints, limbs }: Skeleton): Physique {
  const root = rootOf(plan).name;
  const toTheRoot = (part?: string): string[] =>
    part === undefined || part === root
      ? []
      : [part, ...toTheRoot(plan.parts.find(({ name }) => name === part)?.parent)];
  const drawing = (parts: readonly string[]): JointPiece[] =>
    pieces.filter(({ part, overlay }) => !overlay && parts.includes(part));
  const withParents = (name: string): string[] => [
    name,
    ...(joints.find((joint) => joint.name === name)?.on.flatMap(withParents) ?? []),
  ];

  const trunk = drawing([root]);
  const lower = drawing(plan.feet.flatMap(toTheRoot));
  const feet = lower.filter(({ part, stamps }) => stamps && plan.feet.includes(part));
  const carriers = new Set(trunk.flatMap((piece) => piece.joints).flatMap(withParents));
  const legJoints = [...lower.flatMap((piece) => piece.joints), ...limbs.map((limb) => limb.root)]
    .flatMap(withParents)
    .filter((name) => !carriers.has(name));
  return {
    trunk,
    neck: drawing(toTheRoot(plan.headParts[0]).slice(1)),
    legs: lower.filter((piece) => !feet.includes(piece)),
    feet,
    carriers,
    legJoints: new Set(legJoints),
    grounded: new Set(legJoints.filter((name) => !withParents(name).some((one) => carriers.has(one)))),
  };
}

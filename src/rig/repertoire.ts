import { InputError } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import { HAND_OF_SIDE } from "../template/holding.ts";
import { ALL_MOVES, type Hands, type RigRequest } from "../template/request.ts";
import type { Manner, Posture, Rig } from "./model.ts";
import { keysIn, type PoseFile, type PoseLayer, type Written } from "./pose/model.ts";
import type { Overlay } from "./pose/overlay.ts";
import { lineageOf, wieldingOf } from "./wielding.ts";

/** One animation as a figure plays it, with what it holds and in its posture. */
export interface Playing extends Written {
  /** The same for any two that come out alike on one body. */
  readonly variant: string;
  readonly isLeftHanded: boolean;
  readonly overlays: readonly Overlay[];
  /** Pixels toward the tip from the first hand to the second. */
  readonly secondGrip: number;
  readonly stow: PoseFile["stow"];
  /** For a rider, whose hip stays in the saddle: the hands that are on the reins. */
  readonly reins?: readonly string[];
}

/** A stance, a posture or the usual poses, under a name that says which. */
type Source = readonly [name: string, manner: Pick<Manner, "poses"> & Partial<Manner>];

/** Hands that are side by side, toward the butt. */
const USUAL_SECOND_GRIP = -3;

/** In the saddle, a stance's hold named `riding` is laid over these. */
const CARRYING = ["stand", "walk", "run"];

/** The names of the moves that some sets and names stand for. Those that the rig lacks are left out. */
export function movesNamed({ moves }: Rig, names: readonly string[] = []): string[] {
  return Object.entries(moves).flatMap(([set, files]) =>
    files.map(({ name }) => name).filter((name) => [ALL_MOVES, set, name].some((one) => names.includes(one))),
  );
}

/**
 * Every animation that a request gets, in the skeleton's order and then the files'.
 * @param only the one that is wanted.
 */
export function repertoireOf(rig: Rig, build: string, request: RigRequest, only?: string): Playing[] {
  const { posture, stance, hands = {} } = request;
  const stancesOf = (name?: string): Source[] => lineageOf(rig, name).map((one) => [one, rig.stances[one]]);
  const postures =
    posture !== undefined && Object.hasOwn(rig.postures, posture) ? [rig.postures[posture]] : [];
  const ofPosture = postures.map((manner): Source => [`${posture} posture`, manner]);
  const riding = request.isRiding ? rig.riding : undefined;
  const ofSeat: Source[] = riding ? [["riding seat", { poses: riding.poses }]] : [];
  const under = [...stancesOf(rig.builds[build].stance), ...ofPosture, ...stancesOf(stance), ...ofSeat];

  const [allMoves, asked] = [[ALL_MOVES], request.moves].map((names) => movesNamed(rig, names));
  const offered = [...under, ...[hands.right, hands.left].flatMap((held) => stancesOf(held?.stance))]
    .flatMap(([, { poses }]) => poses)
    .filter(({ name }) => !allMoves.includes(name));
  const names = new Set([
    ...(riding?.poses ?? [...rig.poses, ...offered]).map(({ name }) => name),
    ...(riding ? [] : asked),
    ...rig.added.map(({ name }) => name),
  ]);
  const { order } = rig.skeleton;
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  const usual: Source = ["", { poses: [...Object.values(rig.moves).flat(), ...rig.poses] }];

  const playingOf = (name: string, held = request.handsIn?.[name] ?? hands, isPutAway = false): Playing[] => {
    const hasOwnThings = request.handsIn?.[name] !== undefined;
    const wielding = wieldingOf(rig, held, name, riding !== undefined);
    // Only for its own animations: a move that is `like` one of them was posed on the usual one.
    const unarmed = stancesOf(held.right || held.left ? undefined : rig.builds[build].unarmed).filter(
      ([, { poses }]) => poses.some((file) => file.name === name),
    );
    const ofHands = stancesOf(wielding.stance).map((source) => (riding ? mounted(source) : source));
    const sources = [usual, ...unarmed, ...under, ...ofHands];
    const found = lookUp(name, [...sources, ["own", { poses: rig.added }]], sources, []);
    if (!found) return [];
    const { file, liked, origins } = found;
    const isStowed = (file.stow === true || (wielding.stows && !rig.added.includes(file))) && !hasOwnThings;
    if (isStowed && !isPutAway) return playingOf(name, {}, true);

    const keys = keysOf(found);
    const usesHold = ([, { holds = {} }]: Source): boolean =>
      keys.some(({ hold }) => hold !== undefined && Object.hasOwn(holds, hold));
    const [worn, inHands] = [under.filter((source) => !ofPosture.includes(source)), ofHands].map((list) =>
      list.filter(usesHold),
    );
    const isHanded = file.handed || ofHands.some(([, { poses }]) => poses.includes(file));
    const isLeftHanded = wielding.isLeftHanded && isHanded;
    const grips = [
      ...keys,
      ...[...worn, ...inHands].flatMap(([, { holds = {} }]) => keysIn(Object.values(holds).flat())),
    ].some(({ limbs = {} }) => Object.values(limbs).some(({ grip }) => grip === true));
    const secondGrip = (grips ? wielding.secondGrip : undefined) ?? USUAL_SECOND_GRIP;
    const stow = isPutAway || hasOwnThings || file.stow;
    const reins = riding && reinsOf(riding, held, wielding.isLeftHanded, isHanded, keys);
    const overlays = [
      ...postures.map(({ always, holds }) => ({ always: [always], holds, isLeftHanded: false })),
      overlayOf(worn, false),
      overlayOf(inHands, wielding.isLeftHanded, riding !== undefined),
      ...(reins?.overlays ?? []),
    ];
    const side = isLeftHanded || (inHands.length > 0 && wielding.isLeftHanded) ? "left" : "right";
    const laid = [...ofPosture, ...worn, ...inHands].map(([source]) => source);
    const variant = JSON.stringify([origins, laid, side, secondGrip, stow, ...(reins ? [reins.key] : [])]);
    return [{ file, liked, variant, isLeftHanded, overlays, secondGrip, stow, reins: reins?.hands }];
  };
  return [...names]
    .filter((name) => name === (only ?? name))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((name) => playingOf(name));
}

/**
 * How a rider sits and holds the reins. An empty hand is put on them, unless it leads a blow. If neither is, the hand
 * that does not lead has them along with its shield.
 */
function reinsOf(
  { always, holds }: Posture,
  held: Hands,
  isLeftHanded: boolean,
  isHanded: boolean,
  keys: ReturnType<typeof keysIn>,
): { overlays: Overlay[]; hands: string[]; key: string } {
  const [lead, other] = isLeftHanded ? (["left", "right"] as const) : (["right", "left"] as const);
  const hasReins = keys.some(({ hold }) => hold !== undefined && Object.hasOwn(holds, hold));
  const free = hasReins ? [other, ...(isHanded ? [] : [lead])].filter((side) => !held[side]) : [];
  const hands = (hasReins && free.length === 0 ? [other] : free).map((side) => HAND_OF_SIDE[side]);
  const overlays = [
    { always: [always], holds: {}, isLeftHanded: false },
    ...free.map((side) => ({ always: [], holds, isLeftHanded: side === "right" })),
  ];
  return { overlays, hands, key: `${free} ${hands}` };
}

/** A stance without the animations that it plays only on foot. */
function mounted([name, manner]: Source): Source {
  return [name, { ...manner, poses: manner.poses.filter(({ isOnFoot }) => !isOnFoot) }];
}

/** A stance's holds replace those of the same names in the stance that it extends. */
function overlayOf(sources: readonly Source[], isLeftHanded: boolean, isRiding = false): Overlay {
  const holds: Record<string, readonly PoseLayer[]> = Object.assign(
    {},
    ...sources.map(([, manner]) => manner.holds),
  );
  if (isRiding && holds.riding)
    for (const name of CARRYING) holds[name] = [...(holds[name] ?? []), ...holds.riding];
  return { always: [], holds, isLeftHanded };
}

function keysOf({ file, liked }: Written): ReturnType<typeof keysIn> {
  return [...keysIn([file.base, ...file.frames]), ...liked.flatMap(keysOf)];
}

/**
 * The last source's file for an animation, with the files that it is `like`.
 * @param likable where those are looked for. @param waiting the files that led here.
 */
function lookUp(
  name: string,
  sources: readonly Source[],
  likable: readonly Source[],
  waiting: readonly PoseFile[],
): (Written & { origins: string[] }) | undefined {
  const isWanted = (file: PoseFile): boolean => file.name === name && !waiting.includes(file);
  const [source, manner] = sources.findLast(([, { poses }]) => poses.some(isWanted)) ?? [];
  const file = manner?.poses.findLast(isWanted);
  if (!file) return undefined;

  const liked = new Map<string, Written & { origins: string[] }>();
  const within = source === "own" ? sources : likable;
  for (const like of file.frames.flatMap((frame) => frame.like ?? [])) {
    const other = liked.get(like.name) ?? lookUp(like.name, within, likable, [...waiting, file]);
    if (!other) {
      const known = within.flatMap(([, { poses }]) =>
        poses.filter((one) => one !== file && !waiting.includes(one)),
      );
      const message = unknownName("animation", like.name, new Set(known.map((one) => one.name)));
      throw new InputError({ ...like.place, message });
    }
    const { length } = other.file.frames;
    if (like.position >= length)
      throw new InputError({
        ...like.place,
        message: `the frames of \`${like.name}\` run from 0 to ${length - 1}`,
      });
    liked.set(like.name, other);
  }
  const others = [...liked.values()];
  return { file, liked: others, origins: [`${source}/${name}`, ...others.flatMap(({ origins }) => origins)] };
}

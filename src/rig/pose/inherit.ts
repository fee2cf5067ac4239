import { mapValues } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { type Vector, ZERO } from "../../pixels/vector.ts";
import { twinName } from "../../template/body-plan.ts";
import { type Facing, twinOf } from "../../template/facing.ts";
import type { Skeleton } from "../model.ts";
import type { PoseFile, PoseKeys, PoseLayer, RigPose, Written } from "./model.ts";

const TABLES = ["at", "nudge", "stamp", "widths", "edge"] as const;

/** What lasts for one frame alone. */
const NO_EFFECTS = { smear: undefined, flash: undefined, swing: undefined, acts: undefined };

const NO_POSE: RigPose = {
  ...{ at: {}, nudge: {}, stamp: {}, widths: {}, edge: {}, limbs: {} },
  ...{ lean: 0, tilt: 0, twist: 0, turn: 0, look: 0, roll: 0, squash: 0, nod: 0, cock: 0 },
  ...{ swap: [], far: [], front: [], back: [], hide: [] },
  ...{ face: undefined, view: undefined, ...NO_EFFECTS, trail: false },
};

/** The poses of one file's frames on one build. */
export class Poser {
  private readonly skeleton: Skeleton;
  private readonly file: PoseFile;
  private readonly build: string;
  private readonly liked: ReadonlyMap<string, Poser>;
  private readonly bases = new Map<Facing, RigPose>();

  constructor(skeleton: Skeleton, { file, liked }: Written, build: string) {
    this.skeleton = skeleton;
    this.file = file;
    this.build = build;
    this.liked = new Map(liked.map((other) => [other.file.name, new Poser(skeleton, other, build)]));
  }

  /** Some tables, laid one over another on the rest pose. */
  restUnder(layers: readonly PoseLayer[], facing: Facing): RigPose {
    return [this.skeleton.rest, ...layers].reduce((pose, layer) => this.laid(pose, layer, facing), NO_POSE);
  }

  /** A pose with a `view` takes all but its `look` from that facing. */
  poseAt(position: number, facing: Facing): RigPose {
    const own = this.inherited(position, facing);
    const { view, look } = own;
    const pose = view ? { ...this.inherited(position, view), view, look } : own;
    if (pose.swap.length === 0) return pose;
    const swapped = this.skeleton.limbs.filter(({ kind }) => pose.swap.includes(kind));
    return {
      ...pose,
      swap: [],
      limbs: tradedLimbs(pose.limbs, (name) => swapped.some((limb) => limb.name === name)),
    };
  }

  /** The rest pose, then `base` or another frame, then the frame's own keys. */
  inherited(position: number, facing: Facing): RigPose {
    const { skeleton, file } = this;
    const frame = file.frames[position];
    const seen = frame.mirror && !skeleton.isMirrored ? twinOf(facing) : facing;
    const { like, from } = frame;
    const source =
      (like && this.liked.get(like.name)?.poseAt(like.position, seen)) ??
      (from === undefined
        ? remembered(this.bases, seen, () => this.restUnder([file.base], seen))
        : { ...this.inherited(from, seen), ...NO_EFFECTS });
    return this.laid(frame.mirror ? mirrored(source) : frame.trades ? traded(source) : source, frame, facing);
  }

  private laid(under: RigPose, { use, keys, facings, builds }: PoseLayer, facing: Facing): RigPose {
    let pose = under;
    for (const name of use) pose = this.laid(pose, this.skeleton.shapes[name], facing);
    pose = withKeys(pose, keys);
    for (const [names, more] of facings) if (names.includes(facing)) pose = withKeys(pose, more);
    for (const own of builds) if (own.name === this.build) pose = this.laid(pose, own, facing);
    return pose;
  }
}

function withKeys(under: RigPose, keys: PoseKeys): RigPose {
  const limbs = { ...under.limbs };
  for (const [name, own] of Object.entries(keys.limbs ?? {}))
    limbs[name] = { ...limbs[name], ...(own.at && { to: undefined }), ...own };
  const pose = { ...under, ...keys, limbs };
  for (const table of TABLES)
    if (keys[table]) Object.assign(pose, { [table]: { ...under[table], ...keys[table] } });
  return pose;
}

/** The two sides trade places and stamps. Nudges and edges belong to the view, and stay. */
function traded(pose: RigPose): RigPose {
  const byTwin = <T>(table: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(table).map(([name, value]) => [twinName(name), value]));
  const { at, stamp, widths, limbs } = pose;
  return { ...pose, at: byTwin(at), stamp: byTwin(stamp), widths: byTwin(widths), limbs: tradedLimbs(limbs) };
}

function tradedLimbs(
  limbs: RigPose["limbs"],
  trades: (name: string) => boolean = () => true,
): RigPose["limbs"] {
  return Object.fromEntries(
    Object.entries(limbs).map(([name, own]) => [name, (trades(name) && limbs[twinName(name)]) || own]),
  );
}

/** The pose as someone left-handed does it, effects and all. It must be that of the twin facing. */
export function leftHanded(pose: RigPose): RigPose {
  const { view, smear, flash, swing, acts, far, front, back, hide } = pose;
  const across = ([right, up, forward]: Vector): Vector => [-right, up, forward];
  return {
    ...mirrored(pose),
    isLeftHanded: true,
    view: view && twinOf(view),
    smear: smear && { ...smear, at: twinName(smear.at), through: smear.through.map(across) },
    flash: flash && { ...flash, at: flash.at.map(twinName), offset: across(flash.offset) },
    swing: swing && { ...swing, from: across(swing.from), through: across(swing.through) },
    acts: acts && twinName(acts),
    ...mapValues({ far, front, back, hide }, (groups) => groups.map(twinName)),
  };
}

export function mirrored(pose: RigPose): RigPose {
  const { tilt, twist, turn, look, roll, cock } = pose;
  const swapped = traded(pose);
  // A paired joint is measured outward, so only the others change sign.
  const at = Object.entries(swapped.at).map(([name, [right, up, forward] = ZERO]) => [
    name,
    [twinName(name) === name ? -right : right, up, forward],
  ]);
  return {
    ...swapped,
    at: Object.fromEntries(at),
    tilt: -tilt,
    twist: -twist,
    turn: -turn,
    look: -look,
    roll: -roll,
    cock: -cock,
  };
}

import { clamp } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import { Placer } from "../../rig/lay-out.ts";
import type { PoseKeys, PoseLayer } from "../../rig/pose/model.ts";
import { FARTHEST } from "../../rig/read/fields.ts";
import type { Facing } from "../../template/facing.ts";
import type { PoseDraft } from "../draft.ts";
import { type Changes, withChanges } from "../frame-edit.ts";
import { type PlacedFrame, placeFrame } from "../placed.ts";
import { PLACE, type PoseValues, tidy, valuesOf } from "../pose-values.ts";

/** Where an edit is made. */
export interface Spot {
  readonly position: number;
  /** The one on show. */
  readonly facing: Facing;
  /** The change is kept to that facing, and to any that is drawn from the same tables. */
  readonly isOneFacing: boolean;
}

/** A joint or a limb that has been taken hold of. Changes to it can be tried out on the rig before they are written. */
export class Grab {
  readonly draft: PoseDraft;
  readonly spot: Spot;
  /** Its name in the pose that is solved, and in the file. */
  readonly posed: string;
  readonly key: string;
  readonly start: PlacedFrame;
  private readonly tableFacing: Facing;
  private readonly values: ReadonlyMap<Facing, PoseValues>;

  /** @param owner its name on the figure that is shown. */
  constructor(draft: PoseDraft, spot: Spot, owner: string) {
    const { position, facing, isOneFacing } = spot;
    const { rig, facings } = draft.actor;
    this.draft = draft;
    this.spot = spot;
    this.posed = draft.posedName(facing, owner);
    this.key = draft.keyName(position, facing, owner);
    this.start = placeFrame(draft, position, facing);
    this.tableFacing = draft.tableFacing(position, facing);
    const changed = isOneFacing ? [this.tableFacing] : facings;
    this.values = new Map(
      changed.map((one) => [one, valuesOf(draft.writtenAt(position, one), rig.skeleton)]),
    );
  }

  /** A key as it is in the facing on show. */
  valueOf(key: string): unknown {
    return this.values.get(this.tableFacing)?.get(key);
  }

  /** The frame as it would be with some changes to the joint's place, or to the limb's reach. */
  tryOut(changes: Changes): PlacedFrame {
    const { draft, spot } = this;
    return placeFrame(draft, spot.position, spot.facing, this.placerWith(changes));
  }

  placerWith(changes: Changes): Placer {
    const { actor, playing, file } = this.draft;
    const facings = [...this.values].map(([facing, values]) => {
      const entries = Object.entries(changes).map(([key, change]) => [key, change(values.get(key), facing)]);
      return [[facing], this.keysOf(entries as [string, unknown][])] as const;
    });
    const frame = file.frames[this.spot.position];
    const over: PoseLayer["builds"][number] = {
      use: [],
      keys: {},
      facings,
      builds: [],
      name: actor.body.name,
      place: file.place,
    };
    const frames = file.frames.with(this.spot.position, { ...frame, builds: [...frame.builds, over] });
    return new Placer(actor.body, { ...playing, file: { ...file, frames } });
  }

  write(changes: Changes): string {
    const { position, isOneFacing } = this.spot;
    return withChanges(this.draft, position, changes, isOneFacing ? this.tableFacing : undefined);
  }

  private keysOf(entries: readonly [key: string, value: unknown][]): PoseKeys {
    const [[first, place]] = entries;
    if (first === this.key) return { at: { [first]: place as Vector } };
    const fields = entries.map(([key, value]) => {
      const [, field] = key.split(".");
      return field === PLACE ? value : { [field]: value };
    });
    return { limbs: { [this.key]: Object.assign({}, ...fields) } };
  }
}

/** A vector as a file may hold it. @param step what its parts are rounded to. */
export function writable(vector: Vector, step = 0.001): Vector {
  const [x, y, z] = vector.map((part) => tidy(clamp(Math.round(part / step) * step, -FARTHEST, FARTHEST)));
  return [x, y, z];
}

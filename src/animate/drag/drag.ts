import { movedBy, type Point, stepBetween } from "../../pixels/geometry.ts";
import { TOP_DOWN } from "../../template/camera.ts";
import { HANDS } from "../../template/holding.ts";
import type { PoseDraft } from "../draft.ts";
import { type Handle, handlesIn } from "../handles.ts";
import { placeFrame } from "../placed.ts";
import { PLACE } from "../pose-values.ts";
import { Grab, type Spot } from "./grab.ts";
import { movedTo } from "./place.ts";
import { released } from "./release.ts";
import { aimedAt, bentToward } from "./turn.ts";

const KINDS = {
  joint: { field: undefined, solve: movedTo },
  reach: { field: PLACE, solve: movedTo },
  bend: { field: "bend", solve: bentToward },
  aim: { field: "point", solve: aimedAt },
} as const;

/** In pixels: how far an arrow key looks for the next place that a handle can take. */
const LONGEST_STEP = 8;
const MOVED = 0.4;

/**
 * One handle, from when it is taken until it is let go. Every move is made on the text as it was at the start.
 * @example new Drag(draft, { position: 0, facing: "side", isOneFacing: false }, "hand_r").textAt({ x: 3, y: -8 })
 */
export class Drag {
  /** Undefined if the frame has no such handle, and then nothing changes. */
  readonly handle?: Handle;
  private readonly draft: PoseDraft;
  private readonly spot: Spot;
  private grab?: Grab;

  constructor(draft: PoseDraft, spot: Spot, name: string) {
    this.draft = draft;
    this.spot = spot;
    this.handle = handleAt(draft, spot, name);
  }

  /** The text with the handle this many pixels from where it was. */
  textAt(by: Point): string {
    const { draft, spot, handle } = this;
    if (!handle || (by.x === 0 && by.y === 0)) return draft.source.text;
    const { field, solve } = KINDS[handle.kind];
    this.grab ??= new Grab(field ? released(draft, spot, handle.owner, field) : draft, spot, handle.owner);
    return this.grab.write(solve(this.grab, movedBy(handle, by)));
  }

  /** As `textAt`, but it goes on until the handle has moved that way, since an aim or a giant's hip skips pixels. */
  textAfterStep(step: Point): string {
    const { draft, spot, handle } = this;
    for (let count = 1; handle && count <= LONGEST_STEP; count++) {
      const text = this.textAt({ x: step.x * count, y: step.y * count });
      const moved = handleAt(draft.withText(text), spot, handle.name);
      const { x, y } = stepBetween(handle, moved ?? handle);
      if (x * Math.sign(step.x) + y * Math.sign(step.y) > MOVED) return text;
    }
    return draft.source.text;
  }
}

/** Why a hand, a foot or a joint may have stopped short of where it was dragged to. */
export function whyShort(draft: PoseDraft, spot: Spot, { label, owner }: Handle): string {
  const { camera, plan } = draft.actor.body.skeleton;
  const stopped = `The ${label.toLowerCase()} goes no further`;
  const { figure, pose } = placeFrame(draft, spot.position, spot.facing);
  if (figure.footing || figure.isOnAFloor)
    return `${stopped}, since this frame is set on the ground, or in water, once it is posed.`;
  if (pose.clear_head && HANDS.includes(owner)) return `${stopped} while the hands keep clear of the head.`;
  const isStriding = draft.file.speed !== undefined && plan.feet.includes(owner);
  if (spot.isOneFacing && isStriding && camera.name !== TOP_DOWN.name)
    return `The ${camera.name} camera takes a stride from the profile, so this foot moves only with all facings.`;
  return `${stopped} that way.`;
}

export function handleAt(draft: PoseDraft, { position, facing }: Spot, name: string): Handle | undefined {
  return handlesIn(draft, facing, placeFrame(draft, position, facing)).find((one) => one.name === name);
}

import { unknownName } from "../input/suggest.ts";
import type { Painting } from "../recipe/painting.ts";
import type { PaintingName } from "../recipe/painting-name.ts";
import { Dresser } from "../skin/dresser.ts";
import { patchOrigin } from "../skin/painting/apply.ts";
import { anchorsOf } from "../template/estimate/anchors.ts";
import { alignFrames } from "./align.ts";
import { settled } from "./beneath.ts";
import { type Change, changesIn, materialAt } from "./changes.ts";
import { objectionsTo } from "./checks.ts";
import type { Incoming, IncomingFrame } from "./incoming.ts";
import { asWholeFrame, revisedPatches } from "./revise.ts";
import { RolePicker } from "./role-picker.ts";
import { type Row, rowsAt, type Slot, type Subject } from "./slots.ts";

export interface TakeInOptions {
  /** Where a painting of this name is kept, the key that it has there, and whether that file exists. */
  homeOf(name: PaintingName): { path: string; key?: string; exists: boolean };
  /** Whom the paintings are for, if they are to be shared. */
  readonly key?: string;
  /** The name of the Aseprite file that they come from. */
  readonly source?: string;
  /** An anchor on which the changes ride through the whole strip. */
  readonly ride?: string;
  readonly whole?: boolean;
  /** Take frames that fail their checks. */
  readonly force?: boolean;
}

/** What becomes of one frame. Nothing has been written yet. */
export interface Taken {
  readonly address: string;
  readonly status: "unchanged" | "painted" | "added" | "dropped" | "skipped";
  readonly changes: readonly Change[];
  /** Why it was skipped, or would have been. */
  readonly reasons: readonly string[];
  /** The painting to store. If it says nothing any more, its file is to be removed. */
  readonly painting?: Painting;
}

/** Works out the paintings that would make the character look like the frames that came in. */
export function takeIn(subject: Subject, incoming: Incoming, options: TakeInOptions): Taken[] {
  const taker = new Taker(subject, new RolePicker(subject, incoming.roles), options);
  return incoming.rows.flatMap(({ row, frames }) => taker.takeRow(row, frames));
}

export function saysNothing({ patches, ms, added, whole }: Painting): boolean {
  return added === undefined ? patches.length === 0 && ms === undefined && !whole : ms === 0;
}

class Taker {
  private readonly subject: Subject;
  private readonly picker: RolePicker;
  private readonly options: TakeInOptions;
  private readonly dresser: Dresser;

  constructor(subject: Subject, picker: RolePicker, options: TakeInOptions) {
    this.subject = subject;
    this.picker = picker;
    this.options = options;
    this.dresser = new Dresser(subject.outfit, false);
  }

  takeRow({ slots }: Row, frames: readonly IncomingFrame[]): Taken[] {
    const difference = (frame: number, slot: number): number =>
      changesIn(
        this.subject,
        { ...frames[frame], exported: undefined },
        slots[slot].frame,
        this.picker,
        () => false,
      ).length;
    const partners = alignFrames(frames.length, slots.length, difference);
    let previous = slots[0];
    const taken = frames.map((frame, position) => {
      const partner = partners[position];
      previous = partner === undefined ? this.slotAfter(previous) : slots[partner];
      if (partner !== undefined) return this.takeFrame(previous, frame, false);
      return this.takeFrame(previous, { ...frame, exported: undefined }, true);
    });
    const dropped = slots.filter((_, position) => !partners.includes(position));
    return [...taken, ...dropped.map((slot) => this.drop(slot))];
  }

  /** A place for a new frame, painted over the same step of the template as the frame before it. */
  private slotAfter(before: Slot): Slot {
    const { animation, strip, position, added = 0 } = before;
    const [{ slots }] = rowsAt(this.subject, `${animation.name}/${strip.direction}`, "");
    const next = slots.find((slot) => slot.position === position && (slot.added ?? 0) > added)?.added;
    const paintings = before.paintings.filter(({ painting }) => painting.position === undefined);
    const frame = this.dresser.dressStep(animation, strip, position, paintings);
    const address = before.address.replace(/\+*$/, "$&+");
    return {
      ...before,
      address,
      added: next === undefined ? Math.floor(added) + 1 : (added + next) / 2,
      paintings,
      frame,
    };
  }

  private drop(slot: Slot): Taken {
    const { painting, fault } = this.paintingFor(slot);
    if (fault) return { address: slot.address, status: "skipped", changes: [], reasons: [fault] };
    return {
      address: slot.address,
      status: "dropped",
      changes: [],
      reasons: [],
      painting: { ...painting, ms: 0 },
    };
  }

  private takeFrame(slot: Slot, frame: IncomingFrame, isNew: boolean): Taken {
    const { subject, options } = this;
    const { address, animation, strip, position } = slot;
    const { template } = subject.outfit;
    const { painting, fault } = this.paintingFor(slot);
    const origin = patchOrigin(options.ride, slot.frame.base, template);
    if (!origin) {
      const anchors = ["head", ...Object.keys(anchorsOf(slot.frame.base, template.plan))];
      return {
        address,
        status: "skipped",
        changes: [],
        reasons: [unknownName("anchor", options.ride ?? "", anchors)],
      };
    }

    const fromThisFile = painting.patches.filter(
      ({ source }) => source !== undefined && source === options.source,
    );
    const revisited = new Set(
      fromThisFile.flatMap(({ cells }) => cells.map(({ x, y }) => `${x + origin.x},${y + origin.y}`)),
    );
    const changes = changesIn(subject, frame, slot.frame, this.picker, ({ x, y }) =>
      revisited.has(`${x},${y}`),
    );
    const objections = changes.length > 0 ? objectionsTo(subject, slot.frame, changes) : [];
    const isRetimed = frame.ms !== undefined && frame.ms !== slot.ms;
    const effective = changes.filter(
      (change) => change.role.color !== materialAt(subject, slot.frame, change).color,
    );
    const hasNews = isNew || isRetimed || effective.length > 0 || (options.whole === true && !painting.whole);
    const reasons = [...(fault && hasNews ? [fault] : []), ...objections];
    if ((fault && hasNews) || (objections.length > 0 && !options.force))
      return { address, status: "skipped", changes, reasons };
    if (!hasNews) return { address, status: "unchanged", changes, reasons };

    const own = slot.paintings.findIndex((other) => other.painting.path === painting.path);
    const under = this.dresser.dressStep(
      animation,
      strip,
      position,
      own < 0 ? slot.paintings : slot.paintings.slice(0, own),
    );
    const start = options.whole && !painting.whole ? asWholeFrame(subject, painting, slot.frame) : painting;
    const patches = revisedPatches(subject, start, {
      changes: effective,
      origin,
      under,
      anchor: options.ride,
      source: options.source,
    });
    const isUsualTime =
      frame.ms === strip.steps[position].ms &&
      slot.paintings.every((other, at) => at === own || other.painting.ms === undefined);
    const ms = isRetimed || isNew ? (isUsualTime ? undefined : frame.ms) : painting.ms;
    return {
      address,
      status: isNew ? "added" : "painted",
      changes,
      reasons,
      painting: settled(subject, { ...start, patches, ms }, slot.frame.unpainted ?? slot.frame),
    };
  }

  /** The painting that a slot's changes go into: the one already there, or an empty one. */
  private paintingFor({ animation, strip, position, added }: Slot): { painting: Painting; fault?: string } {
    const { outfit } = this.subject;
    const step = this.options.ride === undefined ? { position, added } : {};
    const name = { animation: animation.name, direction: strip.direction, ...step, key: this.options.key };
    const { path, key, exists } = this.options.homeOf(name);
    const stored = outfit.paintings.find(({ painting }) => painting.path === path)?.painting;
    const cell = { width: outfit.template.width, height: outfit.template.height };
    return {
      painting: stored ?? { ...name, key, path, cell, whole: false, patches: [], beneath: [], comments: [] },
      fault:
        exists && !stored
          ? `${path} holds a painting that cannot be used now; mend or remove it first`
          : undefined,
    };
  }
}

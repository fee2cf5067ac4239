import type { Image } from "../../pixels/image.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import type { Dresser } from "../../skin/dresser.ts";
import { type ArrangedStep, arrangeStrip } from "../../skin/painting/arrange.ts";
import { alignLists, pixelsApart } from "../align.ts";
import { type ExportedStrip, shapesOf } from "../baseline.ts";
import { compareSteps, type FrameRow, type FrameSlot, type StepName, type Subject } from "../slots.ts";

/** A strip as it is now, with the frames that paintings have dropped from it. */
export class PresentStrip {
  readonly row: FrameRow;
  /** Every step, dropped or not, in order. */
  readonly steps: readonly ArrangedStep[];
  private readonly dresser: Dresser;

  constructor({ outfit }: Subject, row: FrameRow, dresser: Dresser) {
    const { animation, strip } = row.slots[0];
    const originals = new Map<Painting, Painting>();
    const paintings = outfit.paintings.map((one) => {
      if (one.painting.ms !== 0) return one;
      const painting = { ...one.painting, ms: undefined };
      originals.set(painting, one.painting);
      return { ...one, painting };
    });
    this.row = row;
    this.dresser = dresser;
    this.steps = arrangeStrip({ ...outfit, paintings }, animation, strip).map((step) => ({
      ...step,
      paintings: step.paintings.map((one) => ({
        ...one,
        painting: originals.get(one.painting) ?? one.painting,
      })),
    }));
  }

  /** The frame at a step, if it plays. */
  playing(name: StepName): FrameSlot | undefined {
    return this.row.slots.find((slot) => compareSteps(slot, name) === 0);
  }

  has(name: StepName): boolean {
    return this.steps.some((step) => compareSteps(step, name) === 0);
  }

  /** The frame at a step, even one that is dropped or is yet to be added. */
  slotAt(name: StepName): FrameSlot {
    const playing = this.playing(name);
    if (playing) return playing;
    const { address, slots } = this.row;
    const { animation, strip } = slots[0];
    const { position, added } = name;
    const throughout = slots[0].paintings.filter(({ painting }) => painting.position === undefined);
    const { ms, paintings } = this.steps.find((step) => compareSteps(step, name) === 0) ?? {
      ms: strip.steps[position].ms,
      paintings: throughout,
    };
    const before = slots.findLastIndex((slot) => compareSteps(slot, name) < 0);
    const frame = this.dresser.dressStep(animation, strip, position, paintings);
    return {
      address: `${address}/${Math.max(0, before)}+`,
      animation,
      strip,
      position,
      added,
      ms,
      paintings,
      frame,
    };
  }

  /**
   * Where each exported frame's step is now. A pose may have gained, lost or reordered its steps.
   * @param now this strip in the export's cell and colours.
   */
  homesOf(then: ExportedStrip, now: () => ExportedStrip): (StepName | undefined)[] {
    const positions = this.positionsOf(then, now);
    // An added frame is wherever its painting's name puts it.
    return then.frames.map(({ position, added }) => {
      const found = added === undefined ? positions[position] : position;
      return found !== undefined && this.has({ position: found }) ? { position: found, added } : undefined;
    });
  }

  private positionsOf(then: ExportedStrip, now: () => ExportedStrip): (number | undefined)[] {
    const shapes = shapesOf(this.row.slots[0].strip);
    const isAsLong = shapes.length === then.shapes.length;
    const isOnly = (list: readonly string[], shape: string): boolean =>
      list.includes(shape) && list.indexOf(shape) === list.lastIndexOf(shape);
    const exact = then.shapes.map((shape) =>
      isOnly(shapes, shape) && isOnly(then.shapes, shape) ? shapes.indexOf(shape) : undefined,
    );
    const [left, open] = [
      [...exact.keys()].filter((position) => exact[position] === undefined),
      [...shapes.keys()].filter((position) => !exact.includes(position)),
    ];
    const present = isAsLong ? undefined : now();
    const partners = alignLists(left.length, open.length, (first, second) => {
      const [from, to] = [left[first], open[second]];
      // A step that was redrawn is still between the same neighbours.
      const crosses = exact.some((found, other) => found !== undefined && other < from !== found < to);
      if (crosses && then.shapes[from] !== shapes[to]) return Number.POSITIVE_INFINITY;
      const [a, b] = [imageAt(then, from), present && imageAt(present, to)];
      const looks = a && b ? pixelsApart(a, b) / a.pixels.length : 0;
      return Number(then.shapes[from] !== shapes[to]) + looks + Math.abs(from - to) / 2 ** 14;
    });
    return exact.map((found, position) => found ?? open[partners[left.indexOf(position)] ?? -1]);
  }
}

function imageAt({ frames }: ExportedStrip, position: number): Image | undefined {
  return frames.find((frame) => frame.position === position && frame.added === undefined)?.image;
}

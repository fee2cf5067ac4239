import type { Painting } from "../../recipe/painting/model.ts";
import type { PaintingName } from "../../recipe/painting/name.ts";
import type { DressedFrame } from "../../skin/character.ts";
import type { Dresser } from "../../skin/dresser.ts";
import type { FrameSlot, Subject } from "../slots.ts";

export interface Homes {
  /** Where a painting of this name is kept, the key that it has there, and whether that file exists. */
  homeOf(name: PaintingName): { path: string; key?: string; exists: boolean };
  /** Whom the paintings are for, if they are to be shared. */
  readonly key?: string;
}

/** A painting that changes can go into: the one already there, or an empty one. */
export interface PaintingDraft {
  readonly painting: Painting;
  /** Why it cannot be written. */
  readonly fault?: string;
  /** The frame as it would be without this painting. */
  under(): DressedFrame;
}

/** The paintings as one import has revised them so far. */
export class PaintingDrafts {
  private readonly subject: Subject;
  private readonly homes: Homes;
  private readonly dresser: Dresser;
  private readonly revised = new Map<string, Painting>();

  constructor(subject: Subject, homes: Homes, dresser: Dresser) {
    this.subject = subject;
    this.homes = homes;
    this.dresser = dresser;
  }

  /** @param isForStrip the painting that rides through the frame's strip, rather than the frame's own. */
  for({ animation, strip, position, added, paintings }: FrameSlot, isForStrip = false): PaintingDraft {
    const { outfit } = this.subject;
    const step = isForStrip ? {} : { position, added };
    const name = { animation: animation.name, direction: strip.direction, ...step, key: this.homes.key };
    const { path, key, exists } = this.homes.homeOf(name);
    const stored =
      this.revised.get(path) ?? outfit.paintings.find(({ painting }) => painting.path === path)?.painting;
    const own = paintings.findIndex(({ painting }) => painting.path === path);
    return {
      painting: stored ?? { ...name, key, path, whole: false, patches: [], beneath: [], comments: [] },
      fault:
        exists && !stored
          ? `${path} holds a painting that cannot be used now; mend or remove it first`
          : undefined,
      under: () =>
        this.dresser.dressStep(animation, strip, position, own < 0 ? paintings : paintings.slice(0, own)),
    };
  }

  keep(painting: Painting): void {
    this.revised.set(painting.path, painting);
  }
}

export function saysNothing({ patches, ms, added, whole }: Painting): boolean {
  return added === undefined ? patches.length === 0 && ms === undefined && !whole : ms === 0;
}

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { keyOf, type Point } from "../../../pixels/geometry.ts";
import { type Dab, type InkLayer, inkAt, NO_INK, withDabs } from "./layer.ts";

interface Stroke {
  readonly before: readonly Dab[];
  readonly after: readonly Dab[];
}

/** What an editor's undo and redo act on. */
export interface History {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  endStroke(): unknown;
  undo(): unknown;
  redo(): unknown;
}

/** A stored layer, the dabs on it that are not stored yet, and their history. The layer may change under them. */
export class Sketch implements History {
  private readonly stored: Signal<InkLayer>;
  private readonly dabs = signal<ReadonlyMap<string, Dab>>(new Map());
  private readonly past = signal<readonly Stroke[]>([]);
  private readonly future = signal<readonly Stroke[]>([]);
  /** What the stroke under way has covered, as it was before. */
  private readonly covered = new Map<string, Dab>();
  private savesUnderWay = 0;

  readonly layer = computed(() => withDabs(this.stored.value, this.dabs.value.values()));
  readonly unsaved = computed(() =>
    [...this.dabs.value.values()].filter((dab) => dab.ink !== inkAt(this.stored.value, dab)),
  );
  readonly isDirty = computed(() => this.unsaved.value.length > 0);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  constructor(stored: InkLayer) {
    this.stored = signal(stored);
  }

  /** Adds to the stroke under way. */
  paint(dabs: readonly Dab[]): void {
    const layer = this.layer.value;
    const changes = dabs.filter((dab) => (inkAt(layer, dab) ?? dab.ink) !== dab.ink);
    for (const dab of changes) {
      if (!this.covered.has(keyOf(dab))) this.covered.set(keyOf(dab), this.dabAt(dab));
    }
    this.put(changes);
  }

  /** Makes what was painted since the last call one step of the history, and returns it. */
  endStroke(): readonly Dab[] {
    const before = [...this.covered.values()];
    if (before.length === 0) return [];
    const after = before.map((dab) => this.dabAt(dab));
    this.covered.clear();
    this.past.value = [...this.past.value, { before, after }];
    this.future.value = [];
    return after;
  }

  undo(): void {
    this.step(this.past, this.future, "before");
  }

  redo(): void {
    this.step(this.future, this.past, "after");
  }

  /** Goes back to the stored layer, as a step that can be undone. */
  revert(): void {
    this.paint(this.unsaved.value.map((dab) => ({ ...dab, ink: inkAt(this.stored.value, dab) ?? dab.ink })));
    this.endStroke();
    if (this.savesUnderWay === 0) this.dabs.value = new Map();
  }

  /** Takes the layer as it is stored now. Unsaved dabs stay on top of it. */
  follow(stored: InkLayer): void {
    batch(() => {
      // During a save, a dab that matches the old layer may be undoing one that is being stored.
      if (this.savesUnderWay === 0) this.keepOnly(this.unsaved.value);
      this.stored.value = stored;
    });
  }

  /** Counts the present dabs as stored once `write`, which must `follow` the result, has ended. Later ones stay. */
  async saving<T>(write: () => Promise<T>): Promise<T> {
    const sent = new Set(this.dabs.value.values());
    this.savesUnderWay++;
    try {
      const result = await write();
      this.keepOnly([...this.dabs.value.values()].filter((dab) => !sent.has(dab)));
      return result;
    } finally {
      this.savesUnderWay--;
    }
  }

  private step(from: Signal<readonly Stroke[]>, to: Signal<readonly Stroke[]>, side: keyof Stroke): void {
    this.endStroke();
    const stroke = from.value.at(-1);
    if (!stroke) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, stroke];
    this.put(stroke[side]);
  }

  private dabAt({ x, y }: Point): Dab {
    return { x, y, ink: inkAt(this.layer.value, { x, y }) ?? NO_INK };
  }

  private put(dabs: readonly Dab[]): void {
    if (dabs.length > 0) this.keepOnly([...this.dabs.value.values(), ...dabs.map((dab) => ({ ...dab }))]);
  }

  private keepOnly(dabs: readonly Dab[]): void {
    this.dabs.value = new Map(dabs.map((dab) => [keyOf(dab), dab]));
  }
}

/** Sketches by name, each made when its layer is first seen, and kept with its history. */
export class Sketchbook<Name> {
  private readonly pages = signal<ReadonlyMap<Name, Sketch>>(new Map());
  readonly dirty = computed(() => [...this.pages.value].filter(([, sketch]) => sketch.isDirty.value));

  get(name: Name): Sketch | undefined {
    return this.pages.value.get(name);
  }

  follow(layers: Iterable<readonly [Name, InkLayer]>): void {
    const pages = new Map(this.pages.peek());
    batch(() => {
      for (const [name, layer] of layers) {
        if (pages.has(name)) pages.get(name)?.follow(layer);
        else pages.set(name, new Sketch(layer));
      }
      this.pages.value = pages;
    });
  }

  endStrokes(): [Name, readonly Dab[]][] {
    return [...this.pages.value]
      .map(([name, sketch]): [Name, readonly Dab[]] => [name, sketch.endStroke()])
      .filter(([, dabs]) => dabs.length > 0);
  }

  /** Stores the dirty sketches. `write` must `follow` the layers that result. */
  async save(write: (dirty: readonly (readonly [Name, Sketch])[]) => Promise<void>): Promise<void> {
    const dirty = this.dirty.value;
    if (dirty.length > 0) await this.saving(write(dirty));
  }

  /** Counts every sketch's present dabs as stored once a write has ended. */
  async saving(written: Promise<void>): Promise<void> {
    await Promise.all([
      written,
      ...[...this.pages.value.values()].map((sketch) => sketch.saving(() => written)),
    ]);
  }

  clear(): void {
    this.pages.value = new Map();
  }
}

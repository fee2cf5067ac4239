import { UNFELT_FRAME_RATE } from "../export/engines/phaser-rate.ts";
import { SteadyCell } from "./cell.ts";
import { fault } from "./kit.ts";
import { type NamedStrip, type Sheet, stripsOf } from "./sheet.ts";

/** The parts of a Phaser scene or game that are used, so that Phaser need not be imported. */
export interface PhaserHost {
  readonly textures: {
    exists(key: string): boolean;
    get(key: string): object;
    addCanvas(key: string, canvas: HTMLCanvasElement): CanvasTexture | null;
  };
  readonly anims: {
    get(key: string): { repeat: number; frames: readonly { duration: number }[] } | undefined;
    create(config: { key: string; repeat: number; frameRate: number; frames: AnimationFrame[] }): unknown;
    remove(key: string): unknown;
  };
}

interface AnimationFrame {
  key: string;
  frame: string;
  duration: number;
}

interface CanvasTexture {
  readonly canvas: HTMLCanvasElement;
  has(name: string): boolean;
  get(name: string): Frame;
  add(name: string, source: number, x: number, y: number, width: number, height: number): unknown;
  setSize(width: number, height: number): unknown;
  setFilter(mode: number): unknown;
  refresh(): unknown;
}

interface Frame {
  customPivot: boolean;
  pivotX: number;
  pivotY: number;
  setSize(width: number, height: number, x: number, y: number): unknown;
  setTrim(
    fullWidth: number,
    fullHeight: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): unknown;
}

interface Added {
  readonly texture: CanvasTexture;
  readonly cell: SteadyCell;
  strips: readonly NamedStrip[];
}

const NEAREST_FILTER = 1;
const FOREVER = -1;

const added = new WeakMap<object, Added>();

/**
 * Adds a sheet as the texture `key`, with frames named like `walk/side/2` and animations like `key/walk/side`.
 * Given the same key again, it replaces the sheet under the sprites that show it, and they play on.
 * @example addToPhaser(this, "hero", figure.sheet()); this.add.sprite(80, 60, "hero").play("hero/walk/side");
 */
export function addToPhaser(host: PhaserHost, key: string, sheet: Sheet): void {
  const entry = host.textures.exists(key) ? added.get(host.textures.get(key)) : addTexture(host, key, sheet);
  if (!entry) throw fault({ name: key }, "Phaser has another texture with this key; choose a new one");
  const { texture } = entry;
  texture.setSize(sheet.width, sheet.height);
  sheet.drawOn(texture.canvas);
  texture.refresh();
  // Phaser sets the game's own filter again on every refresh.
  texture.setFilter(NEAREST_FILTER);

  const strips = stripsOf(sheet.json);
  removeOutdated(host, key, entry.strips, strips);
  placeFrames(entry, sheet, strips);
  for (const strip of strips) defineAnimation(host, key, strip);
  entry.strips = strips;
}

function addTexture({ textures }: PhaserHost, key: string, sheet: Sheet): Added {
  const texture = textures.addCanvas(key, document.createElement("canvas")) as CanvasTexture;
  const entry = { texture, cell: new SteadyCell(sheet.json), strips: [] };
  added.set(texture, entry);
  return entry;
}

function placeFrames({ texture, cell, strips: before }: Added, { json }: Sheet, strips: NamedStrip[]): void {
  // A sprite may still hold a frame that this sheet lacks, which then shows the first.
  const [first] = strips[0].frames;
  const earlier = before.flatMap(({ frames }) => frames.map(({ name }) => ({ ...first, name })));
  for (const shown of [...earlier, ...strips.flatMap(({ frames }) => frames)]) {
    const { region, offset } = cell.place(json, shown);
    const { x, y, width, height } = region;
    if (!texture.has(shown.name)) texture.add(shown.name, 0, x, y, width, height);
    const frame = texture.get(shown.name);
    frame.setSize(width, height, x, y);
    frame.setTrim(cell.width, cell.height, offset.x, offset.y, width, height);
    frame.customPivot = true;
    frame.pivotX = cell.anchor.x;
    frame.pivotY = cell.anchor.y;
  }
}

/**
 * Removing an animation stops its sprites, so one that has as many frames as before stays. Any other goes,
 * even if it is left from an earlier texture of this key.
 */
function removeOutdated(
  { anims }: PhaserHost,
  texture: string,
  before: readonly NamedStrip[],
  after: readonly NamedStrip[],
): void {
  const [had, has] = [before, after].map(
    (strips) => new Map(strips.map(({ name, frames }) => [name, frames.length])),
  );
  for (const name of [...had.keys(), ...has.keys()]) {
    if (had.get(name) !== has.get(name)) anims.remove(`${texture}/${name}`);
  }
}

function defineAnimation({ anims }: PhaserHost, texture: string, strip: NamedStrip): void {
  const key = `${texture}/${strip.name}`;
  const repeat = strip.loop ? FOREVER : 0;
  const present = anims.get(key);
  if (present) {
    present.repeat = repeat;
    for (const [position, { ms }] of strip.frames.entries()) present.frames[position].duration = ms;
    return;
  }
  anims.create({
    key,
    repeat,
    frameRate: UNFELT_FRAME_RATE,
    frames: strip.frames.map(({ name, ms }) => ({ key: texture, frame: name, duration: ms })),
  });
}

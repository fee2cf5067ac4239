import { randomAt } from "../../../../base/random.ts";
import { channelsOf, redOf, rgba } from "../../../../pixels/color.ts";
import { boxOf } from "../../../../pixels/geometry.ts";
import { colorAt, createImage, type Image } from "../../../../pixels/image.ts";
import { groundAt, type Scene } from "../../../../props/scene-model.ts";
import { forEachPixel } from "../boxes.ts";
import type { PlacedProp } from "../prop.ts";
import { Baker } from "./bake.ts";
import { createField, type ScalarField, toByte } from "./field.ts";
import type { SceneLight } from "./light.ts";
import { type Rgb, rgbOf, scaled } from "./rgb.ts";

/** Light maps hold lamplight at this share of its strength, which leaves room for pools to overlap. */
export const HEADROOM = 1 / 3;

/** A lamp that varies by less than this, which is under half a band, is baked like a steady one. */
const UNSEEN_FLICKER = 0.09;

interface Lamp extends SceneLight {
  readonly owner?: PlacedProp;
  readonly flicker: number;
}

/** The lights that stay in one place: glowing props and neon tiles. Their shadows are worked out once. */
export class Lamps {
  private readonly lamps: readonly Lamp[];
  private readonly moonlight: ScalarField;
  private summed?: { readonly switches: string; readonly image: Image };

  constructor(scene: Scene, props: readonly PlacedProp[]) {
    const baker = new Baker(scene, props);
    this.moonlight = baker.moonlight();
    this.lamps = [...props.flatMap((prop) => propLamp(prop, baker) ?? []), ...tileLamps(scene, baker)];
  }

  /** Those that are switched on, each as bright as it is at this time. */
  at(time: number): SceneLight[] {
    return this.lit().map((lamp) =>
      lamp.isBaked ? lamp : { ...lamp, color: scaled(lamp.color, levelOf(lamp, time)) },
    );
  }

  /** Every steady lamp's light in red, green and blue, and the moon's in alpha. It is the same picture until a switch is thrown. */
  get lightMap(): Image {
    const switches = this.lamps
      .map(({ owner, isBaked }) => (isBaked && owner?.isOn === false ? 0 : 1))
      .join("");
    if (this.summed?.switches !== switches) this.summed = { switches, image: this.sum() };
    return this.summed.image;
  }

  private lit(): Lamp[] {
    return this.lamps.filter(({ owner }) => owner?.isOn ?? true);
  }

  private sum(): Image {
    const { width, height, values: moon } = this.moonlight;
    const world = boxOf(this.moonlight);
    const [red, green, blue] = [0, 1, 2].map(() => createField(world).values);
    for (const { patch, color } of this.lit().filter(({ isBaked }) => isBaked)) {
      const { image } = patch;
      forEachPixel({ ...patch, width: image.width, height: image.height }, world, (x, y, index) => {
        const share = (redOf(image.pixels[(y - patch.y) * image.width + x - patch.x]) / 255) * HEADROOM;
        red[index] += color[0] * share;
        green[index] += color[1] * share;
        blue[index] += color[2] * share;
      });
    }
    const map = createImage(width, height);
    for (let index = 0; index < moon.length; index++) {
      // `rgba` blanks a pixel whose alpha is 0, and full shade must keep its lamplight.
      const moonByte = Math.max(1, toByte(moon[index]));
      map.pixels[index] = rgba(toByte(red[index]), toByte(green[index]), toByte(blue[index]), moonByte);
    }
    return map;
  }
}

/** The steady lamps' light at one pixel of a light map. */
export function steadyLightAt(map: Image, x: number, y: number): Rgb {
  return scaled(channelsOf(colorAt(map, Math.floor(x), Math.floor(y))), 1 / 255 / HEADROOM);
}

function propLamp(prop: PlacedProp, baker: Baker): Lamp | undefined {
  const { entry, placed, stands } = prop;
  const { color = entry.glow, intensity = stands ? 1.5 : 0.6, flicker = 0, ...settings } = placed.light ?? {};
  if (color === undefined || intensity === 0) return undefined;
  const [right, forward] = settings.offset ?? (stands ? [0, 3] : [0, -entry.h / 2]);
  const source = {
    x: prop.x + (placed.flip ? -right : right),
    y: prop.y + forward,
    z: placed.lift + (settings.height ?? (stands ? Math.max(6, 0.6 * entry.h) : 2)),
    radius: settings.radius ?? Math.min(200, Math.round(stands ? 50 + 1.3 * entry.w : 14 + 0.6 * entry.w)),
  };
  return {
    ...source,
    color: rgbOf(color, intensity),
    patch: baker.lamplight(source, prop),
    kind: stands ? "lamp" : "glimmer",
    isBaked: flicker === 0 && (entry.glow_anim ?? []).every((level) => Math.abs(level - 1) < UNSEEN_FLICKER),
    owner: prop,
    flicker,
  };
}

function tileLamps(scene: Scene, baker: Baker): Lamp[] {
  const { cell, map } = scene;
  return map.cells.flatMap((_, index): Lamp[] => {
    const left = (index % map.width) * cell;
    const top = Math.floor(index / map.width) * cell;
    const ground = groundAt(scene, left, top);
    if (!ground?.light) return [];
    const isFloor = ground.kind === "floor";
    const { color, intensity = isFloor ? 0.5 : 0.9, flicker = 0, ...settings } = ground.light;
    const [right, forward] = settings.offset ?? [0, isFloor ? 0 : cell / 2 + 2];
    const source = {
      x: left + cell / 2 + right,
      y: top + cell / 2 + forward,
      z: settings.height ?? (isFloor ? 2 : 10),
      radius: settings.radius ?? (isFloor ? 30 : 56),
    };
    const kind = isFloor ? "glimmer" : "lamp";
    const patch = baker.lamplight(source);
    return [{ ...source, color: rgbOf(color, intensity), patch, kind, isBaked: flicker === 0, flicker }];
  });
}

function levelOf({ owner, flicker, x, y }: Lamp, time: number): number {
  const drawn = owner?.entry.glow_anim?.[owner.frameIndexAt(time)] ?? 1;
  return drawn * (1 - flicker * randomAt(Math.floor(time / 90), x, y));
}

import { WebGLRenderer } from "pixi.js";
import { type Box, overlap, padded } from "../../../../pixels/geometry.ts";
import { bytesToImage, type Image } from "../../../../pixels/image.ts";
import { intersection } from "../../scene/boxes.ts";
import { boxOf, figuresOf, type SceneFigure } from "../../scene/figures.ts";
import { carBeam, type Haze, haloOf, lampBeam } from "../../scene/light/haze.ts";
import { type Ambience, ambienceAt } from "../../scene/light/hour.ts";
import { steadyLightAt } from "../../scene/light/lamps.ts";
import { type LightPatch, patchAt, type SceneLight } from "../../scene/light/light.ts";
import { carLights, ownLight } from "../../scene/light/moving.ts";
import { shadingOf, shadowsOf } from "../../scene/light/on-figures.ts";
import { added, scaled } from "../../scene/light/rgb.ts";
import { type LightAt, particlesOf } from "../../scene/scenery/particles.ts";
import type { Stage } from "../../scene/stage.ts";
import {
  addContactShadow,
  addFigure,
  addReflection,
  addShadow,
  discCorners,
  reflectedBox,
} from "./figure-quads.ts";
import { Passes } from "./passes.ts";
import type { QuadBatch } from "./quad-batch.ts";

export interface ViewOptions {
  readonly night: number;
  readonly isLit: boolean;
}

/** A figure this far off screen may still throw a shadow onto it. */
const SHADOW_MARGIN = 60;
const HALO_STRENGTH: Record<SceneFigure["kind"], number> = { person: 0.4, prop: 0.85, decal: 0.6, car: 1.1 };
const DAYLIGHT = { ambient: [1, 1, 1], moon: [0, 0, 0], lampGain: 0 } as const;

/** Draws a stage on a canvas, at one canvas pixel to each pixel of the art. */
export class StageView {
  private readonly renderer: WebGLRenderer;
  private readonly passes = new Passes();
  private stage?: Stage;

  private constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** Undefined where there is no WebGL2. */
  static async create(canvas: HTMLCanvasElement): Promise<StageView | undefined> {
    const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!context) return undefined;
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
    return new StageView(renderer);
  }

  draw(stage: Stage, view: Box, { night, isLit }: ViewOptions): void {
    const { passes } = this;
    const { world } = stage;
    this.prepare(stage);
    const hour = ambienceAt(world.scene, night);
    const ambience: Ambience = isLit ? hour : { ...hour, ...DAYLIGHT };
    const figures = figuresOf(world).filter((figure) => overlap(boxOf(figure), padded(view, SHADOW_MARGIN)));

    for (const box of stage.cover.sky) passes.sky.addBox(intersection(box, view), view, []);
    for (const box of stage.cover.ground) passes.ground.addBox(intersection(box, view), view, []);
    if (isLit) this.addLit(stage, view, figures, ambience);
    else this.addUnlit(figures);
    passes.draw(this.renderer, {
      uView: [view.x, view.y, view.width, view.height],
      uAmbient: ambience.ambient,
      uMoon: ambience.moon,
      uZenith: ambience.sky[0],
      uMidSky: ambience.sky[1],
      uHorizonSky: ambience.sky[2],
      uLampGain: ambience.lampGain,
      uSeconds: world.time / 1000,
      uHorizon: world.scene.skyline?.horizon ?? 0,
      uNight: night,
      uHasCity: Number(world.scene.skyline !== undefined),
      uIsLit: Number(isLit),
    });
  }

  /** The frame just drawn. It waits for the GPU, and works only before the browser has shown that frame. */
  readPixels(): Image {
    const { gl } = this.renderer;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const bottomUp = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bottomUp);
    const bytes = new Uint8Array(bottomUp.length);
    for (let y = 0; y < height; y++)
      bytes.set(bottomUp.subarray(y * width * 4, (y + 1) * width * 4), (height - 1 - y) * width * 4);
    return bytesToImage(width, height, bytes);
  }

  /** Waits until the frame has been drawn, which reading any pixel of it does. */
  finish(): void {
    const { gl } = this.renderer;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  private prepare(stage: Stage): void {
    const { passes } = this;
    if (this.stage && stage !== this.stage)
      for (const atlas of [passes.sprites, passes.patches]) atlas.clear();
    this.stage = stage;
    passes.sprites.beginFrame();
    passes.patches.beginFrame();
    passes.groundColor.show(stage.ground.color);
    passes.groundGlow.show(stage.ground.glow);
    passes.skyline.show(stage.skyline);
    passes.lightMap.show(stage.lamps.lightMap);
  }

  private addUnlit(figures: readonly SceneFigure[]): void {
    for (const figure of figures) {
      const { color, emissive, normal } = figure.sprite;
      const texel = this.passes.sprites.place(color, emissive, normal);
      if (texel) addFigure(this.passes, figure, texel, undefined);
    }
  }

  private addLit(
    { world, lamps, puddles }: Stage,
    view: Box,
    figures: readonly SceneFigure[],
    hour: Ambience,
  ): void {
    const { passes } = this;
    const { time, people, traffic, props } = world;
    const lights: SceneLight[] = [
      ...lamps.at(time),
      ...people.flatMap((person) => ownLight(person) ?? []),
      ...traffic.cars.flatMap((car) => carLights(car, time)),
    ];
    const live = lights.filter(({ isBaked }) => !isBaked);
    for (const { patch, color } of live) this.addPatch(passes.pools, { ...patch, color }, view);

    const { lightMap } = lamps;
    const lightAt: LightAt = (x, y) => {
      let sum = steadyLightAt(lightMap, x, y);
      for (const { patch, color } of live) {
        const share = patchAt(patch, x, y);
        if (share > 0) sum = added(sum, scaled(color, share));
      }
      return added(scaled(sum, hour.lampGain), hour.ambient);
    };

    for (const figure of figures) {
      const { sprite, x, y, lift, glow, kind } = figure;
      const texel = passes.sprites.place(sprite.color, sprite.emissive, sprite.normal);
      if (!texel) continue;
      for (const shadow of shadowsOf(figure, lights)) addShadow(passes, figure, texel, shadow);
      addContactShadow(passes, figure);
      if (kind !== "decal" && puddles.some((puddle) => overlap(puddle, reflectedBox(figure))))
        addReflection(passes, figure, texel, lightAt(x, y + 6));
      if (overlap(boxOf(figure), view)) addFigure(passes, figure, texel, shadingOf(figure, lights));
      const halo = glow > 0 && haloOf(sprite, x, y - lift, HALO_STRENGTH[kind]);
      if (halo) this.addPatch(passes.haze, halo, view);
    }

    const beams: Haze[] = [
      ...props.flatMap((prop) => lampBeam(prop) ?? []),
      ...traffic.cars.map((car) => carBeam(car, time)),
    ];
    for (const beam of beams) this.addPatch(passes.haze, beam, view);
    for (const particle of particlesOf(world, view, lightAt)) {
      const { color, opacity, shape } = particle;
      passes.particles.add(discCorners(particle), [...color, opacity, Number(shape === "puff"), 0, 0, 0]);
    }
  }

  private addPatch(
    batch: QuadBatch,
    { x, y, image, color }: LightPatch & Pick<SceneLight, "color">,
    view: Box,
  ): void {
    const box = { x, y, width: image.width, height: image.height };
    const texel = overlap(box, view) && this.passes.patches.place(image);
    if (texel) batch.addBox(box, texel, [...color, 0]);
  }
}

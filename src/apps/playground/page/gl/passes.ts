import { UniformGroup, type WebGLRenderer } from "pixi.js";
import { blueNoise } from "../../scene/light/blue-noise.ts";
import { pictureOf } from "../../scene/light/field.ts";
import { FIGURE, REFLECTION } from "../shaders/figures.ts";
import { GROUND } from "../shaders/ground.ts";
import { CONTACT, HAZE, PARTICLE, POOL, SHADOW } from "../shaders/lights.ts";
import { SKY } from "../shaders/sky.ts";
import { QuadBatch, type QuadProgram } from "./quad-batch.ts";
import { Framebuffer, Texture, TextureAtlas } from "./textures.ts";

const VECTORS = ["uAmbient", "uMoon", "uZenith", "uMidSky", "uHorizonSky"] as const;
const NUMBERS = ["uLampGain", "uSeconds", "uHorizon", "uNight", "uHasCity", "uIsLit"] as const;

/** What every shader may read about the frame. */
export type FrameUniforms = Record<(typeof VECTORS)[number] | "uView", readonly number[]> &
  Record<(typeof NUMBERS)[number], number>;

/** Everything on the GPU, and the order in which it is drawn. */
export class Passes {
  /** Colour, emissive and normal. Shadows sample the colour smoothly; all else reads exact texels. */
  readonly sprites = new TextureAtlas({ width: 1024, height: 2048 }, ["linear", "nearest", "nearest"]);
  readonly patches = new TextureAtlas({ width: 2048, height: 2048 }, ["nearest"]);
  readonly groundColor = new Texture();
  readonly groundGlow = new Texture();
  readonly lightMap = new Texture();
  readonly skyline = new Texture();

  readonly pools: QuadBatch;
  readonly shadows: QuadBatch;
  readonly contacts: QuadBatch;
  readonly sky: QuadBatch;
  readonly ground: QuadBatch;
  readonly reflections: QuadBatch;
  readonly figures: QuadBatch;
  readonly haze: QuadBatch;
  readonly particles: QuadBatch;

  private readonly renderer: WebGLRenderer;
  private readonly liveLight = new Framebuffer();
  private readonly shade = new Framebuffer();
  private readonly frame = new UniformGroup({
    uView: { type: "vec4<f32>", value: [0, 0, 1, 1] },
    ...Object.fromEntries(VECTORS.map((name) => [name, { type: "vec3<f32>" as const, value: [0, 0, 0] }])),
    ...Object.fromEntries(NUMBERS.map((name) => [name, { type: "f32" as const, value: 0 }])),
  });

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    const [uColor, uEmissive, uNormal] = this.sprites.sources;
    // PixiJS binds only those that a shader uses.
    const resources = {
      frame: this.frame,
      uColor,
      uEmissive,
      uNormal,
      uPatches: this.patches.sources[0],
      uNoise: new Texture(pictureOf(blueNoise())).source,
      uGround: this.groundColor.source,
      uGroundGlow: this.groundGlow.source,
      uLightMap: this.lightMap.source,
      uSkyline: this.skyline.source,
      uLiveLight: this.liveLight.source,
      uShade: this.shade.source,
    };
    const batch = (program: QuadProgram): QuadBatch => new QuadBatch(renderer, program, resources);
    this.pools = batch(POOL);
    this.shadows = batch(SHADOW);
    this.contacts = batch(CONTACT);
    this.sky = batch(SKY);
    this.ground = batch(GROUND);
    this.reflections = batch(REFLECTION);
    this.figures = batch(FIGURE);
    this.haze = batch(HAZE);
    this.particles = batch(PARTICLE);
  }

  draw(uniforms: FrameUniforms): void {
    const { renderer, liveLight, shade } = this;
    const [, , width, height] = uniforms.uView;
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    for (const surface of [liveLight, shade]) surface.resize({ width, height });
    Object.assign(this.frame.uniforms, uniforms);
    this.frame.update();
    this.sprites.upload();
    this.patches.upload();

    const order = [
      { target: liveLight.target, batches: [this.pools] },
      { target: shade.target, batches: [this.shadows, this.contacts] },
      {
        target: renderer.view.renderTarget,
        batches: [this.sky, this.ground, this.reflections, this.figures, this.haze, this.particles],
      },
    ];
    for (const { target, batches } of order) {
      renderer.renderTarget.bind({ target, clear: true, clearColor: [0, 0, 0, 0] });
      for (const batch of batches) batch.flush();
    }
  }
}

import { UniformGroup, type WebGLRenderer } from "pixi.js";
import { blueNoise } from "../../scene/light/blue-noise.ts";
import { pictureOf } from "../../scene/light/field.ts";
import { FIGURE, REFLECTION } from "../shaders/figures.ts";
import { GROUND } from "../shaders/ground.ts";
import { CONTACT, HAZE, PARTICLE, POOL, SHADOW } from "../shaders/lights.ts";
import { SKY } from "../shaders/sky.ts";
import { QuadBatch } from "./quad-batch.ts";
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

  private readonly liveLight = new Framebuffer();
  private readonly shade = new Framebuffer();
  private readonly frame = new UniformGroup({
    uView: { type: "vec4<f32>", value: [0, 0, 1, 1] },
    ...Object.fromEntries(VECTORS.map((name) => [name, { type: "vec3<f32>" as const, value: [0, 0, 0] }])),
    ...Object.fromEntries(NUMBERS.map((name) => [name, { type: "f32" as const, value: 0 }])),
  });
  /** PixiJS binds only those that a shader uses. */
  private readonly resources = {
    frame: this.frame,
    uColor: this.sprites.sources[0],
    uEmissive: this.sprites.sources[1],
    uNormal: this.sprites.sources[2],
    uPatches: this.patches.sources[0],
    uNoise: new Texture(pictureOf(blueNoise())).source,
    uGround: this.groundColor.source,
    uGroundGlow: this.groundGlow.source,
    uLightMap: this.lightMap.source,
    uSkyline: this.skyline.source,
    uLiveLight: this.liveLight.source,
    uShade: this.shade.source,
  };

  readonly pools = new QuadBatch(POOL, this.resources);
  readonly shadows = new QuadBatch(SHADOW, this.resources);
  readonly contacts = new QuadBatch(CONTACT, this.resources);
  readonly sky = new QuadBatch(SKY, this.resources);
  readonly ground = new QuadBatch(GROUND, this.resources);
  readonly reflections = new QuadBatch(REFLECTION, this.resources);
  readonly figures = new QuadBatch(FIGURE, this.resources);
  readonly haze = new QuadBatch(HAZE, this.resources);
  readonly particles = new QuadBatch(PARTICLE, this.resources);

  draw(renderer: WebGLRenderer, uniforms: FrameUniforms): void {
    const { liveLight, shade } = this;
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
      for (const batch of batches) batch.flush(renderer);
    }
  }
}

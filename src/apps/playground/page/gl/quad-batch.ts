import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  Shader,
  State,
  type TextureSource,
  type UniformGroup,
  type WebGLRenderer,
} from "pixi.js";
import type { Box, Point } from "../../../../pixels/geometry.ts";

export interface QuadProgram {
  readonly name: string;
  /** The `vec4`s that each quad hands to the fragment shader, which also gets `vWorld` and `vTexel`. */
  readonly values: readonly string[];
  readonly fragment: string;
  /** `normal` takes colours that are already multiplied by their alpha. */
  readonly blend: "none" | "normal" | "add" | "max";
}

/** A corner's place in the world, and the `vTexel` there. */
export type Corner = readonly [x: number, y: number, u: number, v: number];

const MOST_QUADS = 4096;
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** Quads that share a shader, drawn in one call. They are not instanced, which software renderers do slowly. */
export class QuadBatch {
  private readonly renderer: WebGLRenderer;
  private readonly vertices: Float32Array;
  private readonly buffer: Buffer;
  private readonly geometry: Geometry;
  private readonly shader: Shader;
  private readonly state = State.for2d();
  private readonly floatsPerVertex: number;
  private count = 0;

  constructor(
    renderer: WebGLRenderer,
    program: QuadProgram,
    resources: Record<string, TextureSource | UniformGroup>,
  ) {
    const names = ["corner", ...program.values];
    this.renderer = renderer;
    this.floatsPerVertex = 4 * names.length;
    this.vertices = new Float32Array(MOST_QUADS * 4 * this.floatsPerVertex);
    this.buffer = new Buffer({ data: this.vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    const attributes = names.map((name, index) => [
      `a_${name}`,
      { buffer: this.buffer, format: "float32x4", stride: 4 * this.floatsPerVertex, offset: 16 * index },
    ]);
    const indices = Uint16Array.from(
      { length: MOST_QUADS * 6 },
      (_, index) => 4 * Math.floor(index / 6) + TRIANGLES[index % 6],
    );
    this.geometry = new Geometry({ attributes: Object.fromEntries(attributes), indexBuffer: indices });
    this.shader = new Shader({ glProgram: link(program), resources });
    this.state.blendMode = program.blend;
  }

  /** Adds an upright box, whose texels run from `texel` at its top left. */
  addBox({ x, y, width, height }: Box, texel: Point, values: readonly number[]): void {
    const corner = (right: number, down: number): Corner => [
      x + right,
      y + down,
      texel.x + right,
      texel.y + down,
    ];
    this.add([corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)], values);
  }

  add(corners: readonly Corner[], values: readonly number[]): void {
    if (this.count === MOST_QUADS) return;
    for (const [index, corner] of corners.entries()) {
      const start = (this.count * 4 + index) * this.floatsPerVertex;
      this.vertices.set(corner, start);
      this.vertices.set(values, start + 4);
    }
    this.count++;
  }

  /** Draws what has been added into the bound target, and forgets it. */
  flush(): void {
    if (this.count === 0) return;
    const { geometry, shader, state, count } = this;
    this.buffer.update(count * 4 * this.floatsPerVertex * Float32Array.BYTES_PER_ELEMENT);
    this.renderer.encoder.draw({ geometry, shader, state, size: count * 6 });
    this.count = 0;
  }
}

function link({ name, values, fragment }: QuadProgram): GlProgram {
  const each = (line: (value: string) => string): string => values.map(line).join("\n");
  return new GlProgram({
    name,
    preferredFragmentPrecision: "highp",
    vertex: `#version 300 es
      uniform vec4 uView;
      in vec4 a_corner;
      out vec2 vWorld;
      out vec2 vTexel;
      ${each((value) => `in vec4 a_${value}; flat out vec4 ${value};`)}
      void main() {
        vWorld = a_corner.xy;
        vTexel = a_corner.zw;
        ${each((value) => `${value} = a_${value};`)}
        vec2 share = (vWorld - uView.xy) / uView.zw;
        gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
      }`,
    fragment: `#version 300 es
      in vec2 vWorld;
      in vec2 vTexel;
      ${each((value) => `flat in vec4 ${value};`)}
      out vec4 result;
      ${fragment}`,
  });
}

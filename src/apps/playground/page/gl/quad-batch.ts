import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  Shader,
  State,
  type TextureSource,
  type UniformData,
  UniformGroup,
  type WebGLRenderer,
} from "pixi.js";
import type { Box, Point } from "../../../../pixels/geometry.ts";
import { COMMON } from "../shaders/common.ts";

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

type Resources = Record<string, TextureSource | UniformGroup>;

const GLSL_TYPES: Record<string, string> = { f32: "float", "vec3<f32>": "vec3", "vec4<f32>": "vec4" };
const MOST_QUADS = 4096;
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** Quads that share a shader, drawn in one call. They are not instanced, which software renderers do slowly. */
export class QuadBatch {
  private readonly vertices: Float32Array;
  private readonly buffer: Buffer;
  private readonly geometry: Geometry;
  private readonly shader: Shader;
  private readonly state = State.for2d();
  private readonly floatsPerVertex: number;
  private count = 0;

  constructor(program: QuadProgram, resources: Resources) {
    const names = ["corner", ...program.values];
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
    this.shader = new Shader({ glProgram: link(program, resources), resources });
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
  flush(renderer: WebGLRenderer): void {
    if (this.count === 0) return;
    const { geometry, shader, state, count } = this;
    this.buffer.update(count * 4 * this.floatsPerVertex * Float32Array.BYTES_PER_ELEMENT);
    renderer.encoder.draw({ geometry, shader, state, size: count * 6 });
    this.count = 0;
  }
}

/** Every shader is told of every resource. Those that it does not read cost nothing. */
function uniformsOf(resources: Resources): string[] {
  return Object.entries(resources).flatMap(([name, resource]) => {
    if (!(resource instanceof UniformGroup)) return `uniform sampler2D ${name};`;
    const members = Object.entries<UniformData>(resource.uniformStructures);
    return members.map(([member, { type }]) => `uniform ${GLSL_TYPES[type]} ${member};`);
  });
}

function link({ name, values, fragment }: QuadProgram, resources: Resources): GlProgram {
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
      ${uniformsOf(resources).join("\n")}
      ${COMMON}
      ${fragment}`,
  });
}

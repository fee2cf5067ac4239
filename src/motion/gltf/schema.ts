import * as z from "zod";
import { MOTION_LIMITS } from "../limits.ts";

const index = z.int().min(0);
const numbers = (count: number): z.ZodArray<z.ZodNumber> => z.array(z.number()).length(count);
const atMost = <Entry extends z.ZodType>(most: number, what: string, entry: Entry) =>
  z
    .array(z.unknown())
    .max(most, `it has more ${what} than the limit of ${most}`)
    .pipe(z.array(entry))
    .default([]);

const stored = { bufferView: index, byteOffset: index.default(0) };
const humanoid = <Bones extends z.ZodType>(humanBones: Bones) =>
  z.object({ humanoid: z.object({ humanBones }) }).optional();
const byName = z.record(z.string(), z.object({ node: z.int().optional() }).nullable());

/** The part of glTF 2.0 that `motion` reads. Parsing drops the rest. */
export const gltfSchema = z.object({
  asset: z.object({ version: z.string().regex(/^2\./, "only glTF 2 can be read; export it again") }),
  nodes: atMost(
    MOTION_LIMITS.nodes,
    "nodes",
    z.object({
      name: z.string().default(""),
      children: z.array(index).default([]),
      mesh: index.optional(),
      matrix: numbers(16).optional(),
      translation: numbers(3).default([0, 0, 0]),
      rotation: numbers(4).default([0, 0, 0, 1]),
      scale: numbers(3).default([1, 1, 1]),
    }),
  ),
  skins: z.array(z.object({ joints: z.array(index), inverseBindMatrices: index.optional() })).default([]),
  animations: atMost(
    MOTION_LIMITS.clips,
    "clips",
    z.object({
      name: z.string().default(""),
      channels: z.array(
        z.object({ sampler: index, target: z.object({ node: index.optional(), path: z.string() }) }),
      ),
      samplers: z.array(
        z.object({
          input: index,
          output: index,
          interpolation: z.enum(["LINEAR", "STEP", "CUBICSPLINE"]).default("LINEAR"),
        }),
      ),
    }),
  ),
  accessors: z
    .array(
      z.object({
        ...stored,
        bufferView: index.optional(),
        componentType: z.int(),
        normalized: z.boolean().default(false),
        count: index,
        type: z.enum(["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]),
        sparse: z
          .object({
            count: index,
            indices: z.object({ ...stored, componentType: z.int() }),
            values: z.object(stored),
          })
          .optional(),
      }),
    )
    .default([]),
  bufferViews: z
    .array(
      z.object({
        buffer: index,
        byteOffset: index.default(0),
        byteLength: index,
        byteStride: index.optional(),
        extensions: z.record(z.string(), z.unknown()).default({}),
      }),
    )
    .default([]),
  buffers: z.array(z.object({ uri: z.string().optional() })).default([]),
  extensions: z
    .object({
      VRM: humanoid(z.array(z.object({ bone: z.string(), node: z.int().optional() }))),
      VRMC_vrm: humanoid(byName),
      VRMC_vrm_animation: humanoid(byName),
    })
    .default({}),
});

export type Gltf = z.infer<typeof gltfSchema>;

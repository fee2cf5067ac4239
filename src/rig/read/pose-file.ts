import * as z from "zod";
import { collecting, type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import { POSED_FACINGS } from "../../template/camera.ts";
import { FACINGS } from "../../template/facing.ts";
import type { Skeleton } from "../model.ts";
import type { KeyFrame, PoseFile } from "../pose/model.ts";
import type { StampSets } from "../stamps.ts";
import { patchSchema, readPatch } from "./patch.ts";
import { LayerReader } from "./pose-keys.ts";

const MOST_FRAMES = 64;
const MOST_PATCHES = 1000;

export function createPoseReader(
  skeleton: Skeleton,
  stamps: StampSets,
): (file: TextFile, name: string) => PoseFile {
  const layers = new LayerReader(skeleton, stamps, Object.keys(skeleton.shapes));
  const { swap: kinds } = layers.shape;
  const frameSchema = z.strictObject({
    mirror: z.boolean().optional(),
    ...layers.shape,
    ms: z.int().min(1).max(65_535),
    events: z.array(z.string()).default([]),
    from: z.int().min(0).max(MOST_FRAMES).optional(),
    swap: (kinds ? z.union([z.boolean(), kinds]) : z.boolean()).optional(),
  });
  const facing = z.enum(skeleton.isMirrored ? POSED_FACINGS : FACINGS);
  const schema = z.strictObject({
    version: formatVersion("pose", 1),
    aliases: z.array(z.string()).default([]),
    loop: z.boolean(),
    speed: z.number().positive().max(1000).optional(),
    turnaround: z.boolean().default(false),
    base: z.strictObject(layers.shape).default({}),
    frames: z.array(frameSchema).min(1).max(MOST_FRAMES),
    patches: z.array(patchSchema.extend({ facing })).max(MOST_PATCHES).default([]),
  });

  return (file, name) => {
    const document = parseToml(file);
    const { version: _, base, frames, patches, ...animation } = readToml(document, schema);
    const problems: Problem[] = [];
    const keyFrames = frames.map(({ ms, events, from, ...table }, position): KeyFrame => {
      const path = ["frames", position];
      const message = `\`from\` should name an earlier frame, counted from 0; this is frame ${position}`;
      if (from !== undefined && from >= position)
        problems.push(document.problemAt([...path, "from"], message));
      const keys = Object.fromEntries(
        Object.entries(table).filter(([, value]) => typeof value !== "boolean"),
      );
      return {
        ...layers.toLayer(keys, document, path),
        ms,
        events,
        from,
        mirror: table.mirror === true,
        trades: table.swap === true,
      };
    });
    const source = { document, plan: skeleton.plan, frameCount: frames.length };
    const drawn = patches.flatMap(
      (patch, index) => collecting(problems, () => readPatch(patch, ["patches", index], source)) ?? [],
    );
    throwIfAny(problems);
    const place = { file: file.path, line: 1 };
    return {
      ...animation,
      place,
      name,
      base: layers.toLayer(base, document, ["base"]),
      frames: keyFrames,
      patches: drawn,
    };
  };
}

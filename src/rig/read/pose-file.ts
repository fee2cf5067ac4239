import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { collecting, type Problem, throwIfAny } from "../../base/problem.ts";
import { formatVersion, readToml } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { Vector } from "../../pixels/vector.ts";
import { POSED_FACINGS } from "../../template/camera.ts";
import { FACINGS } from "../../template/facing.ts";
import type { Skeleton } from "../model.ts";
import type { KeyFrame, PoseFile } from "../pose/model.ts";
import type { StampSets } from "../stamps.ts";
import { vector } from "./fields.ts";
import { patchSchema, readPatch } from "./patch.ts";
import { LayerReader } from "./pose-keys.ts";

const MOST_FRAMES = 64;
const MOST_PATCHES = 1000;

/** Keys of a frame that are no part of its pose. A joint of the same name takes the place of one. */
const FRAME_NOTES = {
  like: z
    .string()
    .regex(/^[^/]+\/\d{1,2}$/, "name an animation and one of its frames, counted from 0, as in `slash/2`")
    .optional(),
  travel: vector.optional(),
};
/** Keys of a frame that may be true or false, and are then no part of its pose either. */
const SWITCHES = ["mirror", "swap"];

export const poseFileSchema = ({ isMirrored }: Skeleton, layers: LayerReader) => {
  const { swap: kinds } = layers.shape;
  const frameSchema = z.strictObject({
    mirror: z.boolean().optional(),
    ...layers.shape,
    ms: z.int().min(1).max(LIMITS.frameMs),
    events: z.array(z.string()).default([]),
    from: z.int().min(0).max(MOST_FRAMES).optional(),
    ...Object.fromEntries(Object.entries(FRAME_NOTES).filter(([key]) => !layers.isJoint(key))),
    swap: (kinds ? z.union([z.boolean(), kinds]) : z.boolean()).optional(),
  });
  const facing = z.enum(isMirrored ? POSED_FACINGS : FACINGS);
  return z.strictObject({
    version: formatVersion("pose", 1),
    aliases: z.array(z.string()).default([]),
    loop: z.boolean(),
    speed: z.number().positive().max(1000).optional(),
    turnaround: z.boolean().default(false),
    facings: z.array(z.enum(FACINGS)).min(1).optional(),
    handed: z.boolean().optional(),
    on_foot: z.boolean().optional(),
    stow: z.union([z.boolean(), z.literal("other")]).optional(),
    tool: z.string().optional(),
    base: z.strictObject(layers.shape).default({}),
    frames: z.array(frameSchema).min(1).max(MOST_FRAMES),
    patches: z.array(patchSchema.extend({ facing })).max(MOST_PATCHES).default([]),
  });
};

export function createPoseReader(
  skeleton: Skeleton,
  stamps: StampSets,
): (file: TextFile, name: string) => PoseFile {
  const layers = new LayerReader(skeleton, stamps, Object.keys(skeleton.shapes));
  const schema = poseFileSchema(skeleton, layers);

  return (file, name) => {
    const document = parseToml(file);
    const {
      version: _,
      base,
      frames,
      patches,
      handed,
      on_foot: isOnFoot,
      stow,
      tool,
      ...animation
    } = readToml(document, schema);
    const problems: Problem[] = [];
    const keyFrames = frames.map(({ ms, events, from, ...table }, position): KeyFrame => {
      const path = ["frames", position];
      const message = `\`from\` should name an earlier frame, counted from 0; this is frame ${position}`;
      if (from !== undefined && from >= position)
        problems.push(document.problemAt([...path, "from"], message));
      const isNote = ([key, value]: [string, unknown]): boolean =>
        SWITCHES.includes(key) ? typeof value === "boolean" : key in FRAME_NOTES && !layers.isJoint(key);
      const keys = Object.fromEntries(Object.entries(table).filter((entry) => !isNote(entry)));
      const { like, travel } = Object.fromEntries(Object.entries(table).filter(isNote)) as {
        like?: string;
        travel?: Vector;
      };
      const [liked, likedPosition] = like?.split("/") ?? [];
      if (like && from !== undefined)
        problems.push(
          document.problemAt([...path, "like"], "a frame starts either `from` one or `like` one"),
        );
      return {
        ...layers.toLayer(keys, document, path),
        ms,
        events,
        from,
        ...(like && {
          like: { name: liked, position: Number(likedPosition), place: document.placeOf([...path, "like"]) },
        }),
        ...(travel && { travel }),
        mirror: table.mirror === true,
        trades: table.swap === true,
      };
    });
    const source = { document, plan: skeleton.plan, frameCount: frames.length };
    const drawn = patches.flatMap(
      (patch, index) => collecting(problems, () => readPatch(patch, ["patches", index], source)) ?? [],
    );
    if (animation.turnaround && animation.facings)
      problems.push(document.problemAt(["facings"], "a `turnaround` runs through all eight facings"));
    throwIfAny(problems);
    const place = { file: file.path, line: 1 };
    return {
      ...animation,
      place,
      name,
      isOnFoot,
      handed: handed ?? tool !== undefined,
      stow: stow ?? tool !== undefined,
      ...(tool !== undefined && { tool: { value: tool, place: document.placeOf(["tool"]) } }),
      base: layers.toLayer(base, document, ["base"]),
      frames: keyFrames,
      patches: drawn,
    };
  };
}

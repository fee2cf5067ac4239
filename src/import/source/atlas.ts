// The JSON that TexturePacker, Aseprite and their like write beside a packed picture.
import * as z from "zod";
import { checkImageSize, LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { sum } from "../../base/statistics.ts";
import type { TextFile } from "../../base/text-file.ts";
import { TAG_DIRECTIONS } from "../../codecs/aseprite/sprite.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";
import type { Part } from "./part.ts";

const distance = z.int().min(0).max(LIMITS.imagePixels);
const size = z.object({ w: distance, h: distance });
const frameSchema = z.object({
  filename: z.coerce.string().optional(),
  frame: size.extend({ x: distance, y: distance }),
  rotated: z.boolean().default(false),
  spriteSourceSize: z.object({ x: z.int(), y: z.int() }).default({ x: 0, y: 0 }),
  sourceSize: size.optional(),
  duration: z.number().min(1).max(LIMITS.frameMs).optional(),
});
/** A list of frames, or a table of them by name. */
const framesSchema = z.preprocess(
  (frames) =>
    frames && typeof frames === "object" && !Array.isArray(frames)
      ? Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }))
      : frames,
  z.array(frameSchema).min(1).max(LIMITS.frames),
);
const tagSchema = z.object({
  name: z.string(),
  from: distance,
  to: distance,
  direction: z.enum(TAG_DIRECTIONS).default("forward"),
  repeat: z.coerce.number().int().min(0).default(0),
});
const atlasSchema = z.object({
  frames: framesSchema.optional(),
  /** Phaser's form, for frames on several pictures. */
  textures: z.array(z.object({ image: z.string(), frames: framesSchema })).optional(),
  /** PixiJS's lists of frames. */
  animations: z.record(z.string(), z.array(z.string()).min(1)).default({}),
  meta: z
    .object({ image: z.string().optional(), frameTags: z.array(tagSchema).default([]) })
    .default({ frameTags: [] }),
});

type AtlasFrame = z.output<typeof frameSchema>;

export interface Atlas extends Pick<z.output<typeof atlasSchema>, "animations" | "meta"> {
  readonly file: string;
  /** A picture that is not named has the JSON file's own name. */
  readonly pages: readonly { readonly image?: string; readonly frames: readonly AtlasFrame[] }[];
}

export function parseAtlas({ path: file, text }: TextFile): Atlas {
  let written: unknown;
  try {
    written = JSON.parse(text);
  } catch (error) {
    // The engine quotes the text with its line breaks, or gives a count of characters.
    const [reason, position] = (error as Error).message
      .replace(/\s+/g, " ")
      .split(/ in JSON at position (\d+)/);
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split("\n").length;
    throw new InputError({ file, line, message: `this is not JSON (${reason})` });
  }
  const { data, error } = atlasSchema.safeParse(written);
  if (error)
    throw new InputError(
      error.issues.slice(0, 10).map(({ path, message }) => ({
        file,
        message: `this atlas's \`${path.join(".")}\` is wrong: ${message}`,
      })),
    );
  const { frames, textures = [], animations, meta } = data;
  const pages = frames ? [{ image: meta.image, frames }] : textures;
  if (pages.length === 0)
    throw new InputError({
      file,
      message:
        "this JSON has no `frames`, so it is no atlas; export it from TexturePacker or Aseprite as a JSON hash or array",
    });
  return { file, pages, animations, meta };
}

/** @param pictures one for each page. */
export function partsOfAtlas(
  { file, pages, animations, meta }: Atlas,
  name: string,
  pictures: readonly Image[],
): Part[] {
  const sizes = pages.flatMap(({ frames }) => frames.map(({ frame, sourceSize = frame }) => sourceSize));
  checkImageSize(`${file}, with its frames untrimmed,`, sum(sizes.map(({ w, h }) => w * h)), 1);
  const frames = pages.flatMap((page, at) =>
    page.frames.map((frame) => ({ ...frame, image: restored(file, frame, pictures[at]) })),
  );
  const partOf = (own: typeof frames, rest: Pick<Part, "name" | "kind" | "tags">): Part => ({
    file,
    frames: own.map(({ image }) => image),
    durations: own.every(({ duration }) => duration)
      ? own.map(({ duration = 1 }) => Math.round(duration))
      : undefined,
    ...rest,
  });

  const stray = meta.frameTags.find(({ from, to }) => from > to || to >= frames.length);
  if (stray)
    throw new InputError({
      file,
      message: `tag \`${stray.name}\` runs to frame ${stray.to}, but there are ${frames.length} frames; export it with its empty frames`,
    });
  if (meta.frameTags.length > 0) return [partOf(frames, { name, kind: "animation", tags: meta.frameTags })];
  const byName = new Map(frames.map((frame) => [frame.filename, frame]));
  const listed = new Set(Object.values(animations).flat());
  const missing = [...listed].find((each) => !byName.has(each));
  if (missing !== undefined)
    throw new InputError({
      file,
      message: `an animation plays \`${missing}\`, which is not among its frames`,
    });
  return [
    ...Object.entries(animations).map(([own, names]) =>
      partOf(
        names.flatMap((each) => byName.get(each) ?? []),
        { name: `${name}/${own}`, kind: "animation" },
      ),
    ),
    ...frames.flatMap((frame, at) =>
      listed.has(frame.filename ?? "")
        ? []
        : partOf([frame], { name: `${name}/${frame.filename ?? at}`, kind: "frame" }),
    ),
  ];
}

/** A rotated frame lies a quarter turn clockwise in the picture, and its `w` and `h` are those that it has upright. */
function restored(
  file: string,
  { filename, frame, rotated, spriteSourceSize, sourceSize = frame }: AtlasFrame,
  picture: Image,
): Image {
  const { x, y, w, h } = frame;
  const [width, height] = rotated ? [h, w] : [w, h];
  if (x + width > picture.width || y + height > picture.height) {
    const message = `frame \`${filename}\` lies outside its picture (${picture.width}×${picture.height}); export the picture and the JSON together`;
    throw new InputError({ file, message });
  }
  const packed = cropImage(picture, { x, y, width, height });
  const pixels = rotated
    ? packed.pixels.map((_, at) => packed.pixels[(at % w) * h + h - 1 - Math.floor(at / w)])
    : packed.pixels;
  const whole = createImage(sourceSize.w, sourceSize.h);
  drawImage(whole, { width: w, height: h, pixels }, spriteSourceSize);
  return whole;
}

import { InputError } from "../../../base/problem.ts";
import type { Actor } from "../../../motion/actor/actor.ts";
import type { ConvertOptions } from "../../../motion/convert.ts";
import { convertNamed, namedClips, secondsOf } from "../../../project/motion/clips.ts";
import { openMotion } from "../../../project/motion/open.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withAllDropped } from "./dropped.ts";
import { host } from "./host.ts";

export interface OfferedClip {
  readonly label: string;
  readonly name: string;
  readonly seconds: number;
}

export interface ClipOrder extends ConvertOptions {
  readonly files: readonly DroppedFile[];
  /** Counted from 0. */
  readonly clip: number;
}

export function motionClips(files: readonly DroppedFile[]): Promise<OfferedClip[]> {
  return withActor(files, (actor) =>
    namedClips(actor).map(({ clip, name }) => ({ label: clip.name || name, name, seconds: secondsOf(clip) })),
  );
}

/** A pose file's text. */
export function motionText({ files, clip, ...options }: ClipOrder): Promise<string> {
  return withActor(files, (actor) => {
    const named = namedClips(actor)[clip];
    return convertNamed(actor, { ...named, name: options.name ?? named.name }, options).text;
  });
}

/** @param files a 3D file, with any .bin that it names and any map of its bones. */
function withActor<T>(files: readonly DroppedFile[], job: (actor: Actor) => T): Promise<T> {
  return withAllDropped(files, async (paths) => {
    const map = paths.find((path) => /\.toml$/i.test(path));
    const file =
      paths.find((path) => /\.(?:gl[bt]f?|vrma?)$/i.test(path)) ??
      paths.find((path) => !/\.(?:toml|bin)$/i.test(path));
    if (!file)
      throw new InputError({ file: paths[0], message: "drop the .glb or .gltf file along with this one" });
    return job(await openMotion(host, file, map));
  });
}

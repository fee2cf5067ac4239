import { basename } from "node:path";
import { InputError, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { distinctSafeNames } from "../../export/names.ts";
import { type Actor, moves } from "../../motion/actor/actor.ts";
import { type Converted, type ConvertOptions, convertClip } from "../../motion/convert.ts";
import type { Clip } from "../../motion/gltf/model.ts";
import { MOTION_LIMITS } from "../../motion/limits.ts";
import type { Host } from "../host/host.ts";
import { bundledRig } from "../loading/rig-templates.ts";
import { mannequinFolder } from "../loading/rigs.ts";

/** A clip, under the name that its animation will have. */
export interface NamedClip {
  readonly clip: Clip;
  readonly name: string;
}

/** Lower case, with `_` for whatever is not a letter or a digit, and a number where two would be alike. */
export function namedClips({ scene }: Actor): NamedClip[] {
  const plain = scene.clips.map(
    ({ name }, index) =>
      name
        .normalize()
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N}]/gu, "_") || `clip_${index + 1}`,
  );
  return distinctSafeNames(plain, "_").map((name, index) => ({ name, clip: scene.clips[index] }));
}

/** Each may be given by either of its names. Several may be parted by commas, unless a clip is called that. */
export function chosenClips(actor: Actor, wanted: readonly string[]): NamedClip[] {
  const all = namedClips(actor);
  const find = (asked: string): NamedClip | undefined =>
    all.find(({ clip }) => clip.name === asked) ??
    all.find(({ name, clip }) => [name, clip.name.toLowerCase()].includes(asked.toLowerCase()));
  const asked = wanted.flatMap((one) => (find(one) ? one : one.split(",").map((part) => part.trim())));
  const known = all.map(({ clip, name }) => clip.name || name);
  throwIfAny(
    asked.flatMap((one) =>
      find(one) ? [] : { file: actor.scene.file, message: unknownName("clip", one, known) },
    ),
  );
  return [...new Set(asked.map((one) => find(one) as NamedClip))];
}

/** The bundled animation that a pose file of each name would take the place of. */
export function bundledAnimations(host: Host): Set<string> {
  const rig = bundledRig(host, mannequinFolder(host));
  return new Set([...rig.poses, ...Object.values(rig.moves).flat()].map(({ name }) => name));
}

export const secondsOf = ({ start, end }: Clip): number => Number((end - start).toFixed(3));

/** @throws InputError for a clip, or a part of one, that cannot be converted. */
export function convertNamed(actor: Actor, { clip, name }: NamedClip, options: ConvertOptions): Converted {
  const { scene, cast } = actor;
  const refuse = (why: string): InputError =>
    new InputError({ file: scene.file, message: `the clip \`${clip.name.slice(0, 100) || name}\` ${why}` });
  const seconds = secondsOf(clip);
  const { start = 0, end = seconds } = options;
  if (!moves(scene, cast, clip)) throw refuse("moves none of the skeleton's bones");
  // The list of clips gives their lengths to a hundredth.
  if (Math.max(start, end) > seconds + 0.01) throw refuse(`lasts only ${seconds} s`);
  if (start > end) throw refuse(`cannot start at ${start} s and end at ${end} s`);
  if (end - start > MOTION_LIMITS.seconds)
    throw refuse(
      `lasts ${Math.round(end - start)} s, past the limit of ${MOTION_LIMITS.seconds}; take a part with --start and --end`,
    );
  return convertClip(actor, clip, basename(scene.file), { ...options, name });
}

import { collecting, InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import { safeName } from "../../export/names.ts";
import { type Actor, axisNameOf } from "../../motion/actor/actor.ts";
import type { Converted, ConvertOptions } from "../../motion/convert.ts";
import type { Host } from "../host/host.ts";
import { Outputs, type WriteOptions } from "../writing/outputs.ts";
import {
  bundledAnimations,
  chosenClips,
  convertNamed,
  type NamedClip,
  namedClips,
  secondsOf,
} from "./clips.ts";
import { openMotion } from "./open.ts";

export interface MotionOptions extends ConvertOptions, WriteOptions {
  /** The folder for the pose files. Without it, the clips are only listed. */
  readonly out?: string;
  /** Default: all. */
  readonly clips?: readonly string[];
  /** A file that names bones or axes. */
  readonly map?: string;
}

export interface ClipResult extends Partial<Omit<Converted, "text">> {
  /** Its name in the 3D file, and as an animation. */
  readonly clip: string;
  readonly name: string;
  readonly seconds: number;
  /** It takes the place of the bundled animation of that name. */
  readonly replaces: boolean;
  readonly file?: string;
}

export interface MotionResult {
  /** What was decided about the skeleton. */
  readonly bones: Readonly<Record<string, string>>;
  readonly up: string;
  readonly forward: string;
  readonly clips: readonly ClipResult[];
  readonly warnings: readonly Problem[];
}

/** Writes a pose file for each humanoid clip of a .glb or .gltf file. */
export async function convertMotion(
  host: Host,
  file: string,
  options: MotionOptions = {},
): Promise<MotionResult> {
  const { out, map, force } = options;
  const actor = await openMotion(host, file, map);
  const chosen = renamed(
    actor,
    options.clips ? chosenClips(actor, options.clips) : namedClips(actor),
    options.name,
  );
  const bundled = bundledAnimations(host);
  const listed = ({ clip, name }: NamedClip): ClipResult => ({
    clip: clip.name,
    name,
    seconds: secondsOf(clip),
    replaces: bundled.has(name),
  });
  const found = {
    bones: Object.fromEntries(
      Object.entries(actor.cast).map(([role, bone]) => [role, actor.scene.bones[bone].name]),
    ),
    up: axisNameOf(actor.bearings.up),
    forward: axisNameOf(actor.bearings.forward),
  };
  if (out === undefined) return { ...found, clips: chosen.map(listed), warnings: [] };

  const problems: Problem[] = [];
  const made = chosen.flatMap((one) => {
    const converted = collecting(problems, () => convertNamed(actor, one, options));
    return converted ? { ...listed(one), ...converted } : [];
  });
  // A clip that nobody asked for by name, such as a camera's, does not hold up the others.
  if (options.clips || made.length === 0) throwIfAny(problems);
  const outputs = new Outputs(host, out, {
    job: "motion",
    source: file,
    force,
    inputs: map === undefined ? [file] : [file, map],
  });
  outputs.put(made.map(({ name, text }) => ({ name: `${name}.toml`, content: text })));
  return {
    ...found,
    clips: made.map(({ text: _, ...result }) => ({ ...result, file: outputs.pathOf(`${result.name}.toml`) })),
    warnings: [
      ...problems.map((problem) => ({ ...problem, message: `${problem.message}. It was left out` })),
      ...outputs.warnings,
    ],
  };
}

function renamed({ scene: { file } }: Actor, clips: NamedClip[], name: string | undefined): NamedClip[] {
  if (name === undefined) return clips;
  if (clips.length > 1)
    throw new InputError({
      file,
      message: `--name is for one clip, not ${clips.length}; choose it with --clip`,
    });
  if (safeName(name) !== name)
    throw new InputError({
      file,
      message: `an animation cannot be named \`${name}\`; try \`${safeName(name)}\``,
    });
  return [{ ...clips[0], name }];
}

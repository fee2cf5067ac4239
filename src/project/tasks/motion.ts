import { EXAGGERATIONS, MOTION_LIMITS, USUAL_EXAGGERATION } from "../../motion/limits.ts";
import { type ClipResult, convertMotion } from "../motion/write.ts";
import { argument, flag, number, several, text, usually, wholeNumber } from "./option.ts";
import { count } from "./outcome.ts";
import { force } from "./shared-options.ts";
import { tableLines } from "./table.ts";
import { defineTask } from "./task.ts";

const LONGEST = 100_000;

export const motionTask = defineTask({
  about: "turn the humanoid clips of a 3D file into pose files, or list them",
  options: {
    file: argument(text("file", "a .glb or .gltf file")),
    clip: several("name", "only these clips; default: all"),
    out: text("dir", "the folder to write NAME.toml in; without it, the clips are listed"),
    name: text("name", "what to call the animation of one clip; default: the clip's name in lower case"),
    frames: wholeNumber(
      "n",
      "how many frames each has; default: as many as it needs",
      1,
      MOTION_LIMITS.frames,
    ),
    exaggeration: usually(
      USUAL_EXAGGERATION,
      number(
        "factor",
        "how much larger than the clip's the poses are",
        EXAGGERATIONS.least,
        EXAGGERATIONS.most,
      ),
    ),
    loop: flag("make them loop; default: if they seem to", "make them play once"),
    start: number("seconds", "leave out what comes before this", 0, LONGEST),
    end: number("seconds", "leave out what comes after this", 0, LONGEST),
    map: text("file", "a TOML file that names the bones or the axes that are not found"),
    force,
  },
  examples: [
    "motion knight.glb",
    "motion knight.glb --clip Cheer Throw --out poses",
    "motion mixamo.glb --name backflip --frames 8 --out poses",
  ],
  async run(host, { file, clip: clips, ...options }) {
    const result = await convertMotion(host, file, { ...options, clips });
    const { bones, up, forward, warnings } = result;
    const amount = count(result.clips.length, options.out === undefined ? "clip" : "pose file");
    const replacing = result.clips.filter(({ replaces }) => replaces).map(({ name }) => name);
    return {
      json: result,
      lines: [
        options.out === undefined ? `${file} has ${amount}` : `Wrote ${amount} to ${options.out}`,
        ...tableLines(result.clips.map(rowOf)).map((line) => `  ${line}`),
        `Up is ${up} and forward is ${forward}. The right hand is \`${shown(bones.hand_r)}\`, and the right foot \`${shown(bones.foot_r)}\`.`,
        ...replacing.map(
          (name) =>
            `note: \`${name}\` will replace the bundled animation of that name; to keep both, give it another with --name`,
        ),
        options.out === undefined
          ? "Add --out DIR to write pose files."
          : `Name the folder under \`poses\` in a recipe or in spriteskin.toml, and every person has them.`,
      ],
      warnings,
    };
  },
});

function rowOf({ clip, name, seconds, frames, loop, speed, distance, events = [] }: ClipResult): object {
  if (frames === undefined) return { clip: shown(clip), name, seconds: seconds.toFixed(2) };
  const far = distance && `${Math.round(Math.hypot(...distance))} px`;
  return {
    name,
    frames,
    loops: loop,
    moves: speed ? `${Math.round(speed)} px/s` : (far ?? ""),
    events: [...new Set(events)].join(", "),
  };
}

/** A name from the file may hold anything, and must not steer the terminal. */
function shown(name: string): string {
  return name.slice(0, 60).replace(/\p{Cc}/gu, " ");
}

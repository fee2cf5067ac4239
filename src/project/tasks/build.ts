import { dirname } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import { groupBy } from "../../base/lists.ts";
import type { Problem } from "../../base/problem.ts";
import { FORMATS } from "../../export/formats.ts";
import type { BuildOptions, BuildResult } from "../build/build.ts";
import { rebuild } from "../build/build.ts";
import { BuildCache } from "../build/cache.ts";
import type { Loader } from "../loading/loader.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { argument, flag, list, namesOf, several, text, wholeNumber } from "./option.ts";
import { count, type Outcome } from "./outcome.ts";
import { carriesRecipe, FRAME_CHOICE, force, LOAD_OPTIONS, RECIPE_FORMS } from "./shared-options.ts";
import { defineTask } from "./task.ts";

const MOST_NAMED = 8;
const TURNS_IT_OFF = "do not, whatever the project says";
const MOST_LEFT_OVERS_NAMED = 3;

export const buildTask = defineTask({
  about: "dress recipes and write their sprite sheets",
  options: {
    recipes: argument(
      several(
        "recipes",
        `${RECIPE_FORMS}; or a sheet.png; default: the project, or with none the bundled cast`,
      ),
      [],
    ),
    ...LOAD_OPTIONS,
    out: text("folder", "where each character's folder goes; default: the project's, or out"),
    format: list(
      "names",
      `more files to write: ${Object.keys(FORMATS).join(", ")}`,
      namesOf("format", Object.keys(FORMATS)),
    ),
    ...FRAME_CHOICE,
    scale: wholeNumber(
      "n",
      "how many times to enlarge the pixels; default: the project's, or 1",
      1,
      LIMITS.enlargement,
    ),
    padding: wholeNumber("pixels", "empty space between frames; default: the project's, or 0", 0, 64),
    extrude: wholeNumber(
      "pixels",
      "repeat each frame's edge outward, against bleeding; default: the project's, or 0",
      0,
      16,
    ),
    pack: flag("trim the frames, store equal ones once, and pack them tightly", TURNS_IT_OFF),
    zip: flag("also bundle each character's folder as NAME.zip", TURNS_IT_OFF),
    recipe: carriesRecipe,
    gallery: flag("also write gallery.html, a page that shows the characters in motion"),
    prune: flag("delete the untouched outputs of earlier builds that this one does not make"),
    force,
    check: {
      ...flag("write nothing, and fail if any output is missing, stale or left over"),
      excludes: ["watch", "prune", "force"],
    },
  },
  examples: ["build hero --format godot,gif --anims idle,walk", "build --check"],
  activity: "Building",
  run(host, request, { onProgress }) {
    const cache = new BuildCache(host);
    return buildFor(cache, request, { loader: cache.begin(loadOptionsIn(request)), onProgress });
  },
});

type Request = LoadOptions & BuildOptions & { recipes: string[]; format?: string[] };

/** The cache tells one request from another by these, so they hold nothing that leaves the pixels as they are. */
export function loadOptionsIn({
  project,
  template,
  camera,
  anims,
  poses,
  items,
  paintings,
  palette,
}: Request): LoadOptions {
  return { project, template, camera, anims, poses, items, paintings, palette };
}

export async function buildFor(
  cache: BuildCache,
  { recipes, format, ...options }: Request,
  more: BuildOptions & { loader: Loader },
): Promise<Outcome> {
  const formats = format && [...new Set(format)];
  return buildOutcome(await rebuild(cache, recipes, { ...options, formats, ...more }), options.check);
}

/** @param isCheck nothing was written, so the errors say it all. */
export function buildOutcome(result: BuildResult, isCheck = false): Outcome {
  const { characters, props, gallery, removed, errors, warnings } = result;
  const changed = [...characters, ...props].filter((one) => one.changed.length > 0);
  const unchanged = [...characters, ...props].filter((one) => one.changed.length === 0);
  const lines = [
    ...characters
      .filter((one) => changed.includes(one))
      .map(
        ({ name, frames, cell, files }) =>
          `${name}: ${count(frames, "frame")} of ${cell.join("×")} in ${files[0]}`,
      ),
    ...props.filter((one) => changed.includes(one)).map(({ name, files }) => `${name}: props in ${files[0]}`),
    ...removed.map((file) => `deleted ${file}`),
  ];
  const names =
    unchanged.length <= MOST_NAMED ? unchanged.map(({ name }) => name).join(", ") : unchanged.length;
  const summary = unchanged.length > 0 ? [`up to date: ${names}`] : [];
  const outOfDate = changed.length > 0 ? [`out of date: ${changed.map(({ name }) => name).join(", ")}`] : [];
  const next =
    gallery && !isCheck
      ? [
          "",
          `To see them in motion, open ${gallery}`,
          "To change them or dress others, run: npx spriteskin studio",
        ]
      : [];
  return {
    json: result,
    lines: [...(isCheck ? outOfDate : lines), ...summary, ...next],
    errors,
    warnings: foldLeftOvers(warnings),
  };
}

/** One line for a folder of left-overs, since a renamed character leaves dozens. The JSON still has them all. */
function foldLeftOvers(warnings: readonly Problem[]): Problem[] {
  const leftOvers = warnings.filter(({ message }) => message.startsWith("left over"));
  const folders = groupBy(leftOvers, ({ file }) => dirname(file));
  return warnings.flatMap((warning) => {
    const alike = folders.get(dirname(warning.file)) ?? [];
    if (alike.length <= MOST_LEFT_OVERS_NAMED || !alike.includes(warning)) return [warning];
    const message = `${warning.message}, and ${alike.length - 1} more in the same folder`;
    return warning === alike[0] ? [{ ...warning, message }] : [];
  });
}

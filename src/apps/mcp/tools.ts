import { buildTask } from "../../project/tasks/build.ts";
import { checkTask } from "../../project/tasks/check.ts";
import { compareTask } from "../../project/tasks/compare.ts";
import { crowdRecipesTask } from "../../project/tasks/crowd.ts";
import { editTask } from "../../project/tasks/edit.ts";
import { fitTask } from "../../project/tasks/fit.ts";
import { importTask } from "../../project/tasks/import.ts";
import { listTask } from "../../project/tasks/list.ts";
import { motionTask } from "../../project/tasks/motion.ts";
import { usually, wholeNumber } from "../../project/tasks/option.ts";
import { paintExportTask } from "../../project/tasks/paint.ts";
import { propsBuildTask, propsRebaseTask, propsShowTask } from "../../project/tasks/props.ts";
import { queryTask } from "../../project/tasks/query.ts";
import { readTask } from "../../project/tasks/read.ts";
import { reviewTask } from "../../project/tasks/review.ts";
import { rigTasks } from "../../project/tasks/rig.ts";
import { snapTask } from "../../project/tasks/snap.ts";
import { stepTask } from "../../project/tasks/step.ts";
import { tuneTasks } from "../../project/tasks/tune.ts";
import { draftAndRead, importOnePainting, labelOrSwap, render } from "./joined-tasks.ts";
import type { Tool } from "./tool.ts";
import { adapted, byAction } from "./tool.ts";

const page = usually(1, wholeNumber("n", "of a long text or a large picture", 1, 100_000));
const tune = tuneTasks.tasks;

export const TOOLS: Readonly<Record<string, Tool>> = {
  list: {
    description:
      "Names the bundled builds, cameras, moves, postures, characters and mounts, and describes every wardrobe item with its colour slots and stance. Call it before writing a recipe.",
    isReadOnly: true,
    task: { ...listTask, options: { ...listTask.options, long: usually(true, listTask.options.long) } },
  },
  read: {
    description:
      "Lists a folder, gives a text file with line numbers, or shows a picture, enlarged if it is small.",
    isReadOnly: true,
    task: { ...readTask, options: { ...readTask.options, page } },
  },
  edit: {
    description:
      "Creates or changes a .toml, .txt or .md file: a recipe, an item, a prop's pixels, a label file or a review form. Comments and order are kept. Nothing is written if an edit fails or the TOML would not parse. Follow it with `check`.",
    task: editTask,
  },
  check: {
    description:
      "Finds mistakes in recipes, items, templates, rigs, scenes and folders of props, each with its file and line. Errors stop a build. A warning of craft comes once for each cause, with one frame and pixel, which `query` can explain.",
    task: adapted(checkTask, { out: false }),
  },
  render: {
    description:
      "Shows a recipe as an enlarged contact sheet, with a row for each animation and facing, or its dialogue portraits, and can give frames as pixel text. Look after every edit; one or two animations at a time stay legible. For a giant or a rider, name a few facings and give scale 2, or the picture comes in many pieces.",
    task: render,
  },
  query: {
    description:
      "Answers questions about a recipe's pixels. `explain` gives the file and line that painted one. `unused` lists rules that paint nothing. Otherwise it finds the frames with pixels that pass every filter given.",
    task: queryTask,
  },
  review: {
    description:
      "Shows each facing, large and small, with the review questions, and writes a form. Look, fill the form in with `edit`, and call again with `answers`. Do this before `export`: scores cannot count legs.",
    task: reviewTask,
  },
  step: {
    description:
      "Keeps a log of the work. Records the recipe's text, scores and picture, and says what moved since the last step. Call it after each edit, so that a bad one can be undone with `back`.",
    task: stepTask,
  },
  export: {
    description:
      "Writes OUT/NAME/sheet.png and sheet.json for each recipe, with emissive and normal sheets, and files for game engines. The command line calls this `build`.",
    task: adapted(buildTask, { format: "formats" }),
  },
  crowd: {
    description:
      "Writes OUT/member-NNNN/recipe.toml for many different people, or with `herd` for a pack of animals. It draws nothing: `render` a member, and give their folders to `export`.",
    task: crowdRecipesTask,
  },
  rig: {
    description:
      "`copy` puts a bundled rig's text files in a folder, to `edit` into a new creature or build. `bake` writes one build as an ordinary template folder. Neither replaces a file.",
    task: byAction(rigTasks.tasks),
  },
  import: {
    description:
      "Turns an artist's bare, animated figure into a template that recipes can dress, and guesses each pixel's body part. It shows where it took the frames to be: if a cell, a facing or a name is wrong, `edit` OUT/layout.toml and import again. Corrections to files in OUT/labels spread to other frames in the same way. It can take 20 seconds.",
    task: importTask,
  },
  label: {
    description:
      "Shows an imported template's frames beside their body-part labels, with doubtful pixels in red and each label file's name. Correct a label file with `edit`, then `import` again.",
    task: labelOrSwap,
  },
  motion: {
    description:
      "Turns the humanoid clips of a .glb or .gltf file into pose files. Without `out` it lists them. With `out` as the project's `poses` folder, every person gains them, so `render` each afterwards and `edit` what reads badly.",
    task: adapted(motionTask, { clip: "clips" }),
  },
  snap: {
    description:
      "Turns an off-grid picture, such as an image generator's, into true pixels, and shows each figure in reading order. Use it to see which way each faces before `fit`.",
    task: snapTask,
  },
  fit: {
    description:
      "Writes OUT/recipe.toml for the character in a mockup, and records the mockup for `compare`, `tune` and `step`. Its notes say what was guessed. It can take 10 seconds.",
    task: fitTask,
  },
  compare: {
    description:
      "Scores a recipe against its mockup from 0 to 1, and shows the two with a heat map. A low ceiling means that the palette lacks colours; similarity well under the ceiling means that shapes are wrong.",
    task: compareTask,
  },
  tune: {
    description:
      "Searches for changes that bring a recipe nearer its mockup, and writes them only with `apply`. `palette` moves colours, `head` fits head grids, `try` scores a file of candidate rules, `sweep` tries simple shapes everywhere, and `ablate` removes what harms. Searches see only standing frames, so `render` a walk afterwards.",
    task: byAction({
      palette: adapted(tune.palette, { by: "methods" }),
      head: adapted(tune.head, { do: "tools", only: "facings" }),
      try: tune.try,
      sweep: tune.sweep,
      ablate: tune.ablate,
    }),
  },
  paint: {
    description:
      "Finishes single frames that no rule can get right. `export` writes frames for a pixel editor, and shows a PNG. `import` takes them back, and stores what changed since the export as text in paintings/ beside the recipe, which `edit` can also write or change.",
    task: byAction({
      export: adapted(paintExportTask, { out: "file" }),
      import: adapted(importOnePainting, { frame: "address" }),
    }),
  },
  props: {
    description:
      "Works on a set of props and tiles: a folder of palette.toml, props.toml and pixel/NAME.txt (frame 1 is NAME@1.txt), which you draw with `edit`. `show` draws every frame beside a character, `build` packs the atlas, `draft` starts a drawing from a picture and gives its text, and `rebase` carries a redrawn first frame into the others.",
    task: byAction({
      show: adapted(propsShowTask, { names: "only" }),
      build: propsBuildTask,
      draft: adapted(draftAndRead, { picture: "from" }),
      rebase: propsRebaseTask,
    }),
  },
};

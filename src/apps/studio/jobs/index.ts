import type { Job } from "../messages.ts";
import { frameStrip, removePainting, storePaintings, tryPainting } from "./draw-frames.ts";
import { headBoards, paintHeadGrid } from "./draw-heads.ts";
import { exportChoices } from "./export-choices.ts";
import { hasMockup, openExample, openRecipe, saveText, withTemplate, zipWork } from "./files.ts";
import { changeLook } from "./look.ts";
import { explain, preview } from "./preview.ts";
import { addToProject, freeRecipePath } from "./project-list.ts";
import { importedAmong, surveyAround } from "./survey.ts";
import { coatThumbnails, featureThumbnails, itemThumbnails } from "./thumbnails.ts";
import { catalog, featureOffers } from "./wardrobe.ts";

/** All that the page can ask of a worker. A job takes one request, and then a function to report progress to. */
export const JOBS = {
  surveyAround,
  importedAmong,
  openRecipe,
  openExample,
  saveText,
  hasMockup,
  withTemplate,
  zipWork,
  preview,
  explain,
  addToProject,
  freeRecipePath,
  changeLook,
  catalog,
  featureOffers,
  itemThumbnails,
  coatThumbnails,
  featureThumbnails,
  frameStrip,
  removePainting,
  storePaintings,
  tryPainting,
  headBoards,
  paintHeadGrid,
  exportChoices,
  ...lazily(() => import("./portrait.ts"), "portrait"),
  ...lazily(
    () => import("./animate-files.ts"),
    "poseLibrary",
    "startingText",
    "savePose",
    "withPoseFolder",
    "namePoseFolder",
  ),
  ...lazily(() => import("./animate.ts"), "poseFrame", "poseFilm", "warmUpDrag", "checkPoseSources"),
  ...lazily(() => import("./motion.ts"), "motionClips", "motionText"),
  ...lazily(() => import("./import-source.ts"), "openSource", "inspectSource"),
  ...lazily(() => import("./import-run.ts"), "importLosses", "importSource", "applyKeys"),
  ...lazily(() => import("./import-labels.ts"), "openLabels"),
  ...lazily(() => import("./fit.ts"), "snapMockup", "fitToMockup"),
  ...lazily(() => import("./fit-compare.ts"), "compareWithMockup", "answerReview"),
  ...lazily(() => import("./export-build.ts"), "previewBuild", "writeBuild", "shareBuild", "zipBuild"),
  ...lazily(() => import("./export-link.ts"), "takeLink"),
  ...lazily(() => import("./export-unpack.ts"), "takeSheet"),
};

/** Jobs whose module is fetched when one of them is first run, so that a worker starts quickly. */
function lazily<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const jobs = names.map((name) => {
    const job: Job = async (request, onProgress) => ((await load())[name] as Job)(request, onProgress);
    return [name, job];
  });
  return Object.fromEntries(jobs);
}

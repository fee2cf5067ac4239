import { effect } from "@preact/signals";
import { InputError } from "../../../../base/problem.ts";
import type { PoseHome } from "../../../../project/animate/pose-home.ts";
import { quick } from "../../run.ts";
import { ask, withList } from "../../state/dialog.ts";
import { isServed, lookAtFolder } from "../../state/folder.ts";
import { attemptUnasked, tell } from "../../state/notices.ts";
import { recipe, setText as setRecipeText } from "../../state/recipe.ts";
import { unsavedPoses } from "../../state/saving.ts";
import { saves } from "../../state/turns.ts";
import { type OpenPose, poses, unsaved, update } from "./files.ts";
import { isDragging } from "./posing.ts";

const AUTOSAVE_MS = 1000;

/** Makes `build` give a folder's animations to a recipe, or to all of the project's. An open recipe is not saved. */
export async function nameHome(home: PoseHome, recipePath: string): Promise<void> {
  const file = recipe.peek();
  if (home.namedIn === "project" || file.path !== recipePath)
    return quick.run("namePoseFolder", { path: recipePath, home });
  const text = await quick.run("withPoseFolder", { recipe: file, folder: home.folder });
  if (recipe.peek() !== file) return nameHome(home, recipePath);
  setRecipeText(text);
}

/** One that cannot be saved holds up no other, and is returned among the faults. */
async function saveAll(chosen: readonly OpenPose[]): Promise<string[]> {
  const faults = new Map<OpenPose, string>();
  for (const pose of chosen) {
    await saveOne(pose.path).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      faults.set(pose, error.message);
    });
  }
  // One may have had to wait for a change in another, whose frames are `like` its own.
  return faults.size < chosen.length ? saveAll([...faults.keys()]) : [...faults.values()];
}

/** @param overruled their text, which the user has chosen to replace. */
async function saveOne(path: string, overruled?: { text?: string }): Promise<void> {
  const pose = poses.peek().get(path);
  if (!pose) return;
  const { text, home, recipePath } = pose;
  const seen = overruled ? overruled.text : pose.saved;
  const keepsBackup = overruled?.text !== undefined;
  const { held, backup } = await quick.run("savePose", { path, text, seen, keepsBackup, home });
  if (held !== text) return settleConflict(pose, held);
  update(path, { saved: text, home: { ...home, isNamed: true } });
  if (!home.isNamed && home.namedIn === "recipe") await nameHome(home, recipePath);
  const namer = home.namedIn === "project" ? "spriteskin.toml" : recipePath;
  if (backup) tell(backup, { stays: true });
  else if (!home.isNamed) tell(`Saved ${path}. ${namer} now names that folder as its \`poses\`.`);
}

async function settleConflict({ path, saved }: OpenPose, theirs: string | undefined): Promise<void> {
  const what =
    saved === undefined
      ? "is there already"
      : `was ${theirs === undefined ? "deleted" : "changed"} outside the studio`;
  const answers = theirs === undefined ? ["Write it again"] : ["Load theirs", "Overwrite with mine"];
  const answer = await ask("Which do you keep?", `${path} ${what}.`, answers);
  if (answer === "Load theirs") update(path, { text: theirs, saved: theirs });
  else if (answer !== undefined) await saveOne(path, { text: theirs });
}

async function save(): Promise<void> {
  const faults = await saveAll(unsaved.peek());
  if (faults.length > 0) throw new Error(withList("An animation with errors is not saved:", faults));
}

effect(() => {
  unsavedPoses.value = unsaved.value.length > 0 ? { save } : undefined;
});

// In the browser there is no other place for the work to be. But a bundled animation is replaced only when asked.
effect(() => {
  const due = (): OpenPose[] =>
    unsaved.value.filter(({ saved, bundled }) => saved !== undefined || bundled === undefined);
  if (isServed.value || isDragging.value || due().length === 0) return undefined;
  const autosave = (): unknown => attemptUnasked(() => saves.take(() => saveAll(due())).then(lookAtFolder));
  const timer = setTimeout(autosave, AUTOSAVE_MS);
  return () => clearTimeout(timer);
});

import { join } from "node:path";
import { mapValues } from "../../base/lists.ts";
import { InputError, type Problem } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { FittableBuild } from "../../mockup/fitting/body.ts";
import { type Fit, fitMockup } from "../../mockup/fitting/fit.ts";
import { repeatNotes, withoutRepeats } from "../../mockup/repeated-views.ts";
import { AS_THE_RECIPE } from "../../mockup/settings.ts";
import { tallestView } from "../../mockup/views.ts";
import { lockRecipeText } from "../../recipe/edit/lock.ts";
import type { Item } from "../../recipe/model.ts";
import { isInnate } from "../../recipe/slots.ts";
import { Composer } from "../../rig/compose.ts";
import type { Rig } from "../../rig/model.ts";
import type { PoseFile } from "../../rig/pose/model.ts";
import type { CameraName } from "../../template/camera.ts";
import { withFaces } from "../../template/faces.ts";
import type { Facing } from "../../template/facing.ts";
import type { Proportions } from "../../template/proportions.ts";
import { standingAnimation } from "../../template/steps.ts";
import type { Host } from "../host/host.ts";
import { projectBuild, requireHumanoid } from "../loading/humanoids.ts";
import { Loader } from "../loading/loader.ts";
import { pathToWrite, RECIPE_FILE } from "../loading/recipes.ts";
import { bundledRig, loadRigTemplate } from "../loading/rig-templates.ts";
import { humanoidBuildNames, isRigReference, mannequinFolder } from "../loading/rigs.ts";
import { templateNamed } from "../loading/template-names.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { startFile } from "../writing/edits.ts";
import { recordMockup } from "./compare-files.ts";
import { readMockup } from "./mockup.ts";

export interface FitOptions extends Pick<LoadOptions, "project" | "palette"> {
  readonly out: string;
  /** The figures' facings, in reading order. */
  readonly views?: readonly string[];
  /** A bundled build, a rig or a template's folder. Default: whichever bundled build suits the mockup. */
  readonly template?: string;
  readonly force?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Fits a recipe to a picture, and writes it into a folder with a record of the picture for `compare`. */
export async function fitPicture(
  host: Host,
  mockupPath: string,
  options: FitOptions,
): Promise<Fit & { file: string; warnings: Problem[] }> {
  const file = join(options.out, RECIPE_FILE);
  if (host.isFile(file) && !options.force)
    throw new InputError({
      file,
      message: "this recipe already exists; choose another --out, or add --force, which keeps a backup",
    });

  const loader = new Loader(host, { project: options.project, palette: options.palette });
  const palette = await loader.palette();
  const builds = await buildsFor(
    host,
    options.template ? templateNamed(host, options.template) : await projectBuild(loader),
    file,
    options,
    loader.settings.project?.keys.camera,
  );
  const named = options.views;
  const mockup = await readMockup(host, mockupPath, named && withoutRepeats(named));
  const views = mockup.views.map((view, position) => ({
    ...view,
    facing: (named?.[position] as Facing | undefined) ?? view.facing,
  }));
  const fit = fitMockup({
    views,
    mayGuessFacings: named === undefined,
    builds,
    file: mockupPath,
    // An artist's template has a face of its own, which is copied where the mockup's differs.
    items: fittableItems(loader).filter((item) => builds[0].isRig || !isInnate(item)),
    onProgress: options.onProgress,
  });
  const recipe = palette ? lockRecipeText(fit.recipe, palette) : fit.recipe;
  // The recipe goes last, since a rerun stops at one that exists.
  recordMockup(host, file, {
    file: pathToWrite(host, file, mockupPath),
    views: withoutRepeats(fit.facings) as Facing[],
    height: fit.method === "likeness" ? AS_THE_RECIPE : tallestView(mockup.views),
  });
  const warnings = startFile(host, file, recipe, options.force);
  return {
    ...fit,
    recipe,
    file,
    warnings,
    notes: [...mockup.notes, ...repeatNotes(fit.facings), ...fit.notes],
  };
}

/** The project's items and the bundled ones, with the features of faces. */
export function fittableItems(loader: Loader): Item[] {
  const folders = loader.itemFolders();
  return [...loader.wardrobe.all(folders), ...loader.wardrobe.features(folders)];
}

/**
 * The bundled builds, the default first, or else the one named. Only their first standing pose is
 * composed, since a fit tries dozens.
 */
export function bundledBuilds(host: Host, only?: string, camera?: CameraName): FittableBuild[] {
  const whole = bundledRig(host, mannequinFolder(host));
  const standing = standingAnimation(whole.poses).name;
  const firstFrames = (poses: readonly PoseFile[]): PoseFile[] =>
    poses
      .filter(({ name }) => name === standing)
      .map((file) => ({ ...file, frames: file.frames.slice(0, 1) }));
  const stances = mapValues(whole.stances, (stance) => ({ ...stance, poses: firstFrames(stance.poses) }));
  const rig: Rig = { ...whole, stances, poses: firstFrames(whole.poses) };
  return humanoidBuildNames(host)
    .filter((name) => name === (only ?? name))
    .map((name) => {
      const composers = new Map<string, Composer>();
      const composerFor = (proportions: Proportions): Composer =>
        remembered(
          composers,
          JSON.stringify(proportions),
          () => new Composer(rig, name, { proportions, camera }),
        );
      return {
        name,
        isRig: true,
        templateFor: (proportions, hands) => withFaces(composerFor(proportions).compose({ hands })),
      };
    });
}

async function buildsFor(
  host: Host,
  reference: string | undefined,
  recipeFile: string,
  options: FitOptions,
  camera: CameraName | undefined,
): Promise<FittableBuild[]> {
  if (reference === undefined) return bundledBuilds(host, undefined, camera);
  if (humanoidBuildNames(host).includes(reference)) return bundledBuilds(host, reference, camera);
  const template = await requireHumanoid(host, "fit", reference, options);
  const name = pathToWrite(host, recipeFile, reference);
  if (isRigReference(host, reference))
    return [
      {
        name,
        isRig: true,
        templateFor: (proportions, hands) => loadRigTemplate(host, reference, { proportions, camera, hands }),
      },
    ];
  return [{ name, isRig: false, templateFor: () => template }];
}

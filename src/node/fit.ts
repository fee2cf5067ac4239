import { join } from "node:path";
import type { Build } from "../fit/fitting/body.ts";
import { type Fit, fitMockup } from "../fit/fitting/fit.ts";
import { tallestView } from "../fit/views.ts";
import { InputError } from "../input/problem.ts";
import { composeTemplate } from "../rig/compose.ts";
import { type Rig, readRig } from "../rig/read-rig.ts";
import { FACINGS, type Facing, facingAtYaw, isFacing, yawOf } from "../template/facing.ts";
import { standingAnimation } from "../template/steps.ts";
import { recordMockup } from "./compare-files.ts";
import { isFile, writeFile } from "./files.ts";
import { Loader } from "./loader.ts";
import { readMockup } from "./mockup.ts";
import { pathToWrite, RECIPE_FILE } from "./recipes.ts";
import { BUNDLED_RIG, bundledBuildNames, isRigReference, loadRigTemplate, readRigFiles } from "./rigs.ts";
import { Wardrobe } from "./wardrobe.ts";

export interface FitOptions {
  readonly out: string;
  /** The figures' facings, in reading order. */
  readonly views?: readonly string[];
  /** A bundled build, a rig or a template's folder. Default: whichever bundled build suits the mockup. */
  readonly template?: string;
  readonly force?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Fits a recipe to a picture, and writes it into a folder with a record of the picture for `compare`. */
export async function fitPicture(mockupPath: string, options: FitOptions): Promise<Fit & { file: string }> {
  const file = join(options.out, RECIPE_FILE);
  if (isFile(file) && !options.force)
    throw new InputError({
      file,
      message: "this recipe already exists; choose another --out, or add --force",
    });

  const builds = await buildsFor(options.template, file);
  const named = options.views;
  const mockup = await readMockup(mockupPath, named && withoutRepeats(named));
  const views = mockup.views.map((view, position) => ({
    ...view,
    facing: (named?.[position] as Facing | undefined) ?? view.facing,
  }));
  const fit = fitMockup({
    views,
    mayGuessFacings: named === undefined,
    builds,
    file: mockupPath,
    items: new Wardrobe().all(),
    onProgress: options.onProgress,
  });
  writeFile(file, fit.recipe);
  recordMockup(file, {
    file: pathToWrite(file, mockupPath),
    views: withoutRepeats(fit.facings) as Facing[],
    height: fit.method === "likeness" ? undefined : tallestView(mockup.views),
  });
  return { ...fit, file, notes: [...mockup.notes, ...fit.notes] };
}

/** The bundled builds, the default first. Only their first standing pose is composed, since a fit tries dozens. */
export function bundledBuilds(): Build[] {
  const whole = readRig(readRigFiles(BUNDLED_RIG));
  const standing = standingAnimation(whole.poses);
  const rig: Rig = { ...whole, poses: [{ ...standing, frames: standing.frames.slice(0, 1) }] };
  return bundledBuildNames().map((name) => ({
    name,
    isRig: true,
    templateFor: (proportions) => composeTemplate(rig, name, proportions),
  }));
}

/** A fit can use two pictures of one facing, but other commands cannot, so to them the second is its nearest free one. */
function withoutRepeats(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name, position) => {
    if (!isFacing(name) || names.indexOf(name) === position) return name;
    const nearestFirst = FACINGS.flatMap((_, steps) =>
      [1, -1].map((way) => facingAtYaw(yawOf(name) + way * 45 * steps)),
    );
    const free = nearestFirst.find((facing) => !taken.has(facing)) ?? name;
    taken.add(free);
    return free;
  });
}

async function buildsFor(reference: string | undefined, recipeFile: string): Promise<Build[]> {
  if (reference === undefined) return bundledBuilds();
  if (bundledBuildNames().includes(reference))
    return bundledBuilds().filter(({ name }) => name === reference);
  const name = pathToWrite(recipeFile, reference);
  if (isRigReference(reference))
    return [{ name, isRig: true, templateFor: (proportions) => loadRigTemplate(reference, { proportions }) }];
  const template = await new Loader({ template: reference }).template();
  return [{ name, isRig: false, templateFor: () => template }];
}

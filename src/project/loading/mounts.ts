import { emptyReport, InputError, type Problem, type Report } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Located, Recipe } from "../../recipe/model.ts";
import type { Rig } from "../../rig/model.ts";
import { proportionsFor } from "../../rig/shape/physique.ts";
import type { Outfit } from "../../skin/compile.ts";
import { dressMount } from "../../skin/mount.ts";
import type { CameraName } from "../../template/camera.ts";
import { FACINGS } from "../../template/facing.ts";
import type { Mount } from "../../template/model.ts";
import { RIDDEN, riddenAnimations, SADDLE } from "../../template/mount.ts";
import { PROPORTION_RANGES } from "../../template/proportions.ts";
import { distinctFramesOf } from "../../template/steps.ts";
import type { SheetRecipe } from "../carried/read.ts";
import type { OutfitSources } from "../carried/write.ts";
import type { Host } from "../host/host.ts";
import type { Settings } from "../settings/settings.ts";
import type { RecipeFinder } from "./find-recipe.ts";
import { isBundledRecipe, recipeName } from "./recipes.ts";

/** The share of a rider's extra scale that their mount takes. It is less than all, since large builds keep the usual head. */
const GROWTH = 0.8;

/** What a mount is drawn to suit: its rider's camera, and the scale of their build. */
export interface Seat {
  readonly camera: CameraName;
  readonly scale: number;
}

/** What is needed here of the class of this name, which itself needs this file. */
interface Loader {
  readonly host: Host;
  readonly sources: Set<string>;
  readonly settings: Settings;
  readonly recipes: RecipeFinder;
  forMounts(seat: Seat): Loader;
  adopt(sheet: SheetRecipe): string;
  sheetOf(recipe: Recipe): SheetRecipe | undefined;
  read(path: string): TextFile;
  readLineage(file: TextFile, report: Report): Recipe;
  load(file: TextFile, report: Report): Promise<Outfit>;
  sourcesOf(outfit: Outfit): OutfitSources;
}

/** A recipe that is ridden, with the loader that read it. */
export interface LoadedMount {
  readonly loader: Loader;
  readonly outfit: Outfit;
  readonly mount: Mount;
  readonly warnings: readonly Problem[];
}

/** Finds the recipes that are ridden, and dresses each one once for a seat. */
export class MountLoader {
  private readonly riders: Loader;
  private readonly loaders = new Map<string, Loader>();
  private readonly loading = new Map<string, Promise<LoadedMount>>();
  private readonly loaded = new Map<Mount, LoadedMount>();

  constructor(riders: Loader) {
    this.riders = riders;
  }

  /** @param name the rider's `mount`. */
  async load(rider: Recipe, name: Located<string>, seat: Seat, report: Report): Promise<Mount> {
    const { riders } = this;
    const sheet = riders.sheetOf(rider);
    const isCarried = sheet?.path === name.place.file;
    // One that a sheet carries has grown already.
    const scale = isCarried ? 1 : seat.scale;
    const key = `${seat.camera} ${scale}`;
    const loader = remembered(this.loaders, key, () => riders.forMounts({ ...seat, scale }));
    const path = isCarried ? loader.adopt(sheet.mount()) : riders.recipes.parent(name);
    try {
      const loaded = await riders.host.remembered(this.loading, `${key} ${path}`, () =>
        loadMount(loader, path, isCarried ? name.value : recipeName(loader.host, path), name),
      );
      this.loaded.set(loaded.mount, loaded);
      // The rider's sheet says which frames it lacks.
      if (!isCarried) report.warnings.push(...loaded.warnings);
      return loaded.mount;
    } finally {
      for (const source of isCarried ? [] : loader.sources) riders.sources.add(source);
      for (const place of isCarried ? [] : loader.settings.sought) riders.settings.sought.add(place);
    }
  }

  behind(mount: Mount): LoadedMount | undefined {
    return this.loaded.get(mount);
  }
}

/** A rider without the moves and poses that its parents have for going on foot. */
export function asRider(recipe: Recipe): Recipe {
  const { mount, lineage, moves, poses } = recipe;
  if (!mount) return recipe;
  const isRiders = ({ place }: Located<string>): boolean =>
    lineage.indexOf(place.file) <= lineage.indexOf(mount.place.file);
  return { ...recipe, moves: moves?.filter(isRiders), poses: poses && isRiders(poses) ? poses : undefined };
}

/** A mount in its rig's posture for being ridden, and grown for a large rider unless the user has given it a size. */
export function asMount(host: Host, recipe: Recipe, rig: Rig, riderScale: number): Recipe {
  const { path, proportions, writtenProportions } = recipe;
  const ridden = Object.hasOwn(rig.postures, RIDDEN) ? { value: RIDDEN, place: { file: path } } : undefined;
  const sizedIn = writtenProportions.get("size")?.keyPlace.file;
  const isFree = sizedIn === undefined || isBundledRecipe(host, sizedIn);
  const grows = riderScale > 1 && isFree && proportionsFor(rig.skeleton).includes("size");
  const grown = (proportions.size ?? 1) * (1 + (riderScale - 1) * GROWTH);
  const size = Math.min(PROPORTION_RANGES.size[1], Math.round(100 * grown) / 100);
  return {
    ...recipe,
    posture: recipe.posture ?? ridden,
    proportions: grows ? { ...proportions, size } : proportions,
  };
}

async function loadMount(
  loader: Loader,
  path: string,
  name: string,
  { value, place }: Located<string>,
): Promise<LoadedMount> {
  const refusal = (why: string): InputError =>
    new InputError({ ...place, message: `\`${value}\` cannot be ridden, since ${why}` });
  const file = loader.read(path);
  if (loader.readLineage(file, emptyReport()).mount) throw refusal("it has a `mount` of its own");

  const report = emptyReport();
  const outfit = await loader.load(file, report);
  const { template } = outfit;
  const animations = riddenAnimations(template.animations);
  if (distinctFramesOf({ animations }).some(({ anchors }) => !anchors[SADDLE]))
    throw refusal(
      `its template \`${template.name}\` has no \`${SADDLE}\` anchor; name a recipe such as \`bay-horse\`, or add that anchor to its rig`,
    );
  const partial = animations.find(({ strips }) => strips.length < FACINGS.length);
  if (partial) throw refusal(`its \`${partial.name}\` lacks some of the eight facings`);
  return { loader, outfit, mount: dressMount(outfit, name), warnings: report.warnings };
}

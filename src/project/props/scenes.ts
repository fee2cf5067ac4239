import { dirname } from "node:path";
import { cheapest } from "../../base/lists.ts";
import { collecting, InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { AtlasJson } from "../../props/atlas-json.ts";
import { readScene } from "../../props/scene.ts";
import type { Scene } from "../../props/scene-model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { animationNamesOf } from "../../template/steps.ts";
import { bundledCrowdRules } from "../crowd-plan.ts";
import type { Host } from "../host/host.ts";
import type { Loader } from "../loading/loader.ts";
import { projectProps } from "../settings/contents.ts";
import { buildProps, isPropsFolder } from "./sets.ts";

export function rooftopProps(host: Host): string {
  return host.packagePath("assets", "props", "rooftop");
}

/** The props of a scene that is given none: the set that it lies in, or the best fit of the project's and the rooftop's. */
export function propsOfScene({ host, settings }: Loader, path: string): string {
  if (isPropsFolder(host, dirname(path))) return dirname(path);
  const own = settings.project ? [...projectProps(settings.project).values()] : [];
  if (own.length === 0) return rooftopProps(host);
  for (const folder of own) settings.sought.add(folder);
  return cheapest([...own, rooftopProps(host)], (folder) => {
    const problems: Problem[] = [];
    collecting(problems, () => readScene(host.readText(path), buildProps(host, folder).json));
    return problems.length;
  });
}

/** As `readScene`, and its crowd's theme is checked too. */
export function loadScene(host: Host, file: TextFile, atlas: AtlasJson, warnings?: Problem[]): Scene {
  const scene = readScene(file, atlas, warnings);
  const { theme } = scene.crowd;
  const themes = Object.keys(bundledCrowdRules(host).themes ?? {});
  if (theme === undefined || themes.includes(theme)) return scene;
  throw new InputError(parseToml(file).problemAt(["crowd", "theme"], unknownName("theme", theme, themes)));
}

/**
 * The outfit of each of a scene's animals. Those of one recipe share one.
 * @throws InputError if a recipe is missing or broken, or lacks an animation that its `rests` name.
 */
export async function loadAnimals(
  { animals }: Scene,
  source: TextFile,
  loader: Loader,
  load: (path: string) => Promise<Outfit>,
): Promise<Outfit[]> {
  const document = parseToml(source);
  const problems: Problem[] = [];
  const kinds = new Map<string, Outfit>();
  const outfits: Outfit[] = [];
  for (const [index, { recipe: value, rests = {} }] of animals.entries()) {
    const place = document.placeOf(["animals", index, "recipe"]);
    const path = collecting(problems, () => loader.recipes.written({ value, place }));
    if (path === undefined) continue;
    const outfit = kinds.get(path) ?? (await load(path));
    kinds.set(path, outfit);
    outfits.push(outfit);

    const known = animationNamesOf(outfit.template.animations);
    for (const name of Object.keys(rests).filter((rest) => !known.includes(rest))) {
      const place = document.placeOfKey(["animals", index, "rests", name]);
      problems.push({ ...place, message: unknownName("animation", name, known) });
    }
  }
  throwIfAny(problems);
  return outfits;
}

import { basename, dirname } from "node:path";
import type { Problem } from "../../base/problem.ts";
import { InputError, type Place } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { unknownName } from "../../base/suggest.ts";
import type { Located, Recipe } from "../../recipe/model.ts";
import { requestOf, stanceOf } from "../../skin/rig-request.ts";
import type { CameraName } from "../../template/camera.ts";
import type { Template } from "../../template/model.ts";
import type { SheetRecipe } from "../carried/read.ts";
import type { Host } from "../host/host.ts";
import { DEFAULT_TEMPLATE } from "../settings/project.ts";
import type { Settings } from "../settings/settings.ts";
import { isSheetPath } from "./recipes.ts";
import { RigBuild } from "./rig-templates.ts";
import { bundledBuildNames, isRigReference } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";
import { isBundledTemplate, templateNamed } from "./template-names.ts";

/** Finds the template that a recipe dresses, and loads each one once. */
export class TemplateLoader {
  private readonly host: Host;
  private readonly settings: Settings;
  private readonly sheetOf: (recipe: Recipe) => SheetRecipe | undefined;
  private readonly builds = new Map<string, RigBuild>();
  private readonly templates = new Map<string, Promise<Template>>();

  /** @param sheetOf gives the sheet that a recipe was read from, or that it extends. */
  constructor(settings: Settings, sheetOf: (recipe: Recipe) => SheetRecipe | undefined) {
    this.host = settings.host;
    this.settings = settings;
    this.sheetOf = sheetOf;
  }

  /** The least specific first. A sheet has its project's poses inside it already. */
  poseFolders(recipe?: Recipe): string[] {
    const { settings } = this;
    const { reference } = this.templateReference(recipe);
    const shared = recipe && isSheetPath(recipe.path) ? [] : (settings.project?.posesFor(reference) ?? []);
    for (const folder of shared) settings.sources.add(folder);
    return [
      ...shared,
      ...settings.folders(recipe?.poses ? [recipe.poses] : [], settings.options.poses).toReversed(),
    ];
  }

  /** The option's, the recipe's or the project's. The last is not for a sheet, nor for what is drawn already. */
  cameraOf(recipe?: Recipe): Located<CameraName> | undefined {
    const { options, project } = this.settings;
    const { reference } = this.templateReference(recipe);
    if (options.camera) return { value: options.camera, place: { file: recipe?.path ?? reference } };
    if (recipe?.camera || (recipe && this.sheetOf(recipe))) return recipe.camera;
    const isRig = isBundledTemplate(this.host, reference) || isRigReference(this.host, reference);
    const value = isRig ? project?.keys.camera : undefined;
    return project && value && { value, place: project.placeOf("camera") };
  }

  /** With no recipe, the template that the options or the project name, in its usual proportions and stance. */
  async templateOf(recipe?: Recipe, warnings: Problem[] = []): Promise<Template> {
    const { host } = this;
    const { reference, place } = this.templateReference(recipe);
    const isBundled = isBundledTemplate(host, reference);
    const camera = this.cameraOf(recipe);
    if (!isBundled) this.settings.sources.add(reference);

    if (isBundled || isRigReference(host, reference)) {
      const options = { poseFolders: this.poseFolders(recipe), poses: recipe && this.sheetOf(recipe)?.poses };
      const key = JSON.stringify([reference, options]);
      const build = remembered(this.builds, key, () => new RigBuild(host, reference, options));
      const template = build.ask({ ...(recipe && requestOf(recipe)), camera: camera?.value });
      if (recipe) warnings.push(...refusedRequests(recipe, build, place));
      return template;
    }
    if (!isTemplateFolder(host, reference))
      throw new InputError({ ...place, message: whyNoTemplate(host, reference) });
    if (recipe && (Object.keys(recipe.proportions).length > 0 || recipe.poses))
      warnings.push({
        ...place,
        message: "`proportions` and `poses` need a rig, so this template ignores them",
      });
    const drawn = await remembered(this.templates, reference, () =>
      loadTemplateFolder(host, reference, warnings),
    );
    if (camera && camera.value !== drawn.camera.name)
      throw new InputError({ ...camera.place, message: whyNoCamera(drawn, camera.value) });
    return drawn;
  }

  templateReference(recipe?: Recipe): { reference: string; place: Place } {
    const { host, settings } = this;
    const given = settings.options.template;
    if (given !== undefined) return { reference: templateNamed(host, given), place: { file: given } };
    if (recipe?.template) {
      const { value, place } = recipe.template;
      return { reference: templateNamed(host, value, dirname(place.file)), place };
    }
    const usual = { reference: DEFAULT_TEMPLATE, place: { file: recipe?.path ?? DEFAULT_TEMPLATE } };
    return (recipe && this.sheetOf(recipe)?.bundledTemplate()) ?? settings.defaultTemplate() ?? usual;
  }
}

function refusedRequests(recipe: Recipe, build: RigBuild, place: Place): Problem[] {
  const stance = stanceOf(recipe);
  const problems: Problem[] = [];
  if (Object.keys(recipe.proportions).length > 0 && !build.rig.skeleton.spine)
    problems.push({ ...place, message: "`proportions` are a mannequin's, so this template ignores them" });
  if (stance && !Object.hasOwn(build.rig.stances, stance.value)) {
    const message = `the rig has no folder \`stances/${stance.value}\`, so the figure keeps its usual poses`;
    problems.push({ ...stance.place, message });
  }
  return problems;
}

function whyNoCamera({ name }: Template, camera: CameraName): string {
  const reason = `\`${name}\` is an imported template, whose frames are already drawn and cannot be posed again`;
  const remedy = `ask for no camera, or use a rig such as \`${DEFAULT_TEMPLATE}\``;
  return `the ${camera} camera needs a rig, but ${reason}; ${remedy}`;
}

function whyNoTemplate(host: Host, reference: string): string {
  if (host.isFolder(reference))
    return `\`${reference}\` has no template.toml; \`spriteskin import\` makes a template`;
  if (/\.(png|ase|aseprite)$/i.test(reference))
    return "a template is a folder; make one with `spriteskin import`";
  return `there is no folder \`${reference}\`, and it is an ${unknownName("template", basename(reference), bundledBuildNames(host))}`;
}

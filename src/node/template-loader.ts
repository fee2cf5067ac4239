import { basename, dirname } from "node:path";
import type { Problem } from "../input/problem.ts";
import { InputError, type Place, type Report } from "../input/problem.ts";
import { remembered } from "../input/remembered.ts";
import { unknownName } from "../input/suggest.ts";
import type { Recipe } from "../recipe/model.ts";
import { requestOf, stanceOf } from "../skin/rig-request.ts";
import type { Template } from "../template/model.ts";
import type { SheetRecipe } from "./carried/read.ts";
import { isFolder } from "./files.ts";
import { DEFAULT_TEMPLATE } from "./project/project.ts";
import type { Settings } from "./project/settings.ts";
import { isSheetPath } from "./recipes.ts";
import { RigBuild } from "./rig-templates.ts";
import { bundledBuildNames, isRigReference } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";
import { isBundledTemplate, templateNamed } from "./template-names.ts";

/** Finds the template that a recipe dresses, and loads each one once. */
export class TemplateLoader {
  private readonly settings: Settings;
  private readonly sheetOf: (recipe: Recipe) => SheetRecipe | undefined;
  private readonly builds = new Map<string, RigBuild>();
  private readonly templates = new Map<string, Promise<Template>>();

  /** @param sheetOf gives the sheet that a recipe was read from, or that it extends. */
  constructor(settings: Settings, sheetOf: (recipe: Recipe) => SheetRecipe | undefined) {
    this.settings = settings;
    this.sheetOf = sheetOf;
  }

  /** The least specific first. A sheet has its project's poses inside it already. */
  poseFolders(recipe: Recipe): string[] {
    const { reference } = this.templateReference(recipe);
    const shared = isSheetPath(recipe.path) ? [] : (this.settings.project?.posesFor(reference) ?? []);
    for (const folder of shared) this.settings.sources.add(folder);
    return [
      ...shared,
      ...this.settings.folders(recipe.poses ? [recipe.poses] : [], this.settings.options.poses).toReversed(),
    ];
  }

  async templateOf(recipe: Recipe, report: Report): Promise<Template> {
    const { reference, place } = this.templateReference(recipe);
    const isBundled = isBundledTemplate(reference);
    if (!isBundled) this.settings.sources.add(reference);

    if (isBundled || isRigReference(reference)) {
      const options = { poseFolders: this.poseFolders(recipe), poses: this.sheetOf(recipe)?.poses };
      const build = remembered(
        this.builds,
        JSON.stringify([reference, options]),
        () => new RigBuild(reference, options),
      );
      const template = build.ask(requestOf(recipe));
      report.warnings.push(...refusedRequests(recipe, build, place));
      return template;
    }
    if (!isTemplateFolder(reference)) throw new InputError({ ...place, message: whyNoTemplate(reference) });
    if (Object.keys(recipe.proportions).length > 0 || recipe.poses) {
      report.warnings.push({
        ...place,
        message: "`proportions` and `poses` need a rig, so this template ignores them",
      });
    }
    return remembered(this.templates, reference, () => loadTemplateFolder(reference, report.warnings));
  }

  templateReference(recipe: Recipe): { reference: string; place: Place } {
    const { template, path } = recipe;
    const given = this.settings.options.template;
    if (given !== undefined) return { reference: templateNamed(given), place: { file: given } };
    if (!template)
      return (
        this.sheetOf(recipe)?.bundledTemplate() ??
        this.settings.defaultTemplate() ?? { reference: DEFAULT_TEMPLATE, place: { file: path } }
      );
    return { reference: templateNamed(template.value, dirname(template.place.file)), place: template.place };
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

function whyNoTemplate(reference: string): string {
  if (isFolder(reference))
    return `\`${reference}\` has no template.toml; \`spriteskin import\` makes a template`;
  if (/\.(png|ase|aseprite)$/i.test(reference))
    return "a template is a folder; make one with `spriteskin import`";
  return `there is no folder \`${reference}\`, and it is an ${unknownName("template", basename(reference), bundledBuildNames())}`;
}

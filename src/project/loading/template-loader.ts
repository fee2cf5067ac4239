import { basename, dirname } from "node:path";
import { groupBy } from "../../base/lists.ts";
import {
  collecting,
  InputError,
  type Place,
  type Problem,
  type Report,
  throwIfAny,
} from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { TextFile } from "../../base/text-file.ts";
import { defaultPlace, withBareSkin } from "../../recipe/bare-skin.ts";
import type { Item, Located, Recipe, Worn } from "../../recipe/model.ts";
import { HELD } from "../../recipe/slots.ts";
import { requestOf } from "../../skin/rig-request.ts";
import { type CameraName, TOP_DOWN } from "../../template/camera.ts";
import type { Mount, Template } from "../../template/model.ts";
import { UPRIGHT } from "../../template/request.ts";
import { animationNamesOf } from "../../template/steps.ts";
import type { SheetRecipe } from "../carried/read.ts";
import type { Host } from "../host/host.ts";
import { DEFAULT_TEMPLATE } from "../settings/project.ts";
import type { Settings } from "../settings/settings.ts";
import { asMount, type Seat } from "./mounts.ts";
import { isSheetPath } from "./recipes.ts";
import { checkAsks, movesOf, whyNotImported } from "./rig-asks.ts";
import { RigBuild } from "./rig-templates.ts";
import { bundledBuildNames, isRigReference } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";
import { isBundledTemplate, templateNamed } from "./template-names.ts";

type FindMount = (name: Located<string>, seat: Seat) => Promise<Mount>;

/** Finds the template that a recipe dresses, and loads each one once. */
export class TemplateLoader {
  private readonly host: Host;
  private readonly settings: Settings;
  private readonly sheetOf: (recipe: Recipe) => SheetRecipe | undefined;
  private readonly riderScale?: number;
  private readonly builds = new Map<string, RigBuild>();
  private readonly templates = new Map<string, Promise<{ drawn: Template; odd: readonly Problem[] }>>();

  /**
   * @param sheetOf gives the sheet that a recipe was read from, or that it extends.
   * @param riderScale where the recipes are mounts, the scale of their rider's build.
   */
  constructor(settings: Settings, sheetOf: (recipe: Recipe) => SheetRecipe | undefined, riderScale?: number) {
    this.host = settings.host;
    this.settings = settings;
    this.sheetOf = sheetOf;
    this.riderScale = riderScale;
  }

  /** The least specific first. A sheet has its project's poses inside it already, and they are not for a rider. */
  poseFolders(recipe?: Recipe): string[] {
    const { settings } = this;
    const { reference } = this.templateReference(recipe);
    const isApart = recipe && (isSheetPath(recipe.path) || recipe.mount);
    const shared = isApart ? [] : (settings.project?.posesFor(reference) ?? []);
    for (const folder of shared) settings.sources.add(folder);
    return [
      ...shared,
      ...settings.folders(recipe?.poses ? [recipe.poses] : [], settings.options.poses).toReversed(),
    ];
  }

  /** Those of the sheet that a recipe is or extends, unless the recipe rides and the sheet goes on foot. */
  carriedPoses(recipe?: Recipe): TextFile[] {
    const sheet = recipe && this.sheetOf(recipe);
    return sheet && (!recipe.mount || sheet.carried.mount) ? sheet.poses : [];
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

  /** The recipe with all that is asked of its rig written into it: the camera, the moves, and the tools of those. */
  completed(written: Recipe, findItem: (name: Located<string>) => Item, report: Report): Recipe {
    const { host, riderScale } = this;
    const seen = { ...written, camera: this.cameraOf(written) };
    const build = this.buildOf(seen);
    if (!build) return seen;
    const recipe = riderScale === undefined ? seen : asMount(host, seen, build.rig, riderScale);
    const moves = movesOf(
      recipe,
      build.rig,
      this.settings,
      this.sheetOf(recipe) !== undefined,
      report.errors,
    );
    const { place } = this.templateReference(recipe);
    checkAsks(recipe, build.rig, place, report);

    const uses = groupBy(build.toolsOf(requestOf({ ...recipe, moves })), ({ tool }) => tool.value);
    const tools = [...uses].flatMap(([value, own]): Worn[] => {
      const [{ tool }] = own;
      const at = tool.place.file === "" ? place : tool.place;
      const item = collecting(report.errors, () => findItem({ value, place: at }));
      const anims = own.map(({ animation }) => animation);
      return item
        ? [{ item, slot: HELD, side: item.side, colors: new Map(), anims, place: defaultPlace(recipe) }]
        : [];
    });
    return tools.length === 0
      ? { ...recipe, moves }
      : withBareSkin({ ...recipe, moves, wear: [...recipe.wear, ...tools] });
  }

  /** With no recipe, the template that the options or the project name, in its usual proportions and stance. */
  async templateOf(recipe?: Recipe, warnings: Problem[] = [], findMount?: FindMount): Promise<Template> {
    const { host } = this;
    const { reference, place } = this.templateReference(recipe);
    const camera = this.cameraOf(recipe);
    const build = this.buildOf(recipe);
    if (build) {
      const name = build.rig.riding && recipe?.mount;
      const seat = { camera: camera?.value ?? TOP_DOWN.name, scale: build.scale };
      const mount = name && (await findMount?.(name, seat));
      return build.ask({ ...(recipe && requestOf(recipe)), camera: camera?.value }, mount);
    }
    if (!isTemplateFolder(host, reference))
      throw new InputError({ ...place, message: whyNoTemplate(host, reference) });
    if (recipe && (Object.keys(recipe.proportions).length > 0 || recipe.poses))
      warnings.push({
        ...place,
        message: "`proportions` and `poses` need a rig, so this template ignores them",
      });
    const { drawn, odd } = await host.remembered(this.templates, reference, async () => {
      const odd: Problem[] = [];
      return { drawn: await loadTemplateFolder(host, reference, odd), odd };
    });
    // Every wearer is told, since a build may take the first one from its cache, or leave it out.
    warnings.push(...odd);
    throwIfAny(refusedAsks(drawn, camera, recipe));
    return drawn;
  }

  /** Undefined if the template is an artist's. */
  private buildOf(recipe?: Recipe): RigBuild | undefined {
    const { host } = this;
    const { reference } = this.templateReference(recipe);
    const isBundled = isBundledTemplate(host, reference);
    if (!isBundled) this.settings.sources.add(reference);
    if (!isBundled && !isRigReference(host, reference)) return undefined;
    const options = { poseFolders: this.poseFolders(recipe), poses: this.carriedPoses(recipe) };
    return this.host.remembered(
      this.builds,
      JSON.stringify([reference, options]),
      () => new RigBuild(host, reference, options),
    );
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

/** What a recipe asks of an artist's template that it was not drawn with. */
function refusedAsks(drawn: Template, camera: Located<CameraName> | undefined, recipe?: Recipe): Problem[] {
  const { posture, mount, moves = [] } = recipe ?? {};
  const refusal = ({ place }: Located<string>, what: string, key: string): Problem => ({
    ...place,
    message: whyNotImported(what, drawn.name, `ask for no ${key}`),
  });
  const known = animationNamesOf(drawn.animations);
  return [
    ...(camera && camera.value !== drawn.camera.name
      ? [refusal(camera, `the ${camera.value} camera`, "camera")]
      : []),
    ...(posture && posture.value !== UPRIGHT
      ? [refusal(posture, `the ${posture.value} posture`, "posture")]
      : []),
    ...(mount ? [refusal(mount, `riding \`${mount.value}\``, "mount")] : []),
    ...moves
      .filter(({ value }) => !known.includes(value))
      .map((move) => refusal(move, `the move \`${move.value}\``, "moves")),
  ];
}

function whyNoTemplate(host: Host, reference: string): string {
  if (host.isFolder(reference))
    return `\`${reference}\` has no template.toml; \`spriteskin import\` makes a template`;
  if (/\.(png|ase|aseprite)$/i.test(reference))
    return "a template is a folder; make one with `spriteskin import`";
  return `there is no folder \`${reference}\`, and it is an ${unknownName("template", basename(reference), bundledBuildNames(host))}`;
}

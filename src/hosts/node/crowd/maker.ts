import { dirname } from "node:path";
import type { Problem } from "../../../base/problem.ts";
import { asMeant } from "../../../base/suggest.ts";
import { standingFigure } from "../../../export/line-up.ts";
import type { Portrait } from "../../../pixels/align-pivots.ts";
import { characterFiles } from "../../../project/build/character.ts";
import { fingerprintOf, type OutfitSources } from "../../../project/carried/write.ts";
import { type CrowdOrder, CrowdPlan, type MemberRecipe } from "../../../project/crowd-plan.ts";
import { Loader } from "../../../project/loading/loader.ts";
import { forgetTemplates } from "../../../project/loading/recent-bodies.ts";
import { RECIPE_FILE } from "../../../project/loading/recipes.ts";
import { isRigReference, rigFolderOf } from "../../../project/loading/rigs.ts";
import { isBundledTemplate } from "../../../project/loading/template-names.ts";
import { Outputs } from "../../../project/writing/outputs.ts";
import { removeTemporaries } from "../../../project/writing/unguarded.ts";
import { BufferPool } from "../../../skin/canvas/buffer-pool.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { frameImage } from "../../../skin/picture.ts";
import { animationNamesOf } from "../../../template/steps.ts";
import { nodeHost } from "../node-host.ts";
import { Receipt, templateDigest } from "./receipt.ts";

export interface MemberJob {
  readonly recipe: MemberRecipe;
  /** False for another shard's member. */
  readonly wantsFiles: boolean;
  readonly wantsPortrait: boolean;
}

export interface MadeMember {
  /** Its sheets were finished already. */
  readonly wasKept: boolean;
  readonly warnings: readonly Problem[];
  readonly portrait?: Portrait;
}

/** Makes members one at a time. It holds only the last one's template, with what has been drawn on it. */
export class CrowdMaker {
  private readonly order: CrowdOrder;
  private readonly program: string;
  private plan?: CrowdPlan;
  private batch?: Batch;
  private readonly pool = new BufferPool();

  /** @param program the result of `programDigest`. */
  constructor(order: CrowdOrder, program: string) {
    this.order = order;
    this.program = program;
  }

  /** @throws InputError if one of these members has a recipe on disk that is not the crowd's. */
  async refuseToReplace(numbers: readonly number[]): Promise<void> {
    (await this.readPlan()).refuseToReplace(numbers);
  }

  /** In the order in which they are cheapest to make. */
  async recipesOf(numbers: readonly number[]): Promise<MemberRecipe[]> {
    const recipes = (await this.readPlan()).likeWithLike(numbers);
    // It holds the whole wardrobe, and is quick to read again.
    this.plan = undefined;
    return recipes;
  }

  async make({ recipe, wantsFiles, wantsPortrait }: MemberJob): Promise<MadeMember> {
    if (this.batch?.template !== recipe.template) {
      forgetTemplates();
      this.batch = new Batch(this.order, recipe.template);
    }
    const { batch } = this;
    // Nobody watches them, and they would grow with the crowd.
    batch.loader.sources.clear();
    const outfit = await batch.loader.load(recipe);
    const made = wantsFiles
      ? await this.writeMember(recipe, outfit, batch)
      : { wasKept: false, warnings: [] };
    return { ...made, portrait: wantsPortrait ? portraitOf(outfit) : undefined };
  }

  private async readPlan(): Promise<CrowdPlan> {
    this.plan ??= await CrowdPlan.read(this.order, loaderFor(this.order));
    return this.plan;
  }

  private async writeMember(
    { name, path, text }: MemberRecipe,
    outfit: Outfit,
    batch: Batch,
  ): Promise<Omit<MadeMember, "portrait">> {
    const { force, recipesOnly, anims } = this.order;
    const folder = dirname(path);
    removeTemporaries(nodeHost, folder);
    const outputs = new Outputs(nodeHost, folder, { job: "crowd", source: path, force });
    const receipt = new Receipt(folder);
    if (!outputs.hasRecord) outputs.vouchFor(receipt.intactNames());
    const { warnings } = outputs;
    const isNewRecipe = outputs.put([{ name: RECIPE_FILE, content: text }]).length > 0;
    if (recipesOnly) {
      // Any sheets there are of someone else.
      if (isNewRecipe) outputs.prune([RECIPE_FILE]);
      return { wasKept: false, warnings };
    }

    const inputs = [this.program, name, anims, batch.inputsOf(outfit)];
    if (receipt.holds(inputs)) return { wasKept: true, warnings };
    this.pool.reset();
    const options = {
      loader: batch.loader,
      pool: this.pool,
      recipe: batch.carriesRecipe,
      anims: asMeant(anims, animationNamesOf(outfit.template.animations)),
    };
    const sheets = (await characterFiles(name, outfit, options, [])).files;
    const files = [...sheets, receipt.fileFor(inputs, sheets)];
    outputs.put(files);
    outputs.prune([RECIPE_FILE, ...files.map((file) => file.name)]);
    return { wasKept: false, warnings };
  }
}

/** What a run of members on one template share. */
class Batch {
  readonly template: string;
  readonly loader: Loader;
  readonly carriesRecipe: boolean;
  private readonly digest: string | undefined;
  private sources?: OutfitSources;

  constructor(order: CrowdOrder, template: string) {
    this.template = template;
    this.loader = loaderFor(order);
    this.carriesRecipe = order.recipe ?? this.loader.settings.project?.keys.export?.recipe ?? true;
    this.digest = isBundledTemplate(nodeHost, template)
      ? undefined
      : templateDigest(isRigReference(nodeHost, template) ? rigFolderOf(nodeHost, template) : template);
  }

  /** The loader reads a pose once, so its first text is the one that counts if it is edited meanwhile. */
  inputsOf(outfit: Outfit): unknown {
    this.sources ??= this.loader.sourcesOf(outfit);
    const mount = outfit.template.mount && this.loader.sourcesOf(outfit).mount;
    return [this.digest, this.carriesRecipe, fingerprintOf(nodeHost, outfit, { ...this.sources, mount })];
  }
}

/** A member's recipe names its own template and camera, so the order's are left out. */
function loaderFor({ poses, items, paintings, project, palette, anims }: CrowdOrder): Loader {
  return new Loader(nodeHost, { poses, items, paintings, project, palette, anims });
}

function portraitOf(outfit: Outfit): Portrait {
  const { character, frame } = standingFigure(outfit, "down_side");
  return { image: frameImage(character, frame), pivot: character.pivot };
}

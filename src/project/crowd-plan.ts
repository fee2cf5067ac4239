import { dirname, join } from "node:path";
import { InputError } from "../base/problem.ts";
import { plainText, type TextFile } from "../base/text-file.ts";
import { type Crowd, memberName, memberOf, memberRecipe } from "../crowd/member.ts";
import type { CrowdRules } from "../crowd/rules.ts";
import { checkCrowdRules, readCrowdRules } from "../crowd/rules.ts";
import { PaletteLock } from "../pixels/lock/palette-lock.ts";
import type { Slot } from "../recipe/slots.ts";
import type { Host } from "./host/host.ts";
import { projectBuild, requireHumanoid } from "./loading/humanoids.ts";
import type { Loader } from "./loading/loader.ts";
import { pathToWrite, RECIPE_FILE } from "./loading/recipes.ts";
import { humanoidBuildNames } from "./loading/rigs.ts";
import { isBundledTemplate, templateNamed } from "./loading/template-names.ts";
import type { LoadOptions } from "./settings/settings.ts";

/** All that decides a member's files. It is plain data, so that it can be sent to a worker. */
export interface CrowdOrder extends LoadOptions {
  readonly seed: string;
  readonly out: string;
  /** A file of crowd rules, laid over the bundled ones. */
  readonly rules?: string;
  /** Write no sheets, as when a project will build them. */
  readonly recipesOnly?: boolean;
  /** With `false`, the sheets carry no recipes. Default: as the project says. */
  readonly recipe?: boolean;
  /** Replace recipes that differ from the crowd's own, and files that are not ours. Edited ones get backups. */
  readonly force?: boolean;
}

export interface MemberRecipe extends TextFile {
  readonly number: number;
  readonly name: string;
  /** A bundled name, or a path from the working folder. */
  readonly template: string;
}

const BUNDLED_RULES = "assets/crowd.toml";

/** Those that are dear to draw, and have few items to choose from, come first. */
const SORTING_SLOTS: readonly Slot[] = ["held", "coat", "top", "bottom", "hair", "footwear"];

export function bundledCrowdRules(host: Host): CrowdRules {
  return readCrowdRules(host.readText(host.packagePath(BUNDLED_RULES)));
}

/** Writes members' recipes as text. */
export class CrowdPlan {
  private readonly host: Host;
  private readonly order: CrowdOrder;
  private readonly crowd: Crowd;
  /** The template of every member, when the rules do not choose. */
  private readonly fixed: string | undefined;

  private constructor(host: Host, order: CrowdOrder, crowd: Crowd, fixed: string | undefined) {
    this.host = host;
    this.order = order;
    this.crowd = crowd;
    this.fixed = fixed;
  }

  /** @throws InputError if the rules, the items, the palette or the template will not do. */
  static async read(order: CrowdOrder, loader: Loader): Promise<CrowdPlan> {
    const { host } = loader;
    const items = loader.wardrobe.all(loader.itemFolders());
    const palette = await loader.palette();
    const rules = [
      bundledCrowdRules(host),
      ...(order.rules ? [readCrowdRules(host.readText(order.rules))] : []),
    ];
    for (const file of rules) checkCrowdRules(file, items, humanoidBuildNames(host));
    if (order.template !== undefined) await requireHumanoid(host, "crowd", order.template, order);

    const isLeftToProject = rules.slice(1).every(({ templates }) => !templates);
    const fixed =
      (order.template && templateNamed(host, order.template)) ??
      (isLeftToProject ? await projectBuild(loader) : undefined);
    return new CrowdPlan(
      host,
      order,
      { seed: order.seed, rules, items, lock: palette && PaletteLock.of(palette) },
      fixed,
    );
  }

  /** @throws InputError if one of these members has a recipe on disk that is not the crowd's. */
  refuseToReplace(numbers: readonly number[]): void {
    for (const number of numbers) {
      const path = this.pathOf(number);
      if (!this.host.isFile(path) || plainText(this.host.readText(path)) === this.recipeOf(number).text)
        continue;
      const message =
        "this recipe was edited, or is from another crowd; choose another --out, or add --force, which keeps a backup";
      throw new InputError({ file: path, message });
    }
  }

  /** Sorted so that neighbours share a template and many items, since what an item drew serves its next wearer. */
  likeWithLike(numbers: readonly number[]): MemberRecipe[] {
    const keyed = numbers.map((number) => {
      const recipe = this.recipeOf(number);
      const { wear } = memberOf(this.crowd, number);
      const worn = SORTING_SLOTS.map((slot) => wear.find(({ item }) => item.slot === slot)?.item.name);
      return { recipe, key: [recipe.template, ...worn].join("\n") };
    });
    return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ recipe }) => recipe);
  }

  private pathOf(number: number): string {
    return join(this.order.out, memberName(number), RECIPE_FILE);
  }

  private recipeOf(number: number): MemberRecipe {
    const { order, fixed } = this;
    const member = memberOf(this.crowd, number);
    const path = this.pathOf(number);
    const template =
      fixed ??
      templateNamed(this.host, member.template, dirname(order.rules ?? this.host.packagePath(BUNDLED_RULES)));
    const keys = {
      template: isBundledTemplate(this.host, template) ? template : pathToWrite(this.host, path, template),
      camera: order.camera,
      items: order.items && pathToWrite(this.host, path, order.items),
    };
    return { number, name: member.name, template, path, text: memberRecipe(member, keys) };
  }
}

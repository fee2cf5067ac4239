import { dirname, join } from "node:path";
import { compareTexts } from "../base/lists.ts";
import { collecting, emptyReport, InputError, throwIfAny } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import { plainText, type TextFile } from "../base/text-file.ts";
import { checkCrowdRules } from "../crowd/check-rules.ts";
import { animalOf, animalRecipe, type Herd } from "../crowd/herd.ts";
import { type Crowd, memberName, memberOf } from "../crowd/member.ts";
import { memberRecipe } from "../crowd/member-recipe.ts";
import type { People } from "../crowd/people.ts";
import type { CrowdRules } from "../crowd/rules.ts";
import { HUMAN, readCrowdRules, tablesOf, withoutFaces } from "../crowd/rules.ts";
import { PaletteLock } from "../pixels/lock/palette-lock.ts";
import type { Recipe } from "../recipe/model.ts";
import type { Slot } from "../recipe/slots.ts";
import { handsOf } from "../skin/rig-request.ts";
import { herdOf } from "./herd-plan.ts";
import type { Host } from "./host/host.ts";
import { projectBuild, requireHumanoid } from "./loading/humanoids.ts";
import type { Loader } from "./loading/loader.ts";
import {
  bundledPeopleNames,
  isBundledRecipe,
  pathToWrite,
  RECIPE_FILE,
  recipeName,
} from "./loading/recipes.ts";
import { humanoidBuildNames } from "./loading/rigs.ts";
import { isTemplateFolder } from "./loading/template-folder.ts";
import { isBundledTemplate, templateNamed } from "./loading/template-names.ts";
import { DEFAULT_TEMPLATE } from "./settings/project.ts";
import type { LoadOptions } from "./settings/settings.ts";

/** All that decides a member's files. It is plain data, so that it can be sent to a worker. */
export interface CrowdOrder extends LoadOptions {
  readonly seed: string;
  readonly out: string;
  /** A file of crowd rules, laid over the bundled ones. */
  readonly rules?: string;
  /** Recipes of animals, to make a herd of in place of people. */
  readonly herd?: readonly string[];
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
/** More `when` tables of the bundled rules: the persons, and the roles of each theme. */
const BUNDLED_TABLES = "assets/crowd";

/** Those that are dear to draw, and have few items to choose from, come first. */
const SORTING_SLOTS: readonly Slot[] = ["held", "coat", "top", "bottom", "hair", "footwear"];

const bundledRules = new WeakMap<Host, CrowdRules>();

export function bundledCrowdRules(host: Host): CrowdRules {
  return remembered(bundledRules, host, () => readBundledRules(host));
}

function readBundledRules(host: Host): CrowdRules {
  const rules = readCrowdRules(host.readText(host.packagePath(BUNDLED_RULES)));
  const more = host.readTextFiles(host.packagePath(BUNDLED_TABLES), ".toml").map(readCrowdRules);
  return { ...rules, when: Object.assign({}, rules.when, ...more.map(({ when }) => when)) };
}

function templatesIn(host: Host, { templates = {}, document }: CrowdRules): string[] {
  return Object.keys(templates).map((name) => templateNamed(host, name, dirname(document.path)));
}

/** The recipes that some rules name as peoples. They are found as `extends` finds a parent. */
export function peoplesIn(rules: readonly CrowdRules[], loader: Loader): Map<string, People> {
  const report = emptyReport();
  const peoples = new Map<string, People>();
  for (const file of rules) {
    for (const [path, { peoples: named = {} }] of tablesOf(file)) {
      for (const name of Object.keys(named).filter((one) => one !== HUMAN && !peoples.has(one))) {
        const place = file.document.placeOfKey([...path, "peoples", name]);
        const read = (): Recipe =>
          loader.readLineage(loader.read(loader.recipes.parent({ value: name, place })), report);
        const recipe = collecting(report.errors, read);
        if (recipe) peoples.set(name, { name, recipe });
      }
    }
  }
  throwIfAny(report.errors);
  return peoples;
}

/** Writes members' recipes as text. */
export class CrowdPlan {
  private readonly host: Host;
  private readonly order: CrowdOrder;
  private readonly crowd: Crowd;
  /** The template of every member, when the rules do not choose. */
  private readonly fixed: string | undefined;

  private readonly herd?: Herd;

  private constructor(host: Host, order: CrowdOrder, crowd: Crowd, fixed: string | undefined, herd?: Herd) {
    this.herd = herd;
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
    const peoples = peoplesIn(rules, loader);
    const known = [...items, ...loader.wardrobe.features(loader.itemFolders())];
    const facts = [...humanoidBuildNames(host), ...bundledPeopleNames(host), HUMAN, ...peoples.keys()];
    const [bundled, ...own] = rules;
    for (const file of own) checkCrowdRules(file, bundled, known, facts);
    const herd = herdOf(order, rules, loader);
    if (herd) return new CrowdPlan(host, order, { seed: order.seed, rules, items }, undefined, herd);
    if (order.template !== undefined) await requireHumanoid(host, "crowd", order.template, order);

    const isLeftToProject = rules.slice(1).every(({ templates }) => !templates);
    const fixed =
      (order.template && templateNamed(host, order.template)) ??
      (isLeftToProject ? await projectBuild(loader) : undefined);
    // An artist's figures keep their own faces, unless the user's rules say otherwise.
    const templates = fixed ? [fixed] : own.flatMap((file) => templatesIn(host, file));
    const isDrawn = templates.some((template) => isTemplateFolder(host, template));
    // Told of the one build, the rules choose persons and roles that suit it.
    const built = fixed ? { ...bundled, templates: { [isDrawn ? DEFAULT_TEMPLATE : fixed]: 1 } } : bundled;
    return new CrowdPlan(
      host,
      order,
      {
        seed: order.seed,
        rules: [isDrawn ? withoutFaces(built) : built, ...own],
        peoples,
        items,
        lock: palette && PaletteLock.of(palette),
      },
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
        "this recipe was edited, or is from another crowd or an earlier wardrobe; choose another --out, or add --force, which keeps a backup";
      throw new InputError({ file: path, message });
    }
  }

  /** Sorted so that neighbours share a template and many items, since what an item drew serves its next wearer. */
  likeWithLike(numbers: readonly number[]): MemberRecipe[] {
    const keyed = numbers.map((number) => {
      const recipe = this.recipeOf(number);
      const member = this.herd ? undefined : memberOf(this.crowd, number);
      const wear = (member?.wear ?? []).map((worn) => ({ ...worn, slot: worn.item.slot }));
      const { proportions, posture } = member?.people?.recipe ?? {};
      const items = SORTING_SLOTS.map((slot) => wear.find((worn) => worn.slot === slot)?.item.name);
      return {
        recipe,
        key: JSON.stringify([recipe.template, proportions, posture?.value, handsOf(wear), items]),
      };
    });
    return keyed.sort((a, b) => compareTexts(a.key, b.key)).map(({ recipe }) => recipe);
  }

  private pathOf(number: number): string {
    return join(this.order.out, memberName(number), RECIPE_FILE);
  }

  private recipeOf(number: number): MemberRecipe {
    const { order, fixed, herd } = this;
    if (herd) return this.animalRecipeOf(herd, number);
    const member = memberOf(this.crowd, number);
    const path = this.pathOf(number);
    const template =
      fixed ??
      templateNamed(this.host, member.template, dirname(order.rules ?? this.host.packagePath(BUNDLED_RULES)));
    const parent = member.people?.recipe.path;
    const keys = {
      extends: parent && this.nameOfParent(parent, path),
      template: isBundledTemplate(this.host, template) ? template : pathToWrite(this.host, path, template),
      camera: order.camera,
      items: order.items && pathToWrite(this.host, path, order.items),
    };
    return { number, name: member.name, template, path, text: memberRecipe(member, keys) };
  }

  private animalRecipeOf(herd: Herd, number: number): MemberRecipe {
    const { host, order } = this;
    const animal = animalOf(herd, number);
    const path = this.pathOf(number);
    const written = animal.coat.template;
    const template = written
      ? templateNamed(host, written.value, dirname(written.place.file))
      : DEFAULT_TEMPLATE;
    const isResizable = !isTemplateFolder(host, template) && !humanoidBuildNames(host).includes(template);
    const keys = { extends: this.nameOfParent(animal.coat.path, path), camera: order.camera, isResizable };
    return { number, name: animal.name, template, path, text: animalRecipe(animal, keys) };
  }

  private nameOfParent(parent: string, child: string): string {
    const { host } = this;
    return isBundledRecipe(host, parent) ? recipeName(host, parent) : pathToWrite(host, child, parent);
  }
}

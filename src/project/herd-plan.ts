import { dirname } from "node:path";
import { collecting, emptyReport, InputError, type Place, throwIfAny } from "../base/problem.ts";
import type { Herd } from "../crowd/herd.ts";
import type { CrowdRules } from "../crowd/rules.ts";
import type { Located, Recipe } from "../recipe/model.ts";
import type { Loader } from "./loading/loader.ts";
import { bundledCoatNames, bundledRecipePath } from "./loading/recipes.ts";
import { bundledBuildNames, humanoidBuildNames } from "./loading/rigs.ts";
import { templateNamed } from "./loading/template-names.ts";

interface HerdOrder {
  readonly seed: string;
  readonly herd?: readonly string[];
  readonly template?: string;
}

type Weighted = readonly [name: Located<string>, weight: number];

/**
 * The animals that a crowd is made of: the coats that `--herd` or its rules name, or else those of the bundled
 * creatures that it has as templates. Undefined if it is made of people.
 * @throws InputError if a coat cannot be read, or if the templates mix people and creatures.
 */
export function herdOf(order: HerdOrder, rules: readonly CrowdRules[], loader: Loader): Herd | undefined {
  const report = emptyReport();
  const read = (path: () => string): Recipe[] =>
    collecting(report.errors, () => [loader.readLineage(loader.read(path()), report)]) ?? [];
  const own = rules.at(-1) as CrowdRules;
  const inRules = (key: "herd" | "templates"): Weighted[] =>
    Object.entries(own[key] ?? {}).map(([value, weight]) => [
      { value, place: own.document.placeOfKey([key, value]) },
      weight,
    ]);

  const coatsOfTemplates = (templates: readonly Weighted[]): Herd["coats"] => {
    if (!areCreatures(templates, loader)) return [];
    // One with proportions or gear is another animal on the same rig, as a deer is on the horse's.
    const plain = bundledCoatNames(loader.host)
      .flatMap((name) => read(() => bundledRecipePath(loader.host, name)))
      .filter(({ proportions, wear }) => Object.keys(proportions).length + wear.length === 0);
    return templates.flatMap(([{ value }, weight]) => {
      const fitting = plain.filter(({ template }) => template?.value === value);
      return fitting.map((coat) => [coat, weight / fitting.length] as const);
    });
  };
  const given = (value: string): Weighted => [{ value, place: { file: "--template" } }, 1];
  const coats = order.herd
    ? order.herd.flatMap((name) => read(() => loader.recipes.given(name)).map((coat) => [coat, 1] as const))
    : own.herd
      ? inRules("herd").flatMap(([name, weight]) =>
          read(() => loader.recipes.parent(name)).map((coat) => [coat, weight] as const),
        )
      : coatsOfTemplates(order.template === undefined ? inRules("templates") : [given(order.template)]);
  throwIfAny(report.errors);
  const sizes = rules.findLast((file) => file.sizes)?.sizes ?? [1];
  return coats.length > 0 ? { seed: order.seed, coats, sizes } : undefined;
}

function areCreatures(templates: readonly Weighted[], { host }: Loader): boolean {
  const people = humanoidBuildNames(host);
  const creatures = bundledBuildNames(host).filter((name) => !people.includes(name));
  const folderOf = ({ file, line }: Place): string | undefined =>
    line === undefined ? undefined : dirname(file);
  const isCreature = ([{ value, place }]: Weighted): boolean =>
    creatures.includes(templateNamed(host, value, folderOf(place)));
  const other = templates.find((one) => !isCreature(one));
  if (!templates.some(isCreature)) return false;
  if (!other) return true;
  const message = `\`${other[0].value}\` is no bundled creature, as the other templates are; make people and animals as two crowds`;
  throw new InputError({ ...other[0].place, message });
}

import { filterEntries } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Design, Item, Recipe, Rule, RuleSpec } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { ruleListsOf } from "../../recipe/sized-rules.ts";
import { typeOf } from "../../skin/rule-types.ts";

/** Any other text in a rule is taken for a colour, so that a key which is new to this list loses nothing. */
const NOT_COLORS = ["type", "part", "touching", "on"];

function specsOf(design: Design): RuleSpec[] {
  const specsIn = ({ variants }: Rule): RuleSpec[] => [...new Set(variants.values())].map(({ spec }) => spec);
  return ruleListsOf(design).flat().flatMap(specsIn);
}

export function gridCharactersOf(spec: RuleSpec): Set<string> {
  return new Set(typeOf(spec).gridsOf?.(spec).join("") ?? spec.grid);
}

/** The design without the legend entries that none of its grids has. */
export function withUsedLegend<D extends Item | Recipe>(design: D): D {
  const ofRules = specsOf(design).flatMap((spec) => {
    const own = spec.legend ?? {};
    return [...gridCharactersOf(spec)].filter((character) => !Object.hasOwn(own, character));
  });
  const ofHead = "grids" in design ? [...design.grids.values()].flatMap(({ grid }) => grid.cells) : [];
  const drawn = new Set([...ofRules, ...ofHead]);
  return { ...design, legend: filterEntries(design.legend, (character) => drawn.has(character)) };
}

/** Every colour that a design names, as in `coat` or `coat.shade`. A recipe's leave out those given to its items. */
export function colorsNamedBy(design: Item | Recipe): string[] {
  const own = "eyes" in design ? [design.eyes, design.outlineParts] : [];
  const entries = [design.parts, design.legend, ...own].flatMap((table) => [...table.values()]);
  const outline = "outline" in design ? design.outline.get("color") : undefined;
  const ofRules = specsOf(design).flatMap(colorsIn);
  return [...[...entries, outline, design.light.color].flatMap((entry) => entry?.value ?? []), ...ofRules];
}

function colorsIn(table: Pick<RuleSpec, "legend" | "mirrored_legend" | "prints">): string[] {
  return [
    ...Object.entries(table).flatMap(([key, value]) =>
      typeof value === "string" && !NOT_COLORS.includes(key) ? value : [],
    ),
    ...[table.legend, table.mirrored_legend].flatMap((legend) => Object.values(legend ?? {})),
    ...(table.prints ?? []).flatMap(colorsIn),
  ];
}

/** As in `coat.shade` or `cape:main.base`. */
export function rolesIn(paintings: readonly Painting[]): string[] {
  const cells = paintings.flatMap(({ patches }) => patches.flatMap((patch) => patch.cells));
  return [...new Set(cells.map(({ role }) => role))];
}

export function rampOf(reference: string): string {
  return reference.split(".", 1)[0];
}

/** The recipe with each item changed once, however often it is worn. */
export function withItems(recipe: Recipe, change: (item: Item) => Item): Recipe {
  const changed = new Map<Item, Item>();
  const wear = recipe.wear.map((worn) => ({
    ...worn,
    item: remembered(changed, worn.item, () => change(worn.item)),
  }));
  return { ...recipe, wear };
}

/** Whether it glows or casts light, which `sheet.json` tells of even if no frame shows it. */
export function givesLight({ emissive, light }: Design): boolean {
  return emissive.length + Object.keys(light).length > 0;
}

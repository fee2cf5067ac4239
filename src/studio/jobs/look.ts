import { lotsOf, pick } from "../../crowd/lots.ts";
import { memberOf, memberRecipe } from "../../crowd/member.ts";
import { readCrowdRules } from "../../crowd/rules.ts";
import { emptyReport } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import { readText } from "../../node/files.ts";
import type { Loader } from "../../node/loader.ts";
import { packagePath } from "../../node/package-root.ts";
import { bundledCoatNames, pathToWrite } from "../../node/recipes.ts";
import { bundledBuildNames } from "../../node/rigs.ts";
import { appendTable, deleteValue, setValue, type TomlTable } from "../../recipe/edit.ts";
import { putOn, recolor, takeOff } from "../../recipe/edit-wear.ts";
import { fitsPlan } from "../../recipe/item-plans.ts";
import type { Recipe, Worn } from "../../recipe/model.ts";
import { type BodySide, type Slot, takesThePlaceOf } from "../../recipe/slots.ts";
import { withoutSkin, withSkin } from "./bare-figure.ts";
import { coatsFor } from "./coats.ts";
import { withLoader } from "./loading.ts";

interface Position {
  readonly slot: Slot;
  readonly side: BodySide;
}

export type LookChange =
  | { readonly kind: "template"; readonly template: string }
  | { readonly kind: "coat"; readonly coat: string }
  | { readonly kind: "ramp"; readonly ramp: string; readonly hex: string }
  | { readonly kind: "eyes"; readonly hex: string }
  | { readonly kind: "put on"; readonly item: string; readonly side?: BodySide }
  | ({ readonly kind: "take off" } & Position)
  | ({ readonly kind: "recolor"; readonly name: string; readonly hex: string } & Position)
  | { readonly kind: "randomise"; readonly seed: string };

/** A recipe's text after a change made with the pickers. */
export function changeLook({ file, change }: { file: TextFile; change: LookChange }): Promise<string> {
  return withLoader(async (loader) => {
    const { text } = file;
    // Text that is not TOML cannot be edited, and this says where it goes wrong.
    parseToml(file);
    switch (change.kind) {
      case "template":
        return withSkin(loader, { ...file, text: await onTemplate(loader, file, change.template) });
      case "coat":
        return setValue(text, ["extends"], change.coat);
      case "ramp":
        return setValue(text, ["palette", change.ramp], change.hex);
      case "eyes":
        return setValue(text, ["eyes", "color"], change.hex);
      case "take off":
        return withSkin(loader, {
          ...file,
          text: await withoutWorn(loader, file, (worn) => takesThePlaceOf(change, worn)),
        });
      case "randomise":
        return randomised(loader, file, change.seed);
    }
    const outfit = await loader.loadLeniently(file, emptyReport());
    const { recipe } = outfit;
    if (change.kind === "put on") {
      const item = loader
        .itemsFor(outfit.recipe, outfit.template.plan.name)
        .find(({ name }) => name === change.item);
      return item ? putOn(text, recipe, item, change.side) : text;
    }
    const worn = recipe.wear.find((other) => takesThePlaceOf(change, other));
    return worn ? recolor(text, recipe, worn, change.name, change.hex) : text;
  });
}

/** Another kind of body gets a coat of its own, and sheds the items that do not fit it. */
async function onTemplate(loader: Loader, { path, text }: TextFile, reference: string): Promise<string> {
  const written = bundledBuildNames().includes(reference) ? reference : pathToWrite(path, reference);
  const bare = { path, text: setValue("", ["template"], written) };
  const { plan } = (await loader.loadLeniently(bare, emptyReport())).template;
  const parent = parseToml({ path, text }).value.extends;
  const [coat] = coatsFor(reference);

  // A recipe whose own template is missing cannot be read, and choosing another is how it is mended.
  const shed = await withoutWorn(loader, { path, text }, ({ item }) => !fitsPlan(item, plan.name)).catch(
    () => text,
  );
  const edited = setValue(shed, ["template"], written);
  if (parent !== undefined && !bundledCoatNames().includes(String(parent))) return edited;
  return coat
    ? setValue(withoutSkin({ path, text: edited }), ["extends"], coat)
    : deleteValue(edited, ["extends"]);
}

/** One at a time, since taking an item off may uncover a parent's in the same slot. */
async function withoutWorn(loader: Loader, file: TextFile, goes: (worn: Worn) => boolean): Promise<string> {
  const { recipe } = await loader.loadLeniently(file, emptyReport());
  const worn = recipe.wear.find(goes);
  return worn ? withoutWorn(loader, { ...file, text: takeOff(file.text, recipe, worn) }, goes) : file.text;
}

/** Dresses the recipe as a member of a crowd, or an animal in any coat. Its name, template, rules and their ramps stay. */
async function randomised(loader: Loader, file: TextFile, seed: string): Promise<string> {
  const outfit = await loader.loadLeniently(file, emptyReport());
  const coats = coatsFor(outfit.template.name);
  const others = coats.filter((coat) => coat !== parseToml(file).value.extends);
  if (others.length > 0) return setValue(file.text, ["extends"], pick(others, lotsOf(seed, 0)("coat")));
  const rules = [readCrowdRules(readText(packagePath("assets", "crowd.toml")))];
  const member = memberOf(
    { seed, rules, items: loader.itemsFor(outfit.recipe, outfit.template.plan.name) },
    0,
  );
  const drawn = parseToml({ path: file.path, text: memberRecipe(member, member) }).value;
  const { palette, eyes, wear = [] } = drawn as { palette: TomlTable; eyes: TomlTable; wear?: TomlTable[] };

  let text = deleteValue(file.text, ["wear"]);
  text = await withoutWorn(loader, { ...file, text }, () => true);
  for (const ramp of rampsOnlyWorn(file, outfit.recipe)) {
    if (!(ramp in palette)) text = deleteValue(text, ["palette", ramp]);
  }
  for (const [ramp, hex] of Object.entries(palette)) text = setValue(text, ["palette", ramp], String(hex));
  text = setValue(text, ["eyes", "color"], String(eyes.color));
  return wear.reduce((edited, table) => appendTable(edited, "wear", table), text);
}

function rampsOnlyWorn(file: TextFile, { wear }: Recipe): string[] {
  const elsewhere = JSON.stringify({ ...parseToml(file).value, wear: undefined, palette: undefined });
  const named = wear.flatMap(({ colors }) => [...colors.values()].map(({ value }) => value.split(".")[0]));
  return named.filter((ramp) => !elsewhere.includes(`"${ramp}`));
}

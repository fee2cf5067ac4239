import type { TextFile } from "../../../base/text-file.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { pathToWrite } from "../../../project/loading/recipes.ts";
import { isBundledTemplate } from "../../../project/loading/template-names.ts";
import { deleteValue, setValue } from "../../../recipe/edit/edit.ts";
import { fitsPlan } from "../../../recipe/item-plans.ts";
import type { Recipe, Worn } from "../../../recipe/model.ts";
import { FEATURES } from "../../../recipe/slots.ts";
import { withoutSkin, withoutWorn, withSkin } from "./bare-figure.ts";
import { withCoat, withoutCoat, withRampsInUse } from "./coat-text.ts";
import { coatKeys, coatsFor, mergedKeys, namesACoat } from "./coats.ts";
import { withHeadSizes } from "./head-size.ts";
import { host } from "./host.ts";
import { withFace } from "./look-face.ts";
import { withOnlyOffered } from "./look-moves.ts";
import { withOnlyTaken } from "./look-proportions.ts";
import { tableIn } from "./toml-table.ts";

/**
 * The text on another build. It sheds the items that do not fit, its head grids are fitted to the new head, and
 * another kind of animal gets a coat of its own.
 */
export async function withBuild(loader: Loader, file: TextFile, reference: string): Promise<string> {
  const { path } = file;
  const written = isBundledTemplate(host, reference) ? reference : pathToWrite(host, path, reference);
  const bare = { path, text: setValue("", ["template"], written) };
  const { template } = await loader.loadLeniently(bare);
  const { plan, rig } = template;
  // A recipe whose own template is missing cannot be read, and choosing another is how it is mended.
  const old = await loader.loadLeniently(file).catch(() => undefined);
  const shed = old ? await withoutMisfits(loader, file, old.recipe, plan.name) : file.text;
  const sized = withOnlyOffered(
    { path, text: old ? withHeadSizes({ path, text: shed }, old) : shed },
    template,
  );
  // An imported template has only the camera that it was drawn with.
  let text = setValue(rig ? sized : deleteValue(sized, ["camera"]), ["template"], written);
  text = withOnlyTaken({ path, text }, template);

  const [coat] = coatsFor(reference);
  const parent = tableIn(file).extends;
  const madeFor = namesACoat(path, parent) ? String(coatKeys(parent).template) : undefined;
  const isOtherKind = madeFor !== undefined && kindOf(madeFor) !== kindOf(reference);
  if (old ? old.template.plan.name !== plan.name : isOtherKind) {
    text = withoutCoat({ path, text });
    const skinless = { path, text: withoutSkin({ path, text }) };
    const paintsItself = Object.keys(mergedKeys([tableIn(skinless)]).parts).length > 0;
    if (coat && (madeFor || !paintsItself)) text = await withCoat(loader, skinless, coat);
    if (old) text = await withRampsInUse(loader, { path, text }, old.recipe);
  } else if (coat && isOtherKind) {
    text = await withCoat(loader, { path, text }, coat);
  }
  return withSkin(loader, { path, text });
}

/** The recipe's own features leave `[face]`. A parent's can only be emptied, as its clothes are. */
function withoutMisfits(loader: Loader, file: TextFile, { wear }: Recipe, plan: string): Promise<string> {
  const isMisfit = ({ item }: Worn): boolean => !fitsPlan(item, plan);
  const slots = FEATURES.filter((slot) => wear.some((worn) => worn.slot === slot && isMisfit(worn)));
  const text = withFace(
    loader,
    file,
    slots.map((slot) => [slot, undefined]),
  );
  return withoutWorn(loader, { ...file, text }, isMisfit);
}

/** `dog-pricked` is a dog. */
function kindOf(build: string): string {
  return build.split("-")[0];
}

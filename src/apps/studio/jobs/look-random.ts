import { emptyReport } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { type Member, memberOf } from "../../../crowd/member.ts";
import { memberRecipe } from "../../../crowd/member-recipe.ts";
import { isClothing, type People } from "../../../crowd/people.ts";
import { pick, rollsOf } from "../../../crowd/rolls.ts";
import { HUMAN, withoutFaces } from "../../../crowd/rules.ts";
import { hexToRgba } from "../../../pixels/color.ts";
import { bundledCrowdRules } from "../../../project/crowd-plan.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { bundledPeopleNames, isBundledRecipe, recipeName } from "../../../project/loading/recipes.ts";
import { SKIN } from "../../../recipe/bare-skin.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { recolorRamp } from "../../../recipe/edit/ramp.ts";
import { putOn } from "../../../recipe/edit/wear.ts";
import type { Recipe } from "../../../recipe/model.ts";
import { NOTHING } from "../../../recipe/read-wear.ts";
import { FEATURES, isFeature, MARKS, sharesSlotWith } from "../../../recipe/slots.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { HUMANOID } from "../../../template/body-plan.ts";
import { withoutWorn } from "./bare-figure.ts";
import { coatOn, withCoat } from "./coat-text.ts";
import { coatsFor } from "./coats.ts";
import { host } from "./host.ts";
import { featuresIn, withFace, withMarks } from "./look-face.ts";
import { tableIn } from "./toml-table.ts";

interface Drawn {
  readonly palette: Record<string, string>;
  readonly eyes: { readonly color: string };
  readonly wear?: readonly { readonly colors?: Record<string, string> }[];
}

/**
 * Dresses the recipe as a member of a crowd, or an animal in another coat. Its usual items and colours change, and a
 * human's face. Any other people keeps its face, its skin and what grows on it.
 */
export async function randomised(loader: Loader, file: TextFile, seed: string): Promise<string> {
  const outfit = await loader.loadLeniently(file);
  const { recipe, template } = outfit;
  const coats = coatsFor(template.name);
  if (coats.length > 1) {
    const worn = coatOn(loader, file, recipe);
    const others = coats.filter((coat) => coat !== worn);
    return withCoat(loader, file, pick(others, rollsOf(seed, 0)("coat")));
  }
  const people = peopleOf(recipe);
  const grown = recipe.wear.filter((worn) => (people ? !isClothing(worn) : isFeature(worn)));
  const drawn = memberLike(outfit, people, loader, seed);
  const member = {
    ...drawn,
    people: undefined,
    wear: drawn.wear.filter(
      ({ item, side }) => !grown.some((worn) => sharesSlotWith({ slot: item.slot, side }, worn)),
    ),
  };
  const {
    palette,
    eyes,
    wear = [],
  } = tableIn({ ...file, text: memberRecipe(member, member) }) as unknown as Drawn;
  const read = async (text: string): Promise<Recipe> =>
    (await loader.loadLeniently({ ...file, text })).recipe;

  let { text } = file;
  const bodily = [recipe.parts, ...grown.map(({ colors }) => colors)].flatMap((table) => [...table.values()]);
  const keptRamps = people ? [SKIN, ...bodily.map(({ value }) => value.split(".")[0])] : [];
  for (const [ramp, hex] of Object.entries(palette))
    if (!keptRamps.includes(ramp)) text = recolorRamp(text, recipe, ramp, hexToRgba(hex));
  if (!people) text = setValue(text, ["eyes", "color"], eyes.color);
  // An artist's figure keeps its own face, as it does in a crowd.
  if (!people && template.rig && template.plan.name === HUMANOID.name)
    text = withFaceOf(member, loader, { ...file, text });
  // Slot by slot, so that an item takes the place of the one before it, and its comments.
  for (const [index, { item, side }] of member.wear.entries())
    text = putOn(text, await read(text), item, side, wear[index].colors ?? {});
  const staying = [...member.wear, ...grown];
  return withoutWorn(
    loader,
    { ...file, text },
    (worn) =>
      !worn.anims &&
      !isFeature(worn) &&
      !staying.some(({ item, side }) => item.name === worn.item.name && side === worn.side),
  );
}

/** The bundled people that it descends from, or else the one whose head it has. */
function peopleOf(recipe: Recipe): People | undefined {
  const ancestors = recipe.lineage.filter((path) => isBundledRecipe(host, path));
  const name =
    ancestors.map((path) => recipeName(host, path)).find((one) => bundledPeopleNames(host).includes(one)) ??
    featuresIn(recipe, "head").find((head) => head !== HUMAN);
  return name === undefined ? undefined : { name, recipe };
}

/** One of a crowd that is all of this build and this people. */
function memberLike(
  { recipe, template }: Outfit,
  people: People | undefined,
  loader: Loader,
  seed: string,
): Member {
  const bundled = bundledCrowdRules(host);
  const templates = { [template.name]: 1 };
  const items = loader.itemsFor(recipe, template.plan.name);
  if (!people) return memberOf({ seed, rules: [{ ...bundled, templates }], items }, 0);
  const rules = [{ ...withoutFaces(bundled), templates, peoples: { [people.name]: 1 } }];
  return memberOf({ seed, rules, items, peoples: new Map([[people.name, people]]) }, 0);
}

function withFaceOf({ face }: Member, loader: Loader, file: TextFile): string {
  const slots = FEATURES.filter((slot) => slot !== "head" && slot !== MARKS);
  const chosen = withFace(
    loader,
    file,
    slots.map((slot) => [slot, face[slot]]),
  );
  // What the member lacks must not show through from a parent.
  const recipe = loader.readLineage({ ...file, text: chosen }, emptyReport());
  const inherited = slots.filter((slot) => !face[slot] && featuresIn(recipe, slot).length > 0);
  const text = withFace(
    loader,
    { ...file, text: chosen },
    inherited.map((slot) => [slot, NOTHING]),
  );
  return withMarks(loader, { ...file, text }, [face[MARKS] ?? []].flat());
}

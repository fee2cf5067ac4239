import type { Item, Recipe, Rule } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting.ts";
import { SHAPE_RULES } from "../../recipe/rules/shape.ts";
import type { Character } from "../../skin/character.ts";
import { ownerName } from "../../skin/layers.ts";
import { paintersSeen } from "./painters.ts";
import { rolesIn, withUsedLegend } from "./references.ts";
import { drawsTheSame } from "./same-frames.ts";
import { withItems } from "./wear.ts";

/** A rule, or the name of a worn item. */
type Piece = Rule | string;

/** Each trial may dress every frame again. */
const MOST_TRIALS = 32;

/**
 * The recipe without the rules and items that leave no pixel in a character's frames, such as a decal that is turned
 * away or under a coat. One of them may still shape what is drawn over it, so each goes only if the frames stay the same.
 * @param isOwn whether an item's text is carried. The others are left whole.
 */
export function withoutCovered(
  recipe: Recipe,
  paintings: readonly Painting[],
  character: Character,
  isOwn: (item: Item) => boolean,
): Recipe {
  let kept = recipe;
  const queue = [unseenPieces(recipe, paintings, character, isOwn)].filter(({ length }) => length > 0);
  for (let trial = 0; trial < Math.min(queue.length, MOST_TRIALS); trial++) {
    const pieces = queue[trial];
    const tried = without(kept, new Set(pieces));
    const half = pieces.length >> 1;
    if (drawsTheSame(tried, paintings, character)) kept = tried;
    else if (half > 0) queue.push(pieces.slice(0, half), pieces.slice(half));
  }
  return kept;
}

function unseenPieces(
  recipe: Recipe,
  paintings: readonly Painting[],
  character: Character,
  isOwn: (item: Item) => boolean,
): Piece[] {
  const own = recipe.wear.filter(({ item }) => isOwn(item));
  const designs = [recipe, ...new Set(own.map(({ item }) => item))];
  const rules = designs.flatMap(({ rules: usual, smallRules = [] }) => [...usual, ...smallRules]);
  if (rules.length + own.length === 0) return [];

  const seen = paintersSeen(character);
  const places = new Set(seen.map(({ place }) => JSON.stringify(place)));
  const owners = new Set([
    ...seen.map(({ item }) => item),
    ...paintings.flatMap(({ patches }) => patches.map(({ item }) => item)),
    ...rolesIn(paintings).map((role) => role.slice(0, role.lastIndexOf(":"))),
  ]);
  // Light is in no frame's pixels, and an item that is worn twice lends its name to the other's paintings.
  const unseenItems = own.filter(
    (worn) =>
      ownerName(worn, recipe) === worn.item.name &&
      !owners.has(worn.item.name) &&
      worn.item.emissive.length + Object.keys(worn.item.light).length === 0,
  );
  return [
    ...unseenItems.map(({ item }) => item.name),
    ...rules.filter((rule) => !movesPixels(rule) && !places.has(JSON.stringify(rule.place))),
  ];
}

/** These leave pixels in the names of whatever painted them first. */
function movesPixels({ variants }: Rule): boolean {
  return [...variants.values()].some(({ spec }) => spec.type in SHAPE_RULES || spec.type === "puff");
}

function without(recipe: Recipe, pieces: ReadonlySet<Piece>): Recipe {
  const stays = (rule: Rule): boolean => !pieces.has(rule);
  const thinned = <D extends Item | Recipe>(design: D): D =>
    withUsedLegend({
      ...design,
      rules: design.rules.filter(stays),
      smallRules: design.smallRules?.filter(stays),
    });
  const wear = recipe.wear.filter(({ item }) => !pieces.has(item.name));
  return withItems(thinned({ ...recipe, wear }), thinned);
}

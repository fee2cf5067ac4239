import { filterEntries } from "../../base/lists.ts";
import type { Place } from "../../base/problem.ts";
import { isDefault, withBareSkin } from "../../recipe/bare-skin.ts";
import type { HeadGrid, Item, Recipe, Rule, TableEntry } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { ruleListsOf, withRulesChanged } from "../../recipe/sized-rules.ts";
import { isFeature } from "../../recipe/slots.ts";
import type { Character } from "../../skin/character.ts";
import { ownerName } from "../../skin/layers.ts";
import { isOfKind } from "../../skin/rule-types.ts";
import { materialsShownBy, paintersSeen } from "../seen.ts";
import { givesLight, rolesIn, withItems, withUsedLegend } from "./references.ts";
import { drawsTheSame } from "./same-frames.ts";

/** A rule, a head grid, a line of `[parts]` or `[eyes]`, or the name of a worn item. */
type Piece = Rule | HeadGrid | TableEntry<string> | string;

/**
 * The recipe without the pieces that leave no pixel in a character's frames, such as a decal that is turned away or
 * under a coat. One of them may still shape what is drawn over it, so each goes only if the frames stay the same.
 * @param isOwn whether an item's text is carried. The others are left whole.
 */
export function withoutCovered(
  recipe: Recipe,
  paintings: readonly Painting[],
  character: Character,
  isOwn: (item: Item) => boolean,
): Recipe {
  const unseen = unseenPieces(recipe, paintings, character, isOwn);
  const sure = unseen.filter((piece) => paintings.length === 0 && isCoveredEye(piece, character));
  let kept = sure.length > 0 ? without(recipe, new Set(sure)) : recipe;
  const queue = [unseen.filter((piece) => !sure.includes(piece))].filter(({ length }) => length > 0);
  // Nearly always they can all go, so they are tried together, and in halves only if that fails.
  for (const pieces of queue) {
    const tried = without(kept, new Set(pieces));
    const half = pieces.length >> 1;
    if (drawsTheSame(tried, paintings, character)) kept = tried;
    else if (half > 0) queue.push(pieces.slice(0, half), pieces.slice(half));
  }
  return kept;
}

/** A line of `[eyes]` shapes nothing, so if its colour is nowhere, as behind a visor, it can go untried. */
function isCoveredEye(piece: Piece, character: Character): boolean {
  if (typeof piece === "string" || !("keyPlace" in piece)) return false;
  const { material } = character.painters.find(({ place }) => place === piece.place) ?? {};
  return material !== undefined && !materialsShownBy(character)[material];
}

function unseenPieces(
  recipe: Recipe,
  paintings: readonly Painting[],
  character: Character,
  isOwn: (item: Item) => boolean,
): Piece[] {
  const own = recipe.wear.filter(({ item }) => isOwn(item));
  const designs = [recipe, ...new Set(own.map(({ item }) => item))];
  const names = own.map((worn) => ownerName(worn, recipe));
  const mayAllGo = own.length === recipe.wear.length;
  const seen = paintersSeen(character, ({ item, place }) =>
    item === undefined ? place !== undefined && (mayAllGo || !isDefault(place)) : names.includes(item),
  );
  const places = new Set(seen.map(({ place }) => place));
  const isSeen = (place: Place | undefined): boolean => place !== undefined && places.has(place);
  const owners = new Set([
    ...seen.map(({ item }) => item),
    ...paintings.flatMap(({ patches }) => patches.map(({ item }) => item)),
    ...rolesIn(paintings).map((role) => role.slice(0, role.lastIndexOf(":"))),
  ]);

  // Light is in no frame's pixels, and an item that is worn twice lends its name to the other's paintings.
  // Without a tool, a move would bring its own, and without a feature, so would the template.
  const items = own.filter(
    (worn) =>
      !worn.anims &&
      !isFeature(worn) &&
      ownerName(worn, recipe) === worn.item.name &&
      !owners.has(worn.item.name) &&
      !givesLight(worn.item),
  );
  // A shape rule leaves pixels in the name of whatever painted them first.
  const rules = designs
    .flatMap((design) => ruleListsOf(design).flat())
    .filter((rule) => !isSeen(rule.place) && !isOfKind(rule, "shape"));
  const grids = [...recipe.grids.values()].filter(
    ({ grid }) => !grid.cells.some((character) => isSeen(recipe.legend.get(character)?.place)),
  );
  // The default lines come back for as long as anything is worn.
  const lines = [...designs.flatMap(({ parts }) => [...parts.values()]), ...recipe.eyes.values()]
    .filter(({ place, keyPlace }) => !isSeen(place) && !isSeen(keyPlace))
    .filter(({ place }) => !isDefault(place) || items.length === recipe.wear.length);
  return [...items.map(({ item }) => item.name), ...rules, ...grids, ...lines];
}

function without(recipe: Recipe, pieces: ReadonlySet<Piece>): Recipe {
  const stays = (piece: Piece): boolean => !pieces.has(piece);
  const thinned = <D extends Item | Recipe>(design: D): D =>
    withUsedLegend({
      ...withRulesChanged(design, (rules) => rules.filter(stays)),
      parts: filterEntries(design.parts, (_, line) => stays(line)),
    });
  const body = thinned({
    ...recipe,
    eyes: filterEntries(recipe.eyes, (_, line) => stays(line)),
    grids: filterEntries(recipe.grids, (_, grid) => stays(grid)),
    wear: recipe.wear.filter(({ item }) => stays(item.name)),
  });
  return withBareSkin(withItems(body, thinned));
}

import { collecting, type Problem } from "../../base/problem.ts";
import { iconOf } from "../../export/icons/draw.ts";
import { portraitsOf } from "../../export/portrait/draw.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Host } from "../host/host.ts";
import { bustFinder } from "../loading/busts.ts";
import { dummyFinder } from "../loading/dummies.ts";
import { isBundledItem } from "../loading/wardrobe.ts";

/** What is wrong with the drawings of a user's items that no frame of the sprite uses: portraits and icons. */
export function faultsInOtherDrawings(host: Host, outfit: Outfit): Problem[] {
  const faults: Problem[] = [];
  const own = outfit.recipe.wear.filter(({ item }) => !isBundledItem(host, item.path));
  if (own.some(({ item }) => item.sized?.portrait))
    collecting(faults, () => portraitsOf(outfit, bustFinder(host)));
  for (const worn of own.filter(({ item }) => item.icon))
    collecting(faults, () => iconOf(worn, outfit, dummyFinder(host)));
  return faults;
}

import { encodePng } from "../../codecs/png.ts";
import { enlarged } from "../../pixels/image.ts";
import type { Worn } from "../../recipe/model.ts";
import { isInnate } from "../../recipe/slots.ts";
import { ownerName } from "../../skin/layers.ts";
import { type ExportJob, type OutputFile, warn } from "../job.ts";
import { distinctSafeNames } from "../names.ts";
import { iconOf } from "./draw.ts";

/** Each worn item by itself, in squares of one size. */
export default function iconFiles(job: ExportJob): OutputFile[] {
  const { outfit, findDummy, sheet, zlib } = job;
  const wear = outfit.recipe.wear.filter(
    (worn, _, all) => !isInnate(worn) && (!worn.anims || worn === firstOfItem(worn, all)),
  );
  if (wear.length === 0) warn(job, "icons: the recipe wears no items, so there are none");
  const names = distinctSafeNames(wear.map((worn) => ownerName(worn, outfit.recipe)));
  return wear.flatMap((worn, index) => {
    const icon = iconOf(worn, outfit, findDummy);
    if (icon)
      return { name: `icons/${names[index]}.png`, content: encodePng(enlarged(icon, sheet.scale), zlib) };
    warn(job, `icons: \`${worn.item.name}\` was left out, since none of it shows on a standing figure`);
    return [];
  });
}

/** A tool that is held at other times too needs no second icon. */
function firstOfItem({ item }: Worn, wear: readonly Worn[]): Worn {
  const own = wear.filter((other) => other.item.name === item.name);
  return own.find(({ anims }) => !anims) ?? own[0];
}

import { valueAt } from "../../../base/schema.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { parseToml } from "../../../base/toml.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { isDefault, SKIN } from "../../../recipe/bare-skin.ts";
import { deleteValue, setValue } from "../../../recipe/edit/edit.ts";
import { takeOff } from "../../../recipe/edit/wear.ts";
import type { Worn } from "../../../recipe/model.ts";
import { FIGURE } from "../../../template/body-plan.ts";

const BARE = [
  { parts: FIGURE, ramp: SKIN, hex: "#e8b48c" },
  { parts: "fx", ramp: "smear", hex: "#f4f8ff" },
];

/** The text, with skin written into it if nothing else would colour the figure. */
export async function withSkin(loader: Loader, file: TextFile): Promise<string> {
  const { recipe } = await loader.loadLeniently(file);
  if (recipe.parts.size > 0) return file.text;
  return BARE.reduce((text, { parts, ramp, hex }) => {
    const withRamp = recipe.palette.has(ramp) ? text : setValue(text, ["palette", ramp], hex);
    return setValue(withRamp, ["parts", parts], ramp);
  }, file.text);
}

/** The text without that skin, which would cover an animal's coat. */
export function withoutSkin(file: TextFile): string {
  const { value } = parseToml(file);
  const bare = BARE.filter(({ parts, ramp }) => valueAt(value, ["parts", parts]) === ramp);
  const isAll = bare.length > 0 && bare.length === Object.keys(value.parts ?? {}).length;
  if (isAll) return deleteValue(file.text, ["parts"]);
  return bare.reduce((text, { parts }) => deleteValue(text, ["parts", parts]), file.text);
}

/** Takes items off one at a time, since each may uncover a parent's in the same slot. A move's own tool is not worn. */
export async function withoutWorn(
  loader: Loader,
  file: TextFile,
  goes: (worn: Worn) => boolean,
): Promise<string> {
  const { recipe } = await loader.loadLeniently(file);
  const worn = recipe.wear.find((one) => !isDefault(one.place) && goes(one));
  return worn ? withoutWorn(loader, { ...file, text: takeOff(file.text, recipe, worn) }, goes) : file.text;
}

import type { TextFile } from "../../../base/text-file.ts";
import { parseToml } from "../../../base/toml.ts";
import { hexToRgba } from "../../../pixels/color.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { recolorRamp } from "../../../recipe/edit/ramp.ts";
import { putOn, recolor } from "../../../recipe/edit/wear.ts";
import { type BodySide, type Slot, takesThePlaceOf } from "../../../recipe/slots.ts";
import type { CameraName } from "../../../template/camera.ts";
import { withoutWorn, withSkin } from "./bare-figure.ts";
import { withCoat } from "./coat-text.ts";
import { withLoader } from "./loading.ts";
import { withBuild } from "./look-build.ts";
import { withCamera } from "./look-camera.ts";
import { randomised } from "./look-random.ts";

interface Position {
  readonly slot: Slot;
  readonly side: BodySide;
}

export type LookChange =
  | { readonly kind: "template"; readonly template: string }
  | { readonly kind: "camera"; readonly camera: CameraName }
  | { readonly kind: "coat"; readonly coat: string }
  | { readonly kind: "ramp"; readonly ramp: string; readonly hex: string }
  | { readonly kind: "eyes"; readonly hex: string }
  | { readonly kind: "put on"; readonly item: string; readonly side?: BodySide }
  | ({ readonly kind: "take off" } & Position)
  | ({ readonly kind: "recolor"; readonly name: string; readonly hex: string } & Position)
  | { readonly kind: "randomise"; readonly seed: string };

export function changeLook({ file, change }: { file: TextFile; change: LookChange }): Promise<string> {
  return withLoader((loader) => withChange(loader, file, change));
}

/** A recipe's text after a change made with the pickers. */
export async function withChange(loader: Loader, file: TextFile, change: LookChange): Promise<string> {
  const { text } = file;
  // Text that is not TOML cannot be edited, and this says where it goes wrong.
  parseToml(file);
  switch (change.kind) {
    case "template":
      return withBuild(loader, file, change.template);
    case "camera":
      return withCamera(loader, file, change.camera);
    case "coat":
      return withCoat(loader, file, change.coat);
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
  const { recipe, template } = await loader.loadLeniently(file);
  if (change.kind === "ramp") return recolorRamp(text, recipe, change.ramp, hexToRgba(change.hex));
  if (change.kind === "put on") {
    const item = loader.itemsFor(recipe, template.plan.name).find(({ name }) => name === change.item);
    return item ? putOn(text, recipe, item, change.side) : text;
  }
  const worn = recipe.wear.find((other) => takesThePlaceOf(change, other));
  return worn ? recolor(text, recipe, worn, change.name, change.hex) : text;
}

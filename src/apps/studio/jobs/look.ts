import type { TextFile } from "../../../base/text-file.ts";
import { parseToml } from "../../../base/toml.ts";
import { hexToRgba } from "../../../pixels/color.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { asUsualIn, emptyHandsIn, holdIn, letGoIn } from "../../../recipe/edit/held-in.ts";
import { recolorRamp } from "../../../recipe/edit/ramp.ts";
import { companionOf, putOn, recolor } from "../../../recipe/edit/wear.ts";
import type { Item, Worn } from "../../../recipe/model.ts";
import {
  type BodySide,
  type FeatureSlot,
  HELD,
  type Position,
  type Slot,
  sharesSlotWith,
  takesThePlaceOf,
} from "../../../recipe/slots.ts";
import type { CameraName } from "../../../template/camera.ts";
import type { ProportionName } from "../../../template/proportions.ts";
import { withoutWorn, withSkin } from "./bare-figure.ts";
import { withCoat } from "./coat-text.ts";
import { withLoader } from "./loading.ts";
import { withBuild } from "./look-build.ts";
import { withCamera } from "./look-camera.ts";
import { withFace, withMarkToggled } from "./look-face.ts";
import { withMount, withPosture, withSetToggled } from "./look-moves.ts";
import { withProportion } from "./look-proportions.ts";
import { randomised } from "./look-random.ts";

/** One of the things that are worn. */
interface WornPlace {
  readonly item: string;
  readonly slot: Slot;
  readonly side: BodySide;
  readonly anims?: readonly string[];
}

export type LookChange =
  | { readonly kind: "template"; readonly template: string }
  | { readonly kind: "camera"; readonly camera: CameraName }
  | { readonly kind: "toggle moves"; readonly set: string }
  | { readonly kind: "posture"; readonly posture: string }
  | { readonly kind: "mount"; readonly mount: string }
  | { readonly kind: "proportion"; readonly name: ProportionName; readonly value: number }
  | { readonly kind: "coat"; readonly coat: string }
  | { readonly kind: "ramp"; readonly ramp: string; readonly hex: string }
  | { readonly kind: "eyes"; readonly hex: string }
  /** With no name, it is left as it is inherited. */
  | { readonly kind: "feature"; readonly slot: FeatureSlot; readonly name?: string }
  | { readonly kind: "toggle mark"; readonly mark: string }
  | { readonly kind: "face color"; readonly name: string; readonly hex: string }
  | { readonly kind: "put on"; readonly item: string; readonly side?: BodySide; readonly animation?: string }
  | { readonly kind: "let go"; readonly side: BodySide; readonly animation: string }
  | { readonly kind: "empty hands" | "usual hands"; readonly animation: string }
  | ({ readonly kind: "take off" } & WornPlace)
  | ({ readonly kind: "recolor"; readonly name: string; readonly hex: string } & WornPlace)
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
    case "toggle moves":
      return withSetToggled(loader, file, change.set);
    case "posture":
      return withPosture(loader, file, change.posture);
    case "mount":
      return withMount(loader, file, change.mount);
    case "proportion":
      return withProportion(loader, file, change.name, change.value);
    case "coat":
      return withCoat(loader, file, change.coat);
    case "eyes":
      return setValue(text, ["eyes", "color"], change.hex);
    case "feature":
      return withSkin(loader, { ...file, text: withFace(loader, file, [[change.slot, change.name]]) });
    case "toggle mark":
      return withSkin(loader, { ...file, text: withMarkToggled(loader, file, change.mark) });
    case "face color":
      return setValue(text, ["face", "colors", change.name], change.hex);
    case "randomise":
      return randomised(loader, file, change.seed);
  }
  const { recipe, template } = await loader.loadLeniently(file);
  const wornAt = (position: WornPlace): Worn | undefined =>
    recipe.wear.find(
      (worn) => sharesSlotWith({ ...position, item: undefined }, worn) && worn.item.name === position.item,
    );
  // An edit may uncover what a parent wears in the slot, which was not asked for.
  const leavingOnly = (
    edited: string,
    place: Position,
    staying: readonly (Item | undefined)[],
  ): Promise<string> =>
    withoutWorn(
      loader,
      { ...file, text: edited },
      (worn) => sharesSlotWith(place, worn) && !staying.some((item) => item?.name === worn.item.name),
    );
  switch (change.kind) {
    case "ramp":
      return recolorRamp(text, recipe, change.ramp, hexToRgba(change.hex));
    case "put on": {
      const { animation, side } = change;
      const item = loader.itemsFor(recipe, template.plan.name).find(({ name }) => name === change.item);
      if (!item) return text;
      if (animation !== undefined) return holdIn(text, recipe, animation, item, side);
      const place = { slot: item.slot, side: side ?? item.side, item };
      return leavingOnly(putOn(text, recipe, item, side), place, [item, companionOf(recipe, place)?.item]);
    }
    case "take off": {
      const worn = wornAt(change);
      if (!worn) return text;
      const rest = await leavingOnly(text, worn, [companionOf(recipe, worn)?.item]);
      return withSkin(loader, { ...file, text: rest });
    }
    case "let go": {
      const worn = recipe.wear.find((other) =>
        takesThePlaceOf({ slot: HELD, side: change.side, anims: [change.animation] }, other),
      );
      return worn ? letGoIn(text, recipe, change.animation, worn) : text;
    }
    case "empty hands":
      return emptyHandsIn(text, recipe, change.animation);
    case "usual hands":
      return asUsualIn(text, recipe, change.animation);
    case "recolor": {
      const worn = wornAt(change);
      return worn ? recolor(text, recipe, worn, change.name, change.hex) : text;
    }
  }
}

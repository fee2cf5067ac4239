import { EXPRESSIONS, talking } from "../../../template/expressions.ts";
import { dictionary, GodotDocument, type GodotVersion, NEAREST_FILTER, quoted } from "./document.ts";
import { portraitScript } from "./script/portrait.ts";

/** A control that shows the pictures of the `portrait` format by expression, and talks. */
export function portraitScene(version: GodotVersion): string {
  const document = new GodotDocument(version);
  const pictures = Object.fromEntries(
    EXPRESSIONS.flatMap((one) => [one, talking(one)]).map((one) => [
      one,
      document.addTexture(`portraits/${one}.png`, one),
    ]),
  );
  const keepCentred = version === 4 ? 3 : 4;
  document.addNode("TextureRect", "Portrait", {
    texture_filter: version === 4 ? NEAREST_FILTER : undefined,
    texture: pictures.neutral,
    stretch_mode: keepCentred,
    script: document.addResource("GDScript", "script", { "script/source": quoted(portraitScript(version)) }),
    pictures: dictionary(pictures),
  });
  return document.asScene();
}

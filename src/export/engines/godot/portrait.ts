import { EXPRESSIONS, talking } from "../../../template/expressions.ts";
import { dictionary, GodotDocument, type GodotVersion, quoted } from "./document.ts";
import { portraitScript } from "./script/portrait.ts";

/** A control that shows the pictures of the `portrait` format by expression, and talks. */
export function portraitScene(version: GodotVersion): string {
  const document = new GodotDocument(version);
  const type = version === 4 ? "Texture2D" : "Texture";
  const pictures = Object.fromEntries(
    EXPRESSIONS.flatMap((one) => [one, talking(one)]).map((one) => [
      one,
      document.addFile(type, `portraits/${one}.png`, one),
    ]),
  );
  const [nearest, keepCentred] = [1, 3];
  document.addNode("TextureRect", "Portrait", {
    texture_filter: version === 4 ? nearest : undefined,
    texture: pictures.neutral,
    stretch_mode: version === 4 ? keepCentred : keepCentred + 1,
    script: document.addResource("GDScript", "script", { "script/source": quoted(portraitScript(version)) }),
    pictures: dictionary(pictures),
  });
  return document.asScene();
}

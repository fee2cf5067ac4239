import { hexToRgba } from "../../pixels/color.ts";
import type { Table } from "../../recipe/model.ts";
import { irisesOf } from "../../template/eyes.ts";
import { Feature } from "../../template/tone.ts";
import { TEMPLATE_PAINTER } from "../canvas/pixel.ts";
import { DEFAULT_INK } from "../materials.ts";
import type { Operation } from "../operation.ts";
import type { PainterTable } from "../painters.ts";
import type { Scope } from "../scope.ts";

const EYE_WHITE = hexToRgba("#f6f1ea");

/** Compiles `[eyes]`. Eyes that it does not colour stay as the template has them. */
export function compileEyes(eyes: Table<string>, scope: Scope, painters: PainterTable): Operation {
  const { materials } = scope;
  const [iris, white] = ["color", "white"].map((key) => {
    const entry = eyes.get(key);
    if (!entry) return undefined;
    const material = scope.material(entry.value, entry.place);
    return { material, painter: painters.add({ kind: "eyes", place: entry.place, material }) };
  });

  return (canvas) => {
    const { frame } = canvas;
    for (const index of canvas.index.features) {
      const origin = canvas.originAt(index);
      const isWhite = frame.feature?.[origin] === Feature.sclera;
      const asDrawn = frame.drawn?.[origin] ?? (isWhite ? EYE_WHITE : undefined);
      const chosen = isWhite ? white : undefined;
      const material = chosen?.material ?? (asDrawn === undefined ? DEFAULT_INK : materials.literal(asDrawn));
      canvas.setMaterial(index, material, chosen?.painter ?? TEMPLATE_PAINTER);
    }
    if (!iris) return;
    for (const origin of irisesOf(frame)) {
      const index = canvas.at(origin % frame.width, Math.floor(origin / frame.width));
      canvas.setMaterial(index, iris.material, iris.painter);
    }
  };
}

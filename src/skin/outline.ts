import type { Recipe } from "../recipe/model.ts";
import { KEPT_LABEL, labelsIn } from "../template/body-plan.ts";
import { Tone } from "../template/tone.ts";
import { toneIn } from "./canvas/pixel.ts";
import { CLEAR } from "./materials.ts";
import type { Operation } from "./operation.ts";
import type { PainterTable } from "./painters.ts";
import type { Scope } from "./scope.ts";

/** Compiles `[outline]`, which recolours the ink around the finished silhouette. */
export function compileOutline(recipe: Recipe, scope: Scope, painters: PainterTable): Operation | undefined {
  const byLabel = new Int32Array(KEPT_LABEL + 1).fill(-1);
  for (const [expression, { value, place, keyPlace }] of recipe.outlineParts) {
    const material = scope.material(value, place);
    for (const label of labelsIn(scope.parts(expression, keyPlace))) byLabel[label] = material;
  }
  const color = recipe.outline.get("color");
  if (!color) return undefined;
  const usual = scope.material(color.value, color.place);
  const outliner = painters.add({ kind: "outline", place: color.place });

  return (canvas) => {
    const { forms, left, right } = canvas;
    for (let y = canvas.top; y <= canvas.bottom; y++) {
      const row = y << canvas.rowShift;
      for (let index = row + left; index <= row + right; index++) {
        if (toneIn(forms[index]) !== Tone.ink || canvas.materialAt(index) === CLEAR) continue;
        if (!canvas.isOnSilhouette(index)) continue;
        const painter = canvas.painterAt(index);
        const { kind, isKept, item } = painters.list[painter];
        if (isKept) continue;
        const ofPart = kind === "grid" ? -1 : byLabel[canvas.labelAt(index)];
        // An item's outline stays the item's, whatever its colour.
        canvas.setMaterial(index, ofPart < 0 ? usual : ofPart, item === undefined ? outliner : painter);
      }
    }
  };
}

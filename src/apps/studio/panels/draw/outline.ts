import { useMemo } from "preact/hooks";
import { dabsOf, type InkLayer, inkAt, withDabs } from "../../pixel-editor/layer.ts";
import type { Sketch } from "../../pixel-editor/sketch.ts";
import { recipe } from "../../state/recipe.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { runner } from "./runner.ts";

/** A frame's sketch as it will be once it is saved, with the outline closed round its strokes. */
export function useOutlined(address: string | undefined, sketch: Sketch | undefined): InkLayer | undefined {
  const layer = sketch?.layer.value;
  const dabs = sketch?.unsaved.value ?? [];
  const file = recipe.value;
  const { result } = useLatest(dabs.length > 0, async () => {
    if (address === undefined || !layer) return undefined;
    return {
      sketch,
      sent: layer,
      outlined: await runner.run("tryPainting", { recipe: file, address, dabs }),
    };
  }, [layer, file]).value;

  return useMemo(() => {
    if (!layer || !result?.outlined || result.sketch !== sketch || dabs.length === 0) return layer;
    // What has been painted since then shows at once, and gets its outline a moment later.
    const newer = dabsOf(layer).filter((dab) => dab.ink !== inkAt(result.sent, dab));
    return withDabs(withDabs(layer, dabsOf(result.outlined)), newer);
  }, [layer, result]);
}

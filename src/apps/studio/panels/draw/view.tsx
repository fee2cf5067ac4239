import type { JSX } from "preact";
import type { TextFile } from "../../../../base/text-file.ts";
import { generation } from "../../state/folder.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { useLatest } from "../../ui/use-latest.ts";

interface Loaded<View> {
  readonly view?: View;
  readonly fault?: string;
}

/**
 * What `load` makes of the open recipe. It is asked again, while the panel is on show, whenever the recipe, its
 * files or `inputs` change. `onLoad` sees only answers that are still true.
 */
export function useView<View>(
  load: (file: TextFile) => Promise<View>,
  onLoad: (view: View) => void,
  inputs: readonly unknown[],
): Loaded<View> {
  const file = recipe.value;
  const work = async (): Promise<{ view: View; path: string }> => {
    const view = await load(file);
    if (recipe.value === file) onLoad(view);
    return { view, path: file.path };
  };
  const { result, error } = useLatest(tab.value === "Draw", work, [file, generation.value, ...inputs]).value;
  return { view: result?.path === file.path ? result.view : undefined, fault: error };
}

/** Stands in for an editor while its recipe loads, or if it cannot. */
export function Waiting({ fault }: { fault?: string }): JSX.Element {
  return (
    <>
      <aside class="side" />
      <div class="middle">
        {fault === undefined ? (
          <p class="empty">Dressing the character…</p>
        ) : (
          <div class="trouble">
            <h2>The recipe needs mending before it can be drawn on</h2>
            <code class="dim">{fault}</code>
            <button type="button" class="primary" onClick={() => (tab.value = "Dress")}>
              Go to the recipe
            </button>
          </div>
        )}
      </div>
      <aside class="side" />
    </>
  );
}

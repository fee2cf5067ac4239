import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Pickers } from "./pickers.tsx";
import { RecipeText } from "./recipe-text.tsx";
import { followRecipe } from "./state.ts";
import { Viewer } from "./viewer.tsx";
import "./dress.css";

export function DressPanel(): JSX.Element {
  useLayoutEffect(followRecipe, []);
  return (
    <div class="columns dressing">
      <Pickers />
      <Viewer />
      <RecipeText />
    </div>
  );
}

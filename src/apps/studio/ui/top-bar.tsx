import type { JSX } from "preact";
import { quick } from "../run.ts";
import { folder, isServed, lookAtFolder } from "../state/folder.ts";
import { attempt, tell } from "../state/notices.ts";
import { openFile, recipe, save } from "../state/recipe.ts";
import { isAllSaved, saveEverything, saveKeys, savePoses } from "../state/saving.ts";
import { TABS, tab } from "../state/tabs.ts";
import { saves } from "../state/turns.ts";
import { download } from "./download.ts";
import { NewRecipe } from "./new-recipe.tsx";

export function TopBar(): JSX.Element {
  const downloadWork = async (): Promise<void> => {
    await savePoses();
    if (!(await save()))
      throw new Error(
        `${recipe.value.path} has been changed in two places; choose which to keep, and download again`,
      );
    await saveKeys();
    download("spriteskin.zip", await quick.run("zipWork", undefined));
  };
  return (
    <header class="toolbar top-bar">
      <h1>
        <img src={new URL("../logo.svg", import.meta.url).href} alt="" />
        <span>spriteskin</span>
      </h1>
      <nav aria-label="Panels">
        {TABS.map((name, index) => (
          <button
            key={name}
            type="button"
            title={`Alt+${index + 1}`}
            aria-current={tab.value === name ? "page" : undefined}
            onClick={() => (tab.value = name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <span class="dim clipped place">{isServed.value ? `${folder.value.folder} /` : "in this browser"}</span>
      <RecipeList />
      {folder.value.unlisted.includes(recipe.value.path) && (
        <button
          type="button"
          title="`build` leaves this recipe out, since spriteskin.toml does not list it"
          onClick={() => attempt(addToProject)}
        >
          Add to project
        </button>
      )}
      <NewRecipe />
      {!isServed.value && (
        <button type="button" onClick={() => attempt(downloadWork)}>
          Download all
        </button>
      )}
      <button
        type="button"
        class={isAllSaved.value ? "save" : "save primary"}
        title="Ctrl+S"
        onClick={saveEverything}
      >
        {isAllSaved.value ? "Saved" : saves.isBusy.value ? "Saving…" : "Save"}
      </button>
    </header>
  );
}

async function addToProject(): Promise<void> {
  const { path } = recipe.value;
  await saves.take(() => quick.run("addToProject", path));
  await lookAtFolder();
  tell(`${path} is now among the recipes of spriteskin.toml.`);
}

function RecipeList(): JSX.Element {
  const { path } = recipe.value;
  const { recipes, unlisted } = folder.value;
  const paths = [...new Set([...recipes.map((other) => other.path), path])];
  const option = (other: string): JSX.Element => (
    <option key={other} value={other}>
      {other.replace(/\/recipe\.toml$/i, "")}
    </option>
  );
  return (
    <select
      aria-label="Recipe"
      value={path}
      onChange={async ({ currentTarget: list }) => {
        await attempt(() => openFile(list.value));
        list.value = recipe.value.path;
      }}
    >
      {paths.filter((other) => !unlisted.includes(other)).map(option)}
      {unlisted.length > 0 && <optgroup label="Not in the project">{unlisted.map(option)}</optgroup>}
    </select>
  );
}

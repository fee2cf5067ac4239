import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AnimatePanel } from "./panels/animate/panel.tsx";
import { gestures } from "./panels/animate/posing.ts";
import { DrawPanel } from "./panels/draw/panel.tsx";
import { afterChanges } from "./panels/dress/changes.ts";
import { DressPanel } from "./panels/dress/panel.tsx";
import { ExportPanel } from "./panels/export/panel.tsx";
import { openSharedLink } from "./panels/export/reopening.ts";
import { FitPanel } from "./panels/fit/panel.tsx";
import { ImportPanel } from "./panels/import/panel.tsx";
import { quick } from "./run.ts";
import { folder, isServed, keepLookingAtFolder, lookAtFolder } from "./state/folder.ts";
import { warnBeforeLeaving } from "./state/leaving.ts";
import { attempt, attemptUnasked, notice, withdrawError } from "./state/notices.ts";
import { conflict, hasUnsavedWork, openFile, openNew, recipe, sideWork } from "./state/recipe.ts";
import { saveAndLook, saveEverything, unsavedPoses } from "./state/saving.ts";
import { TABS, type Tab, tab } from "./state/tabs.ts";
import { isSaveKey } from "./ui/keys.ts";
import { Overlays } from "./ui/overlays.tsx";
import { TopBar } from "./ui/top-bar.tsx";

const PANELS: Record<Tab, () => JSX.Element> = {
  Dress: DressPanel,
  Draw: DrawPanel,
  Animate: AnimatePanel,
  Import: ImportPanel,
  Fit: FitPanel,
  Export: ExportPanel,
};
const FIRST_EXAMPLE = "courier";
const LAST_OPEN = "spriteskin-recipe";
const AUTOSAVE_MS = 400;

/** A panel is made when it is first shown, and then kept, so that leaving it loses nothing. */
const visited = new Set<Tab>();

function Studio(): JSX.Element {
  visited.add(tab.value);
  // The focus would otherwise be left in a hidden panel, and Tab would start from the top of the page.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("header, dialog"))
      document.querySelector<HTMLElement>("main:not([hidden])")?.focus();
  }, [tab.value]);
  return (
    <>
      <TopBar />
      {TABS.filter((name) => visited.has(name)).map((name) => {
        const Panel = PANELS[name];
        return (
          <main key={name} aria-label={name} hidden={name !== tab.value} tabIndex={-1}>
            <Panel />
          </main>
        );
      })}
      <Overlays />
    </>
  );
}

async function openFirstRecipe(): Promise<void> {
  const paths = folder.value.recipes.map(({ path }) => path);
  const path = paths.find((other) => other === localStorage.getItem(LAST_OPEN)) ?? paths.at(0);
  // A link asks before it writes to a real folder, which it cannot do until there is a page.
  if (!isServed.value && (await attempt(openSharedLink))) return;
  if (path !== undefined && (await attemptUnasked(() => openFile(path)))) return;
  await openNew(FIRST_EXAMPLE, await quick.run("openExample", FIRST_EXAMPLE));
}

/** The save waits for the clicks and gestures so far, but later ones do not wait for it. */
function saveAfterClicks(): void {
  afterChanges(() => void gestures.ended().then(saveEverything));
}

function onKey(event: KeyboardEvent): void {
  const chosen = event.altKey && TABS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  // On some keyboards Alt and a digit types a character, such as # or [.
  const isTyping = !/^\d$/.test(event.key) && (event.target as HTMLElement).isContentEditable;
  if (chosen && !event.ctrlKey && !isTyping) tab.value = chosen;
  else if (isSaveKey(event)) saveAfterClicks();
  else return;
  event.preventDefault();
}

/** In the browser there is no file of the user's to protect, and no other place for the work to be. */
function autosave(): (() => void) | undefined {
  if (isServed.value || !hasUnsavedWork.value || conflict.value) return undefined;
  // Reading the work makes each further change start the wait again.
  const timer = setTimeout(saveAndLook, AUTOSAVE_MS, recipe.value, sideWork.value);
  return () => clearTimeout(timer);
}

await attempt(async () => {
  const looked = lookAtFolder();
  isServed.value = (await (await fetch("studio.json")).json()).isServed;
  await looked;
  await openFirstRecipe();
});
document.body.replaceChildren();
render(<Studio />, document.body);
effect(() => localStorage.setItem(LAST_OPEN, recipe.value.path));
effect(autosave);
// An error was about the work as it stood, so an edit outdates it.
const firstRecipe = recipe.value;
recipe.subscribe((file) => file !== firstRecipe && withdrawError(notice.peek()));
addEventListener("keydown", onKey);
addEventListener("hashchange", () => attempt(openSharedLink));
warnBeforeLeaving(() => hasUnsavedWork.value || unsavedPoses.value);
// A file dropped beside its zone would otherwise replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
keepLookingAtFolder();
if (isServed.value) attemptUnasked(openSharedLink);

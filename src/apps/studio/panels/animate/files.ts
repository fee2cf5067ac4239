// The animations that have been opened. Each keeps its text until it is saved, whichever panel or recipe is on show.

import { batch, computed, effect, signal } from "@preact/signals";
import { dirname, join } from "pathe";
import type { TextFile } from "../../../../base/text-file.ts";
import type { PoseHome } from "../../../../project/animate/pose-home.ts";
import { freeFileName } from "../../file-names.ts";
import type { LibraryLookup, PoseLibrary } from "../../jobs/animate-files.ts";
import { quick } from "../../run.ts";
import { edition, generation } from "../../state/folder.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { latestOnly } from "../../ui/latest-only.ts";

export interface OpenPose extends TextFile {
  readonly name: string;
  /** What its file held when it was last read or written. Undefined until there is a file. */
  readonly saved?: string;
  /** For a bundled animation: the text that it came with, which needs no saving. */
  readonly bundled?: string;
  readonly rig: string;
  readonly home: PoseHome;
  /** The recipe that it was last edited on. */
  readonly recipePath: string;
}

/** It becomes a file's name, and a tag in other programs. */
export const NAME_PATTERN = "[A-Za-z0-9][A-Za-z0-9_\\-]{0,59}";

/** What the open recipe offers, or why it offers nothing. */
export const lookup = signal<(LibraryLookup & { recipe: TextFile }) | undefined>(undefined);
export const library = computed(() =>
  lookup.value && "library" in lookup.value ? lookup.value.library : undefined,
);
/** By path. */
export const poses = signal<ReadonlyMap<string, OpenPose>>(new Map());
export const unsaved = computed(() => [...poses.value.values()].filter(isUnsaved));
const chosen = signal("walk");
/** The one that was asked for last. Its text may still be on the way, and an earlier one's must not overtake it. */
let asked = chosen.peek();

/** The user's own animations for this recipe, saved or not. */
export const ownNames = computed(() => {
  const { value } = library;
  const drafts = unsaved.value.filter((pose) => value && isOn(value, pose)).map(({ name }) => name);
  return [...new Set([...Object.keys(value?.own ?? {}), ...drafts])].sort();
});

export const current = computed(() => {
  const { value } = library;
  const pose = value && poses.value.get(pathOf(value, chosen.value));
  return pose && isOn(value, pose) ? pose : undefined;
});

export function isUnsaved({ text, saved, bundled }: OpenPose): boolean {
  return text !== (saved ?? bundled);
}

export function update(path: string, change: Partial<OpenPose>): void {
  const pose = poses.peek().get(path);
  if (pose) poses.value = new Map(poses.peek()).set(path, { ...pose, ...change });
}

/** Changes the open animation's text, as an edit that can be undone. Nothing is written. */
export function setText(text: string): void {
  const pose = current.peek();
  const home = library.peek()?.home;
  if (pose && text !== pose.text) update(pose.path, { text, home, recipePath: recipe.peek().path });
}

/** Shows one of the recipe's animations, with any changes that it has. */
export async function open(name: string): Promise<void> {
  asked = name;
  const from = lookup.peek();
  if (!from || !("library" in from)) return;
  const { own } = from.library;
  const path = pathOf(from.library, name);
  if (!poses.peek().has(path)) {
    const saved = Object.hasOwn(own, name) ? own[name]?.text : undefined;
    const bundled =
      saved === undefined ? await quick.run("startingText", { recipe: from.recipe, name }) : undefined;
    if (asked !== name) return;
    if (lookup.peek() !== from) return openSomething();
    if (!poses.peek().has(path)) add(from.library, name, { text: saved ?? bundled ?? "", saved, bundled });
  }
  chosen.value = name;
}

/**
 * Opens a text in the Animate panel as a new animation of the open recipe, not yet saved. If the name is that of one of
 * the user's own, it gets a number.
 * @returns the name that it has.
 * @throws Error if the recipe cannot be posed.
 */
export async function openNewAnimation(wanted: string, text: string): Promise<string> {
  if (lookup.peek()?.recipe !== recipe.peek()) await loadLibrary();
  const from = lookup.peek() as LibraryLookup;
  if (!("library" in from))
    throw new Error(
      "imported" in from
        ? `${from.imported} is an imported template, which cannot be posed`
        : "the recipe has errors; fix them first",
    );
  const stem =
    wanted
      .replace(/[^\w-]+/g, "_")
      .replace(/^[_-]+/, "")
      .slice(0, 56) || "animation";
  const name = freeFileName(stem, ownNames.peek(), "_");
  batch(() => {
    add(from.library, name, { text });
    asked = name;
    chosen.value = name;
    tab.value = "Animate";
  });
  return name;
}

/** Drops an animation that has never been saved. */
export async function forget({ path }: OpenPose): Promise<void> {
  poses.value = new Map([...poses.peek()].filter(([other]) => other !== path));
  await openSomething();
}

/** Keeps up with the recipe and the folder while the panel shows. Returns a function that ends that. */
export function followLibrary(): () => void {
  const refresh = latestOnly(() => loadLibrary().then(openSomething));
  // Errors may be mended in a file that the loader never saw, and so may a folder be filled.
  const editionIfNeeded = computed(() => (library.value?.home.isNamed ? undefined : edition.value));
  // A file that changed under unsaved work is caught up with once that work is reverted or undone.
  const isOutdated = computed(() => {
    const pose = current.value;
    return pose !== undefined && !isUnsaved(pose) && pose.saved !== library.value?.own[pose.name]?.text;
  });
  return effect(() => {
    const causes = [recipe.value, generation.value, editionIfNeeded.value, isOutdated.value];
    if (tab.value === "Animate") refresh(causes);
  });
}

async function loadLibrary(): Promise<void> {
  const file = recipe.peek();
  const before = poses.peek();
  const found = await quick.run("poseLibrary", file);
  const files = "library" in found ? Object.values(found.library.own) : [];
  const isSameRecipe = lookup.peek()?.recipe === file;
  const followed = [...poses.peek().values()].flatMap((pose): OpenPose[] => {
    const text = files.find((other) => other?.path === pose.path)?.text;
    // An answer from before a save is no outside edit.
    if (isUnsaved(pose) || pose.saved !== before.get(pose.path)?.saved) return [pose];
    if (text !== undefined) return [{ ...pose, text, saved: text }];
    // A bundled animation differs from one character to the next, and a file may have gone.
    return isSameRecipe && (pose.saved === undefined || !("library" in found) || !found.library.home.isNamed)
      ? [pose]
      : [];
  });
  batch(() => {
    poses.value = new Map(followed.map((pose) => [pose.path, pose]));
    lookup.value = { ...found, recipe: file };
  });
}

/** The animation that was chosen last, if this recipe has it, or else its first. */
async function openSomething(): Promise<void> {
  const names = [...(library.peek()?.bundled ?? []), ...ownNames.peek()];
  if (current.peek()?.name !== asked && names.length > 0)
    await open(names.includes(asked) ? asked : names[0]);
}

function add(on: PoseLibrary, name: string, texts: Pick<OpenPose, "text" | "saved" | "bundled">): void {
  const path = pathOf(on, name);
  const pose = { ...texts, name, path, rig: on.rig, home: on.home, recipePath: recipe.peek().path };
  poses.value = new Map(poses.peek()).set(path, pose);
}

function pathOf({ own, home }: PoseLibrary, name: string): string {
  return (Object.hasOwn(own, name) ? own[name]?.path : undefined) ?? join(home.folder, `${name}.toml`);
}

function isOn(on: PoseLibrary, { rig, name, path }: OpenPose): boolean {
  return rig === on.rig && dirname(path) === dirname(pathOf(on, name));
}

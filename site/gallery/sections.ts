// What the gallery shows. Everything is listed from the assets.
import { basename } from "node:path";
import { DUMMY, DUMMY_DOG, HERO, outfitOf, wearing } from "../../scripts/pictures/tools.ts";
import { emptyReport } from "../../src/base/problem.ts";
import { remembered } from "../../src/base/remembered.ts";
import {
  bundledCharacterNames,
  bundledCoatNames,
  bundledPeopleNames,
  Loader,
} from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { bundledRig } from "../../src/project/loading/rig-templates.ts";
import { humanoidBuildNames, mannequinFolder, rigFolderOf } from "../../src/project/loading/rigs.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { DEFAULT_TEMPLATE } from "../../src/project/settings/project.ts";
import type { Item } from "../../src/recipe/model.ts";
import { WARDROBE_SLOTS } from "../../src/recipe/slots.ts";
import type { Rig } from "../../src/rig/model.ts";
import { QUADRUPED } from "../../src/template/plans.ts";
import { answersTo } from "../../src/template/steps.ts";
import type { Caption, Group, Section } from "./model.ts";

/** A card that is yet to be drawn. */
export interface Subject extends Caption {
  readonly recipe: string;
  /** Default: `walk`. */
  readonly animation?: string;
}

export async function sections(): Promise<Section<Subject>[]> {
  const wardrobe = new Wardrobe(nodeHost);
  const items = wardrobe.all();
  const rig = bundledRig(nodeHost, mannequinFolder(nodeHost));
  const uses = (name: string): number => items.filter(({ stance }) => stance?.value === name).length;
  const stances = Object.keys(rig.stances).sort((a, b) => uses(b) - uses(a));
  return [
    {
      title: "People",
      about: "A recipe can start from any of these characters, and take any posture.",
      page: "docs/recipes.html",
      groups: peopleGroups(rig),
    },
    {
      title: "Wardrobe",
      about:
        "Each item is worn by a plain dummy, in its default colours. Its line goes in a recipe's wear list.",
      page: "docs/wardrobe.html",
      groups: itemGroups(items, wardrobe.all([], QUADRUPED.name)),
    },
    {
      title: "Moves",
      about: "Every person has the usual animations. A recipe asks for the other moves by name, or by set.",
      page: "docs/moves.html",
      groups: moveGroups(rig),
    },
    {
      title: "Stances",
      about: "What a figure holds, or else its build, chooses how it stands and strikes.",
      page: "docs/moves.html#stances",
      groups: stances.map((stance) => stanceGroup(stance, rig, items)),
    },
    {
      title: "Creatures",
      about: "Each creature walks in all of its coats, and then plays its other animations in the first.",
      page: "docs/bestiary.html",
      groups: await creatureGroups(),
    },
  ];
}

function itemGroups(items: readonly Item[], ofAnimals: readonly Item[]): Group<Subject>[] {
  const group = (title: string, own: readonly Item[], dummy: string): Group<Subject> => ({
    title,
    cards: own.map(({ name, about, themes }) => ({
      name,
      about,
      tags: themes,
      line: itemLine(name),
      recipe: dummy + wearing(name),
    })),
  });
  const inSlot = (wanted: string): Item[] => items.filter(({ slot }) => slot === wanted);
  const groups = WARDROBE_SLOTS.map((slot) => group(slot, inSlot(slot), DUMMY));
  return [...groups.sort((a, b) => b.cards.length - a.cards.length), group("animals", ofAnimals, DUMMY_DOG)];
}

function moveGroups(rig: Rig): Group<Subject>[] {
  const recipe = `moves = ["all"]\n${HERO}${wearing("sword")}`;
  const sets = Object.entries(rig.moves).map(([title, moves]) => ({
    title,
    cards: moves.map(({ name }) => ({ name, line: `moves = ["${name}"]`, recipe, animation: name })),
  }));
  return [
    { title: "usual", cards: rig.poses.map(({ name }) => ({ name, recipe, animation: name })) },
    ...sets,
  ];
}

/** A stance is shown through an item that asks for it, or else through a build. */
function stanceGroup(title: string, rig: Rig, items: readonly Item[]): Group<Subject> {
  const { leads, poses, offHand } = rig.stances[title];
  const held = items.filter(({ stance }) => stance?.value === title).map(({ name }) => name);
  const item = held.find((name) => name === title || name.endsWith("sword")) ?? held[0];
  const build = humanoidBuildNames(nodeHost).findLast((name) =>
    [rig.builds[name].stance, rig.builds[name].unarmed].includes(title),
  );
  if (!item && !build) throw new Error(`no item or build has the stance \`${title}\`, so it cannot be shown`);
  const line = item ? itemLine(item) : `template = "${build}"`;
  const body = item ? HERO + wearing(item, ...(offHand ? ["sword"] : [])) : `${line}\n${HERO}`;
  const usual = item ? ["walk", "run", "ready", ...(leads.length > 0 ? leads : ["attack", "slash"])] : [];
  const names = new Set([...usual, ...poses.map(({ name }) => name)]);
  const recipe = `moves = ${JSON.stringify([...names])}\n${body}`;
  return { title, cards: [...names].map((name) => ({ name, line, recipe, animation: name, tags: held })) };
}

async function creatureGroups(): Promise<Group<Subject>[]> {
  const loader = new Loader();
  const creatures = new Map<string, Subject[]>();
  for (const name of bundledCoatNames()) {
    const recipe = loader.readLineage(loader.read(bundledRecipePath(nodeHost, name)), emptyReport());
    const creature = basename(rigFolderOf(nodeHost, recipe.template?.value ?? DEFAULT_TEMPLATE));
    remembered(creatures, creature, () => []).push({
      ...saying("extends", name),
      tags: [recipe.name ?? name],
    });
  }
  const groups: Group<Subject>[] = [];
  for (const [creature, coats] of [...creatures].sort(([, a], [, b]) => b.length - a.length)) {
    const [first] = coats;
    const others = (await outfitOf(first.recipe)).template.animations
      .filter((animation) => !answersTo(animation, "walk"))
      .map(({ name }) => ({ ...first, name, animation: name }));
    groups.push(
      { title: `${creature} coats`, cards: coats },
      { title: `${creature} animations`, cards: others },
    );
  }
  return groups;
}

function peopleGroups(rig: Rig): Group<Subject>[] {
  const group = (title: string, key: string, names: readonly string[], rest = ""): Group<Subject> => ({
    title,
    cards: names.map((name) => saying(key, name, rest)),
  });
  return [
    group("cast", "extends", bundledCharacterNames()),
    group("peoples", "extends", bundledPeopleNames()),
    group("postures", "posture", Object.keys(rig.postures), HERO),
  ];
}

/** A figure whose recipe starts with one key. */
function saying(key: string, name: string, rest = ""): Subject {
  const line = `${key} = "${name}"`;
  return { name, line, recipe: `${line}\n${rest}` };
}

function itemLine(name: string): string {
  return `{ item = "${name}" },`;
}

import {
  collectingFrom,
  emptyReport,
  InputError,
  inFileOrder,
  type Problem,
  throwIfAny,
} from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { withThingsHeldIn } from "../../export/shown/held.ts";
import { isDefault } from "../../recipe/bare-skin.ts";
import type { Item, Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { encodePack } from "../../runtime/pack-file.ts";
import { contentsToJson, type PackedCharacter } from "../../runtime/pack-json.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Animation, Mount, Template } from "../../template/model.ts";
import { motionUnder } from "../../template/mount.ts";
import { firstFramesOf, standingAnimation } from "../../template/steps.ts";
import { choiceFor } from "../build/frames-to-ship.ts";
import { loadWithLinked } from "../finish/linked.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import { paintingFolders, readPaintings } from "../loading/paintings.ts";
import { isSheetPath, recipeName } from "../loading/recipes.ts";
import { RigBuild } from "../loading/rig-templates.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { BodyToShip } from "./body.ts";
import { shownBelongings } from "./shown.ts";
import { playedAnimations, templateToShip } from "./template.ts";
import { isOffered, namesToWear, wardrobeFor } from "./wardrobe.ts";

export interface PackOptions extends LoadOptions {
  /** What the game may put on, besides what each recipe wears: items, slots, `all`, or `faces` for every feature. */
  readonly wear?: readonly string[];
  /** Only these animations, and the standing one. Default: the project's `[export] anims`, or else all. */
  readonly anims?: readonly string[];
}

export interface PackResult {
  readonly bytes: Uint8Array;
  readonly characters: readonly { name: string; template: string; animations: string[]; items: string[] }[];
  readonly warnings: readonly Problem[];
}

/**
 * Packs recipes for `spriteskin/runtime`, with their templates, items and paintings. What they share is stored once.
 * @param loader made with the same options; its `sources` are then the files to watch.
 * @throws InputError with the errors of every recipe.
 */
export async function pack(
  host: Host,
  references: readonly string[],
  options: PackOptions = {},
  loader = new Loader(host, options),
): Promise<PackResult> {
  const packer = new Packer(options, loader);
  const errors: Problem[] = [];
  const paths = references.map((reference) => findRecipe(host, reference, options));
  for (const path of new Map(paths.map((path) => [host.resolve(path), path])).values())
    await collectingFrom(errors, packer.add(path));
  throwIfAny(errors);
  return packer.finish();
}

/** A character's body in a pack, and the animations that it may play, each in every stance. */
type Shipped = Pick<PackedCharacter, "template" | "stances" | "mount"> & {
  readonly played: readonly Animation[];
};

class Packer {
  private readonly host: Host;
  private readonly options: PackOptions;
  private readonly loader: Loader;
  private readonly characters: PackedCharacter[] = [];
  private readonly templates: Template[] = [];
  private readonly templateNumbers = new Map<Template, number>();
  private readonly bodies = new Map<RigBuild, Map<string, BodyToShip>>();
  private readonly mounts = new Map<Mount, Map<string, Mount>>();
  private variantCount = 0;
  private readonly summaries: PackResult["characters"][number][] = [];
  private readonly items: Item[] = [];
  private readonly itemNumbers = new Map<string, number>();
  private readonly warnings: Problem[] = [];

  constructor(options: PackOptions, loader: Loader) {
    this.host = loader.host;
    this.options = options;
    this.loader = loader;
  }

  async add(path: string): Promise<void> {
    const { options, loader } = this;
    const name = recipeName(this.host, path);
    if (this.characters.some((other) => other.name === name))
      throw new InputError({ file: path, message: `two recipes are named \`${name}\`; rename one of them` });
    const report = emptyReport();
    const outfit = await loadWithLinked(loader, path, report, (one) => ({
      anims: choiceFor(one, loader, options).anims,
    }));
    const played = playedAnimations(outfit, loader, options.anims);
    // Whoever names the animations is promised the standing one as well.
    if (options.anims) played.push(standingAnimation(outfit.template.animations));
    const animations = [...new Set(played)];
    const wear = namesToWear(outfit, options.wear, loader);
    const held = withThingsHeldIn(animations, outfit.recipe);
    const all = {
      recipe: held,
      wardrobe: wardrobeFor({ ...outfit, recipe: held }, wear, loader, report.warnings),
      paintings: paintingsOf(this.host, outfit, options),
    };
    const { played: variants, ...body } = this.shipBody(outfit, all.wardrobe, animations);
    const { recipe, wardrobe, paintings } = shownBelongings(all, outfit, variants);
    // A character creator describes what it offers.
    const offered = all.wardrobe.filter((item) => isOffered(item, wear));
    const numberOf = (item: Item): number =>
      this.numberOf({ ...item, about: offered.find(({ name }) => name === item.name)?.about });
    const standing = standingAnimation(outfit.template.animations);
    this.summaries.push({
      name,
      template: outfit.template.name,
      animations: outfit.template.animations.flatMap((one) =>
        one === standing || animations.includes(one) ? one.name : [],
      ),
      items: wardrobe.map((item) => item.name),
    });
    this.warnings.push(...report.warnings);
    this.characters.push({
      name,
      ...body,
      recipe: recipeToShip(recipe, name),
      wear: recipe.wear.map((worn) => ({
        ...worn,
        item: numberOf(worn.item),
        isDefault: isDefault(worn.place) || undefined,
      })),
      wardrobe: wardrobe.map(numberOf),
      paintings: paintings.map(paintingToShip),
    });
  }

  finish(): PackResult {
    const { characters, items, templates } = this;
    const bodies = [...this.bodies.values()].flatMap((ofRig) => [...ofRig.values()]);
    const shipped = bodies.flatMap((body) => body.finish()).sort((a, b) => a.number - b.number);
    const variants = shipped.map(({ variant }) => variant);
    const file = {
      characters,
      items,
      templates,
      variants,
      variantFrames: shipped.map(({ frames }) => frames),
    };
    return {
      bytes: encodePack(file, (bytes) => this.host.zlib.deflate(bytes, 6)),
      characters: this.summaries,
      warnings: inFileOrder(this.warnings),
    };
  }

  private shipBody(
    { recipe, template }: Outfit,
    wardrobe: readonly Item[],
    played: readonly Animation[],
  ): Shipped {
    const { rig, request = {}, animations } = template;
    const numberOf = (key: Template, make: () => Template): number =>
      remembered(this.templateNumbers, key, () => this.templates.push(make()) - 1);
    if (!(rig instanceof RigBuild))
      return { template: numberOf(template, () => templateToShip(template, played)), played };

    const body = remembered(
      remembered(this.bodies, rig, () => new Map<string, BodyToShip>()),
      JSON.stringify([request.proportions, request.camera]),
      () => new BodyToShip(rig, template, () => this.variantCount++),
    );
    const mount = template.mount && this.mountToShip(template.mount, played);
    // With nothing left out, an animation that only another stance has comes too.
    const isPlayed = (name: string): boolean =>
      played.length === animations.length || played.some((animation) => animation.name === name);
    return {
      template: numberOf(body.atEase, () => body.atEase),
      ...body.add(request, recipe, wardrobe, isPlayed),
      mount: mount && numberOf(mount, () => mount),
    };
  }

  /** Riders who play the same animations share it. */
  private mountToShip(mount: Mount, played: readonly Animation[]): Mount {
    const all = mount.animations;
    const motions = played.map((one) => motionUnder(one, all));
    const animations = all.flatMap((one) =>
      motions.includes(one) ? one : one === standingAnimation(all) ? firstFramesOf(one) : [],
    );
    const key = String(played.map(({ name }) => name));
    return remembered(
      remembered(this.mounts, mount, () => new Map()),
      key,
      () => ({ ...mount, animations }),
    );
  }

  /** One file may be cut differently for two characters, so items are told apart by what is left of them. */
  private numberOf(item: Item): number {
    const shipped = { ...item, path: item.name };
    const text = contentsToJson({ characters: [], items: [shipped] });
    return remembered(this.itemNumbers, text, () => this.items.push(shipped) - 1);
  }
}

/** The folders are read again, since the outfit lacks the paintings that only other clothes make usable. */
function paintingsOf(host: Host, { recipe, template, paintings }: Outfit, options: LoadOptions): Painting[] {
  const used = paintings.map(({ painting }) => painting);
  if (isSheetPath(recipe.path)) return used;
  const onDisk = readPaintings(
    host,
    recipe,
    template,
    paintingFolders(host, recipe, options.paintings),
    emptyReport(),
  );
  const inheritedFromASheet = used.filter(({ path }) => !onDisk.some((other) => other.path === path));
  return [...inheritedFromASheet, ...onDisk];
}

/** Without the paths that it was read by, which are the author's business. */
function recipeToShip(recipe: Recipe, name: string): PackedCharacter["recipe"] {
  const {
    wear,
    template,
    camera,
    moves,
    posture,
    mount,
    poses,
    sharedPaintings,
    linked,
    projectFolder,
    ...design
  } = recipe;
  return { ...design, path: name, lineage: [], itemFolders: [] };
}

function paintingToShip(painting: Painting): Painting {
  const patches = painting.patches.map(({ cells, ...patch }) => ({
    ...patch,
    cells: cells.map(({ x, y, role }) => ({ x, y, role })),
  }));
  return { ...painting, patches };
}

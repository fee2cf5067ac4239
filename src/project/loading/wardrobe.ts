import { basename, extname, join, sep } from "node:path";
import { collecting, emptyReport, InputError, type Report, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { unknownFeature } from "../../recipe/face.ts";
import { describeMisfit, fitsPlan } from "../../recipe/item-plans.ts";
import type { Item, Located, Recipe } from "../../recipe/model.ts";
import { type FeatureSlot, isFeature } from "../../recipe/slots.ts";
import { readItem } from "../../skin/read.ts";
import { HUMANOID } from "../../template/body-plan.ts";
import type { Host } from "../host/host.ts";

const BUNDLED_FACES = "assets/faces";
const BUNDLED_FOLDERS = ["assets/wardrobe", BUNDLED_FACES];

interface ReadItem {
  readonly item: Item;
  readonly report: Report;
}

/** By path. Reading them all takes a second, which a watch, an agent or a playground would spend on every job. */
const bundledItems = new Map<string, ReadItem & { readonly text: string }>();

/** Items on disk: a file each, named for the item, in a folder or in its subfolders. Each is read once. */
export class Wardrobe {
  private readonly host: Host;
  private readonly listings = new Map<string, Map<string, string>>();
  private readonly items = new Map<string, ReadItem>();

  constructor(host: Host) {
    this.host = host;
  }

  /**
   * The first item of that name in `folders`, or else the bundled one.
   * @param feature the key of `[face]` that asks for it, in whose terms a mistake is told.
   */
  find(
    { value: name, place }: Located<string>,
    folders: readonly string[],
    report: Report,
    feature?: FeatureSlot,
  ): Item {
    const paths = this.pathsIn(folders);
    const path = paths.get(name);
    if (path) return this.read(path, report);
    const message = feature
      ? unknownFeature(feature, name, paths.keys())
      : unknownName("item", name, paths.keys());
    throw new InputError({ ...place, message });
  }

  /** The features of faces in `folders` and in the package, by name. */
  features(folders: readonly string[] = []): Item[] {
    return this.readAll(folders, () => true).filter(isFeature);
  }

  /** The items in `folders` and in the bundled wardrobe that fit a body plan, by name. */
  all(folders: readonly string[] = [], planName: string = HUMANOID.name): Item[] {
    return this.ofEveryPlan(folders).filter((item) => fitsPlan(item, planName));
  }

  /** The recipe less the items that do not fit a body plan. Each is reported, with the items that do. */
  withoutMisfits(recipe: Recipe, planName: string, report: Report): Recipe {
    const wear = recipe.wear.filter(({ item, place }) => {
      if (fitsPlan(item, planName)) return true;
      const paths = [...this.listings.values(), this.pathsIn([])].flatMap((listing) => [...listing.values()]);
      const fitting = paths
        .map((path) => collecting([], () => this.read(path, emptyReport())))
        .flatMap((other) => (other && fitsPlan(other, planName) ? other.name : []));
      report.errors.push({ ...place, message: describeMisfit(item, planName, [...new Set(fitting)].sort()) });
      return false;
    });
    return { ...recipe, wear };
  }

  /** What can be worn, which leaves out the features of faces. */
  ofEveryPlan(folders: readonly string[] = []): Item[] {
    const faces = this.host.packagePath(BUNDLED_FACES) + sep;
    return this.readAll(folders, (path) => !path.startsWith(faces)).filter((item) => !isFeature(item));
  }

  private readAll(folders: readonly string[], isWanted: (path: string) => boolean): Item[] {
    throwIfAny(
      folders
        .filter((folder) => !this.host.isFolder(folder))
        .map((file) => ({ file, message: "there is no such folder" })),
    );
    const report = emptyReport();
    const items = [...this.pathsIn(folders).values()].filter(isWanted).map((path) => this.read(path, report));
    throwIfAny(report.errors);
    return items.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  namesIn(folders: readonly string[]): string[] {
    return [...this.pathsIn(folders).keys()];
  }

  read(path: string, report: Report): Item {
    const entry = this.host.remembered(this.items, path, () => {
      const file = this.host.readText(path);
      const known = bundledItems.get(path);
      if (known?.text === file.text) return known;
      const own = emptyReport();
      const fresh = { item: readItem(file, itemName(path), own), report: own, text: file.text };
      if (isBundledItem(this.host, path)) bundledItems.set(path, fresh);
      return fresh;
    });
    report.errors.push(...entry.report.errors);
    report.warnings.push(...entry.report.warnings);
    return entry.item;
  }

  private pathsIn(folders: readonly string[]): Map<string, string> {
    return this.host.remembered(this.listings, folders.join("\n"), () => {
      const paths = [...folders, ...BUNDLED_FOLDERS.map((folder) => this.host.packagePath(folder))]
        .toReversed()
        .flatMap((folder) => itemFilesIn(this.host, folder));
      return new Map(paths.map((path) => [itemName(path), path]));
    });
  }
}

export function isBundledItem(host: Host, path: string): boolean {
  return BUNDLED_FOLDERS.some((folder) => host.resolve(path).startsWith(host.packagePath(folder) + sep));
}

export function itemFilesIn(host: Host, folder: string): string[] {
  const entriesOf = (parent: string): string[] => host.listFolder(parent).map((name) => join(parent, name));
  const paths = entriesOf(folder).flatMap((path) => (host.isFolder(path) ? entriesOf(path) : path));
  return paths.filter((path) => extname(path).toLowerCase() === ".toml");
}

function itemName(path: string): string {
  return basename(path, extname(path)).normalize();
}

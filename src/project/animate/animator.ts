import { join } from "node:path";
import { Actor, PoseDraft } from "../../animate/draft.ts";
import { DraftDresser } from "../../animate/pictures.ts";
import { emptyReport, InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { TextFile } from "../../base/text-file.ts";
import { defaultPlace, isDefault, withBareSkin } from "../../recipe/bare-skin.ts";
import { setValue } from "../../recipe/edit/edit.ts";
import type { Recipe, Worn } from "../../recipe/model.ts";
import { animationsWithOwnThings } from "../../recipe/own-things.ts";
import { HELD } from "../../recipe/slots.ts";
import type { PoseFile } from "../../rig/pose/model.ts";
import { stemOf } from "../../rig/read/rig.ts";
import { type Playing, repertoireOf } from "../../rig/repertoire.ts";
import { wieldingOf } from "../../rig/wielding.ts";
import type { Outfit } from "../../skin/compile.ts";
import { requestOf } from "../../skin/rig-request.ts";
import { ALL_MOVES, type RigRequest } from "../../template/request.ts";
import type { Loader } from "../loading/loader.ts";
import { RigBuild } from "../loading/rig-templates.ts";

/** The drafts that a drag starts from and has come to, and a few more for undoing. */
const KEPT_DRAFTS = 6;

/** A draft, with what dresses it as the character. */
export interface Performance {
  readonly draft: PoseDraft;
  readonly dresser: DraftDresser;
}

/** One character, on whom pose files are tried out before they are saved. */
export class Animator {
  readonly build: RigBuild;
  readonly outfit: Outfit;
  private readonly loader: Loader;
  private readonly request: RigRequest;
  /** Every move is among them, whether or not the recipe asks for it. */
  private readonly playings: readonly Playing[];
  /** By the name and the tool of an animation. */
  private readonly casts = new Map<string, { actor: Actor; dresser: DraftDresser }>();
  private usual?: Actor;
  private kept: Performance[] = [];

  /** @throws InputError if the template is an artist's. */
  constructor(loader: Loader, outfit: Outfit) {
    const { rig, request = {}, name } = outfit.template;
    const message = `\`${name}\` is an imported template, whose frames are already drawn, so it cannot be posed`;
    if (!(rig instanceof RigBuild)) throw new InputError({ file: outfit.recipe.path, message });
    this.loader = loader;
    this.outfit = outfit;
    this.build = rig;
    this.request = request;
    this.playings = repertoireOf(rig.rig, rig.build, { ...request, moves: [ALL_MOVES] });
  }

  /** The animations that the rig gives the character, or could. */
  get bundledNames(): string[] {
    const { rig, build } = this.build;
    const request = { ...this.request, moves: [ALL_MOVES] };
    return repertoireOf({ ...rig, added: [] }, build, request).map(({ file }) => file.name);
  }

  /** The user's own pose files that the character has, by name. */
  get ownFiles(): ReadonlyMap<string, TextFile> {
    return this.loader.sourcesOf(this.outfit).poses;
  }

  /** The text of an animation as the character plays it. What a stance's file left unsaid is written into it. */
  textOf(name: string): string {
    const own = this.ownFiles.get(name);
    if (own) return own.text;
    const playing = this.playings.find(({ file }) => file.name === name);
    if (!playing)
      throw new InputError({ file: this.outfit.recipe.path, message: `it has no animation \`${name}\`` });
    const { file } = playing;
    const { rig, folder } = this.build;
    const { hands = {}, handsIn, isRiding } = this.request;
    const { stance, stows } = wieldingOf(rig, handsIn?.[name] ?? hands, name, isRiding);
    const home = this.folderOf(file);
    let { text } = this.loader.host.readText(join(folder, ...home, `${name}.toml`));
    const isOfHeldThing = stance !== undefined && home[0] === "stances" && !this.isWornStance(home[1]);
    if (isOfHeldThing && !file.handed) text = setValue(text, ["handed"], true);
    return stows && file.stow !== true ? setValue(text, ["stow"], true) : text;
  }

  /** @throws InputError with the text's faults. */
  perform(source: TextFile): Performance {
    const isSame = ({ draft }: Performance): boolean =>
      draft.source.path === source.path && draft.source.text === source.text;
    const performance = this.kept.find(isSame) ?? this.read(source);
    this.kept = [performance, ...this.kept.filter((other) => other !== performance)].slice(0, KEPT_DRAFTS);
    return performance;
  }

  private read(source: TextFile): Performance {
    const { rig, build } = this.build;
    this.usual ??= new Actor(rig, build, this.request);
    const file = this.usual.readPose(source, stemOf(source.path));
    const { actor, dresser } = remembered(this.casts, JSON.stringify([file.name, file.tool?.value]), () => {
      const recipe = this.withToolOf(file);
      const own = new Actor(rig, build, { ...this.request, handsIn: requestOf(recipe).handsIn }, this.usual);
      return { actor: own, dresser: new DraftDresser(own, recipe, this.outfit.template) };
    });
    return { draft: new PoseDraft(actor, source, file), dresser };
  }

  /** The recipe with this file's `tool`, in place of any that the saved file of its name has. */
  private withToolOf({ name, tool }: PoseFile): Recipe {
    const { loader } = this;
    const { recipe } = this.outfit;
    const wear = recipe.wear.map((worn) =>
      isDefault(worn.place) ? { ...worn, anims: worn.anims?.filter((other) => other !== name) } : worn,
    );
    const plain = { ...recipe, wear };
    if (!tool || animationsWithOwnThings(plain).includes(name)) return plain;
    const item = loader.wardrobe.find(
      tool,
      loader.itemFoldersFor(recipe.path, recipe.itemFolders),
      emptyReport(),
    );
    const held: Worn = {
      item,
      slot: HELD,
      side: item.side,
      colors: new Map(),
      anims: [name],
      place: defaultPlace(recipe),
    };
    return withBareSkin({ ...plain, wear: [...wear, held] });
  }

  private isWornStance(name: string): boolean {
    const { rig, build } = this.build;
    return [rig.builds[build].stance, rig.builds[build].unarmed, this.request.stance].includes(name);
  }

  /** In the rig's folder. A compiled rig has forgotten its paths. */
  private folderOf(file: PoseFile): string[] {
    const { moves, stances, postures, riding } = this.build.rig;
    const folders = [
      ...Object.entries(moves).map(([set, poses]) => ({ path: ["moves", set], poses })),
      ...Object.entries({ stances, postures }).flatMap(([kind, manners]) =>
        Object.entries(manners).map(([name, { poses }]) => ({ path: [kind, name], poses })),
      ),
      { path: ["riding"], poses: riding?.poses ?? [] },
    ];
    return folders.find(({ poses }) => poses.includes(file))?.path ?? ["poses"];
  }
}

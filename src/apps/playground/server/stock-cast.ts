import { remembered } from "../../../base/remembered.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import type { Rgba } from "../../../pixels/color.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { bundledCharacterNames, bundledRecipePath } from "../../../project/loading/recipes.ts";
import { itemFilesIn } from "../../../project/loading/wardrobe.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { extraFiles, extrasRecipes, playerFiles, playerLoader } from "./cast.ts";
import { type CharacterFolder, digest, lazyFolder } from "./folders.ts";

/** The bundled players and the extras, as one state of the project dresses them. */
export class StockCast {
  readonly players: readonly CharacterFolder[];
  readonly revision: string;
  private readonly loader: Loader;
  private readonly anims: readonly string[] | undefined;
  private readonly extras = new Map<string, CharacterFolder>();

  /** @param anims the only animations that may be shown, if any are left out. */
  constructor(loader: Loader, revision: string, anims?: readonly string[]) {
    this.loader = loader;
    this.revision = revision;
    this.anims = anims;
    const forPlayers = playerLoader(loader.options);
    this.players = bundledCharacterNames(nodeHost).map((name) =>
      lazyFolder(`characters/${name}`, revision, () =>
        playerFiles(bundledRecipePath(nodeHost, name), forPlayers, anims),
      ),
    );
  }

  /** A look that an earlier scene had too is not dressed again. */
  extrasFor(scene: Scene): CharacterFolder[] {
    const { loader, anims } = this;
    return extrasRecipes(scene, loader).map((recipe, number) =>
      remembered(this.extras, `${number}/${recipe}`, () =>
        lazyFolder(`extras/${number}`, digest([this.revision, recipe]), () =>
          extraFiles(recipe, loader, anims),
        ),
      ),
    );
  }
}

/** Changes with all that a project does to the stock cast: its palette, items and poses. The loader watches them. */
export function stockRevision({ settings, sources }: Loader, palette: readonly Rgba[] | undefined): string {
  const { project } = settings;
  const poses = [...(project?.poses.values() ?? [])].flatMap((entry) => project?.pathOf(entry) ?? []);
  const folders = [...settings.itemFolders(), ...poses];
  for (const folder of folders) sources.add(folder);
  const files = folders.flatMap((folder) => itemFilesIn(nodeHost, folder));
  return digest([JSON.stringify([project?.keys, palette]), ...files.map((file) => nodeHost.readBytes(file))]);
}

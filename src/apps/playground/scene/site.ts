/** The files of a playground, from its own folder. */
export const SITE_FILES = { manifest: "site.json", scene: "scene.json", props: "props" } as const;

/** A folder of the site. Its revision changes whenever its files do. */
export interface SiteFolder {
  readonly path: string;
  readonly revision: string;
}

/** The contents of `site.json`. Each character's folder holds what `build` writes. */
export interface SiteManifest {
  /** Where a server pushes a `SiteNews` after every build. A static site has none. */
  readonly events?: string;
  /** Changes whenever any file of the site does. */
  readonly revision: string;
  readonly players: readonly SiteFolder[];
  /** The user's characters but the first. They take the first places in the crowd, which grows to hold them. */
  readonly guests: readonly SiteFolder[];
  readonly extras: readonly SiteFolder[];
  /** One for each of the scene's `animals`. Those of one recipe share a folder. */
  readonly animals: readonly SiteFolder[];
}

export interface SiteNews {
  readonly revision: string;
  readonly errors: readonly string[];
}

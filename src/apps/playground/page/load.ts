import { SHEET_FILES, type SheetJson } from "../../../export/sheet-json.ts";
import type { Image } from "../../../pixels/image.ts";
import { ATLAS_FILES, type AtlasJson } from "../../../props/atlas-json.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { type Actor, readActor } from "../scene/actor.ts";
import { PropSet } from "../scene/prop.ts";
import { SITE_FILES, type SiteFolder, type SiteManifest } from "../scene/site.ts";

export interface Site extends SiteManifest {
  readonly scene: Scene;
  readonly set: PropSet;
}

/** How long the page waits before it asks again for a site that failed to load. */
export const RETRY_MS = 2000;

const actors = new Map<string, { revision: string; actor: Promise<Actor> }>();

export async function loadSite(): Promise<Site> {
  const inProps = (name: string): string => `${SITE_FILES.props}/${name}`;
  const [manifest, scene, atlas, color, emissive, normal] = await Promise.all([
    loadJson<SiteManifest>(SITE_FILES.manifest),
    loadJson<Scene>(SITE_FILES.scene),
    loadJson<AtlasJson>(inProps(ATLAS_FILES.json)),
    loadImage(inProps(ATLAS_FILES.color)),
    loadImage(inProps(ATLAS_FILES.emissive)),
    loadImage(inProps(ATLAS_FILES.normal)),
  ]);
  return { ...manifest, scene, set: new PropSet(atlas, { color, emissive, normal }) };
}

/** Loads a character once for each of its revisions. A load that fails is tried again the next time. */
export function loadActor({ path, revision }: SiteFolder): Promise<Actor> {
  const known = actors.get(path);
  if (known?.revision === revision) return known.actor;
  const actor = fetchActor(path);
  actors.set(path, { revision, actor });
  actor.catch(() => actors.delete(path));
  return actor;
}

async function fetchActor(folder: string): Promise<Actor> {
  const sheet = await loadJson<SheetJson>(`${folder}/${SHEET_FILES.json}`);
  const [color, normal, emissive] = await Promise.all([
    loadImage(`${folder}/${SHEET_FILES.color}`),
    loadImage(`${folder}/${sheet.normal.sheet}`),
    sheet.emissive && loadImage(`${folder}/${sheet.emissive.sheet}`),
  ]);
  return readActor(sheet, { color, normal, emissive });
}

/** Paths are relative, so the site works in any folder of any host. */
async function load(path: string): Promise<Response> {
  const address = path.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(address, { cache: "no-cache" }).catch(() => {
    throw new Error(`${path} could not be loaded: the server did not answer`);
  });
  if (!response.ok)
    throw new Error(
      `${path} could not be loaded: ${response.status} ${(await response.text()).slice(0, 300)}`,
    );
  return response;
}

async function loadJson<T>(path: string): Promise<T> {
  return (await load(path)).json();
}

async function loadImage(path: string): Promise<Image> {
  const bitmap = await createImageBitmap(await (await load(path)).blob(), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`${path} is too large for this browser`);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  // A canvas gives 0 for every transparent pixel, as an `Image` must.
  return { width, height, pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer) };
}

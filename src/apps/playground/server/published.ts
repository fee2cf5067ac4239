import { emptyReport } from "../../../base/problem.ts";
import type { OutputFile } from "../../../export/job.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { createImage } from "../../../pixels/image.ts";
import { atlasFiles, loadProps } from "../../../project/props/sets.ts";
import { packAtlas } from "../../../props/atlas.ts";
import type { Scene } from "../../../props/scene-model.ts";

/** An atlas of only the props and tiles that a scene shows. The folder has been built once, so it has no errors. */
export function shownPropFiles(folder: string, scene: Scene, palette?: readonly Rgba[]): OutputFile[] {
  const shown = shownProps(scene);
  const props = loadProps(nodeHost, folder, emptyReport(), palette).filter(({ name }) => shown.has(name));
  if (props.length > 0) return atlasFiles(nodeHost, packAtlas(props, folder));
  // A picture cannot be empty.
  const dot = createImage(1, 1);
  return atlasFiles(nodeHost, { color: dot, emissive: dot, normal: dot, json: { tiles: {}, sprites: {} } });
}

/**
 * The scene without its recipes' paths, or the grounds and rests that the page never comes to.
 * @param anims the only animations that are published, if the project lists any.
 */
export function shownScene(scene: Scene, anims: readonly string[] | undefined): Scene {
  const grounds = Object.entries(scene.legend).filter(([letter]) => scene.map.cells.includes(letter));
  const animals = scene.animals.map(({ rests, ...animal }) => ({
    ...animal,
    recipe: "",
    rests:
      rests && Object.fromEntries(Object.entries(rests).filter(([name]) => anims?.includes(name) ?? true)),
  }));
  return { ...scene, legend: Object.fromEntries(grounds), animals };
}

function shownProps({ props, tiles, traffic }: Scene): Set<string> {
  return new Set([...props.map(({ prop }) => prop), ...tiles.map(({ name }) => name), ...traffic.cars]);
}

import type { Zlib } from "../../../codecs/zlib.ts";
import type { Atlas } from "../../../props/atlas.ts";
import type { Scene } from "../../../props/scene-model.ts";
import type { OutputFile } from "../../job.ts";
import { floorTileset, propTileset } from "./prop-tilesets.ts";
import { sceneMap } from "./scene-map.ts";

/** A folder for Tiled: the set's two tilesets, and a scene's map if there is a scene. */
export function tiledPropFiles(atlas: Atlas, scene: Scene | undefined, zlib: Zlib): OutputFile[] {
  const floor = floorTileset(atlas, zlib);
  const props = propTileset(atlas, zlib);
  const map = scene ? [{ name: "scene.tmx", content: sceneMap(scene, atlas.json, floor, props) }] : [];
  return [...map, ...floor.files, ...props.files].map((file) => ({ ...file, name: `tiled/${file.name}` }));
}

/** What a scene has that a map has no place for. */
export function leftOutOfMap({ props, puddles, crowd, traffic, skyline, rain }: Scene): string[] {
  const features = {
    lighting: true,
    particles: props.some(({ emits }) => emits),
    puddles: puddles.length > 0,
    rain: rain > 0,
    "the crowd": crowd.count > 0,
    traffic: traffic.cars.length > 0,
    "the skyline": skyline !== undefined,
  };
  return Object.entries(features).flatMap(([name, isUsed]) => (isUsed ? name : []));
}

import type { Box } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { Lamps } from "./light/lamps.ts";
import type { Cast } from "./populate.ts";
import type { PropSet } from "./prop.ts";
import { type Cover, coverOf } from "./scenery/cover.ts";
import { type GroundPictures, paintGround, puddleArea } from "./scenery/ground.ts";
import { paintSkyline } from "./scenery/skyline.ts";
import { World } from "./world.ts";

/** A world, with all that can be worked out before it is first drawn. */
export interface Stage {
  readonly world: World;
  readonly ground: GroundPictures;
  readonly cover: Cover;
  readonly skyline: Image;
  readonly lamps: Lamps;
  readonly puddles: readonly Box[];
}

export function setStage(scene: Scene, set: PropSet, cast: Cast): Stage {
  const world = new World(scene, set, cast);
  const ground = paintGround(scene, set, world.props);
  return {
    world,
    ground,
    cover: coverOf(ground.color, scene.cell),
    skyline: paintSkyline(scene.skyline, scene.seed),
    lamps: new Lamps(scene, world.props),
    puddles: scene.puddles.map(puddleArea),
  };
}

import { alphaOf, blueOf, greenOf, type Rgba, redOf, rgba, withAlpha } from "../../../../pixels/color.ts";
import type { Box, Point } from "../../../../pixels/geometry.ts";
import { boxOf } from "../../../../pixels/geometry.ts";
import { createImage, cropImage, drawImage, fillBox, type Image } from "../../../../pixels/image.ts";
import { groundAt, type Scene } from "../../../../props/scene-model.ts";
import { forEachPixel, runsOfCells } from "../boxes.ts";
import { toByte } from "../light/field.ts";
import { spreadGlow } from "../light/haze.ts";
import type { PlacedProp, PropSet } from "../prop.ts";
import { smoothNoise } from "./noise.ts";

/** Everything that lies flat, as pictures the size of the world. */
export interface GroundPictures {
  /** Alpha is 0 for open air, 128 under standing water, and otherwise 255. */
  readonly color: Image;
  /** Light to add, halos and all. Alpha is how much of the lit colour it replaces. */
  readonly glow: Image;
}

type Puddle = Scene["puddles"][number];

const BARE_FLOOR = rgba(88, 92, 112);
const WATER_ALPHA = 128;
const SHADE = {
  underWater: 0.5,
  litEdge: 1.45,
  darkEdge: 0.55,
  farShore: 0.55,
  nearShore: 1.25,
  perPixelDown: 0.012,
};

export function paintGround(scene: Scene, set: PropSet, props: readonly PlacedProp[]): GroundPictures {
  const [color, emissive] = [0, 1].map(() => createImage(scene.width, scene.height));
  const lay = (layers: { color: Image; emissive?: Image }, at: Point): void => {
    drawImage(color, layers.color, at);
    const box = { ...at, width: layers.color.width, height: layers.color.height };
    forEachPixel(box, boxOf(scene), (x, y, index) => {
      const own = (y - at.y) * box.width + x - at.x;
      if (layers.color.pixels[own] !== 0) emissive.pixels[index] = layers.emissive?.pixels[own] ?? 0;
    });
  };

  fillBareCells(scene, color);
  for (const tile of scene.tiles) {
    const { x, y, w, h } = set.json.tiles[tile.name];
    const cut = (layer: Image): Image => cropImage(layer, { x, y, width: w, height: h });
    lay({ color: cut(set.layers.color), emissive: set.layers.emissive && cut(set.layers.emissive) }, tile);
  }
  for (const { x, y, frames, placed } of props.filter(isFlatAndStill))
    lay(frames[0], { x: x - frames[0].origin.x, y: y - placed.lift - frames[0].origin.y });
  for (const puddle of scene.puddles) pour(scene, puddle, color);
  darkenDrops(scene, color);
  edgeWalls(scene, color);
  return { color, glow: withHalo(emissive) };
}

/** A decal that never changes is painted into the ground. */
export function isFlatAndStill(prop: PlacedProp): boolean {
  return !prop.stands && prop.frames.length === 1 && !prop.hasSwitch;
}

/** As far as a puddle's shore can wander. */
export function puddleArea({ at: [x, y], size: [width, height] }: Puddle): Box {
  return { x: x - 0.8 * width, y: y - 0.8 * height, width: 1.6 * width, height: 1.6 * height };
}

function fillBareCells(scene: Scene, color: Image): void {
  const { cell } = scene;
  for (let y = 0; y < scene.height; y += cell) {
    for (let x = 0; x < scene.width; x += cell) {
      const ground = groundAt(scene, x, y);
      if (ground && Object.keys(ground.tiles).length === 0)
        fillBox(color, { x, y, width: cell, height: cell }, BARE_FLOOR);
    }
  }
}

/** An ellipse with a wandering shore, which is shaded on the far side and catches the light on the near one. */
function pour(scene: Scene, puddle: Puddle, color: Image): void {
  const {
    at,
    size: [width, height],
  } = puddle;
  const isWet = (x: number, y: number): boolean => {
    const wobble = (smoothNoise(scene.seed, x / 11, y / 4) - 0.5) * 0.9;
    const distance = Math.hypot(((x - at[0]) * 2) / width, ((y - at[1]) * 2) / height);
    return distance + wobble < 1 && groundAt(scene, x, y)?.kind === "floor";
  };
  forEachPixel(puddleArea(puddle), boxOf(scene), (x, y, index) => {
    const dry = color.pixels[index];
    if (alphaOf(dry) !== 255) return;
    if (isWet(x, y)) color.pixels[index] = withAlpha(shaded(dry, SHADE.underWater), WATER_ALPHA);
    else if (isWet(x, y + 1)) color.pixels[index] = shaded(dry, SHADE.farShore);
    else if (isWet(x, y - 1)) color.pixels[index] = shaded(dry, SHADE.nearShore);
  });
}

/** The side of the building falls away into the dark. */
function darkenDrops(scene: Scene, color: Image): void {
  for (let x = 0; x < scene.width; x++) {
    let depth = 0;
    for (let y = 0; y < scene.height; y++) {
      depth = groundAt(scene, x, y)?.kind === "drop" ? depth + 1 : 0;
      const index = y * scene.width + x;
      if (depth > 0)
        color.pixels[index] = shaded(color.pixels[index], Math.max(0.25, 1 - depth * SHADE.perPixelDown));
    }
  }
}

/** Tiles do not know their neighbours, so the rim of a wall's top is drawn here, lit from the top left. */
function edgeWalls(scene: Scene, color: Image): void {
  const isWall = (x: number, y: number): boolean => groundAt(scene, x, y)?.kind === "wall";
  for (const run of runsOfCells(scene, scene.cell, isWall)) {
    forEachPixel(run, boxOf(scene), (x, y, index) => {
      const pixel = color.pixels[index];
      if (!isWall(x - 1, y) || !isWall(x, y - 1)) color.pixels[index] = shaded(pixel, SHADE.litEdge);
      else if (!isWall(x + 1, y) || !isWall(x, y + 1)) color.pixels[index] = shaded(pixel, SHADE.darkEdge);
    });
  }
}

function withHalo(emissive: Image): Image {
  const halo = spreadGlow(emissive, 0);
  const pixels = emissive.pixels.map((own, index) => {
    const sum = (channel: (color: Rgba) => number): number =>
      toByte(((channel(own) * alphaOf(own)) / 255 + channel(halo.pixels[index])) / 255);
    // `rgba` blanks a pixel whose alpha is 0, and a halo replaces nothing.
    return rgba(sum(redOf), sum(greenOf), sum(blueOf), Math.max(1, alphaOf(own)));
  });
  return { ...emissive, pixels };
}

function shaded(color: Rgba, share: number): Rgba {
  const dim = (channel: (color: Rgba) => number): number => Math.min(255, Math.round(channel(color) * share));
  return rgba(dim(redOf), dim(greenOf), dim(blueOf), alphaOf(color));
}

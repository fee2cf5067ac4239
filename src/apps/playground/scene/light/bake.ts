import { type Box, boxOf, overlap } from "../../../../pixels/geometry.ts";
import { groundAt, type Scene } from "../../../../props/scene-model.ts";
import { forEachPixel } from "../boxes.ts";
import type { PlacedProp } from "../prop.ts";
import { type Caster, distanceToHit, propCaster, type Ray, WALL_HEIGHT, wallCasters } from "./casters.ts";
import { blur, createField, pictureOf, type ScalarField } from "./field.ts";
import { MOON } from "./hour.ts";
import { falloff, type LightPatch, type LightSource, SLANT } from "./light.ts";

/** A shadow has faded to nothing this far from what casts it. */
const SHADOW_REACH = 90;
/** By this far, its edge has gone from sharp to soft. */
const SOFTENING_REACH = 40;
const CONTACT = { strength: 0.85, spread: 2 };
/** The share of a lamp's light on surfaces that are not the floor, and of the moon's. */
const ON_WALL_TOP = 0.4;
const MOON_ON = { wall: 1, face: 0.3, drop: 0.8 };

/** Works out, once, where light lands among everything that never moves. */
export class Baker {
  private readonly scene: Scene;
  private readonly casters: readonly Caster[];
  /** How much contact shadow lies on each pixel of the world. */
  private readonly contact: ScalarField;

  constructor(scene: Scene, props: readonly PlacedProp[]) {
    const standing = props.filter((prop) => prop.stands && prop.placed.lift === 0);
    const walls = wallCasters(scene);
    this.scene = scene;
    this.casters = [...walls, ...standing.map(propCaster)];
    this.contact = contactShadows(scene, [...walls, ...standing.flatMap(({ footprint }) => footprint ?? [])]);
  }

  /** The share of the moon's light on each pixel of the world. */
  moonlight(): ScalarField {
    const { scene } = this;
    const world = boxOf(scene);
    const ray: Ray = { x: 0, y: 0, dx: -MOON.x, dy: -MOON.y, rise: 1 / MOON.length, length: SHADOW_REACH };
    const shade = this.shadows(world, this.casters, (caster) => {
      const length = caster.top * MOON.length;
      const area = {
        ...caster,
        width: caster.width + length * MOON.x,
        height: caster.height + length * MOON.y,
      };
      return { area, rayFrom: (x, y) => Object.assign(ray, { x, y }) };
    });
    return createField(world, (x, y) => {
      const kind = groundAt(scene, x, y)?.kind ?? "drop";
      const index = y * scene.width + x;
      return kind === "floor" ? (1 - shade.values[index]) * (1 - this.contact.values[index]) : MOON_ON[kind];
    });
  }

  /** The share of a lamp's light on the ground around it. Its `owner` casts no shadow. */
  lamplight(source: LightSource, owner?: PlacedProp): LightPatch {
    const { scene } = this;
    const reachY = Math.ceil(source.radius / SLANT);
    const x = Math.round(source.x) - source.radius;
    const y = Math.round(source.y) - reachY - WALL_HEIGHT;
    const box = { x, y, width: 2 * source.radius, height: 2 * reachY + WALL_HEIGHT };

    const ray: Ray = { x: 0, y: 0, dx: 0, dy: 0, rise: 0, length: 0 };
    const rayFrom = (fromX: number, fromY: number): Ray => {
      ray.x = fromX;
      ray.y = fromY;
      ray.length = Math.sqrt((source.x - fromX) ** 2 + (source.y - fromY) ** 2);
      ray.dx = (source.x - fromX) / ray.length;
      ray.dy = (source.y - fromY) / ray.length;
      ray.rise = source.z / ray.length;
      return ray;
    };
    const others = this.casters.filter(
      (caster) => (!owner || caster.owner !== owner) && overlap(caster, box),
    );
    const shade = this.shadows(box, others, (caster) => ({ area: farSide(caster, source, box), rayFrom }));

    const field = createField(box, (column, row) => {
      const worldX = x + column;
      const worldY = y + row;
      const dx = worldX + 0.5 - source.x;
      const kind = groundAt(scene, worldX, worldY)?.kind;
      if (kind === "face") return this.onFace(source, worldX, worldY);
      const open = falloff(dx, worldY + 0.5 - source.y, source.radius);
      if (kind !== "floor") return kind === "wall" ? open * ON_WALL_TOP : 0;
      return (
        open *
        (1 - shade.values[row * box.width + column]) *
        (1 - this.contact.values[worldY * scene.width + worldX])
      );
    });
    return { x, y, image: pictureOf(field) };
  }

  /** A face stands on the bottom edge of its cell, and is lit only from in front. */
  private onFace(source: LightSource, x: number, y: number): number {
    const foot = (Math.floor(y / this.scene.cell) + 1) * this.scene.cell;
    if (source.y < foot) return 0;
    const sideways = Math.hypot(x + 0.5 - source.x, (foot - y - Math.min(source.z, WALL_HEIGHT)) * 1.5);
    return falloff(sideways, source.y - foot, source.radius);
  }

  /** Shadows over a box: sharp where they begin, and softer and fainter with length. */
  private shadows(
    box: Box,
    casters: readonly Caster[],
    trace: (caster: Caster) => { area: Box; rayFrom: (x: number, y: number) => Ray },
  ): ScalarField {
    const distances = new Float32Array(box.width * box.height).fill(Number.POSITIVE_INFINITY);
    for (const caster of casters) {
      const { area, rayFrom } = trace(caster);
      forEachPixel(area, box, (x, y, index) => {
        distances[index] = Math.min(distances[index], distanceToHit(caster, rayFrom(x + 0.5, y + 0.5)));
      });
    }
    const sharp = createField(box);
    const soft = createField(box);
    for (let index = 0; index < distances.length; index++) {
      const strength = Math.max(0, 1 - (distances[index] / SHADOW_REACH) ** 2);
      const softness = Math.min(1, 0.1 + distances[index] / SOFTENING_REACH);
      sharp.values[index] = strength * (1 - softness);
      soft.values[index] = strength * softness;
    }
    blur(soft, 1);
    blur(soft, 1);
    for (let index = 0; index < distances.length; index++)
      soft.values[index] = Math.min(1, soft.values[index] + sharp.values[index]);
    return soft;
  }
}

function contactShadows(scene: Scene, footprints: readonly Box[]): ScalarField {
  const field = createField(scene);
  const world = boxOf(scene);
  for (const { x, y, width, height } of footprints) {
    forEachPixel({ x: x - 2, y, width: width + 4, height: height + 2 }, world, (_x, _y, index) => {
      field.values[index] = CONTACT.strength;
    });
  }
  blur(field, CONTACT.spread);
  blur(field, 1);
  return field;
}

/** The part of a light's box that a caster could shade: it stops at any side of the caster that the light is past. */
function farSide(caster: Caster, source: LightSource, box: Box): Box {
  const left = source.x < caster.x ? caster.x : box.x;
  const right = source.x > caster.x + caster.width ? caster.x + caster.width : box.x + box.width;
  const top = source.y < caster.y ? caster.y : box.y;
  const bottom = source.y > caster.y + caster.height ? caster.y + caster.height : box.y + box.height;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

import { join } from "node:path";
import { remembered } from "../../src/base/remembered.ts";
import { sum } from "../../src/base/statistics.ts";
import type { SheetJson } from "../../src/export/sheet-json.ts";
import { findRecipe, Loader, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { dress } from "../../src/index.ts";
import { type Box, boxAround } from "../../src/pixels/geometry.ts";
import type { Character } from "../../src/skin/character.ts";
import { pointsOfParts } from "../../src/skin/landmarks.ts";
import { labelSetOf } from "../../src/template/body-plan.ts";
import type { CameraName, ScreenStep } from "../../src/template/camera.ts";
import { type Facing, looksLeft } from "../../src/template/facing.ts";
import type { Animation, Step, Template } from "../../src/template/model.ts";
import { build, readSheet } from "../export/built.ts";
import { scratch } from "../support/cli.ts";

/** A built sheet's JSON, and the same frames with the body part of each pixel. */
export interface Walker {
  readonly json: SheetJson;
  readonly character: Character;
}

/** Where one foot is drawn in the world, at the start of each frame for which it stays planted. */
export type Footprint = readonly Box[];

/** A foot of which less than this share shows is behind the other leg, and its edges say nothing. */
const SHOWN_SHARE = 0.6;

const usualTemplates = new Map<string, Template>();

export async function walker(
  recipe: string,
  template: string,
  camera: CameraName,
  anims: readonly string[],
): Promise<Walker> {
  const out = scratch()();
  await build(recipe, "--template", template, "--camera", camera, "--anims", anims.join(), "--out", out);
  const outfit = await new Loader({ template, camera }).load(findRecipe(recipe));
  const animations = outfit.template.animations.filter(({ name }) => ["idle", ...anims].includes(name));
  return {
    json: (await readSheet(join(out, recipe))).json,
    character: dress({ ...outfit, template: { ...outfit.template, animations } }, { name: recipe }),
  };
}

/**
 * Each foot's stays on the ground, as positions in two rounds of a strip. They are read from the top-down profile,
 * where a lifted foot can be told from one that is further away.
 */
export function staysOf(
  build: string,
  animation: string,
  facing: Facing,
): { foot: string; stay: number[] }[] {
  const template = remembered(usualTemplates, build, () => loadRigTemplate(build));
  const profile = looksLeft(facing) ? "side_l" : "side";
  const [steps, [standing]] = [animation, "idle"].map((name) => stepsIn(template, name, profile));
  return template.plan.feet.flatMap((foot) => {
    const isPlanted = (position: number): boolean =>
      steps.at(position % steps.length)?.frame.anchors[foot].y === standing.frame.anchors[foot].y;
    const starts = [...steps.keys()].filter((position) => isPlanted(position) && !isPlanted(position - 1));
    return starts.map((start) => {
      const stay = [start];
      while (isPlanted(start + stay.length)) stay.push(start + stay.length);
      return { foot, stay };
    });
  });
}

export function stepsIn<F>(
  { animations }: { animations: readonly Animation<F>[] },
  animation: string,
  facing: Facing,
): readonly Step<F>[] {
  const strips = animations.find(({ name }) => name === animation)?.strips;
  return strips?.find(({ direction }) => direction === facing)?.steps ?? [];
}

export function secondsAt(frames: readonly { ms: number }[], position: number): number {
  return sum([...frames, ...frames].slice(0, position).map(({ ms }) => ms)) / 1000;
}

/** Moves a figure from the world's origin as a game does, by the sheet's velocity unless another is given. */
export function footprintsOf(
  { json, character }: Walker,
  animation: string,
  facing: Facing,
  [x, y]: ScreenStep = json.playback[animation].velocity?.[facing] as ScreenStep,
): Footprint[] {
  const { name, plan, pivot } = character.template;
  const steps = stepsIn(character, animation, facing);
  return staysOf(name, animation, facing).map(({ foot, stay }) => {
    const pixels = stay.map((position) =>
      pointsOfParts(steps[position % steps.length].frame, labelSetOf(plan, [foot])),
    );
    const most = Math.max(...pixels.map(({ length }) => length));
    return pixels.flatMap((shown, step) => {
      if (shown.length <= most * SHOWN_SHARE) return [];
      const box = boxAround(shown);
      const seconds = secondsAt(json.anims[animation][facing], stay[step]);
      return { ...box, x: box.x - pivot.x + x * seconds, y: box.y - pivot.y + y * seconds };
    });
  });
}

/**
 * How far a foot strays from its spot, across or down the screen, whichever is more. Its sole must keep its row.
 * It rolls from heel to toe, and may be partly hidden, so it is enough that either end or its middle keeps its column.
 */
export function strayOf(footprint: Footprint): number {
  const fromMiddle = (measure: (box: Box) => number): number =>
    (Math.max(...footprint.map(measure)) - Math.min(...footprint.map(measure))) / 2;
  const across = [0, 0.5, 1].map((share) => fromMiddle(({ x, width }) => x + width * share));
  return Math.max(
    Math.min(...across),
    fromMiddle(({ y, height }) => y + height),
  );
}

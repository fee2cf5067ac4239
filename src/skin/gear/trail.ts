import { cheapest } from "../../base/lists.ts";
import { distance, type Point } from "../../pixels/geometry.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { TRAIL } from "../../template/trail.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { CLEAR } from "../materials.ts";
import { arcBehind, type Blade } from "./arc.ts";
import type { Pen } from "./pen.ts";
import type { GearSprite } from "./sprite.ts";
import type { UprightPose } from "./upright.ts";

/** One pixel of the template's own smear or flash, as the recipe has coloured it. */
interface Lifted {
  readonly index: number;
  readonly material: number;
  readonly painter: number;
  readonly tone: number;
  readonly label: number;
  readonly origin: number;
}

/** In pixels at the mannequin's size: a thing that reaches less far from the hand, as a lantern does, is no blade. */
const SHORTEST_BLADE = 5;
/** In pixels: how far past a point the middle of its flash lies. Any further, and it would widen every cell. */
const PAST_TIP = 1;

/** Undefined for a thing that does not reach out the way that it is aimed. */
export function bladeOf(sprite: GearSprite, pin: Point, heading: Point, scale: number): Blade | undefined {
  if (sprite.pixels.length === 0) return undefined;
  const reachOf = ({ x, y }: Point): number => x * heading.x + y * heading.y;
  const asideOf = ({ x, y }: Point): number => Math.abs(x * heading.y - y * heading.x);
  const tip = cheapest(sprite.pixels, (pixel) => asideOf(pixel) / 4 - reachOf(pixel));
  if (reachOf(tip) < SHORTEST_BLADE * scale) return undefined;
  const grip = { x: pin.x + 0.5, y: pin.y + 0.5 };
  return { grip, tip: { x: grip.x + tip.x, y: grip.y + tip.y } };
}

/** The pixels of a trail that no gear has covered. */
export function showingTrail(canvas: Canvas, trail: LabelSet): number[] {
  if (trail === 0) return [];
  return canvas.mask(trail, true).pixels.filter((index) => hasLabel(trail, canvas.label[index]));
}

/** Takes the template's trail off the canvas. Returns a function that lays it again, to suit the blade drawn since. */
export function liftTrail(
  canvas: Canvas,
  pose: UprightPose,
  blade: Blade,
  scale: number,
): (pen: Pen) => void {
  const { material, painter, tone, label, origin } = canvas;
  const lifted = showingTrail(canvas, pose.trail).map(
    (index): Lifted => ({
      index,
      material: material[index],
      painter: painter[index],
      tone: tone[index],
      label: label[index],
      origin: origin[index],
    }),
  );
  for (const { index } of lifted) canvas.erase(index);

  const lay = (source: Lifted, index: number): void => {
    if (index < 0) canvas.hasOverflowed = true;
    if (index < 0 || material[index] !== CLEAR) return;
    canvas.setMaterial(index, source.material, source.painter);
    tone[index] = source.tone;
    label[index] = source.label;
    origin[index] = source.origin;
    canvas.include(index);
  };

  return (pen) => {
    const { [TRAIL]: start, shoulder_r: shoulder = blade.grip } = pose.anchors;
    if (lifted.length === 0) return;
    if (start.aim) {
      const { along } = pose.surface;
      for (const pixel of arcBehind(blade, shoulder, start, scale)) {
        const unlike = (source: Lifted): number =>
          Number(source.tone !== pixel.tone) + Math.abs(along[source.origin] / 255 - pixel.along) / 2;
        lay(cheapest(lifted, unlike), pen.indexOf(pixel.x, pixel.y));
      }
    } else {
      const { grip, tip } = blade;
      const past = 1 + (PAST_TIP * scale) / distance(grip, tip);
      const [x, y] = (["x", "y"] as const).map((axis) =>
        Math.round(grip[axis] + (tip[axis] - grip[axis]) * past - start[axis]),
      );
      for (const source of lifted) lay(source, pen.indexBeside(source.index, x, y));
    }
    canvas.reshaped();
  };
}

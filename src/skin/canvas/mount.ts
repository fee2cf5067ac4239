import { packNormalSteps, TOWARD_THE_VIEWER } from "../../pixels/normal.ts";
import { hasLabel, KEPT_LABEL } from "../../template/body-plan.ts";
import { DEPTH_STEPS } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { CLEAR } from "../materials.ts";
import type { Canvas } from "./canvas.ts";
import { gearForm, lookOf, NO_ORIGIN, TEMPLATE_PAINTER } from "./pixel.ts";

/** Whether the mount hides a pixel of its rider's, or of something that the rider wears or holds. */
export function isBehindMount(canvas: Canvas, index: number, isHeld = false): boolean {
  const { mount, surface } = canvas.frame;
  if (!mount) return false;
  const { width, height, tone, surface: under } = mount.frame;
  const [x, y] = [canvas.xOf(index) - mount.x, canvas.yOf(index) - mount.y];
  if (x < 0 || y < mount.top || x >= width || y >= height || tone[y * width + x] === Tone.none) return false;

  const [label, origin, near] = [canvas.labelAt(index), canvas.originAt(index), under.depth[y * width + x]];
  if (hasLabel(mount.hidden, label)) return true;
  if (mount.aiming && (isHeld || hasLabel(mount.aiming, label))) return false;
  if (near < 0 && hasLabel(mount.shown, label)) return false;
  return near > (origin === NO_ORIGIN ? canvas.depth[index] * DEPTH_STEPS : surface.depth[origin]);
}

export function eraseBehindMount(canvas: Canvas): void {
  if (!canvas.frame.mount) return;
  for (const index of canvas.drawnPixels()) if (isBehindMount(canvas, index)) canvas.erase(index);
}

/**
 * Draws the mount and its reins wherever nothing else is, and lists those positions.
 * @param materials for each of the mount's colours.
 */
export function drawMount(canvas: Canvas, materials: readonly number[]): number[] {
  const { mount } = canvas.frame;
  if (!mount) return [];
  const { width, drawn = [], surface } = mount.frame;
  const pixels: number[] = [];
  const put = (x: number, y: number, material: number, normal: number): void => {
    const index = canvas.at(mount.x + x, mount.y + y);
    if (canvas.materialAt(index) !== CLEAR) return;
    // It is never ink, so that the rider's outline leaves it alone.
    canvas.put(index, lookOf(material, TEMPLATE_PAINTER), gearForm(Tone.base, KEPT_LABEL, normal));
    pixels.push(index);
  };
  for (const { x, y } of mount.reins) put(x, y, materials[materials.length - 1], TOWARD_THE_VIEWER);
  for (let from = 0; from < drawn.length; from++) {
    if (drawn[from] === 0) continue;
    const normal = packNormalSteps(surface.normalX[from], surface.normalY[from]);
    put(from % width, Math.floor(from / width), materials[drawn[from]], normal);
  }
  return pixels;
}

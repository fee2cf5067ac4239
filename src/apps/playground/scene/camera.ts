import { type Box, clamp, type Point, type Size } from "../../../pixels/geometry.ts";
import type { FloorPlan } from "../../../props/scene-floor.ts";
import { groundAt } from "../../../props/scene-model.ts";

const USUAL_VIEW = { width: 480, height: 270 };
/** The player is kept this far down the view, which leaves room for the sky. */
const EYE_LINE = 0.68;
/** The player can move this far from that spot before the view follows. */
const SLACK = { x: 28, y: 14 };

/** The whole-number zoom at which a screen shows about 480×270 pixels' worth, and the view that fills it. */
export function fitView(screen: Size): Size & { readonly zoom: number } {
  const ratio = (screen.width * screen.height) / (USUAL_VIEW.width * USUAL_VIEW.height);
  const zoom = Math.max(1, Math.round(Math.sqrt(ratio)));
  const side = (length: number): number => Math.max(1, Math.ceil(length / zoom));
  return { width: side(screen.width), height: side(screen.height), zoom };
}

/** Moves by whole pixels, in step with the player, so that neither of them jitters. */
export function follow(previous: Point | undefined, target: Point, view: Size, world: FloorPlan & Size): Box {
  const centredX = Math.round(target.x) - Math.round(view.width / 2);
  const centredY = Math.round(target.y) - Math.round(view.height * EYE_LINE);
  const x = clamp(previous?.x ?? centredX, centredX - SLACK.x, centredX + SLACK.x);
  const y = clamp(previous?.y ?? centredY, centredY - SLACK.y, centredY + SLACK.y);
  const spareX = world.width - view.width;
  const spareY = world.height - view.height;
  // A map that is smaller than the view is centred, unless it is a building, which must not float.
  const isBuilding = groundAt(world, world.width / 2, world.height - 1)?.kind === "drop";
  return {
    x: spareX < 0 ? Math.round(spareX / 2) : clamp(x, 0, spareX),
    y: spareY < 0 ? Math.round(spareY * (isBuilding ? 1 : 0.5)) : clamp(y, 0, spareY),
    width: view.width,
    height: view.height,
  };
}

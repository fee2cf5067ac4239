import { type Box, clamp, overlap, type Point } from "../../../../pixels/geometry.ts";
import { Person } from "../../scene/person.ts";
import type { PlacedProp } from "../../scene/prop.ts";
import { byId } from "./elements.ts";

type Thing = PlacedProp | Person;

/** In pixels of the scene: a player this near is not to be hidden, and a bubble keeps this clear of things. */
const NEAR = 52;
const GAP = 3;
/** What a bubble would lie under. */
const COVERS = "header, #keys > *, #stick, #thumbs > *";

/**
 * Puts an element over something, and over a player who stands by it. Where the top of the screen or a button leaves
 * no room, it goes under their feet. It is always wholly on the screen.
 */
export function pin(target: HTMLElement, over: Thing | undefined, player: Person, view: Box): void {
  target.hidden = !over;
  if (!over) return;
  const things = Math.hypot(player.x - over.x, player.y - over.y) < NEAR ? [over, player] : [over];
  const pixel = byId("scene").getBoundingClientRect().width / view.width;
  const { width, height } = target.getBoundingClientRect();
  const margin = GAP * pixel;
  const onScreen = (start: number, size: number, room: number): number =>
    clamp(start, margin, Math.max(margin, room - size - margin));

  const x = onScreen((crownOf(over).x - view.x) * pixel - width / 2, width, innerWidth);
  const above = (Math.min(...things.map((thing) => crownOf(thing).y)) - view.y) * pixel - margin - height;
  const below = (Math.max(...things.map(({ y }) => Math.round(y))) - view.y) * pixel + margin;
  const covers = [...document.querySelectorAll(COVERS)].map((cover) => cover.getBoundingClientRect());
  const isClear = (y: number): boolean =>
    y === onScreen(y, height, innerHeight) &&
    !covers.some((cover) => overlap(cover, { x, y, width, height }));
  const pastCovers = covers.map(({ bottom }) => bottom + margin).filter((y) => y > below);
  const y = [above, below, ...pastCovers].find(isClear) ?? onScreen(above, height, innerHeight);
  // On whole pixels of the device, or the letters would blur.
  const [left, top] = [x, y].map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
  target.style.translate = `${left}px ${top}px`;
}

/** The top of a thing's head. A person's is taken from one pose, so that what hangs there does not bob. */
function crownOf(thing: Thing): Point {
  const isPerson = thing instanceof Person;
  const { origin } = isPerson ? thing.actor.clips[0].strips.down[0].sprite : thing.frames[0];
  return {
    x: Math.round(thing.x),
    y: Math.round(thing.y) - (isPerson ? thing : thing.placed).lift - origin.y,
  };
}

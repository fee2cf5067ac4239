import { cheapest } from "../../../base/lists.ts";
import { tally } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { angleBetween } from "../../../pixels/geometry.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { type Facing, looksLeft, twinOf, yawOf } from "../../../template/facing.ts";
import { isSkinColor } from "../analysis/substances.ts";
import { frameOf, type StandingBody } from "../body.ts";
import {
  type HeadImage,
  isOnEdge,
  mirrored,
  OPEN,
  paintedPlaces,
  placesAround,
  redrawn,
} from "./head-image.ts";
import { otherSideOf } from "./other-side.ts";

/** How far a face slides across the head in a quarter turn, in head widths. */
const SLIDE = 0.36;
/** A view shows nothing of a head that is turned further than this from it. */
const WIDEST_TURN = 100;
const CLOSE_TURN = 60;
/** The share of the head's height that is above the face. */
const CROWN = 0.45;

/** What the unseen back of a head is made of. */
interface Covering {
  readonly base: Rgba;
  readonly shade: Rgba;
  readonly shine: Rgba;
  /** The colours of the crown, on a head that shows a face. */
  readonly hair?: ReadonlySet<Rgba>;
}

/** A drawing for each of the body's facings that will not be its twin's mirror image. */
export function completeTurn(given: readonly HeadImage[], body: StandingBody): HeadImage[] {
  const has = (facing: Facing): boolean => given.some((drawing) => drawing.facing === facing);
  const otherSide = otherSideOf(given);
  const sources = [
    ...given,
    ...given.filter(({ facing }) => !has(twinOf(facing))).map(otherSide ?? mirrored),
  ];
  const covering = coveringOf(given);
  const facings = [...body.frames.keys()].filter(
    (facing) =>
      otherSide ||
      !looksLeft(facing) ||
      !body.frames.has(twinOf(facing)) ||
      (has(facing) && has(twinOf(facing))),
  );
  return facings.map(
    (facing) =>
      sources.find((source) => source.facing === facing) ?? turnedTo(facing, sources, covering, body),
  );
}

/** Keeps the outline of the nearest view, and slides what the neighbouring views show round inside it. */
function turnedTo(
  facing: Facing,
  sources: readonly HeadImage[],
  covering: Covering,
  body: StandingBody,
): HeadImage {
  const yaw = yawOf(facing);
  const { head } = frameOf(body, facing);
  const turnFrom = (source: HeadImage): number => angleBetween(yaw, source.yaw);
  const fromBehind = sources.map((source) => ({ ...mirrored(source), yaw: source.yaw + 180 }));
  const outline = cheapest([...sources, ...fromBehind], (source) => Math.abs(turnFrom(source)));
  const neighbours = sources
    .filter((source) => Math.abs(turnFrom(source)) <= WIDEST_TURN)
    .sort((a, b) => Math.abs(turnFrom(a)) - Math.abs(turnFrom(b)));
  const centred = (source: HeadImage, x: number): number =>
    x + Math.round((source.head.width - head.width) / 2);

  return redrawn({ facing, yaw, head }, (x, y) => {
    const shape = outline.colorAt(centred(outline, x), y);
    // From far round, a drawn face is worse than the template's own.
    const isNewFace =
      covering.hair !== undefined && Math.abs(turnFrom(neighbours[0] ?? outline)) > CLOSE_TURN;
    const isOnProfile = y > head.height / 2 && (x / head.width - 0.5) * Math.sin((yaw * Math.PI) / 180) > 0.2;
    if (shape !== 0 && isNewFace && isOnProfile) return OPEN;
    if (shape === 0 || isOnEdge(outline, centred(outline, x), y)) return shape;
    for (const source of neighbours) {
      const from = centred(source, x) - Math.round((turnFrom(source) / 90) * SLIDE * head.width);
      // The shadow along a view's edge belongs to the edge, and does not turn with the head.
      const isInside = [-2, -1, 0, 1, 2].every((step) => source.colorAt(from + step, y) !== 0);
      if (!isInside || isOnEdge(source, from, y)) continue;
      const color = source.colorAt(from, y);
      return isNewFace && !covering.hair?.has(color) ? OPEN : color;
    }
    // Hair goes on down the back as it is on the crown.
    const strand = outline.colorAt(centred(outline, x), crownRow(y, head.height));
    if (covering.hair?.has(strand)) return strand;
    const isInShadow = [2, 3].some((step) => outline.colorAt(centred(outline, x) + step, y + step - 2) === 0);
    if (isInShadow || outline.colorAt(centred(outline, x), y + 2) === 0) return covering.shade;
    const isLit = Math.hypot(x / head.width - 0.33, 1.4 * (y / head.height - 0.22)) < 0.15;
    return isLit ? covering.shine : covering.base;
  });
}

/** Stretches the lower half of the crown over the rest of the head, which draws it out into strands. */
function crownRow(y: number, headHeight: number): number {
  const last = Math.floor(headHeight * CROWN) - 1;
  const middle = Math.floor(last / 2);
  return y <= middle ? y : Math.min(last, middle + Math.round((y - middle) / 3));
}

/** The lighter of the crown's two commonest colours, and the commonest that is a little darker. */
function coveringOf(drawings: readonly HeadImage[]): Covering {
  const crown = drawings.flatMap((drawing) =>
    paintedPlaces(drawing)
      .filter(({ x, y }) => y < drawing.head.height * CROWN && !isOnEdge(drawing, x, y))
      .map(({ x, y }) => drawing.colorAt(x, y)),
  );
  const byCount = [...tally(crown).keys()];
  const [base = OPEN] = byCount.slice(0, 2).sort((a, b) => lightnessOf(b) - lightnessOf(a));
  const darkerBy = (color: Rgba): number => lightnessOf(base) - lightnessOf(color);
  const hasFace = drawings.some((drawing) =>
    placesAround(drawing.head).some(({ x, y }) => drawing.colorAt(x, y) === OPEN),
  );
  return {
    hair: hasFace ? new Set(byCount.filter((color) => !isSkinColor(color) || color === base)) : undefined,
    base,
    shade: byCount.find((color) => darkerBy(color) > 0.04 && darkerBy(color) < 0.25) ?? base,
    shine: byCount.find((color) => darkerBy(color) < -0.04) ?? base,
  };
}

import { keyOf, movedBy, onePerPlace, type Point, pointIn, pointsAround } from "../pixels/geometry.ts";
import type { Cell, Painting, Patch } from "../recipe/painting/model.ts";
import { cellsUnder, RIM } from "../recipe/painting/move.ts";
import type { DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { figureOf } from "../skin/painting/move.ts";
import { isDrawn } from "../skin/painting/place.ts";
import { rampOfRole } from "../skin/painting/roles.ts";
import { withParts } from "./give-parts.ts";
import { bodyChecksum, describeBeneath } from "./ground.ts";
import type { Subject } from "./slots.ts";

/** In pixels: on another body, what lay under a patch is still there if it is this near. */
const STILL_NEAR = 2;
/** These say nothing of what a patch was painted on. */
const FEATURELESS = ["clear", "ink"];

/** A painting as it is stored, with what it needs to know of the frame that it was made on. */
export function settled(
  { outfit }: Pick<Subject, "outfit">,
  painting: Painting,
  generated: DressedFrame,
): Painting {
  const { template } = outfit;
  const patches = withParts(outfit, painting, generated);
  const isOlder = painting.whole || patches.some(({ moved }) => moved);
  const shows = (patch: Patch): boolean => isDrawn(patch, painting, generated, outfit);
  // A patch that rides on an anchor has no one place to record, and one that is not drawn keeps its record.
  const cells = patches.flatMap((patch) => (patch.anchor === undefined && shows(patch) ? patch.cells : []));
  const beneath = [
    ...patches.flatMap((patch) => (shows(patch) ? [] : cellsUnder(patch, painting))),
    ...pointsAround(cells, RIM).map((at) => ({
      ...at,
      role: describeBeneath(outfit, painting, generated, at),
    })),
  ];
  return {
    ...painting,
    figure: (isOlder && painting.figure) || figureOf(template),
    patches,
    beneath: onePerPlace(beneath),
    body: bodyChecksum(generated.base, template),
  };
}

/** The pixels under a painting that are not what they were. That the body has moved or changed shape does not count. */
export function changedBeneath(
  { outfit }: Pick<Subject, "outfit">,
  painting: Painting,
  generated: DressedFrame,
): Cell[] {
  const roleAt = (at: Point): string => describeBeneath(outfit, painting, generated, at);
  const isSameBody =
    painting.body === undefined || painting.body === bodyChecksum(generated.base, outfit.template);
  const changed = painting.patches
    .filter((patch) => isDrawn(patch, painting, generated, outfit))
    .flatMap((patch) =>
      isSameBody
        ? cellsUnder(patch, painting).filter((cell) => roleAt(cell) !== cell.role)
        : lostGround(patch, painting, generated, outfit),
    );
  return [...new Set(changed)];
}

/** What a patch lay on, if most of that is nowhere near it now. */
function lostGround(patch: Patch, painting: Painting, generated: DressedFrame, outfit: Outfit): Cell[] {
  const painted = new Set(patch.cells.map(keyOf));
  const around = cellsUnder(patch, painting).filter(({ role }) => !FEATURELESS.includes(role));
  const under = around.filter((cell) => painted.has(keyOf(cell)));
  const ground = under.length > 0 ? under : around;
  // A whole painting stays put, so the body may be anywhere.
  const { x, y } = outfit.template.pivot;
  const near = painting.whole
    ? [...generated.material.keys()].map((index) => movedBy(pointIn(generated, index), { x: -x, y: -y }))
    : pointsAround(ground, STILL_NEAR);
  const ramps = new Set(near.map((at) => rampOfRole(describeBeneath(outfit, painting, generated, at))));
  const lost = ground.filter(({ role }) => !ramps.has(rampOfRole(role)));
  return lost.length * 2 > ground.length ? lost : [];
}

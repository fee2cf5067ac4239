import { mean, median, quantile, sum } from "../../base/statistics.ts";
import { clamp } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { FACINGS, type Facing, looksAway, looksLeft, twinOf } from "../../template/facing.ts";
import { upperLikeness } from "../tags/likeness.ts";
import { type FacingSigns, signsOf } from "./signs.ts";

/** How badly some pictures suit each facing. A difference of 1 is a hint, and of 3 is plain. */
export type FacingCosts = Readonly<Record<Facing, number>>;

/** A frame's signs as degrees from 0 to 1, beside the other frames'. */
interface View {
  readonly hasFace: number;
  readonly hasTwoEyes: number;
  /** Of the face, from -1 to 1. */
  readonly offset: number;
  /** Undefined where the frames do not differ in this. */
  readonly isEdgeOn?: number;
  /** Which way a figure seen from behind is turned, from -1 to 1. */
  readonly turn: number;
  readonly bands: readonly number[];
}

/** What each facing that does not look left should show. */
const EXPECTED = {
  down: { hasFace: 1, hasTwoEyes: 1, offset: [-0.04, 0.04], isLopsided: 0, isEdgeOn: [0, 0.3] },
  down_side: { hasFace: 1, hasTwoEyes: 1, offset: [0.14, 0.45], isLopsided: 1, isEdgeOn: [0, 0.7] },
  side: { hasFace: 1, hasTwoEyes: 0, offset: [0.22, 1], isLopsided: 1, isEdgeOn: [0.7, 1] },
  up_side: { hasFace: 0, hasTwoEyes: 0, offset: [0.4, 1], isLopsided: 1, isEdgeOn: [0, 0.6] },
  up: { hasFace: 0, hasTwoEyes: 1, offset: [-0.04, 0.04], isLopsided: 0, isEdgeOn: [0, 0.3] },
} as const;
/** Up to this many pixels of a face may show round the side of the head. */
const GLIMPSE = 5;
const WEIGHT = { face: 3, eyes: 1.3, offset: 3, lopsided: 0.8, edgeOn: 2, turn: 0.8 } as const;

/** Tells which way frames face, by setting each beside the other frames of the same figure. */
export class FacingJudge {
  /** False for a figure drawn with no face, and for one that is only seen from behind. */
  readonly seesFaces: boolean;
  private readonly cells: ReadonlyMap<number, Image>;
  private readonly views: ReadonlyMap<number, View>;

  /** @param cells by their numbers. */
  constructor(cells: ReadonlyMap<number, Image>) {
    this.cells = cells;
    const numbers = [...cells.keys()];
    const drawn = signsOf([...cells.values()]).flatMap((signs, at) =>
      signs ? { signs, number: numbers[at] } : [],
    );
    const viewOf = viewsAmong(drawn.map(({ signs }) => signs));
    this.views = new Map(drawn.map(({ signs, number }) => [number, viewOf(signs)]));
    this.seesFaces = [...this.views.values()].some(({ hasFace }) => hasFace > 0.5);
  }

  /** One frame may be caught in mid-step, so only its head and its breadth count. */
  ofFrame(number: number): FacingCosts {
    const view = this.views.get(number);
    return costsBy((facing) => (view ? this.costOf(view, facing) : 0));
  }

  /** Over a whole cycle, a figure seen from the front or the back leans to neither side. */
  ofStrip(numbers: readonly number[]): FacingCosts {
    const views = numbers.flatMap((number) => this.views.get(number) ?? []);
    if (views.length === 0) return costsBy(() => 0);
    const leans = views[0].bands.map((_, band) => Math.abs(mean(views.map(({ bands }) => bands[band]))));
    const isLopsided = degree(mean(leans), 0.02, 0.12);
    const turn = clamp(mean(views.map((view) => view.turn)), -1, 1);
    return costsBy(
      (facing) =>
        mean(views.map((view) => this.costOf(view, facing))) +
        WEIGHT.lopsided * Math.abs(isLopsided - expectedOf(facing).isLopsided) +
        (looksAway(facing)
          ? WEIGHT.turn * Math.abs(turn - (facing === "up" ? 0 : sideOf(facing))) * isLopsided
          : 0),
    );
  }

  /** How unlike two strips' heads are, from 0 to 1. This holds under hair and hats, which hide the signs. */
  unlikenessOf(one: readonly number[], other: readonly number[]): number {
    const [mine, theirs] = [one, other].map((numbers) =>
      [numbers[0], numbers[numbers.length >> 1]].flatMap((number) => this.cells.get(number) ?? []),
    );
    return (
      1 -
      degree(
        Math.max(0, ...mine.flatMap((cell) => theirs.map((each) => upperLikeness(cell, each)))),
        0.5,
        0.8,
      )
    );
  }

  private costOf(view: View, facing: Facing): number {
    const expected = expectedOf(facing);
    const features =
      WEIGHT.eyes * Math.abs(view.hasTwoEyes - expected.hasTwoEyes) +
      WEIGHT.offset * Math.min(1.5, outside(sideOf(facing) * view.offset, expected.offset) / 0.2);
    return (
      (this.seesFaces ? WEIGHT.face : 0.1) * Math.abs(view.hasFace - expected.hasFace) +
      view.hasFace * features +
      WEIGHT.edgeOn * outside(view.isEdgeOn ?? expected.isEdgeOn[0], expected.isEdgeOn)
    );
  }
}

export function costsBy(costOf: (facing: Facing) => number): FacingCosts {
  return Object.fromEntries(FACINGS.map((facing) => [facing, costOf(facing)])) as FacingCosts;
}

function expectedOf(facing: Facing): (typeof EXPECTED)[keyof typeof EXPECTED] {
  return EXPECTED[(looksLeft(facing) ? twinOf(facing) : facing) as keyof typeof EXPECTED];
}

/** −1 if it looks left, and otherwise 1. */
function sideOf(facing: Facing): number {
  return looksLeft(facing) ? -1 : 1;
}

function viewsAmong(all: readonly FacingSigns[]): (signs: FacingSigns) => View {
  const high = (value: (signs: FacingSigns) => number): number => quantile(all.map(value), 0.85);
  // Whichever is more nearly missing from some views is the face, since that is not seen from behind.
  const [marksLeft, faceLeft] = (["marks", "face"] as const).map((each) => {
    const areas = all.map((signs) => signs[each].area);
    return quantile(areas, 0.85) < 3 && each === "face"
      ? 1
      : quantile(areas, 0.12) / (quantile(areas, 0.85) || 1);
  });
  const marksOf = (some: readonly FacingSigns[]): number => mean(some.map(({ marks }) => marks.area));
  const least = quantile(
    all.map(({ face }) => face.area),
    0.12,
  );
  const losesEyesToo = marksOf(all.filter(({ face }) => face.area <= least)) <= 1.2 * marksOf(all);
  const key = faceLeft < marksLeft - 0.15 && losesEyesToo ? "face" : "marks";
  const fullFace = Math.max(
    3,
    high((signs) => signs[key].area),
  );
  const fullSpread = key === "face" ? high(({ face }) => face.spread) : 0.25;
  const hasFace = (signs: FacingSigns): number => degree(signs[key].area / fullFace, 0.1, 0.35);
  const hasTwoEyes = (signs: FacingSigns): number => degree(signs[key].spread / fullSpread, 0.45, 0.9);
  const gazeOf = (signs: FacingSigns): number => hasFace(signs) * signs[key].offset;

  const frontBreadth = median(all.flatMap((signs) => (Math.abs(gazeOf(signs)) < 0.08 ? signs.breadth : [])));
  // An animal is longest in profile, where a person is thinnest.
  const flatness = ({ breadth }: FacingSigns): number =>
    Math.abs(Math.log((breadth + 1) / (frontBreadth + 1)));
  const flattest = frontBreadth > 0 ? high(flatness) : 0;

  const turnOf = turnAmong(
    all.filter((signs) => hasFace(signs) < 0.5),
    all.flatMap((signs) =>
      Math.abs(gazeOf(signs)) > 0.1 && hasTwoEyes(signs) > 0.5
        ? { signs, side: Math.sign(gazeOf(signs)) }
        : [],
    ),
  );
  return (signs) => ({
    hasFace: hasFace(signs),
    hasTwoEyes: hasTwoEyes(signs),
    offset: signs[key].offset,
    isEdgeOn: flattest > 0.2 ? Math.min(1, flatness(signs) / flattest) : undefined,
    turn: turnOf(signs),
    bands: signs.bands,
  });
}

/**
 * From behind, an ear and a cheek show on the side that the head is turned to. The diagonals from the front are a
 * guide too: the head is shaded alike in both, and the foot that is nearer changes sides.
 */
function turnAmong(
  backs: readonly FacingSigns[],
  guides: readonly { signs: FacingSigns; side: number }[],
): (signs: FacingSigns) => number {
  // What the backs share comes from the light, which does not turn with the figure.
  const beyondUsual = (key: "shading" | "footOffset" | "detailOffset"): ((signs: FacingSigns) => number) => {
    const usual = mean(backs.map((signs) => signs[key]));
    return (signs) => signs[key] - usual;
  };
  const likeGuides = (
    cue: (signs: FacingSigns) => number,
    least: number,
  ): ((signs: FacingSigns) => number) => {
    const turned = mean(guides.map(({ signs, side }) => cue(signs) * side));
    return (signs) => (cue(signs) * turned) / Math.max(least, Math.abs(turned)) ** 2;
  };
  const detail = beyondUsual("detailOffset");
  const shading = likeGuides(beyondUsual("shading"), 0.03);
  const foot = likeGuides(({ footOffset }) => footOffset, 0.2);
  return (signs) => {
    const glimpses = [signs.marks, signs.face].map(({ area, offset }) =>
      Math.abs(offset) > 0.3 && area < GLIMPSE ? Math.sign(offset) * Math.min(1, 3 * area) : 0,
    );
    return (
      (sum(glimpses) +
        clamp(detail(signs) / 0.15, -2, 2) +
        clamp(shading(signs), -1, 1) -
        clamp(foot(signs), -1, 1)) /
      2.5
    );
  };
}

function outside(value: number, [low, high]: readonly number[]): number {
  return Math.max(0, low - value, value - high);
}

/** 0 at `none` and below, and 1 at `full` and above. */
function degree(value: number, none: number, full: number): number {
  return clamp((value - none) / (full - none), 0, 1);
}

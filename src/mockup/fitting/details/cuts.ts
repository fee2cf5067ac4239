import { range } from "../../../base/lists.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { angleBetween, keyOf } from "../../../pixels/geometry.ts";
import { labelSetOf, labelsIn, partOf } from "../../../template/body-plan.ts";
import { type Facing, turnBetween } from "../../../template/facing.ts";
import { hasParts, NameResolver } from "../../candidate/name-resolver.ts";
import { probeRule, probeView, type RuleShape } from "../../candidate/rule-probe.ts";
import type { RecipeDraft } from "../draft/draft.ts";
import { type DraftPixel, type FitContext, scoreDraft } from "../draft/score-draft.ts";

/** A part, or a pair of them, that rules are cut for. */
interface Piece {
  readonly part: string;
  /** The parts that it may be edged against. */
  readonly joins: readonly string[];
  /** The steps in which a panel's ends are chosen. */
  readonly steps: number;
  /** What its colours are called: of all of it, and of a patch. */
  readonly names: readonly [whole: string, patch: string];
}

/** A rule without its colour, and the pixels of a piece that it paints. */
export interface Cut {
  readonly keys: TomlTable;
  readonly pixels: readonly number[];
  /** What it must gain, in plain rules: an odder one is likelier to match by chance. */
  readonly oddness: number;
}

export interface CutPiece extends Piece {
  /** Those that show in the mockup, and that a rule can reach. */
  readonly pixels: readonly DraftPixel[];
  /** Their positions among the samples of the draft, in any colours. */
  readonly samples: readonly number[];
  readonly cuts: readonly Cut[];
}

const PIECES: readonly Piece[] = [
  { part: "torso", joins: ["head+neck", "legs", "arms"], steps: 10, names: ["top", "trim"] },
  { part: "arms", joins: ["hands", "torso"], steps: 10, names: ["sleeves", "cuffs"] },
  { part: "legs", joins: ["feet", "torso"], steps: 10, names: ["trousers", "boots"] },
  { part: "feet", joins: ["legs"], steps: 6, names: ["shoes", "shoe_trim"] },
  { part: "hands", joins: ["arms"], steps: 3, names: ["gloves", "glove_trim"] },
  { part: "neck", joins: ["torso"], steps: 2, names: ["collar", "collar"] },
];

/** Keys that narrow a shape to the pixels that pass a test. */
interface Limit {
  readonly keys: TomlTable;
  readonly oddness: number;
  has(pixel: DraftPixel): boolean;
}

/** A shape, and lists of limits, of which it takes one from each. */
interface Design {
  readonly shape: RuleShape;
  readonly oddness: number;
  readonly limits: readonly (readonly Limit[])[];
}

const NO_LIMIT: Limit = { keys: {}, oddness: 0, has: () => true };
/** Degrees to either side of the front or the back. */
const PANEL_REACHES = [15, 25, 35, 50, 70, 90, 120, 150];
const MIRRORED_SEAMS = [20, 35, 50, 90, 145];
/** V necks, and straps from a shoulder to the other hip. */
const SLANTS: readonly TomlTable[] = [
  ...[0.3, 0.45, 0.6].flatMap((end) =>
    [30, 45].map((reach) => ({ along: [0, end], around: [-reach, reach], around_end: [-5, 5] })),
  ),
  ...[0, 180].flatMap((middle) =>
    [-60, -40, 40, 60].flatMap((lean) =>
      [1, 2].map((width) => ({ along: [0, 1], around: middle - lean, around_end: middle + lean, width })),
    ),
  ),
];
const WEAVES: readonly TomlTable[] = ["stripes", "pinstripes", "checks"].flatMap((pattern) =>
  [1, 2].map((size) => ({ pattern, size })),
);

/** Every distinct way to paint some of each piece with one more rule. */
export function cutPieces(draft: RecipeDraft, context: FitContext): CutPiece[] {
  const { outfit, views, samples } = scoreDraft(draft, context);
  const { plan, pivot } = outfit.template;
  const resolver = new NameResolver(outfit);
  const probes = views.map((render, position) => {
    const isShown = ({ view, kind }: DraftPixel): boolean => view === context.views[position] && kind !== 0;
    const places = new Map(
      samples.flatMap((sample, index) => (isShown(sample) ? [[keyOf(sample), index]] : [])),
    );
    return probeView(
      outfit,
      render,
      ({ x, y }) => places.get(keyOf({ x: x - pivot.x, y: y - pivot.y })) ?? -1,
    );
  });
  /** The tone of each sample that a shape paints. */
  const paintedBy = (shape: RuleShape, parts: readonly string[]): Map<number, number> => {
    const painted = new Map<number, number>();
    for (const rule of parts.map((part) => probeRule(outfit, resolver, shape, part))) {
      for (const { pixels, tones } of probes.map((probe) => probe(rule)))
        for (const [position, sample] of pixels.entries()) painted.set(sample, tones[position]);
    }
    painted.delete(-1);
    return painted;
  };
  const isKnown = (parts: string): boolean => hasParts(plan, parts);

  return PIECES.filter(({ part }) => isKnown(part)).map((piece) => {
    const labels = labelsIn(labelSetOf(plan, [piece.part]));
    const parts = labels.map((label) => partOf(plan, label)?.name ?? piece.part);
    const whole = [...paintedBy({ type: "all", ink: true }, parts)];
    const pixels = whole.map(([sample, tone]) => ({ ...samples[sample], tone }));
    const oneSided = labels.map(
      (own, side): Limit => ({
        keys: { part: parts[side] },
        oddness: 0.3,
        has: ({ label }) => label === own,
      }),
    );
    const sides = parts.length > 1 ? [NO_LIMIT, ...oneSided] : [NO_LIMIT];

    const designs = designsFor({ ...piece, joins: piece.joins.filter(isKnown) }, context);
    const cuts = designs.flatMap(({ shape, oddness, limits }) =>
      (shape.type === "pattern" ? [false] : [false, true]).flatMap((ink) => {
        const painted = paintedBy({ ...shape, ...(shape.type !== "pattern" && { ink }) }, parts);
        const { type, ...keys } = shape;
        const isByRows = !["surface", "pattern", "edge"].includes(type);
        const uncut: Cut = {
          keys: { type, part: piece.part, ...(isByRows && parts.length > 1 && { each: true }), ...keys, ink },
          pixels: whole.flatMap(([sample], position) => (painted.has(sample) ? position : [])),
          oddness,
        };
        return [...limits, sides].reduce((wider, list) => narrowed(wider, list, pixels), [uncut]);
      }),
    );
    return { ...piece, pixels, samples: whole.map(([sample]) => sample), cuts: distinct(cuts) };
  });
}

/** Rules by place on the body hold in any pose, so they win a tie with those that go by the part's shape on screen. */
function designsFor({ part, joins, steps }: Piece, { body, views }: FitContext): Design[] {
  const places = range(0, steps).map((step) => Math.round((100 * step) / steps) / 100);
  const lengths = places.flatMap((from) =>
    places.filter((to) => to > from).map((to) => lengthLimit(from, to)),
  );
  const showsBack = views.some(({ facing }) => turnBetween(facing, "down") >= 90);
  const arcs = [
    NO_LIMIT,
    ...PANEL_REACHES.map((reach) => arcLimit(0, reach)),
    ...PANEL_REACHES.filter((reach) => showsBack || reach > 90).map((reach) => arcLimit(180, reach)),
  ];
  const turned = (least: number, most: number): Limit => facingLimit([...body.frames.keys()], least, most);
  const anyFacings = [
    NO_LIMIT,
    turned(0, 45),
    turned(135, 180),
    turned(0, 90),
    turned(90, 180),
    turned(90, 90),
  ];

  const surface = (keys: TomlTable, oddness: number, ...limits: Limit[][]): Design => ({
    shape: { type: "surface", ...keys },
    oddness,
    limits,
  });
  const onScreen = (shapes: RuleShape[], oddness: number, facings: Limit[]): Design[] =>
    shapes.map((shape) => ({ shape, oddness, limits: [facings] }));
  const rings = range(1, 2 * steps - 1).map((step) => Math.round((50 * step) / steps) / 100);
  return [
    surface({}, 1, lengths, arcs),
    ...rings.map((along) => surface({ along }, 1.1, arcs)),
    ...[0, 180].map((around) => surface({ around }, 1.1, lengths)),
    ...MIRRORED_SEAMS.map((around) => surface({ around, mirror: true }, 1.3, lengths)),
    ...(part === "torso" ? SLANTS.map((keys) => surface(keys, 1.5)) : []),
    ...WEAVES.map((keys): Design => ({ shape: { type: "pattern", ...keys }, oddness: 2, limits: [lengths] })),
    ...onScreen(
      joins.map((touching) => ({ type: "edge", touching })),
      1.05,
      anyFacings,
    ),
    ...onScreen(
      [1, 2].flatMap((n) => ["bottom", "top"].map((from): RuleShape => ({ type: "rows", from, n }))),
      1.15,
      anyFacings,
    ),
    ...onScreen(
      [0.25, 0.5, 0.75].map((at) => ({ type: "band", at })),
      1.3,
      anyFacings,
    ),
    ...onScreen(
      [[0], [-1, 1], [-2, 2], [-1, 0, 1]].map((offsets) => ({ type: "stripe", offsets })),
      1.1,
      [turned(0, 45), turned(135, 180), turned(0, 0), turned(45, 45), turned(90, 90)],
    ),
    ...onScreen(
      ["front", "back"].flatMap((anchor) =>
        [1, 2].flatMap((n) =>
          [{}, { top: 2 }].map((rows): RuleShape => ({ type: "region", anchor, n, ...rows })),
        ),
      ),
      1.2,
      [turned(90, 90), turned(45, 90), turned(45, 135)],
    ),
  ];
}

function lengthLimit(from: number, to: number): Limit {
  const [first, last] = [from, to].map((share) => Math.round(share * 255) - 0.5);
  const ends = Number(from > 0) + Number(to < 1);
  return {
    keys: ends === 0 ? {} : { along: [from, to] },
    // A narrow one falls between the pixels in some poses.
    oddness: 0.1 * ends + (to - from < 0.15 ? 0.3 : 0),
    has: ({ along }) => along * 255 > first && along * 255 < last + 1,
  };
}

function arcLimit(middle: number, reach: number): Limit {
  return {
    keys: { around: [middle - reach, middle + reach] },
    oddness: 0.25,
    has: ({ around }) => Math.abs(angleBetween(around, middle)) <= reach,
  };
}

/** The facings that are turned so many degrees from the front, to either side. */
function facingLimit(drawn: readonly Facing[], least: number, most: number): Limit {
  const turnOf = (facing: Facing): number => turnBetween(facing, "down");
  const facings = drawn.filter((facing) => turnOf(facing) >= least && turnOf(facing) <= most);
  return { keys: { facings }, oddness: 0.4, has: ({ view }) => facings.includes(view.facing) };
}

function narrowed(cuts: readonly Cut[], limits: readonly Limit[], pixels: readonly DraftPixel[]): Cut[] {
  const narrower = limits.flatMap(({ keys, oddness, has }) => {
    const passes = pixels.map(has);
    return cuts.map((cut) => ({
      keys: { ...cut.keys, ...keys },
      pixels: cut.pixels.filter((pixel) => passes[pixel]),
      oddness: cut.oddness + oddness,
    }));
  });
  return distinct(narrower);
}

/** The plainest of those that paint the same pixels. One pixel is no evidence of a rule. */
function distinct(cuts: readonly Cut[]): Cut[] {
  const plainest = new Map<number, Cut>();
  for (const cut of cuts) {
    let hash = cut.keys.ink ? 1 : 2;
    for (const pixel of cut.pixels) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + pixel + 1;
    if (cut.pixels.length > 1 && cut.oddness < (plainest.get(hash)?.oddness ?? Number.POSITIVE_INFINITY))
      plainest.set(hash, cut);
  }
  return [...plainest.values()];
}

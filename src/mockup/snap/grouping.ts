import { connectedGroups } from "../../base/graph.ts";
import { cheapest } from "../../base/lists.ts";
import { type Box, unionOf } from "../../pixels/geometry.ts";
import { gapsBetween, type Region } from "../../pixels/regions.ts";

/** A figure's body, and the detached bits that belong to it. */
export interface FigureGroup {
  readonly box: Box;
  readonly regions: readonly Region[];
}

/** A region is a figure of its own if it has these shares of the largest one's area and height. */
const BODY_AREA = 0.2;
const BODY_HEIGHT = 0.45;
/** How far from a body a bit may float, as a share of the body's longer side. */
const REACH = 0.25;
/** Anything smaller than this share of the largest region is not worth a mention. */
const DUST = 0.0005;
const MOST_BITS = 1500;

/** Sorts regions into figures, and counts the ones that belong to none: letters, shadows and stray marks. */
export function groupFigures(regions: readonly Region[]): { groups: FigureGroup[]; leftOut: number } {
  const bySize = regions.toSorted((a, b) => b.indices.length - a.indices.length);
  const largest = bySize.find((region) => !isBanner(region)) ?? bySize[0];
  const bodies: Region[] = [];
  const bits: Region[] = [];
  const dust: Region[] = [];
  for (const region of bySize) {
    const isLarge =
      region.indices.length >= largest.indices.length * BODY_AREA &&
      (region.height >= largest.height * BODY_HEIGHT ||
        region.indices.length >= largest.indices.length / 2) &&
      (region === largest || !isBanner(region));
    if (isLarge && !bodies.some((body) => liesWithin(region, body))) bodies.push(region);
    else if (region.indices.length >= largest.indices.length * DUST && bits.length < MOST_BITS)
      bits.push(region);
    else dust.push(region);
  }

  const members = bodies.map((body) => [body]);
  // Where a figure's colour is close to the backdrop's, noise breaks it into specks.
  for (const speck of dust) members[bodies.findIndex((body) => liesWithin(speck, body))]?.push(speck);
  const lettering = letteringAmong(bits.filter((bit) => !bodies.some((body) => liesWithin(bit, body))));
  let leftOut = 0;
  for (const bit of bits) {
    const nearest = cheapest([...bodies.keys()], (body) => distanceBetween(bit, bodies[body]));
    if (!lettering.has(bit) && belongsTo(bit, bodies[nearest])) members[nearest].push(bit);
    else leftOut++;
  }
  const groups = members.map((own) => ({ regions: own, box: own.reduce<Box>(unionOf, own[0]) }));
  return { groups, leftOut };
}

/** Row by row, and from left to right in each. */
export function inReadingOrder<Item extends { readonly box: Box }>(items: readonly Item[]): Item[] {
  const rows: Item[][] = [];
  for (const item of items.toSorted((a, b) => a.box.y - b.box.y)) {
    const row = rows.find(
      ([{ box }]) => -gapsBetween(box, item.box).down > Math.min(box.height, item.box.height) / 2,
    );
    if (row) row.push(item);
    else rows.push([item]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.x - b.box.x));
}

/** A title bar or a floor. */
function isBanner({ width, height }: Box): boolean {
  return width > height * 6;
}

function liesWithin(inner: Box, outer: Box): boolean {
  const { across, down } = gapsBetween(inner, outer);
  return across < 0 && down < 0 && across * down > inner.width * inner.height * 0.6;
}

function distanceBetween(a: Box, b: Box): number {
  const { across, down } = gapsBetween(a, b);
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** Nothing of a figure lies well below its feet: that is where captions and shadows go. */
function belongsTo(bit: Box, body: Box): boolean {
  const isBelow = bit.y - (body.y + body.height) > Math.max(1, body.height * 0.04);
  const isNear = distanceBetween(bit, body) <= Math.max(body.width, body.height) * REACH;
  return isNear && !isBelow && bit.width <= body.width * 2;
}

/** Bits that stand close together, three or more on a line, with their dots and accents. */
function letteringAmong(bits: readonly Region[]): Set<Region> {
  const lettering = new Set<Region>();
  for (const line of connectedGroups(bits, (letter) =>
    bits.filter((other) => followsOnLine(letter, other)),
  )) {
    const box = line.reduce<Box>(unionOf, line[0]);
    // Small or blurred letters run together, so a long word may be only one or two regions.
    if (box.height < 4 || box.width < box.height * (line.length >= 3 ? 1.5 : 5)) continue;
    for (const bit of bits) if (distanceBetween(bit, box) <= box.height / 3) lettering.add(bit);
  }
  return lettering;
}

function followsOnLine(a: Box, b: Box): boolean {
  const { across, down } = gapsBetween(a, b);
  const shorter = Math.min(a.height, b.height);
  const taller = Math.max(a.height, b.height);
  return across <= taller && -down >= shorter * 0.7 && shorter * 2 >= taller;
}

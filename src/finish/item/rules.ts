import { boxAround, type Point, unionOf } from "../../pixels/geometry.ts";
import { BLANK, plottedRows } from "../../pixels/grid.ts";
import { cheapest } from "../../pixels/lists.ts";
import type { TomlTable } from "../../recipe/edit.ts";
import { measuresOf } from "../../skin/gear/measures.ts";
import { eyeLineOf } from "../../skin/head-fit.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import { wrapCell } from "../../skin/rules/wrap.ts";
import {
  canWearCloth,
  FIGURE,
  hasLabel,
  isHumanoid,
  labelSetOf,
  twinLabelsOf,
} from "../../template/body-plan.ts";
import { anchorsOf } from "../../template/estimate/anchors.ts";
import { surfaceOf } from "../../template/estimate/surface.ts";
import { FACINGS, type Facing, looksLeft, twinOf, yawOf } from "../../template/facing.ts";
import type { Frame, Template } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";

type DrawnPixel = Point & { readonly role: string };

/** What was drawn over one standing frame, placed in the template's cell. */
export interface DrawnView {
  readonly facing: Facing;
  readonly frame: Frame;
  readonly pixels: readonly DrawnPixel[];
}

type MakeRules = (
  views: readonly DrawnView[],
  template: Template,
  characterOf: (role: string) => string,
) => TomlTable[];

/** One pixel's say in what a part is covered with at some place. */
interface Sample {
  readonly along: number;
  readonly around: number;
  readonly role?: string;
  readonly weight: number;
}

/** Fewer pixels than this off the body are slips of the pencil. */
const LEAST_BULK = 6;

/** A hat or a hair style: each drawing as it is. A facing that was left blank borrows the nearest. */
export const headRules: MakeRules = (views, template, characterOf) => {
  const placed = views.map(({ facing, frame: { head }, pixels }) => ({
    facing,
    head,
    pixels: pixels.map((pixel) => ({ ...pixel, x: pixel.x - head.x, y: pixel.y - head.y })),
  }));
  const { x: left, y: top } = unionOf(boxAround(placed.flatMap(({ pixels }) => pixels)), {
    x: 0,
    y: 0,
    width: 1,
    height: 1,
  });
  const sizes = [...new Set(placed.map(({ head }) => `${head.width},${head.height}`))];
  const neighbours = borrowedFacings(views.map(({ facing }) => facing));
  return sizes.map((size) => {
    const own = placed.filter(({ head }) => `${head.width},${head.height}` === size);
    const grids = own.map(({ facing, pixels }) => [
      [facing, ...(neighbours.get(facing) ?? [])].join("+"),
      gridText(pixels, { x: left, y: top }, characterOf),
    ]);
    // A rule would mirror its drawing onto a twin that another rule, for another size of head, has drawn.
    const blanks = placed.filter((view) => !own.includes(view)).map(({ facing }) => [facing, BLANK]);
    const { width, height } = own[0].head;
    return {
      type: "stamp",
      on: "head",
      padding: [0 - left, 0 - top],
      head_size: [width, height],
      eye_line: eyeLineOf(template),
      grids: Object.fromEntries([...grids, ...blanks]),
    };
  });
};

/** Clothing: a grid wrapped around each part that was drawn on, and a stamp for whatever stands off the body. */
export const garmentRules: MakeRules = (views, template, characterOf) => {
  const { plan } = template;
  const body = labelSetOf(plan, [isHumanoid(plan) ? "body" : FIGURE]);
  const wraps = plan.parts.flatMap(({ name }, position): TomlTable[] => {
    const grid = hasLabel(body, position + 1)
      ? wrapGrid(views, template, position + 1, characterOf)
      : undefined;
    return grid === undefined ? [] : [{ type: "wrap", part: name, grid }];
  });
  const skirt = skirtRule(views, template);
  const bulk = views.map(({ facing, frame, pixels }) => {
    const { neck, hip } = anchorsOf(frame, plan);
    const pin = { x: Math.floor((neck.x + hip.x) / 2 + 0.01), y: Math.floor((neck.y + hip.y) / 2 + 0.01) };
    const isClear = ({ x, y }: Point): boolean =>
      x < 0 || x >= frame.width || !frame.tone[y * frame.width + x];
    const loose = pixels.filter(
      (pixel) => isClear(pixel) && !pixel.role.endsWith(".ink") && !(skirt && pixel.y >= hip.y),
    );
    const all = [...loose, { ...pin, role: "@" }];
    return {
      facing,
      count: loose.length,
      grid: gridText(all, boxAround(all), (role) => (role === "@" ? role : characterOf(role))),
    };
  });
  const grids = Object.fromEntries(
    bulk.map(({ facing, count, grid }) => [facing, count >= LEAST_BULK ? grid : BLANK]),
  );
  const hasBulk = bulk.some(({ count }) => count >= LEAST_BULK);
  return [
    ...wraps,
    ...(skirt ? [skirt] : []),
    ...(hasBulk ? [{ type: "stamp", on: "torso", layer: "back", grids }] : []),
  ];
};

/** A drawing that closes the gap between the legs is a skirt, which has to hang and swing. */
function skirtRule(views: readonly DrawnView[], template: Template): TomlTable | undefined {
  const view = views.find(({ facing }) => facing === "down");
  if (!view || !canWearCloth(template.plan)) return undefined;
  const { hip } = anchorsOf(view.frame, template.plan);
  const fill = view.pixels.filter(({ y, role }) => y >= hip.y && !role.endsWith(".ink"));
  const middle = fill.filter(({ x }) => x === Math.floor(hip.x));
  const isGap = ({ x, y }: Point): boolean =>
    [Tone.none, Tone.ink].some((tone) => tone === view.frame.tone[y * view.frame.width + x]);
  if (middle.filter(isGap).length < 2) return undefined;

  const hem = middle[middle.length - 1];
  const { halfHips, hipHeight } = measuresOf(template);
  const color = rampOfRole(middle[middle.length >> 1].role);
  const flare = Math.max(0, boxAround(fill.filter(({ y }) => y >= hem.y - 1)).width / 2 - halfHips);
  const to = Math.min(1, Math.round(((hem.y + 1 - hip.y) / (hipHeight - 1)) * 100) / 100);
  return {
    type: "cloth",
    from: 1,
    to,
    flare,
    folds: 8,
    color,
    hem: rampOfRole(hem.role) === color ? undefined : rampOfRole(hem.role),
  };
}

/** Each cell takes what was drawn nearest to it on the part's surface, trusting most what faced the viewer. */
function wrapGrid(
  views: readonly DrawnView[],
  template: Template,
  label: number,
  characterOf: (role: string) => string,
): string | undefined {
  const { plan } = template;
  const twin = twinLabelsOf(plan)[label];
  const seen = views.flatMap((view) => samplesOf(view, label, template));
  // A facing whose twin was left blank stands for that twin too, mirrored.
  const unpaired = views.filter(({ facing }) => !views.some((other) => other.facing === twinOf(facing)));
  const mirrored = unpaired
    .flatMap((view) => samplesOf(view, twin, template))
    .map((sample) => ({ ...sample, around: -sample.around, weight: sample.weight / 2 }));
  const samples = [...seen, ...mirrored];
  if (samples.filter(({ role }) => role).length < 2) return undefined;

  const { length, width } = measuresOf(template).parts[label];
  const rows = Math.max(2, Math.round(length) + 1);
  const columns = Math.max(4, 4 * Math.round((Math.PI * width) / 4));
  const cellsOf = samples.map(({ along, around }) => wrapCell(along, around, columns, rows));
  const cellText = (row: number, column: number): string => {
    const remoteness = (sample: number): number => {
      const across = Math.abs((cellsOf[sample] % columns) - column);
      return (
        (3 * (Math.floor(cellsOf[sample] / columns) - row)) ** 2 +
        Math.min(across, columns - across) ** 2 +
        1 -
        samples[sample].weight
      );
    };
    const { role } = samples[cheapest([...samples.keys()], remoteness)];
    return role === undefined ? BLANK : characterOf(role);
  };
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cellText(row, column)).join(""),
  );
  return `${lines.join("\n")}\n`;
}

function samplesOf({ frame, pixels }: DrawnView, label: number, { plan }: Template): Sample[] {
  const { along, around, normalX } = surfaceOf(frame, plan);
  const roles = new Map(pixels.map(({ x, y, role }) => [y * frame.width + x, role]));
  const fill = [...frame.label.keys()].filter(
    (index) => frame.label[index] === label && frame.tone[index] !== Tone.ink,
  );
  return fill.map((index) => {
    const role = roles.get(index);
    // The template shades the garment afresh in each pose, so only lines darker than any shading are kept as drawn.
    const isLine = role?.endsWith(".deep") || role?.endsWith(".ink");
    return {
      along: along[index],
      around: around[index],
      role: role && !isLine ? rampOfRole(role) : role,
      weight: 1 - Math.abs(normalX[index]) / 128,
    };
  });
}

/** For each drawn facing, the blank ones that have no drawn twin and are nearest to it. */
function borrowedFacings(drawn: readonly Facing[]): Map<Facing, Facing[]> {
  const borrowed = new Map<Facing, Facing[]>();
  const turn = (facing: Facing): number => 180 - Math.abs(180 - yawOf(facing));
  for (const blank of FACINGS.filter(
    (facing) => !looksLeft(facing) && !drawn.includes(facing) && !drawn.includes(twinOf(facing)),
  )) {
    const lender = cheapest(drawn, (facing) => Math.abs(turn(facing) - turn(blank)));
    borrowed.set(lender, [...(borrowed.get(lender) ?? []), looksLeft(lender) ? twinOf(blank) : blank]);
  }
  return borrowed;
}

function gridText(
  pixels: readonly DrawnPixel[],
  corner: Point,
  characterOf: (role: string) => string,
): string {
  const { width, height } = unionOf(boxAround(pixels), { ...corner, width: 1, height: 1 });
  const rows = plottedRows({ x: corner.x, y: corner.y, width, height }, pixels, ({ role }) =>
    characterOf(role),
  );
  return `${rows.join("\n")}\n`;
}

import type { TomlTable } from "../../base/toml-text.ts";
import { boxAround, type Point } from "../../pixels/geometry.ts";
import { BLANK } from "../../pixels/grid.ts";
import { measuresOf } from "../../skin/gear/measures.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import { canWearCloth, FIGURE, hasLabel, isHumanoid, labelSetOf } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { type DrawnView, gridText, type MakeRules } from "./drawn-view.ts";
import { wrapGrid } from "./wrap-grid.ts";

/** Fewer pixels than this off the body are slips of the pencil. */
const LEAST_BULK = 6;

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
    const { neck, hip } = frame.anchors;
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
  const { hip } = view.frame.anchors;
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

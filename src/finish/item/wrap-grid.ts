import { cheapest } from "../../base/lists.ts";
import { boxOf } from "../../pixels/geometry.ts";
import { BLANK, spelledRows } from "../../pixels/grid.ts";
import { positionsOf } from "../../pixels/image.ts";
import { measuresOf } from "../../skin/gear/measures.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import { wrapCell } from "../../skin/rules/wrap.ts";
import { twinLabelsOf } from "../../template/body-plan.ts";
import { twinOf } from "../../template/facing.ts";
import type { Template } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { DrawnView } from "./drawn-view.ts";

/** One pixel's say in what a part is covered with at some place. */
interface Sample {
  readonly along: number;
  readonly around: number;
  readonly role?: string;
  readonly weight: number;
}

/** Each cell takes what was drawn nearest to it on the part's surface, trusting most what faced the viewer. */
export function wrapGrid(
  views: readonly DrawnView[],
  template: Template,
  label: number,
  characterOf: (role: string) => string,
): string | undefined {
  const { plan } = template;
  const twin = twinLabelsOf(plan)[label];
  const seen = views.flatMap((view) => samplesOf(view, label));
  // A facing whose twin was left blank stands for that twin too, mirrored.
  const unpaired = views.filter(({ facing }) => !views.some((other) => other.facing === twinOf(facing)));
  const mirrored = unpaired
    .flatMap((view) => samplesOf(view, twin))
    .map((sample) => ({ ...sample, around: -sample.around, weight: sample.weight / 2 }));
  const samples = [...seen, ...mirrored];
  if (samples.filter(({ role }) => role).length < 2) return undefined;

  const { length, width } = measuresOf(template).parts[label];
  const rows = Math.max(2, Math.round(length) + 1);
  const columns = Math.max(4, 4 * Math.round((Math.PI * width) / 4));
  const cellsOf = samples.map(({ along, around }) => wrapCell(along, around, columns, rows));
  const cellText = (column: number, row: number): string => {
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
  const lines = spelledRows(boxOf({ width: columns, height: rows }), cellText);
  return `${lines.join("\n")}\n`;
}

function samplesOf({ frame, pixels }: DrawnView, label: number): Sample[] {
  const { along, around, normalX } = frame.surface;
  const roles = new Map(pixels.map(({ x, y, role }) => [y * frame.width + x, role]));
  const fill = positionsOf(frame.label, label).filter((index) => frame.tone[index] !== Tone.ink);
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

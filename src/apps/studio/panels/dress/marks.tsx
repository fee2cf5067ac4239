import type { JSX } from "preact";
import type { Film } from "../../jobs/preview.ts";
import { COMPASS } from "../../ui/compass.ts";
import { cornerOf } from "./compass.ts";

const ANCHORS = ["tip", "projectile"] as const;
const ANCHOR_RADIUS = 1.2;

/** Lies over the compass: where each frame can be hurt and where it hurts, a held thing's tip and a shot's start. */
export function MarksOverlay({ film, position }: { film: Film; position: number }): JSX.Element {
  return (
    <svg class="marks" aria-hidden="true" viewBox={`0 0 ${film.width * COMPASS} ${film.height * COMPASS}`}>
      {film.strips.map(({ direction, cells }) => {
        const { boxes, anchors } = cells[position % cells.length].marks;
        const corner = cornerOf(film, direction);
        return (
          <g key={direction} transform={`translate(${corner.x} ${corner.y})`}>
            {Object.entries(boxes).map(([name, [x, y, width, height]]) => (
              <rect key={name} class={`mark-${name}`} x={x} y={y} width={width} height={height} />
            ))}
            {ANCHORS.map((name) => {
              const at = anchors[name];
              return (
                at && <circle key={name} class={`mark-${name}`} cx={at[0]} cy={at[1]} r={ANCHOR_RADIUS} />
              );
            })}
          </g>
        );
      })}
    </svg>
  );
}

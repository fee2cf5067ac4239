import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Facing } from "../../../../template/facing.ts";
import { useSize } from "../../ui/use-size.ts";
import { FACING_LABELS, Figure, framingIn, pictureOf } from "./pictures.tsx";
import { facing, posed, position } from "./posing.ts";

/** Each facing stands where it looks, as in the Dress panel. */
const ROWS: readonly (readonly (Facing | undefined)[])[] = [
  ["up_side_l", "up", "up_side"],
  ["side_l", undefined, "side"],
  ["down_side_l", "down", "down_side"],
];
const MARGIN = 0.2;

/** The frame in every facing. The one that is chosen is on the board. */
export function Compass(): JSX.Element {
  const group = useId();
  const [compass, { width, height }] = useSize();
  const framing = framingIn({ width: width / ROWS.length, height: height / ROWS.length }, MARGIN);
  const isFrameShown = posed.value?.position === position.value;
  return (
    <div ref={compass} class="pose-compass" role="radiogroup" aria-label="Facing">
      {posed.value?.views.map(({ facing: one, own }) => {
        const row = ROWS.findIndex((facings) => facings.includes(one));
        const mark = isFrameShown && (own.patches ? "patched" : own.keys ? "own" : undefined);
        const remark = mark && (own.patches ? ", with a patch" : ", with its own changes");
        return (
          <label
            key={one}
            title={`${one}${remark || ""}`}
            style={{ gridArea: `${row + 1} / ${ROWS[row].indexOf(one) + 1}` }}
          >
            <input
              type="radio"
              name={group}
              value={one}
              aria-label={FACING_LABELS[one] + (remark || "")}
              checked={one === facing.value}
              onChange={() => (facing.value = one)}
            />
            <Figure picture={pictureOf(one, position.value)} framing={framing} />
            {mark && <span class="badge">{mark}</span>}
          </label>
        );
      })}
      <code class="dim">{facing.value}</code>
    </div>
  );
}

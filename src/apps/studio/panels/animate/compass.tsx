import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { COMPASS, compassCellOf } from "../../ui/compass.ts";
import { useSize } from "../../ui/use-size.ts";
import { FACING_LABELS, Figure, framingIn, pictureOf } from "./pictures.tsx";
import { facing, posed, position } from "./posing.ts";

const MARGIN = 0.2;

/** The frame in every facing. The one that is chosen is on the board. */
export function Compass(): JSX.Element {
  const group = useId();
  const [compass, { width, height }] = useSize();
  const framing = framingIn({ width: width / COMPASS, height: height / COMPASS }, MARGIN);
  const isFrameShown = posed.value?.position === position.value;
  return (
    <div ref={compass} class="pose-compass" role="radiogroup" aria-label="Facing">
      {posed.value?.views.map(({ facing: one, own }) => {
        const { x, y } = compassCellOf(one);
        const mark = isFrameShown && (own.patches ? "patched" : own.keys ? "own" : undefined);
        const remark = mark && (own.patches ? ", with a patch" : ", with its own changes");
        return (
          <label key={one} title={`${one}${remark || ""}`} style={{ gridArea: `${y + 1} / ${x + 1}` }}>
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

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { padded } from "../../../../pixels/geometry.ts";
import type { LabelledCell, Labels } from "../../jobs/import-labels.ts";
import { PixelEditor } from "../../pixel-editor/editor.tsx";
import { Filmstrip, type Still } from "../../pixel-editor/filmstrip.tsx";
import { layerImage, pointsOf, swatchesOf } from "../../pixel-editor/layer.ts";
import { Palette } from "../../pixel-editor/palette.tsx";
import { drawnBox } from "../../pixel-editor/reel.tsx";
import type { Sketch } from "../../pixel-editor/sketch.ts";
import { Toolbox } from "../../pixel-editor/toolbox.ts";
import { attempt } from "../../state/notices.ts";
import { bound } from "../../ui/bound.ts";
import { neighborOf } from "../../ui/neighbor.ts";
import { Select } from "../../ui/select.tsx";
import { LabelPreview } from "./label-preview.tsx";
import { closeTemplate, keys, progress } from "./work.ts";

/** No strip has this name, since theirs hold a slash. */
const SUGGESTED = "Keys and suggestions";

const toolbox = new Toolbox();
toolbox.showsOnion.value = true;

/** Paints key frames on an imported template. */
export function KeysEditor({ labels }: { labels: Labels }): JSX.Element {
  const { cells, palette, suggested } = labels;
  const group = useSignal(SUGGESTED);
  const picked = useSignal<number | undefined>(suggested.at(0));

  const unsaved = keys.dirty.value.map(([number]) => number);
  const painted = [...cells.values()].filter(({ isKey }) => isKey).map(({ number }) => number);
  const groups = new Map([
    [SUGGESTED, [...painted, ...suggested, ...unsaved]],
    ...labels.animations.flatMap(({ name, strips }) =>
      strips.map(({ direction, steps }): [string, number[]] => [
        `${name}/${direction}`,
        steps.map(({ number }) => number),
      ]),
    ),
  ]);
  const shown = [...new Set(groups.get(group.value))].map((number) => cells.get(number) as LabelledCell);
  const cell = shown.find(({ number }) => number === picked.value) ?? shown[0];
  const sketch = keys.get(cell.number) as Sketch;
  const guess = useMemo(() => layerImage(cell.guess, palette), [cell]);

  const markOf = ({ number, isKey }: LabelledCell): Still<number>["mark"] => {
    if (unsaved.includes(number)) return "unsaved";
    return isKey ? "key" : suggested.includes(number) ? "suggested" : undefined;
  };
  const repaint = (inkAt: (index: number) => string): void => {
    sketch.paint(pointsOf(cell.guess).map((at, index) => ({ ...at, ink: inkAt(index) })));
    sketch.endStroke();
  };
  const { inks } = sketch.layer.value;
  const parts = new Set(swatchesOf(palette).map(({ ink }) => ink));
  const guessAt = (index: number): string =>
    parts.has(cell.guess.inks[index]) ? cell.guess.inks[index] : "";
  return (
    <div class="columns editing importing">
      <aside class="side">
        <div class="row">
          <h2 class="grow clipped" title={labels.folder}>
            {labels.folder.split("/").at(-1)}
          </h2>
          <button
            type="button"
            disabled={progress.value !== undefined}
            onClick={() => attempt(closeTemplate)}
          >
            Close
          </button>
        </div>
        <Select label="Frames" options={[...groups.keys()]} {...bound(group)} />
        <Palette toolbox={toolbox} palette={palette} />
        {palette.some(({ swatches }) => swatches.length > 1) && (
          <p class="dim">A pair has three colours: either side, the figure’s own right, and its left.</p>
        )}
        <div class="stack foot">
          <p class="dim">Paint where the guess is wrong. A whole frame teaches most, so accept the rest.</p>
          <div class="row">
            <button
              type="button"
              class="grow"
              onClick={() => repaint((index) => inks[index] || guessAt(index))}
            >
              Accept the rest
            </button>
            <button type="button" disabled={!inks.some(Boolean)} onClick={() => repaint(() => "")}>
              Clear key
            </button>
          </div>
        </div>
      </aside>
      <div class="middle keys">
        <PixelEditor
          toolbox={toolbox}
          surface={{ sketch, palette, beneath: cell.guess, isMasked: true }}
          label={`Key ${cell.address}`}
          underlay={cell.drawing}
          overlay={cell.lines}
          focus={padded(drawnBox([cell.drawing]), 1)}
          onion={[guess]}
          onionName="Guess"
          onStep={(step) => (picked.value = neighborOf(shown, cell, step).number)}
        />
        <Filmstrip
          label="Frame"
          stills={shown.map((other) => ({
            key: other.number,
            caption: other.address,
            image: other.labels,
            mark: markOf(other),
          }))}
          value={cell.number}
          onChange={(number) => (picked.value = number)}
        />
      </div>
      <LabelPreview labels={labels} />
    </div>
  );
}

import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { padded } from "../../../../pixels/geometry.ts";
import { PixelEditor } from "../../pixel-editor/editor.tsx";
import { Filmstrip } from "../../pixel-editor/filmstrip.tsx";
import { layerImage } from "../../pixel-editor/layer.ts";
import { Palette } from "../../pixel-editor/palette.tsx";
import { drawnBox, Reel } from "../../pixel-editor/reel.tsx";
import { attempt } from "../../state/notices.ts";
import { saveAndLook } from "../../state/saving.ts";
import { saves } from "../../state/turns.ts";
import { neighborOf } from "../../ui/neighbor.ts";
import { Select } from "../../ui/select.tsx";
import { NewInk } from "./new-ink.tsx";
import { useOutlined } from "./outline.ts";
import { removePainting } from "./removal.ts";
import { runner } from "./runner.ts";
import { UnshownPaint } from "./unshown-paint.tsx";
import { useView, Waiting } from "./view.tsx";
import { frames, revertFrame, showFrames, stored, toolbox } from "./work.ts";

const SCREEN = { width: 232, height: 210 };
const MARGIN = 3;

const animation = signal("walk");
const direction = signal("down");
const position = signal(0);

function goTo(address: string): void {
  const pieces = address.split("/");
  batch(() => {
    [animation.value, direction.value] = pieces;
    position.value = Number(pieces[2]);
  });
}

/** Paints over single frames of the open recipe. Saving stores the strokes as paintings. */
export function FramesEditor(): JSX.Element {
  const { view, fault } = useView(
    (recipe) => runner.run("frameStrip", { recipe, animation: animation.value, direction: direction.value }),
    (strip) => showFrames(strip.frames),
    [animation.value, direction.value, stored.value],
  );
  const focus = useMemo(
    () => view && padded(drawnBox(view.frames.map(({ layer }) => layerImage(layer, view.palette))), MARGIN),
    [view?.animation, view?.direction],
  );
  const frame = view?.frames[position.value] ?? view?.frames[0];
  const sketch = frame && frames.get(frame.address);
  const outlined = useOutlined(frame?.address, sketch);
  if (!view || !frame || !sketch) return <Waiting fault={fault} />;

  const { palette } = view;
  const { painting } = frame;
  const unsaved = frames.dirty.value.map(([address]) => address);
  const listed = [...new Set([...view.painted, ...unsaved])]
    .filter((one) => view.addresses.includes(one))
    .sort();
  const reel = view.frames.map((other) => ({
    ...other,
    image: layerImage(
      (other === frame ? outlined : frames.get(other.address)?.layer.value) ?? other.layer,
      palette,
    ),
  }));
  const shown = reel[view.frames.indexOf(frame)];
  const neighbors = new Set([-1, 1].map((step) => neighborOf(reel, shown, step).image));
  const marked = (name: string, start: string): string =>
    listed.some((address) => address.startsWith(`${start}/`)) ? `${name} •` : name;
  return (
    <>
      <aside class="side">
        <div class="pair">
          <Select
            label="Animation"
            options={view.animations}
            value={view.animations.includes(animation.value) ? animation.value : view.animation}
            textOf={(name) => marked(name, name)}
            onChange={(name) => goTo(`${name}/${direction.value}/0`)}
          />
          <Select
            label="Facing"
            options={view.directions}
            value={view.directions.find((name) => name === direction.value) ?? view.direction}
            textOf={(name) => marked(name, `${view.animation}/${name}`)}
            onChange={(name) => (direction.value = name)}
          />
        </div>
        <Palette toolbox={toolbox} palette={palette} />
        <NewInk palette={palette} />
        <p class="foot dim">The outline closes by itself round what you paint or erase.</p>
      </aside>
      <div class="middle frames">
        <PixelEditor
          toolbox={toolbox}
          surface={{ sketch, palette }}
          label={frame.address}
          finished={outlined}
          focus={focus}
          onion={[...neighbors]}
          onStep={(step) => goTo(neighborOf(reel, shown, step).address)}
        />
        <Filmstrip
          label="Frame"
          stills={reel.map(({ address, image, painting: own }, index) => ({
            key: address,
            caption: String(index),
            image,
            mark: unsaved.includes(address) ? "unsaved" : own && "painted",
          }))}
          value={frame.address}
          onChange={goTo}
        />
      </div>
      <aside class="side">
        <h3>In motion</h3>
        <div class="screen">
          <Reel frames={reel} room={SCREEN} panel="Draw" label="The strip, moving" />
        </div>
        <h3>Painted frames</h3>
        {listed.length === 0 ? (
          <p class="dim">None yet. Strokes are stored by role, so they follow when you change a colour.</p>
        ) : (
          <div class="painted-list">
            {listed.map((address) => (
              <button
                key={address}
                type="button"
                class={unsaved.includes(address) ? "unsaved" : undefined}
                onClick={() => goTo(address)}
              >
                {address}
              </button>
            ))}
          </div>
        )}
        <UnshownPaint view={view} />
        <div class="stack foot">
          <div class="row remedies">
            <button
              type="button"
              title="Drop this frame's unsaved strokes"
              disabled={!sketch.isDirty.value}
              onClick={() => revertFrame(frame.address)}
            >
              Revert
            </button>
            <button
              type="button"
              class="grow"
              disabled={!painting}
              onClick={() => painting && attempt(() => removePainting(painting, () => sketch.revert()))}
            >
              Remove painting
            </button>
          </div>
          <button
            type="button"
            class="primary"
            disabled={unsaved.length === 0 && !saves.isBusy.value}
            onClick={saveAndLook}
          >
            Save {unsaved.length > 1 ? `${unsaved.length} paintings` : "painting"}
          </button>
        </div>
      </aside>
    </>
  );
}

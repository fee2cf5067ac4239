import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { createImage, drawImage, type Image } from "../../../../pixels/image.ts";
import type { Facing } from "../../../../template/facing.ts";
import type { HeadBoard, HeadBoards } from "../../jobs/draw-heads.ts";
import { PixelEditor } from "../../pixel-editor/editor.tsx";
import { Filmstrip } from "../../pixel-editor/filmstrip.tsx";
import { layerImage } from "../../pixel-editor/layer.ts";
import { Palette } from "../../pixel-editor/palette.tsx";
import { Reel } from "../../pixel-editor/reel.tsx";
import { ask } from "../../state/dialog.ts";
import { attempt } from "../../state/notices.ts";
import { neighborOf } from "../../ui/neighbor.ts";
import { Select } from "../../ui/select.tsx";
import { facing, headGrids, headHistory, removeGrid } from "./head-history.ts";
import { NewInk } from "./new-ink.tsx";
import { runner } from "./runner.ts";
import { useView, Waiting } from "./view.tsx";
import { toolbox } from "./work.ts";

const LARGE = { width: 232, height: 210 };
const SMALL = { width: 58, height: 84 };
const MARKS = {
  written: "painted",
  inherited: "inherited",
  mirrored: "mirrored",
  nearest: "borrowed",
  none: undefined,
} as const;

const animation = signal("walk");

async function askToRemove(removed: Facing): Promise<void> {
  const text = `The ${removed} grid will be taken out of the recipe. Undo brings it back.`;
  if (await ask("Remove this grid?", text, ["Remove"])) await attempt(() => removeGrid(removed));
}

/** Paints the open recipe's head grids. Each stroke is written into its text. */
export function HeadsEditor(): JSX.Element {
  const { view, fault } = useView(
    (file) => runner.run("headBoards", { recipe: file, animation: animation.value }),
    ({ boards }) => headGrids.follow(boards.map((board) => [board.facing, board.layer])),
    [animation.value],
  );
  const board = view?.boards.find((other) => other.facing === facing.value) ?? view?.boards[0];
  const sketch = board && headGrids.get(board.facing);
  if (!view || !board || !sketch) return <Waiting fault={fault} />;

  const { boards, palette } = view;
  /** A facing's grid, on a picture the size of this board. */
  const pictureOf = (other: HeadBoard, underlay?: Image): Image => {
    const picture = createImage(board.layer.width, board.layer.height);
    const grid = layerImage(headGrids.get(other.facing)?.layer.value ?? other.layer, palette);
    for (const image of underlay ? [underlay, grid] : [grid]) drawImage(picture, image, { x: 0, y: 0 });
    return picture;
  };
  return (
    <>
      <aside class="side">
        <Palette toolbox={toolbox} palette={palette} />
        <NewInk palette={palette} />
        <div class="stack foot dim">
          {board.lender && board.lender !== board.facing && (
            <p>
              This is the {board.lender} grid, {MARKS[board.source]}. Painting gives it a grid of its own.
            </p>
          )}
          <p>
            One grid dresses the head in every frame of its facing. It does not paint on the faint body
            {view.wearsItems ? ", and worn items lie over it." : "."}
          </p>
        </div>
      </aside>
      <div class="middle head-grids">
        <PixelEditor
          toolbox={toolbox}
          surface={{ sketch, palette, beneath: board.beneath, areas: board.areas }}
          label={`Head grid ${board.facing}`}
          underlay={board.underlay}
          onion={[pictureOf(neighborOf(boards, board, board === boards[0] ? 1 : -1))]}
          history={headHistory}
          onStep={(step) => (facing.value = neighborOf(boards, board, step).facing)}
        />
        <Filmstrip
          label="Facing"
          stills={boards.map((other) => ({
            key: other.facing,
            caption: other.facing,
            image: pictureOf(other, other.underlay),
            mark: MARKS[other.source],
          }))}
          value={board.facing}
          onChange={(next) => (facing.value = next)}
        />
      </div>
      <LiveView view={view} board={board} />
    </>
  );
}

function LiveView({ view, board }: { view: HeadBoards; board: HeadBoard }): JSX.Element {
  const { strips } = view;
  const { frames } = strips.find(({ direction }) => direction === board.facing) ?? strips[0];
  const among = strips.flatMap((strip) => strip.frames.map(({ image }) => image));
  return (
    <aside class="side">
      <h3>On the character</h3>
      <div class="screen">
        <Reel frames={frames} among={among} room={LARGE} panel="Draw" label="The character, moving" />
      </div>
      <div class="screen">
        {strips.map((strip) => (
          <Reel key={strip.direction} frames={strip.frames} among={among} room={SMALL} panel="Draw" />
        ))}
      </div>
      <Select
        label="Animation"
        options={view.animations}
        value={view.animation}
        onChange={(name) => (animation.value = name)}
      />
      <button
        type="button"
        class="foot"
        disabled={board.source !== "written"}
        onClick={() => askToRemove(board.facing)}
      >
        Remove this grid
      </button>
    </aside>
  );
}

import { toBase64 } from "../../../codecs/base64.ts";
import type { Remote, RemoteState } from "../scene/remote.ts";
import type { Game } from "./game.ts";
import type { StageView } from "./gl/view.ts";

const FRAME_MS = 20;

export function remoteFor(game: Game, view: StageView): Remote {
  return {
    async step(ms) {
      await game.settled();
      for (let left = ms; left > 0; left -= FRAME_MS) game.step(Math.min(FRAME_MS, left));
      game.draw();
      return stateOf(game);
    },
    place(at) {
      game.movePlayerTo(at);
      game.camera = undefined;
    },
    pixels() {
      game.draw();
      const { width, height, pixels } = view.readPixels();
      return { width, height, base64: toBase64(new Uint8Array(pixels.buffer)) };
    },
    timeFrames(count, cars) {
      const { traffic, player } = game.show.stage.world;
      return Array.from({ length: count }, (_, frame) => {
        traffic.cars = traffic.cars.slice(0, cars);
        while (traffic.cars.length < cars && game.show.site.scene.traffic.cars.length > 0)
          traffic.call(player);
        // Held in view, with their headlights on the roof.
        for (const [index, car] of traffic.cars.entries())
          car.x = player.x - car.direction * (170 - ((frame + index * 35) % 170));
        const start = performance.now();
        game.step(FRAME_MS);
        game.draw();
        view.finish();
        return performance.now() - start;
      });
    },
  };
}

function stateOf({ show, night, isLit, gallery, camera }: Game): RemoteState {
  const { people, props, traffic, speech } = show.stage.world;
  const [player, ...others] = people.map(({ actor, x, y, facing, clip, poseIndex }) => ({
    name: actor.name,
    x,
    y,
    facing,
    animation: clip.name,
    frame: poseIndex,
  }));
  return {
    player,
    others,
    cars: traffic.cars.map(({ x, y }) => ({ x, y })),
    switchedOff: props.filter(({ isOn }) => !isOn).map(({ placed }) => placed.prop),
    speech: speech?.text,
    night,
    isLit,
    isGalleryOpen: gallery.isOpen,
    camera,
  };
}

import { type Box, ONE_PIXEL, unionOf } from "../../../../pixels/geometry.ts";
import { createImage, drawImage } from "../../../../pixels/image.ts";
import { FACINGS, type Facing } from "../../../../template/facing.ts";
import { type Actor, type ActorClip, durationOf, type Pose } from "../../scene/actor.ts";
import { frameAt } from "../../scene/sprite.ts";
import { byId, element, INK, label, showImage } from "./elements.ts";

/** An animation that does not loop holds its last frame this long before it plays again. */
const HOLD_MS = 500;

interface Card {
  readonly clip: ActorClip;
  readonly canvas: HTMLCanvasElement;
  shown?: Pose;
}

/** Every animation of one character, playing side by side. */
export class Gallery {
  facing: Facing = "down_side";
  private readonly root = byId("gallery");
  private actor?: Actor;
  private cards: Card[] = [];
  /** Around the pivot, with room for every frame. */
  private cell: Box = ONE_PIXEL;

  constructor() {
    this.root.addEventListener("click", () => {
      this.facing = FACINGS[(FACINGS.indexOf(this.facing) + 1) % FACINGS.length];
    });
  }

  get isOpen(): boolean {
    return !this.root.hidden;
  }

  toggle(): void {
    this.root.hidden = this.isOpen;
  }

  update(actor: Actor, time: number): void {
    if (!this.isOpen) return;
    if (actor !== this.actor) this.layOutCards(actor);
    for (const card of this.cards) {
      const poses = card.clip.strips[this.facing];
      const durations = [
        ...poses.map(({ ms }) => ms),
        card.clip.loop ? 0 : Math.min(HOLD_MS, durationOf(poses)),
      ];
      const pose = poses[Math.min(frameAt(durations, time), poses.length - 1)];
      if (pose === card.shown) continue;
      card.shown = pose;
      const { color, origin } = pose.sprite;
      const image = createImage(this.cell.width, this.cell.height);
      drawImage(image, color, { x: -origin.x - this.cell.x, y: -origin.y - this.cell.y });
      showImage(card.canvas, image);
    }
  }

  private layOutCards(actor: Actor): void {
    this.actor = actor;
    this.cell = actor.clips
      .flatMap(({ strips }) => Object.values(strips).flat())
      .map(({ sprite: { origin, width, height } }): Box => ({ x: -origin.x, y: -origin.y, width, height }))
      .reduce(unionOf);
    // Cards are sized for someone standing, so that all fit on one screen. A long weapon reaches past its card.
    const { sprite } = actor.clips[0].strips.down[0];
    const measures = {
      "--half-width": sprite.width >> 1,
      "--height": sprite.origin.y,
      "--left": this.cell.x,
      "--top": this.cell.y,
    };
    for (const [name, value] of Object.entries(measures)) this.root.style.setProperty(name, String(value));
    this.cards = actor.clips.map((clip) => ({ clip, canvas: document.createElement("canvas") }));
    this.root.replaceChildren(
      element(
        "heading",
        label(actor.name, INK.accent, "large"),
        label("move to turn", INK.dim, "by-keys"),
        label("tap to turn", INK.dim, "by-touch"),
      ),
      element("cards", ...this.cards.map(({ clip, canvas }) => element("card", canvas, label(clip.name)))),
    );
  }
}

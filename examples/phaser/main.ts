import * as Phaser from "phaser";
import { addToPhaser, type Facing, facingToward, loadSheet } from "spriteskin/runtime";
import heroFiles from "./hero.toml?anims=idle,walk&sheet";

const sheet = await loadSheet(heroFiles);

class Field extends Phaser.Scene {
  private hero!: Phaser.GameObjects.Sprite;
  private keys?: Phaser.Types.Input.Keyboard.CursorKeys;
  private facing: Facing = "down";

  create(): void {
    addToPhaser(this, "hero", sheet);
    this.hero = this.add.sprite(80, 60, "hero");
    this.keys = this.input.keyboard?.createCursorKeys();
  }

  override update(_time: number, ms: number): void {
    if (!this.keys) return;
    const { left, right, up, down } = this.keys;
    const step = new Phaser.Math.Vector2(+right.isDown - +left.isDown, +down.isDown - +up.isDown);
    const isWalking = step.length() > 0;
    if (isWalking) this.facing = facingToward(step.x, step.y);
    this.hero.play(`hero/${isWalking ? "walk" : "idle"}/${this.facing}`, true);

    step.setLength(((sheet.json.playback.walk.speed ?? 30) * ms) / 1000);
    this.hero.setPosition(this.hero.x + step.x, this.hero.y + step.y);
  }
}

new Phaser.Game({
  width: 160,
  height: 90,
  zoom: 5,
  pixelArt: true,
  backgroundColor: "#8fb08a",
  scene: Field,
});
